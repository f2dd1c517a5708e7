//! Single boards of a contest, as the frames of a line of play.

use gridsolve::mayan::{Direction, Grid, Move};
use gridsolve::stake::{Board, Cell};

use super::{CELL, Picture, centre, document, pieces};

/// Where a block's number stands, from the block's centre.
const NUMBER_OFFSET: usize = 28;
const MARK: &str = r##"fill="none" stroke="#111" stroke-width="9" stroke-linecap="round" stroke-linejoin="round""##;

/// What stands out in a frame of Mayan.
#[derive(Clone, Copy)]
pub enum Highlight<'a> {
    /// Nothing does.
    None,
    /// The move that is about to be made.
    Move(Move),
    /// The cells `(x, y)` that are about to clear.
    Clear(&'a [(usize, usize)]),
}

/// The lowest `rows` of a grid, with each block's colour also as the number that the input gives it.
pub fn mayan(grid: &Grid, rows: usize, highlight: Highlight) -> String {
    let mut picture = Picture::new(&Vec::from_iter((0..rows).rev()), grid.width(), &[]);
    let row_of = |y: usize| rows - 1 - y;
    for (x, y) in (0..grid.width()).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        let Some(colour) = grid.get(x, y) else { continue };
        picture.place(&format!("block-{colour}"), pieces::block(colour), row_of(y), x);
        picture.body += &format!(
            r##"<g transform="translate({} {})"><circle r="20" fill="#fff"/><text y="11" font-size="31" fill="#111">{colour}</text></g>"##,
            centre(x) - NUMBER_OFFSET,
            centre(row_of(y)) - NUMBER_OFFSET,
        );
    }
    match highlight {
        Highlight::None => {}
        Highlight::Move(Move { x, y, direction }) => {
            picture.frame_cell(row_of(y), x);
            let sign = if direction == Direction::Left { -1 } else { 1 };
            picture.body += &format!(
                r#"<path transform="translate({} {}) scale({sign} 1)" d="M48 0h56m-20-20 20 20-20 20" {MARK}/>"#,
                centre(x),
                centre(row_of(y)),
            );
        }
        Highlight::Clear(cells) => cells.iter().for_each(|&(x, y)| picture.frame_cell(row_of(y), x)),
    }
    document(&[picture])
}

/// A position with its largest groups shaded, and a frame around the stone that was placed last.
pub fn stake(board: &Board, last_move: Option<Cell>) -> String {
    let mut picture = super::stake(board, String::new());
    last_move.into_iter().for_each(|cell| picture.frame_cell(cell.row, cell.col));
    document(&[picture])
}

impl Picture {
    fn frame_cell(&mut self, row: usize, col: usize) {
        let x = centre(col) - CELL / 2;
        let y = centre(row) - CELL / 2;
        self.body += &format!(r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" rx="15" {MARK}/>"#);
    }
}
