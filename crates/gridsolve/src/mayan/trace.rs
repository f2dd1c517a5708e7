//! A move told step by step, for replays and animation.

use super::bits::{PackedMove, Word};
use super::board::coordinates;
use super::{Board, Grid, IllegalMove, Move, Rules};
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
        let (to, drag) = (self.target(played, rules)?, PackedMove::of::<u128>(played));
        let mut planes = self.planes.swapped(drag.cell, drag.target::<u128>());
        let mut steps = vec![Step { event: Event::Drag { from: (played.x, played.y), to }, after: self.with(planes) }];
        let physics = self.physics(rules);
        let mut early_runs = physics.runs_before_falling(&planes);
        loop {
            let (filled, is_early) = (planes.filled(), early_runs.any());
            let runs = if is_early { std::mem::take(&mut early_runs) } else { physics.runs(&planes) };
            let event = if filled != filled.grounded() && !is_early {
                planes = planes.collapsed(Portable, filled);
                let pairs = coordinates(filled).into_iter().zip(coordinates(planes.filled()));
                Event::Fall(pairs.filter(|(a, b)| a != b).map(|((x, from), (_, to))| Fall { x, from, to }).collect())
            } else if runs.any() {
                planes = planes.without(runs);
                Event::Clear(coordinates(runs))
            } else {
                return Ok(steps);
            };
            steps.push(Step { event, after: self.with(planes) });
        }
    }
}
