//! Boards as SVG, for the page's download and for `show --svg`.

pub mod frames;
mod marks;
mod pieces;

use std::collections::BTreeSet;

use gridsolve::mayan::{INERT, Level, MAX_COLOURS};
use gridsolve::stake::{Board, Cell, Player};
use gridsolve::text::printable;

const INK: &str = "#2b2926";
const CELL: usize = 100;
const MARGIN: usize = 60;
/// How far below a row's centre its label's baseline is.
const BASELINE_DROP: usize = 9;
/// How far below the board the baseline of the columns' labels is.
const COLUMN_LABEL_DROP: usize = 36;
const COLUMN_LABELS_HEIGHT: usize = 48;
const CAPTION_LINE: usize = 44;
/// No character of a caption is wider than this on average; a Chinese one counts twice.
const CHARACTER: usize = 17;
const LONGEST_NAME: usize = 60;
const PICTURES_IN_A_ROW: usize = 4;

/// One board with its coordinates and caption.
pub struct Picture {
    width: usize,
    height: usize,
    definitions: BTreeSet<String>,
    body: String,
}

fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn caption_width(line: &str) -> usize {
    line.chars().map(|c| if c.is_ascii() { CHARACTER } else { 2 * CHARACTER }).sum()
}

fn centre(index: usize) -> usize {
    MARGIN + index * CELL + CELL / 2
}

impl Picture {
    /// An empty board with a label for each row from the top.
    fn new(row_labels: &[usize], cols: usize, caption: &[String]) -> Picture {
        let across = cols * CELL;
        let down = row_labels.len() * CELL;
        let mut body =
            format!(r##"<rect x="{MARGIN}" y="{MARGIN}" width="{across}" height="{down}" fill="#efe7d8"/>"##);
        for (row, label) in row_labels.iter().enumerate() {
            body += &format!(r#"<text x="{}" y="{}">{label}</text>"#, MARGIN / 2, centre(row) + BASELINE_DROP);
            for col in (row % 2..cols).step_by(2) {
                let x = MARGIN + col * CELL;
                let y = MARGIN + row * CELL;
                body += &format!(r##"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="#e6dcc8"/>"##);
            }
        }
        body.extend(
            (0..cols).map(|col| {
                format!(r#"<text x="{}" y="{}">{col}</text>"#, centre(col), MARGIN + down + COLUMN_LABEL_DROP)
            }),
        );
        let height = MARGIN + down + COLUMN_LABELS_HEIGHT + MARGIN / 2;
        let mut picture = Picture { width: across + 2 * MARGIN, height, definitions: BTreeSet::new(), body };
        caption.iter().filter(|line| !line.is_empty()).for_each(|line| picture.add_caption(line));
        picture
    }

    /// Adds a line to the caption.
    pub fn add_caption(&mut self, line: &str) {
        self.height += CAPTION_LINE;
        self.width = self.width.max(caption_width(line) + 2 * MARGIN);
        let y = self.height - MARGIN / 2;
        self.body += &format!(r#"<text x="{MARGIN}" y="{y}" text-anchor="start" fill="{INK}">{}</text>"#, escape(line));
    }

    fn place(&mut self, id: &str, definition: String, row: usize, col: usize) {
        self.definitions.insert(definition);
        self.body += &format!(r##"<use href="#{id}" x="{}" y="{}"/>"##, centre(col), centre(row));
    }
}

/// A level, with its name and `caption` below it.
pub(crate) fn mayan(level: &Level, caption: String) -> Picture {
    let shorten = |name: &String| match name.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.clone(),
    };
    let caption: Vec<String> = level.name.iter().map(shorten).chain([caption]).collect();
    let heights: Vec<usize> = (0..level.board.height().max(1)).rev().collect();
    let mut picture = Picture::new(&heights, level.board.width(), &caption);
    for (row, &y) in heights.iter().enumerate() {
        for (x, colour) in (0..level.board.width()).filter_map(|x| Some((x, level.board.get(x, y)?))) {
            picture.place(&format!("block-{colour}"), pieces::block(colour), row, x);
        }
    }
    picture
}

/// One outline under a group: a rectangle over each stone, pair and square of it.
fn outline(group: &[Cell]) -> String {
    let mut path = String::new();
    for &Cell { row, col } in group {
        for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if [(down, 0), (0, right), (down, right)].iter().all(|(r, c)| group.contains(&Cell::new(row + r, col + c)))
            {
                let width = right * CELL + CELL / 2;
                let height = down * CELL + CELL / 2;
                path += &format!("M{} {}h{width}v{height}h-{width}z", centre(col) - CELL / 4, centre(row) - CELL / 4);
            }
        }
    }
    path
}

/// A position, with each largest group shaded.
pub(crate) fn stake(board: &Board, caption: String) -> Picture {
    let mut picture = Picture::new(&Vec::from_iter(0..board.rows()), board.cols(), &[caption]);
    for player in [Player::Zero, Player::One] {
        let path = outline(&board.largest_group(player));
        let colour = pieces::GROUP_COLOURS[player as usize];
        picture.body += &format!(
            r#"<path d="{path}" fill="{colour}" stroke="{colour}" stroke-width="44" stroke-linejoin="round" opacity=".5"/>"#
        );
    }
    for (row, stones) in board.to_rows().into_iter().enumerate() {
        for (col, player) in stones.into_iter().enumerate().filter_map(|(col, stone)| Some((col, stone?))) {
            picture.place(&format!("stone-{player}"), pieces::stone(player as usize), row, col);
        }
    }
    picture
}

/// One SVG file with all of `pictures`, in rows.
pub fn document(pictures: &[Picture]) -> String {
    let mut body = String::new();
    let mut width = 0;
    let mut height = 0;
    for row in pictures.chunks(PICTURES_IN_A_ROW) {
        let mut x = 0;
        for picture in row {
            body += &format!("<g transform=\"translate({x} {height})\">{}</g>\n", picture.body);
            x += picture.width;
        }
        width = width.max(x);
        height += row.iter().map(|picture| picture.height).max().unwrap_or(0);
    }
    let definitions: BTreeSet<&str> =
        pictures.iter().flat_map(|picture| &picture.definitions).map(String::as_str).collect();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="26" text-anchor="middle" fill="#77706a">
<defs>{}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
{body}</svg>
"##,
        width / 2,
        height / 2,
        String::from_iter(definitions),
    )
}

/// The page's HTML with every block and stone defined, so that it draws with the same pieces as a downloaded picture.
pub fn with_pieces(html: &str) -> String {
    let pieces: String = (1..=MAX_COLOURS).chain([INERT]).map(pieces::block).chain((0..2).map(pieces::stone)).collect();
    html.replace("<!-- pieces -->", &pieces)
}
