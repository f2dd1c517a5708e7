//! Mayan as NOIP 2011 set it.

mod bug_variant;
mod cases;
pub(crate) mod columns;
mod divergence;
mod edges;
mod judge;
mod misread;
mod physics;
mod reduce;
mod test_set;
mod validate;

use std::sync::LazyLock;
use std::time::Duration;

use gridsolve::mayan::{Board, Goal, INERT, Level, Move, Question, ReadOptions, Reader, Rules, Solver};
use gridsolve::{Limits, Rng};
use gridsolve_api::reading::InputError;
use gridsolve_api::{Message, msg};

use self::bug_variant::{BugVariant, Bugs};
use self::columns::ColumnBound;
pub use self::divergence::Divergence;
use self::physics::Physics;
use crate::bug_variant::{BugVariant as _, Prediction, mixtures};
use crate::{BugClass, Contest, Failure, Violation, layout};

const COLUMNS: usize = 5;
const ROWS: usize = 7;
const COLOURS: usize = 10;
const MOVES: usize = 5;

/// The edge cases come early enough for a slow program to meet them, and then again and again.
const FIRST_EDGE_ROUND: usize = 30;
const ROUNDS_BETWEEN_EDGES: usize = 200;

/// A board to be emptied in exactly so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The blocks.
    pub board: Board,
    /// The statement's n.
    pub moves: usize,
}

impl Puzzle {
    pub(crate) fn is_within_limits(&self) -> bool {
        self.moves <= MOVES
            && self.board.width() == COLUMNS
            && self.board.height() <= ROWS
            && self.colours().iter().all(|&colour| usize::from(colour) <= COLOURS)
    }

    /// The colours that it has, in order.
    fn colours(&self) -> Vec<u8> {
        let mut colours = self.board.columns().concat();
        colours.sort_unstable();
        colours.dedup();
        colours
    }
}

/// The jury of Mayan.
pub struct Mayan {
    solver: Solver,
    columns: ColumnBound,
}

impl Default for Mayan {
    fn default() -> Mayan {
        Mayan { solver: Solver::new(Limits::default()), columns: ColumnBound::default() }
    }
}

impl Mayan {
    fn solution(&mut self, puzzle: &Puzzle) -> Option<Vec<Move>> {
        let question = Question::new(Rules::Mayan, Goal::Exactly(puzzle.moves as u32));
        self.solver.solve(&puzzle.board, question).moves().map(<[Move]>::to_vec)
    }
}

/// The boards that the legal moves lead to.
fn successors(board: &Board) -> impl Iterator<Item = Board> {
    board.moves(Rules::Mayan).into_iter().filter_map(|played| board.play(played, Rules::Mayan).ok())
}

pub(crate) fn answer_text(solution: Option<&[Move]>) -> String {
    solution.map_or_else(|| "-1\n".to_owned(), |moves| moves.iter().map(|played| format!("{played}\n")).collect())
}

impl Contest for Mayan {
    const NAME: &str = "mayan";
    const TIME_LIMIT: Duration = Duration::from_secs(3);
    const SEEDED_TRAPS: &[BugClass] = &[
        BugClass::NoEqualSwaps,
        BugClass::LeftBeforeRight,
        BugClass::FewerMoves,
        BugClass::NoLeftBesideEqual,
        BugClass::EighthNumberUnread,
    ];
    const KILLER_TESTS: &str = include_str!("killer_tests.txt");

    type Input = Puzzle;
    type BugVariant = BugVariant;

    fn read(bytes: &[u8]) -> Result<Puzzle, InputError> {
        let mut cases = Reader::new(bytes, ReadOptions::default());
        let case = cases.next().expect("a reader refuses a text that has no level")?;
        if let Some(second) = cases.next().transpose()? {
            return Err(InputError { problem: msg!("layout-second-board"), place: second.place });
        }
        match case.value {
            Level { rules: Rules::Mayan, moves: Some(moves), board, .. }
                if !board.columns().concat().contains(&INERT) =>
            {
                Ok(Puzzle { board, moves: moves as usize })
            }
            _ => Err(InputError { problem: msg!("layout-not-a-puzzle"), place: case.place }),
        }
    }

