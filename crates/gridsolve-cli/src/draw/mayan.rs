//! Boards and moves, drawn for a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use gridsolve::mayan::{Board, Direction, Event, Grid, INERT, Level, Move};
use gridsolve::text::printable;
use gridsolve_api::mayan::words::{caption, spoken};
use gridsolve_api::msg;
use unicode_width::UnicodeWidthStr;

use crate::console::paint;

const LINE_WIDTH: usize = 80;
const CELL_WIDTH: usize = 3;
const FRAME_GAP: &str = "   ";
const UNMARKED: [char; 2] = [' ', ' '];
const BLACK: Ansi256Color = Ansi256Color(16);
/// Light grey on dark grey.
const INERT_STYLE: Style = Ansi256Color(250).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(239))));
/// The background of each colour, in the palette of 256.
const BACKGROUNDS: [u8; 15] = [210, 117, 221, 114, 183, 215, 80, 218, 149, 147, 180, 159, 250, 229, 174];

pub fn title(out: &mut dyn Write, level: &Level) -> io::Result<()> {
    level.name.iter().try_for_each(|name| writeln!(out, "{}", paint(Style::new().bold(), printable(name))))
}

/// A grid's rows from the top, then its column numbers, then a caption. `marks` gives what flanks a cell.
fn frame(
    level: &Level,
    grid: &Grid,
    rows: usize,
    caption: &dyn Display,
    marks: &dyn Fn(usize, usize) -> [char; 2],
) -> Vec<String> {
    let cell = |x, y| {
        let [before, after] = marks(x, y);
        let colour = grid.get(x, y);
        let style = match colour {
            None => Style::new().dimmed(),
            Some(INERT) => INERT_STYLE,
            Some(colour) => BLACK.on(Ansi256Color(BACKGROUNDS[usize::from(colour - 1)])),
        };
        let symbol = level.symbol(colour).to_string();
        // A double-width symbol takes the place of one flank.
        let text = match (symbol.width(), before) {
            (2, ' ') => format!("{symbol}{after}"),
            (2, _) => format!("{before}{symbol}"),
            _ => format!("{before}{symbol}{after}"),
        };
        paint(style, text)
    };
    let mut lines: Vec<String> = (0..rows).rev().map(|y| (0..grid.width()).map(|x| cell(x, y)).collect()).collect();
    lines.push((0..grid.width()).map(|x| format!(" {x} ")).collect());
    let caption = caption.to_string();
    let spare = (CELL_WIDTH * grid.width()).saturating_sub(caption.width());
    lines.push(format!("{}{caption}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2))));
    lines
}

/// Draws a level with its name, its rules and its coordinates.
pub fn level(out: &mut dyn Write, level: &Level) -> io::Result<()> {
    title(out, level)?;
    writeln!(out, "{}", msg!("mayan-shown", caption = caption(level)))?;
    let rows = level.board.height();
    let lines = frame(level, &level.board, rows, &"", &|_, _| UNMARKED);
    lines[..=rows].iter().enumerate().try_for_each(|(line, text)| labelled(out, rows, line, text))
}

/// One line of a frame, after its row's number.
fn labelled(out: &mut dyn Write, rows: usize, line: usize, text: &str) -> io::Result<()> {
    let label = rows.checked_sub(line + 1).map_or(String::new(), |y| y.to_string());
    writeln!(out, "{}", format!("{label:>2} {text}").trim_end())
}

/// Draws a legal move and each of its clears side by side, and returns the board that is left.
pub fn one_move(out: &mut dyn Write, level: &Level, board: &Board, number: usize, played: Move) -> io::Result<Board> {
    let steps = board.trace(played, level.rules).map_err(io::Error::other)?;
    let rows = board.height();
    let arrow = match played.direction {
        Direction::Right => [' ', '>'],
        Direction::Left => ['<', ' '],
        Direction::Up => ['^', '^'],
    };
    let mut frames = vec![frame(level, board, rows, &msg!("mayan-frame-move"), &|x, y| {
        if (x, y) == (played.x, played.y) { arrow } else { UNMARKED }
    })];
    let mut grid = **board;
    for step in steps {
        if let Event::Clear(cells) = &step.event {
            let blocks = cells.len();
            let caption =
                if frames.len() == 1 { msg!("mayan-frame-clear", blocks) } else { msg!("mayan-frame-cascade", blocks) };
            frames.push(frame(level, &grid, rows, &caption, &|x, y| {
                if cells.contains(&(x, y)) { ['[', ']'] } else { UNMARKED }
            }));
        }
        grid = step.after;
    }
    let caption = match (grid.is_empty(), grid.is_cleared()) {
        (true, _) => msg!("mayan-frame-empty"),
        (_, true) => msg!("mayan-frame-cleared"),
        _ => msg!("mayan-frame-result"),
    };
    frames.push(frame(level, &grid, rows, &caption, &|_, _| UNMARKED));

    writeln!(out, "\n{}", msg!("mayan-step", number, played = spoken(played)))?;
    for band in frames.chunks(LINE_WIDTH / (CELL_WIDTH * board.width() + FRAME_GAP.len())) {
        for line in 0..band[0].len() {
            let parts: Vec<&str> = band.iter().map(|frame| frame[line].as_str()).collect();
            labelled(out, rows, line, &parts.join(FRAME_GAP))?;
        }
    }
    Ok(grid.settle())
}
