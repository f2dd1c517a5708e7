//! Stake Your Claim as the ICPC set it in 2006.

pub(crate) mod bug_variant;
mod cases;
mod divergence;
mod endgame;
mod imitate;
mod judge;
mod jury;
pub(crate) mod position;
mod reduce;
mod regular_tests;
mod scoring;
mod stale_bounds;
mod validate;

use std::sync::LazyLock;
use std::time::Duration;

use gridsolve::Rng;
use gridsolve::stake::{Board, FullBoard, ReadOptions, Reader};
use gridsolve::text::Case;
use gridsolve_api::reading::InputError;
use gridsolve_api::{Message, msg};

use self::bug_variant::Variant;
pub use self::divergence::Divergence;
pub use self::jury::Stake;
use self::position::is_within_limits;
use crate::bug_class::BugClass;
use crate::bug_variant::{Bugs, tolerated_combinations};
use crate::contest::{Contest, Stopped, imitation_fails};
use crate::failure::Failure;
use crate::layout::{self, Violation};
use crate::prediction::Prediction;

/// A search of all 720 games on so many empty cells takes no time in any language.
const TRIVIAL_EMPTY_CELLS: usize = 6;

impl Contest for Stake {
    const NAME: &str = "stake";
    const TIME_LIMIT: Duration = Duration::from_secs(2);
    const KILLER_TESTS: &str = include_str!("killer_tests.txt");
    const SAMPLE: &str = "3\n01.\n...\n.10\n0\n";

    type Input = Vec<Board>;
    type BugVariant = Variant;

    fn read(bytes: &[u8]) -> Result<Vec<Board>, InputError> {
        let playable = |case: Case<Board>| match FullBoard::check(&case.value) {
            Ok(()) => Ok(case.value),
            Err(error) => Err(InputError { problem: Message::from(&error), place: case.place }),
        };
        Reader::new(bytes, ReadOptions::default()).map(|case| playable(case?)).collect()
    }

    fn violations(bytes: &[u8]) -> Vec<Violation> {
        layout::violations(bytes, validate::file)
    }

    fn write(boards: &Vec<Board>) -> String {
        boards.iter().map(|board| format!("{}\n{board}", board.rows())).collect::<String>() + "0\n"
    }

    fn answer(&mut self, boards: &Vec<Board>) -> Result<String, Stopped> {
        boards.iter().map(|board| Ok(format!("{}\n", self.solve(board)?))).collect()
    }

    fn judge(&mut self, boards: &Vec<Board>, output: &str) -> Result<Option<Failure>, Stopped> {
        judge::judge(self, boards, output)
    }

    fn imitate(&mut self, boards: &Vec<Board>, bugs: &[Variant]) -> Option<Prediction> {
        if boards.iter().all(is_within_limits) { imitate::imitate(boards, Bugs(bugs)) } else { None }
    }

    fn kills(&mut self, boards: &Vec<Board>, bugs: &[Variant]) -> Result<bool, Stopped> {
        if Bugs(bugs).has_class(BugClass::TableKept) {
            return imitation_fails(self, boards, bugs);
        }
        // The positions are independent, so the first that fails is enough.
        for &board in boards {
            if imitation_fails(self, &vec![board], bugs)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn lenient_part(&mut self, boards: &Vec<Board>) -> Result<Option<Vec<Board>>, Stopped> {
        static TOLERATED: LazyLock<Vec<Vec<Variant>>> = LazyLock::new(tolerated_combinations);
        let mut lenient = Vec::new();
        'boards: for &board in boards {
            for bugs in TOLERATED.iter() {
                if self.kills(&vec![board], bugs)? {
                    continue 'boards;
                }
            }
            lenient.push(board);
        }
        Ok((!lenient.is_empty()).then_some(lenient))
    }

    fn case(&mut self, rng: &mut Rng, round: usize) -> Result<Vec<Board>, Stopped> {
        Ok(cases::case(rng, round))
    }

    fn quick_case(rng: &mut Rng) -> Vec<Board> {
        cases::quick_case(rng)
    }

    fn test(&mut self, rng: &mut Rng, rank: usize, _is_lenient: bool) -> Result<(Vec<Board>, Message), Stopped> {
        regular_tests::test(self, rng, rank)
    }

    fn work(&mut self, boards: &Vec<Board>) -> Result<usize, Stopped> {
        // A memo has a key in base 3, with a digit for each empty cell.
        Ok(boards.iter().map(|board| 3usize.pow(board.empty_cells().len() as u32)).sum())
    }

    fn size(boards: &Vec<Board>) -> [usize; 4] {
        let empty_cells = boards.iter().map(|board| board.empty_cells().len()).sum();
        let rows = boards.iter().map(Board::rows).sum();
        [boards.len(), empty_cells, rows, 0]
    }

    fn plain_steps(boards: &Vec<Board>) -> u64 {
        /// A loop may clear a table of 3^10 entries for each position.
        const ROUNDS_TO_CLEAR: u64 = 60_000;
        let of_board = |board: &Board| {
            let empty_cells = board.empty_cells().len() as u64;
            let orders = (1..=empty_cells).fold(1, u64::saturating_mul);
            let positions = orders.min(3_u64.saturating_pow(empty_cells as u32));
            positions.saturating_mul(empty_cells + 3 * board.rows().pow(2) as u64).saturating_add(ROUNDS_TO_CLEAR)
        };
        boards.iter().map(of_board).fold(0, u64::saturating_add)
    }

    fn reductions(boards: &Vec<Board>) -> Vec<Vec<Board>> {
        reduce::reductions(boards)
    }

    fn parts(boards: &Vec<Board>) -> Vec<Vec<Board>> {
        if boards.len() > 1 { boards.iter().map(|&board| vec![board]).collect() } else { Vec::new() }
    }

    fn is_answer_line(line: &str) -> bool {
        judge::Printed::parse(line).is_some()
    }

    fn is_trivial(boards: &Vec<Board>) -> bool {
        boards.iter().map(|board| board.empty_cells().len()).sum::<usize>() <= TRIVIAL_EMPTY_CELLS
    }

    fn prunings() -> Vec<(Message, Option<Vec<Board>>)> {
        vec![(msg!("symptom-prune-memo"), None), (msg!("symptom-prune-alpha-beta"), None)]
    }

    fn link(&mut self, boards: &Vec<Board>, output: &str) -> Result<Option<String>, Stopped> {
        Ok(self.divergence(boards, output)?.map(|divergence| divergence.link()))
    }
}
