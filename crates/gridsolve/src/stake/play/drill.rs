//! Positions with exactly one winning move. Only the seed and proved facts steer the choice.

use serde::Serialize;

use crate::control::SearchControl;
use crate::limits::Limits;
use crate::stake::board::Board;
use crate::stake::generate::{GenerateError, Generator, Recipe, Style, appeal};
use crate::stake::geometry::sampling::guess_margin;
use crate::stake::geometry::{Cell, Position, indices};
use crate::stake::prover::{Bounds, Prover};
use crate::stake::search::Stop;
use crate::stake::solver::Solver;

/// By difficulty: the board's side, its empty cells, and the fewest wrong moves that look better than the right one.
const KINDS: [(usize, usize, usize); 5] = [(4, 5, 0), (5, 7, 1), (6, 10, 1), (7, 13, 2), (8, 16, 3)];
/// The most positions that are generated in search of one drill.
const ATTEMPTS: usize = 100_000;

/// How hard a drill is, from 1 to 5. A harder one has more empty cells, and more wrong moves that look right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

impl Difficulty {
    /// The highest.
    pub const HARDEST: Difficulty = Difficulty(KINDS.len() as u8);

    /// The difficulty with this number, if there is one.
    pub fn new(number: u8) -> Option<Difficulty> {
        (1..=Difficulty::HARDEST.0).contains(&number).then_some(Difficulty(number))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }
}

/// A position in which one move wins, and every other draws or loses. All of it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// The position.
    pub board: Board,
    /// The winning move.
    pub answer: Cell,
    /// What it wins by.
    pub margin: i32,
    /// The other moves, in reading order.
    pub tries: Vec<WrongTry>,
}

/// A move that does not win, and its refutation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WrongTry {
    /// The move.
    #[serde(rename = "move")]
    pub cell: Cell,
    /// Its margin, which is 0 or less.
    pub margin: i32,
    /// The best reply, and then perfect play to the end.
    pub line: Vec<Cell>,
}

impl Solver {
    /// Makes a drill. A seed gives the same one everywhere.
    ///
    /// ```
    /// use gridsolve::Limits;
    /// use gridsolve::stake::{Difficulty, Solver};
    ///
    /// let drill = Solver::new(Limits::default()).drill(Difficulty::HARDEST, 1)?;
    /// assert!(drill.margin > 0 && drill.tries.iter().all(|wrong| wrong.margin <= 0));
    /// # Ok::<(), gridsolve::stake::GenerateError>(())
    /// ```
    pub fn drill(&mut self, difficulty: Difficulty, seed: u64) -> Result<Drill, GenerateError> {
        let (side, empty, decoys) = KINDS[usize::from(difficulty.0) - 1];
        let recipe = Recipe { style: Style::Played, ..Recipe::new(side, empty) };
        let mut boards = Generator::new(recipe, seed, Limits::default())?;
        let control = SearchControl::start(&self.limits);
        let attempt = |_| {
            let board = boards.generate()?;
            let work = |prover: &mut Prover| as_drill(prover, board, decoys);
            Prover::with(&mut self.table_memory, &control, None, &board.position(), work)
                .map_err(|_| GenerateError::Stopped)
        };
        let drill = (0..ATTEMPTS).map(attempt).find_map(Result::transpose);
        control.finish(&mut self.stats);
        drill.unwrap_or(Err(GenerateError::NotFound))
    }
}

/// The board as a drill, if exactly one move wins and at least `decoys` others look better.
fn as_drill(prover: &mut Prover, board: Board, decoys: usize) -> Result<Option<Drill>, Stop> {
    const WIN: i32 = 1;
    prover.control().check()?;
    let position = &board.position();
    let moves = || indices(position.empty());
    let first_win = prover.first_reaching(position, moves(), WIN)?;
    let Some(answer) = indices(first_win.best_move).next() else { return Ok(None) };
    let others = || moves().filter(|&index| index != answer);
    let better_looking = others().filter(|&index| appeal(position, index) > appeal(position, answer));
    if better_looking.count() < decoys || prover.first_reaching(position, others(), WIN)?.reached {
        return Ok(None);
    }
    let tries = others().map(|index| refute(prover, position, index)).collect::<Result<_, _>>()?;
    Ok(Some(Drill { board, answer: position.shape.cell(answer), margin: margin_of(prover, position)?, tries }))
}

fn margin_of(prover: &mut Prover, position: &Position) -> Result<i32, Stop> {
    prover.find_margin(position, &mut Bounds::of(position), guess_margin(position), &mut |_| ())
}

fn refute(prover: &mut Prover, position: &Position, index: usize) -> Result<WrongTry, Stop> {
    let cell = |index| position.shape.cell(index);
    let after = position.after(index);
    let reply_margin = margin_of(prover, &after)?;
    let line = prover.line(after, reply_margin)?.into_iter().map(cell).collect();
    Ok(WrongTry { cell: cell(index), margin: -reply_margin, line })
}
