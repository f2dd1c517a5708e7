//! A move told step by step, for replays and animation.

use super::bits::Word;
use super::board::{Board, Grid, coordinates};
use super::limits::MAX_ROWS;
use super::rules::{IllegalMove, Move, Rules};
use crate::cpu::Portable;

/// One block's fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Its column.
    pub x: usize,
    /// The row that it leaves.
    pub from: usize,
    /// The row that it lands in.
    pub to: usize,
}

/// What happens in one step of a move. Cells are `(x, y)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The dragged block changes places with a block or an empty cell.
    Drag {
        /// Where it was.
        from: (usize, usize),
        /// Where it goes.
        to: (usize, usize),
    },
    /// Blocks fall, lowest first in each column.
    Fall(Vec<Fall>),
    /// The blocks in these cells clear.
    Clear(Vec<(usize, usize)>),
}

/// An event and the grid that it leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What happens.
    pub event: Event,
    /// The blocks afterwards.
    pub after: Grid,
}

impl Board {
    /// Every step of a move: the drag, then falls and clears in turn. The last one leaves what [`Board::play`] gives.
    pub fn trace(&self, played: Move, rules: Rules) -> Result<Vec<Step>, IllegalMove> {
        let from = (played.x, played.y);
        let to = self.target(played, rules)?;
        let [start, end] = [from, to].map(|(x, y)| (x * MAX_ROWS + y) as u32);
        let mut planes = self.planes.swapped(start, end);
        let mut steps = vec![Step { event: Event::Drag { from, to }, after: self.with(planes) }];

        let physics = self.physics(rules);
        let mut runs = physics.runs_before_falling(&planes);
        loop {
            if runs.any() {
                planes = planes.without(runs);
                steps.push(Step { event: Event::Clear(coordinates(runs)), after: self.with(planes) });
            }
            let filled = planes.filled();
            if filled != filled.grounded() {
                planes = planes.collapsed(Portable, filled);
                steps.push(Step { event: Event::Fall(falls(filled, planes.filled())), after: self.with(planes) });
            }
            runs = physics.runs(&planes);
            if !runs.any() {
                return Ok(steps);
            }
        }
    }
}

/// The falls that take the blocks in the cells `before` to the cells `after`. Falling keeps the blocks in order.
fn falls(before: u128, after: u128) -> Vec<Fall> {
    let pairs = coordinates(before).into_iter().zip(coordinates(after));
    pairs.map(|((x, from), (_, to))| Fall { x, from, to }).filter(|fall| fall.from != fall.to).collect()
}
