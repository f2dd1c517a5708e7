//! The strengths at which the engine plays.

use super::greedy::GreedyPolicy;

/// A strength from 1 to 8. The default is the top.
///
/// Below the top a level does a fixed, small amount of work, so a seed gives the same move on every machine.
///
/// ```
/// use gridsolve::stake::Level;
///
/// assert_eq!((Level::new(8), Level::new(9)), (Some(Level::TOP), None));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

pub(super) enum Strategy {
    Greedy(GreedyPolicy),
    Mcts {
        depth_limit: usize,
        heavy_playouts: bool,
        iterations: u64,
    },
    /// A proof if there is time for one, and otherwise MCTS at full strength.
    Best,
}

impl Level {
    /// Full strength: a proof where there is time for one, and otherwise a search for as long as the limits allow.
    pub const TOP: Level = Level(8);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::TOP.0).contains(&number).then_some(Level(number))
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn strategy(self) -> Strategy {
        match self.0 {
            1 => Strategy::Greedy(GreedyPolicy::Huddle),
            2 => Strategy::Greedy(GreedyPolicy::Grow),
            3 => Strategy::Greedy(GreedyPolicy::GrowAndBlock),
            4 => Strategy::Mcts { depth_limit: 1, heavy_playouts: false, iterations: 16 },
            5 => Strategy::Mcts { depth_limit: 2, heavy_playouts: false, iterations: 48 },
            6 => Strategy::Mcts { depth_limit: 3, heavy_playouts: true, iterations: 128 },
            7 => Strategy::Mcts { depth_limit: 6, heavy_playouts: true, iterations: 1200 },
            _ => Strategy::Best,
        }
    }
}

impl Default for Level {
    fn default() -> Level {
        Level::TOP
    }
}
