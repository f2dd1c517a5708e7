//! A move as Panel Attack plays it, frame by frame, to find the moves on which that game and our rules disagree.
//!
//! Our rules let every block land before any run is looked for. The game looks in every frame, among the blocks that
//! stand still. A block that loses its support hovers for a while, and then falls a row in each frame. A run stays
//! where it is for a time that grows with its size, even in the air, and other blocks can land on it meanwhile.
//! docs/rules.md draws an example.

use super::bits::Word;
use super::board::{Board, Grid};
use super::limits::{MAX_COLUMNS, MAX_ROWS};
use super::rules::{Move, Rules};
use super::trace::Event;

/// The durations of one of the game's speed levels, in frames.
#[derive(Clone, Copy)]
struct Speed {
    /// How long a block hovers before it falls.
    hover: u32,
    /// How long a run flashes before its blocks start to pop.
    flash: u32,
    /// How long each block takes to pop. The cells become empty together, after the last one.
    pop: u32,
}

/// Levels 1 to 11, of which the player chooses one.
const SPEEDS: [Speed; 11] = [
    Speed { hover: 12, flash: 64, pop: 9 },
    Speed { hover: 12, flash: 62, pop: 9 },
    Speed { hover: 11, flash: 59, pop: 8 },
    Speed { hover: 10, flash: 58, pop: 8 },
    Speed { hover: 9, flash: 53, pop: 8 },
    Speed { hover: 6, flash: 50, pop: 8 },
    Speed { hover: 5, flash: 47, pop: 8 },
    Speed { hover: 4, flash: 44, pop: 7 },
    Speed { hover: 6, flash: 41, pop: 7 },
    Speed { hover: 6, flash: 38, pop: 7 },
    Speed { hover: 3, flash: 30, pop: 6 },
];

/// What a block is doing. The numbers are the frames in which that ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Still,
    HoveringUntil(u32),
    Falling,
    ClearingUntil(u32),
}

struct Simulation {
    grid: Grid,
    /// The state of each cell's block. It means nothing in an empty cell.
    states: [State; MAX_COLUMNS * MAX_ROWS],
    speed: Speed,
    frame: u32,
}

impl Simulation {
    /// The blocks that are left once all is at rest. In `swapped`, a move has just exchanged its two cells.
    fn run(swapped: Grid, speed: Speed) -> Grid {
        let states = [State::Still; MAX_COLUMNS * MAX_ROWS];
        let mut simulation = Simulation { grid: swapped, states, speed, frame: 0 };
        // Nothing counts for a run in the first frame unless it rests on an unbroken column.
        let floating = swapped.planes.filled() & !swapped.planes.filled().grounded();
        for cell in floating.cells() {
            simulation.states[cell as usize] = State::HoveringUntil(speed.hover);
        }
        simulation.start_clearing(!floating);
        while let Some(frame) = simulation.next_busy_frame() {
            simulation.frame = frame;
            let matchable = simulation.move_blocks();
            simulation.start_clearing(matchable);
        }
        simulation.grid
    }

    /// The next frame in which anything changes, or `None` if the board is at rest.
    fn next_busy_frame(&self) -> Option<u32> {
        let next_change = |cell: u32| match self.states[cell as usize] {
            State::Still => None,
            State::Falling => Some(self.frame + 1),
            State::HoveringUntil(end) | State::ClearingUntil(end) => Some(end),
        };
        self.grid.planes.filled().cells().filter_map(next_change).min()
    }

    /// Advances every block by a frame, lowest first, and returns the cells that can join a run in that frame.
    fn move_blocks(&mut self) -> u128 {
        let mut matchable = 0;
        for cell in self.grid.planes.filled().cells() {
            let state = self.states[cell as usize];
            let next = match (state, self.support(cell)) {
                (State::HoveringUntil(end) | State::ClearingUntil(end), _) if self.frame < end => continue,
                (State::ClearingUntil(_), _) => {
                    self.grid.planes = self.grid.planes.without(u128::cell(cell));
                    continue;
                }
                (State::Still, None) => State::HoveringUntil(self.frame + self.speed.hover),
                (_, None) => {
                    self.grid.planes = self.grid.planes.swapped(cell - 1, cell);
                    self.states[cell as usize - 1] = State::Falling;
                    continue;
                }
                (_, Some(State::HoveringUntil(end))) => State::HoveringUntil(end),
                (_, Some(_)) => State::Still,
            };
            self.states[cell as usize] = next;
            // A still block can join a run even in the frame in which it starts to hover.
            if state == State::Still || next == State::Still {
                matchable |= u128::cell(cell);
            }
        }
        matchable
    }

    /// The state of what is under a cell, or `None` if that is empty. The floor is still.
    fn support(&self, cell: u32) -> Option<State> {
        if (cell as usize).is_multiple_of(MAX_ROWS) {
            return Some(State::Still);
        }
        self.grid.planes.filled().has(cell - 1).then(|| self.states[cell as usize - 1])
    }

    fn start_clearing(&mut self, matchable: u128) {
        let runs = self.grid.with(self.grid.planes.without(!matchable)).runs();
        let end = self.frame + 1 + self.speed.flash + runs.count() * self.speed.pop;
        for cell in runs.cells() {
            self.states[cell as usize] = State::ClearingUntil(end);
        }
    }
}

impl Board {
    /// The index of the first of `moves` that leaves another board in Panel Attack, at any of that game's speeds, than
    /// under [`Rules::PanelDePon`]. The game lands blocks one at a time, and the rules land them together.
    ///
    /// Each move is made at rest. Moves from an illegal one on are ignored.
    ///
    /// ```
    /// use gridsolve::mayan::{Direction, Level, Move};
    ///
    /// let level: Level = "rules: panel-de-pon\n2...2.\n1..11.\n1.221.\n221121".parse()?;
    /// assert_eq!(level.board.landing_differs_at(&[Move::new(4, 0, Direction::Right)]), Some(0));
    /// # Ok::<(), gridsolve::text::ReadError>(())
    /// ```
    pub fn landing_differs_at(&self, moves: &[Move]) -> Option<usize> {
        let mut board = *self;
        for (index, &played) in moves.iter().enumerate() {
            let steps = board.trace(played, Rules::PanelDePon).ok()?;
            board = Board(steps.last()?.after);
            // Where nothing clears under the rules, no part of the landed board holds a run either.
            let clears = steps.iter().any(|step| matches!(step.event, Event::Clear(_)));
            if clears && SPEEDS.iter().any(|&speed| Simulation::run(steps[0].after, speed) != *board) {
                return Some(index);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mayan::level::Level;
    use crate::mayan::rules::Direction;

    /// The game's own engine leaves this floor.
    #[test]
    fn blocks_that_land_first_clear_without_the_later_ones() {
        let level = |rows: &str| format!("rules: panel-de-pon\n{rows}").parse::<Level>().unwrap().board;
        let board = level("2...2.\n1..11.\n1.221.\n221121");
        let steps = board.trace(Move::new(4, 0, Direction::Right), Rules::PanelDePon).unwrap();
        let floor = |grid: &Grid| Vec::from_iter((0..6).map(|x| grid.get(x, 0).unwrap_or(0)));
        assert_eq!(floor(&steps.last().unwrap().after), [1, 0, 0, 1, 0, 0]);
        for speed in SPEEDS {
            assert_eq!(floor(&Simulation::run(steps[0].after, speed)), [1, 0, 0, 1, 2, 2]);
        }
    }
}
