//! A failing input as a person reads it.

use std::io::{self, Write};

use gridsolve_judge::Contest;
use gridsolve_judge::mayan::{Mayan, Puzzle};
use gridsolve_judge::stake::Stake;

use crate::console::count;

pub trait Picture: Contest {
    fn draw(out: &mut dyn Write, input: &Self::Input) -> io::Result<()>;
}

impl Picture for Mayan {
    fn draw(out: &mut dyn Write, Puzzle { board, moves }: &Puzzle) -> io::Result<()> {
        writeln!(out, "{}, to be cleared in {}:", count(board.blocks() as u64, "block"), count(*moves as u64, "move"))?;
        let row = |cell: &dyn Fn(usize) -> String| -> String {
            (0..board.width()).map(|x| format!("{:>3}", cell(x))).collect()
        };
        for y in (0..board.height()).rev() {
            writeln!(out, "{y:>3} |{}", row(&|x| board.get(x, y).map_or(".".to_owned(), |colour| colour.to_string())))?;
        }
        writeln!(out, "    +{}\n     {}", row(&|_| "---".to_owned()), row(&|x| x.to_string()))
    }
}

impl Picture for Stake {
    fn draw(out: &mut dyn Write, boards: &Self::Input) -> io::Result<()> {
        for (index, board) in boards.iter().enumerate() {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}Position {}, player {} to move:", index + 1, board.to_move())?;
            crate::stake::draw::board(out, board, |cell| {
                board.get(cell).map_or(".".to_owned(), |stone| stone.to_string())
            })?;
        }
        Ok(())
    }
}
