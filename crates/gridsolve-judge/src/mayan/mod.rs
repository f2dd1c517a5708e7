//! Mayan as NOIP 2011 set it.

pub(crate) mod bug_variant;
mod cases;
mod classic;
pub(crate) mod column_bound;
mod divergence;
mod edge_cases;
mod imitate;
mod judge;
mod jury;
mod physics;
pub(crate) mod puzzle;
mod reduce;
mod regular_tests;
mod search;
mod symptoms;
mod validate;

use std::sync::LazyLock;
use std::time::Duration;

use gridsolve::Rng;
use gridsolve::mayan::{INERT, Level, ReadOptions, Reader, Rules};
use gridsolve_api::reading::InputError;
use gridsolve_api::{Message, msg};

use self::bug_variant::{Simulation, Variant};
pub use self::divergence::Divergence;
pub(crate) use self::divergence::imitate_move;
use self::edge_cases::EdgeCase;
pub use self::judge::legal_moves;
pub use self::jury::Mayan;
use self::physics::Physics;
use self::puzzle::Answer;
pub use self::puzzle::Puzzle;
use crate::bug_variant::{Bugs, tolerated_combinations};
use crate::contest::{Contest, Stopped, imitation_fails};
use crate::failure::Failure;
use crate::layout::{self, Violation};
use crate::prediction::Prediction;
use crate::random::retry;

/// The edge cases come early enough for a slow program to meet them, and then again and again.
const FIRST_EDGE_CASE_ROUND: usize = 30;
const ROUNDS_BETWEEN_EDGE_CASES: usize = 200;

impl Contest for Mayan {
    const NAME: &str = "mayan";
    const TIME_LIMIT: Duration = Duration::from_secs(3);
    const KILLER_TESTS: &str = include_str!("killer_tests.txt");
    const MOST_LENIENT_WORK: usize = regular_tests::LENIENT.most_nodes;
    const SAMPLE: &str = "1\n1 0\n0\n1 0\n1 0\n0\n";

    type Input = Puzzle;
    type BugVariant = Variant;

    fn read(bytes: &[u8]) -> Result<Puzzle, InputError> {
        let mut cases = Reader::new(bytes, ReadOptions::default());
        let case = cases.next().expect("a reader refuses a text that has no level")?;
        if let Some(second) = cases.next().transpose()? {
            return Err(InputError { problem: msg!("layout-second-board"), place: second.place });
        }
        match case.value {
            Level { rules: Rules::Mayan, moves: Some(moves @ 1..), board, .. }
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

    fn answer(&mut self, puzzle: &Puzzle) -> Result<String, Stopped> {
        Ok(self.solve(puzzle)?.text())
    }

    fn judge(&mut self, puzzle: &Puzzle, output: &str) -> Result<Option<Failure>, Stopped> {
        Ok(judge::judge(puzzle, &self.solve(puzzle)?, output).err())
    }

    fn imitate(&mut self, puzzle: &Puzzle, bugs: &[Variant]) -> Option<Prediction> {
        if puzzle.is_within_limits() { imitate::imitate(self, puzzle, Bugs(bugs)) } else { None }
    }

    fn kills(&mut self, puzzle: &Puzzle, bugs: &[Variant]) -> Result<bool, Stopped> {
        // A program under whose simulation the answer is no solution cannot print it, however long its search is.
        if let [bug] = bugs
            && bug.simulation() != Simulation::Right
            && puzzle.is_within_limits()
            && let Answer::Solution(moves) = self.solve(puzzle)?
            && !Physics::new(Bugs(bugs)).is_solved_by(&puzzle.board, &moves)
        {
            return Ok(true);
        }
        imitation_fails(self, puzzle, bugs)
    }

    fn lenient_part(&mut self, puzzle: &Puzzle) -> Result<Option<Puzzle>, Stopped> {
        static TOLERATED: LazyLock<Vec<Vec<Variant>>> = LazyLock::new(tolerated_combinations);
        for bugs in TOLERATED.iter() {
            if self.kills(puzzle, bugs)? {
                return Ok(None);
            }
        }
        Ok(Some(*puzzle))
    }

    fn case(&mut self, rng: &mut Rng, round: usize) -> Result<Puzzle, Stopped> {
        let index = (round % ROUNDS_BETWEEN_EDGE_CASES).checked_sub(FIRST_EDGE_CASE_ROUND);
        match index.and_then(|index| EdgeCase::ALL.get(index)) {
            Some(edge_case) => edge_case.puzzle(self, rng),
            None => Ok(cases::case(rng, round)),
        }
    }

    fn quick_case(rng: &mut Rng) -> Puzzle {
        retry(|| cases::quick_case(rng))
    }

    fn test(&mut self, rng: &mut Rng, rank: usize, is_lenient: bool) -> Result<(Puzzle, Message), Stopped> {
        regular_tests::test(self, rng, rank, is_lenient)
    }

    fn work(&mut self, puzzle: &Puzzle) -> Result<usize, Stopped> {
        Ok(classic::nodes(puzzle, &self.solve(puzzle)?))
    }

    fn size(puzzle: &Puzzle) -> [usize; 4] {
        let columns = puzzle.board.columns();
        // The last two make shrinking prefer low colours, and blocks on the left.
        let sum_of_colours = columns.iter().flatten().map(|&colour| usize::from(colour)).sum();
        let sum_of_xs = columns.iter().enumerate().map(|(x, column)| x * column.len()).sum();
        [puzzle.board.blocks(), puzzle.moves, sum_of_colours, sum_of_xs]
    }

    fn plain_steps(puzzle: &Puzzle) -> u64 {
        /// A move copies the board, lets it fall and looks for runs.
        const ROUNDS_FOR_A_MOVE: u64 = 300;
        let branching = puzzle.board.blocks() as u64 + 2;
        branching.saturating_pow(puzzle.moves as u32).saturating_add(branching).saturating_mul(ROUNDS_FOR_A_MOVE)
    }

    fn reductions(puzzle: &Puzzle) -> Vec<Puzzle> {
        reduce::reductions(puzzle)
    }

    fn is_answer_line(line: &str) -> bool {
        line == "-1" || judge::triple(line).is_some_and(|[_, _, direction]| [1, -1].contains(&direction))
    }

    fn is_trivial(puzzle: &Puzzle) -> bool {
        symptoms::is_trivial(puzzle)
    }

    fn prunings() -> Vec<(Message, Option<Puzzle>)> {
        let settled_by_counts = Mayan::read(symptoms::SETTLED_BY_COUNTS.as_bytes()).expect("a test reads it");
        vec![(msg!("symptom-prune-left-swaps"), None), (msg!("symptom-prune-colours"), Some(settled_by_counts))]
    }

    fn misprints(puzzle: &Puzzle, output: &str, wrong: &[(&Puzzle, &str)]) -> Vec<Message> {
        symptoms::misprints(puzzle, output, wrong)
    }

    fn link(&mut self, puzzle: &Puzzle, output: &str) -> Result<Option<String>, Stopped> {
        divergence::link(self, puzzle, output).map(Some)
    }
}