    fn violations(bytes: &[u8]) -> Vec<Violation> {
        layout::violations(bytes, validate::file)
    }

    fn write(puzzle: &Puzzle) -> String {
        let level = Level::new(puzzle.board, Rules::Mayan, Some(puzzle.moves as u32));
        level.to_judge().unwrap_or_else(|| level.to_picture())
    }

    fn answer(&mut self, puzzle: &Puzzle) -> String {
        answer_text(self.solution(puzzle).as_deref())
    }

    fn judge(&mut self, puzzle: &Puzzle, output: &str) -> Result<(), Failure> {
        judge::judge(puzzle, self.solution(puzzle).as_deref(), output)
    }

    fn imitate(&mut self, puzzle: &Puzzle, bugs: &[BugVariant]) -> Option<Prediction> {
        puzzle.is_within_limits().then(|| misread::imitate(self, puzzle, Bugs(bugs)))?
    }

    fn is_quickly_exposed(&mut self, puzzle: &Puzzle, bugs: &[BugVariant]) -> Option<bool> {
        let [bug] = bugs else { return None };
        let is_simulated_wrongly = puzzle.is_within_limits() && bug.bends_physics();
        let answer = is_simulated_wrongly.then(|| self.solution(puzzle))??;
        (!Physics::new(Bugs(bugs)).is_solved_by(&puzzle.board, &answer)).then_some(true)
    }

    fn case(&mut self, rng: &mut Rng, round: usize) -> Puzzle {
        match (round % ROUNDS_BETWEEN_EDGES).checked_sub(FIRST_EDGE_ROUND).and_then(|index| edges::EDGES.get(index)) {
            Some(edge) => edge.puzzle(self, rng),
            None => cases::case(rng, round),
        }
    }

    fn probe(rng: &mut Rng) -> Puzzle {
        test_set::made(|| cases::probe(rng))
    }

    fn trap(&mut self, rng: &mut Rng, class: BugClass) -> Puzzle {
        let first_round = if class == BugClass::EighthNumberUnread { cases::MEDIUM_ROUND } else { 0 };
        cases::first_where(rng, first_round, |puzzle| self.catches(puzzle, class))
    }

    fn test(&mut self, rng: &mut Rng, rank: usize) -> (Puzzle, Message) {
        test_set::test(self, rng, rank)
    }

    fn is_tolerated(bug: BugVariant) -> bool {
        use BugClass::{FewerMoves, LeftBeforeRight, LeftDropEarly, NoEqualSwaps, NoLeftBesideEqual};
        // The last two are apart in code, but whatever catches the second of them also catches the first.
        matches!(bug.names(), [NoEqualSwaps | FewerMoves | NoLeftBesideEqual | LeftDropEarly | LeftBeforeRight])
    }

    fn lenient(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        static READINGS: LazyLock<Vec<Vec<BugVariant>>> = LazyLock::new(|| {
            mixtures().into_iter().filter(|bugs| bugs.iter().copied().all(Mayan::is_tolerated)).collect()
        });
        READINGS.iter().all(|bugs| !self.exposes(puzzle, bugs)).then_some(*puzzle)
    }

    fn size(puzzle: &Puzzle) -> [usize; 4] {
        let columns = puzzle.board.columns();
        let colours = columns.iter().flatten().map(|&colour| usize::from(colour)).sum();
        let from_the_left = columns.iter().enumerate().map(|(x, column)| x * column.len()).sum();
        [puzzle.board.blocks(), puzzle.moves, colours, from_the_left]
    }

    fn reductions(puzzle: &Puzzle) -> Vec<Puzzle> {
        reduce::reductions(puzzle)
    }

    fn link(&mut self, puzzle: &Puzzle, output: &str) -> Option<String> {
        Some(divergence::link(self, puzzle, output))
    }
}
