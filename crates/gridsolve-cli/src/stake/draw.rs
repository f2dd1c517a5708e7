//! Boards and outcomes as a person reads them.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use gridsolve::stake::{Board, Cell, Outcome, Player};

use crate::console::paint;

pub fn signed(margin: i32) -> String {
    if margin == 0 { "=0".to_owned() } else { format!("{margin:+}") }
}

/// One sentence on an outcome. `best` says what its move is the best of.
pub fn verdict(board: &Board, outcome: &Outcome, best: &str) -> String {
    let mover = board.to_move();
    match *outcome {
        Outcome::Solved { best: cell, margin } => {
            let result = match margin {
                0 => "a draw".to_owned(),
                1.. => format!("player {mover} wins by {margin}"),
                _ => format!("player {} wins by {}", mover.other(), -margin),
            };
            format!("Player {mover} to move. {best}: {cell}, margin {margin} ({result}).")
        }
        Outcome::Stopped { guess, at_least, at_most } => {
            format!("Stopped: player {mover}'s margin is from {at_least} to {at_most}. Unproven move: {guess}.")
        }
    }
}

/// The board with its coordinates. `label` gives each cell's text; stones are coloured by player.
pub fn board(out: &mut dyn Write, board: &Board, label: impl Fn(Cell) -> String) -> io::Result<()> {
    let cells = |row| (0..board.cols()).map(move |col| Cell::new(row, col));
    let widest = (0..board.rows()).flat_map(cells).map(|cell| label(cell).len()).max().unwrap_or(0).max(3);
    let header: String = (0..board.cols()).map(|col| format!(" {col:^widest$}")).collect();
    writeln!(out, "   {}", header.trim_end())?;
    for row in 0..board.rows() {
        let drawn = cells(row).map(|cell| {
            let style = match board.get(cell) {
                Some(Player::Zero) => Ansi256Color(16).on(Ansi256Color(117)),
                Some(Player::One) => Ansi256Color(16).on(Ansi256Color(215)),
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
