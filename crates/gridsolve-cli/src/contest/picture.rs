//! A failing input as a person reads it, and the place in it where the program goes wrong.

use std::io::{self, Write};

use gridsolve::mayan::{Grid, Level};
use gridsolve::stake::{Board, Cell, Player};
use gridsolve_api::{Message, msg};
use gridsolve_judge::mayan::{self, Mayan, Puzzle};
use gridsolve_judge::stake::{self, Stake};
use gridsolve_judge::{Contest, Counterexample};

/// A game whose inputs can be drawn in a terminal.
pub trait Picture: Contest {
    fn draw(out: &mut dyn Write, input: &Self::Input) -> io::Result<()>;

    /// Draws what the rules do where the program's output leaves the answer.
    fn draw_divergence(&mut self, out: &mut dyn Write, counterexample: &Counterexample<Self>) -> io::Result<()>;
}

impl Picture for Mayan {
    fn draw(out: &mut dyn Write, Puzzle { board, moves }: &Puzzle) -> io::Result<()> {
        writeln!(out, "{}", msg!("contest-puzzle", blocks = board.blocks(), moves))?;
        numbered(out, board)
    }

    fn draw_divergence(&mut self, out: &mut dyn Write, counterexample: &Counterexample<Mayan>) -> io::Result<()> {
        let Counterexample { input, got, bugs, .. } = counterexample;
        let Some(divergence) = self.divergence(input, got, bugs).map_err(io::Error::other)? else { return Ok(()) };
        let mayan::Divergence { is_programs, mut board, skipped, moves, imitated } = divergence;
        // A level that was read from the judge's format is drawn with its colours' numbers.
        let level: Level = Mayan::write(input).parse().map_err(io::Error::other)?;
        let title = if is_programs { msg!("contest-programs-line") } else { msg!("contest-answers-line") };
        writeln!(out, "\n{title}")?;
        for (number, played) in (skipped + 1..).zip(moves) {
            board = crate::draw::mayan::one_move(out, &level, &board, number, played)?;
        }
        match imitated {
            Some(grid) if grid.is_empty() => writeln!(out, "\n{}", msg!("contest-imitated-empty")),
            Some(grid) => {
                writeln!(out, "\n{}", msg!("contest-imitated"))?;
                numbered(out, &grid)
            }
            None => Ok(()),
        }
    }
}

/// Draws the blocks by their colours' numbers, with the coordinates along two sides.
fn numbered(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    let columns = || 0..grid.width();
    for y in (0..grid.height()).rev() {
        let cell = |x| grid.get(x, y).map_or("  .".to_owned(), |colour| format!("{colour:>3}"));
        writeln!(out, "{y:>3} |{}", columns().map(cell).collect::<String>())?;
    }
    writeln!(out, "    +{}", "---".repeat(grid.width()))?;
    writeln!(out, "     {}", columns().map(|x| format!("{x:>3}")).collect::<String>())
}

impl Picture for Stake {
    fn draw(out: &mut dyn Write, boards: &Self::Input) -> io::Result<()> {
        for (index, board) in boards.iter().enumerate() {
            let gap = if index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", msg!("contest-position", number = index + 1, player = board.to_move()))?;
            crate::draw::stake::board(out, board, |cell| {
                board.get(cell).map_or(".".to_owned(), |stone| stone.to_string())
            })?;
        }
        Ok(())
    }

    fn draw_divergence(&mut self, out: &mut dyn Write, counterexample: &Counterexample<Stake>) -> io::Result<()> {
        let Counterexample { input, got, .. } = counterexample;
        let Some(divergence) = self.divergence(input, got).map_err(io::Error::other)? else { return Ok(()) };
        let stake::Divergence { number, board, answer, program } = divergence;
        let worded = |line: &[Cell]| line.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        final_board(out, board, &answer, msg!("contest-after-answer", number, line = worded(&answer)))?;
        if program.is_empty() {
            return Ok(());
        }
        final_board(out, board, &program, msg!("contest-after-program", line = worded(&program)))
    }
}

/// Draws the board at the end of `line`, with both largest groups.
fn final_board(out: &mut dyn Write, start: Board, line: &[Cell], title: Message) -> io::Result<()> {
    let end = line.iter().try_fold(start, |board, &cell| board.play(cell)).map_err(io::Error::other)?;
    writeln!(out, "\n{title}")?;
    crate::draw::stake::groups(out, &end)?;
    writeln!(out, "{}", msg!("contest-groups", zero = end.score(Player::Zero), one = end.score(Player::One)))
}
