//! Boards, drawn for a terminal.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use gridsolve::stake::{Board, Cell, Player};
use gridsolve_api::msg;
use gridsolve_api::stake::words::caption;

use crate::console::paint;

const BLACK: Ansi256Color = Ansi256Color(16);
const BLUE: Ansi256Color = Ansi256Color(117);
const ORANGE: Ansi256Color = Ansi256Color(215);
/// A stone in brackets takes this many columns.
const LEAST_CELL_WIDTH: usize = 3;

pub fn signed(margin: i32) -> String {
    if margin == 0 { "=0".to_owned() } else { format!("{margin:+}") }
}

/// The board with its coordinates. `label` gives each cell's text; stones are coloured by player.
pub fn board(out: &mut dyn Write, board: &Board, label: impl Fn(Cell) -> String) -> io::Result<()> {
    let cells = |row| (0..board.cols()).map(move |col| Cell::new(row, col));
    let widest = (0..board.rows()).flat_map(cells).map(|cell| label(cell).len()).fold(LEAST_CELL_WIDTH, usize::max);
    let header: String = (0..board.cols()).map(|col| format!(" {col:^widest$}")).collect();
    writeln!(out, "   {}", header.trim_end())?;
    for row in 0..board.rows() {
        let drawn = cells(row).map(|cell| {
            let style = match board.get(cell) {
                Some(Player::Zero) => BLACK.on(BLUE),
                Some(Player::One) => BLACK.on(ORANGE),
                None => Style::new().bold(),
            };
            format!(" {}", paint(style, format!("{:^widest$}", label(cell))))
        });
        writeln!(out, "{row:>3}{}", drawn.collect::<String>().trim_end())?;
    }
    Ok(())
}

/// The board with each largest group in brackets.
pub fn groups(out: &mut dyn Write, position: &Board) -> io::Result<()> {
    let groups = [Player::Zero, Player::One].map(|player| position.largest_group(player));
    board(out, position, |cell| {
        let stone = position.get(cell).map_or(".".to_owned(), |player| player.to_string());
        if groups.iter().any(|group| group.contains(&cell)) { format!("[{stone}]") } else { stone }
    })
}

/// Draws a position with its scores and its largest groups.
pub fn position(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    writeln!(out, "{}", msg!("stake-shown", caption = caption(board)))?;
    groups(out, board)
}
