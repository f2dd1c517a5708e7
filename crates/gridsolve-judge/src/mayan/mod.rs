//! Mayan as NOIP 2011 set it.

mod cases;
mod edges;
mod judge;
mod misread;
mod reduce;
mod test_set;
mod validate;

use std::time::Duration;

use gridsolve::mayan::{Board, Goal, Level, Move, Question, ReadOptions, Reader, Rules, Solver};
use gridsolve::text::ReadError;
use gridsolve::{Limits, Rng};

use crate::{Contest, Fault, Misreading, Violation, layout};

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
    fn is_within_limits(&self) -> bool {
        self.moves <= MOVES && self.board.width() == COLUMNS && self.board.height() <= ROWS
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
}

impl Default for Mayan {
    fn default() -> Mayan {
        Mayan { solver: Solver::new(Limits::default()) }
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

fn answer_lines(solution: Option<&[Move]>) -> Vec<String> {
    solution.map_or_else(|| vec!["-1".to_owned()], |moves| moves.iter().map(Move::to_string).collect())
}

impl Contest for Mayan {
    const NAME: &str = "mayan";
    const TIME_LIMIT: Duration = Duration::from_secs(3);
    const MISREADINGS: &[Misreading] = &[
        Misreading::NoEqualSwaps,
        Misreading::LeftBeforeRight,
        Misreading::FewerMoves,
        Misreading::NoLeftBesideEqual,
        Misreading::EighthNumberUnread,
    ];

    type Input = Puzzle;

    fn read(bytes: &[u8]) -> Result<Puzzle, ReadError> {
        let mut cases = Reader::new(bytes, ReadOptions::default());
        let case = cases.next().expect("a reader refuses a text that has no level")?;
        if let Some(second) = cases.next().transpose()? {
            return Err(ReadError::new(second.place, "expected one board, but a second starts here"));
        }
        match case.value {
            Level { rules: Rules::Mayan, moves: Some(moves), board, .. } => Ok(Puzzle { board, moves: moves as usize }),
            _ => Err(ReadError::new(case.place, "expected a Mayan board with a move count")),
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
        answer_lines(self.solution(puzzle).as_deref()).join("\n") + "\n"
    }

    fn judge(&mut self, puzzle: &Puzzle, output: &str) -> Result<(), Fault> {
        judge::judge(puzzle, self.solution(puzzle).as_deref(), output)
    }

    fn fits(&mut self, puzzle: &Puzzle, output: &str, misreadings: &[Misreading]) -> bool {
        puzzle.is_within_limits() && misread::fits(&mut self.solver, puzzle, output, misreadings)
    }

    fn case(&mut self, rng: &mut Rng, round: usize) -> Puzzle {
        match (round % ROUNDS_BETWEEN_EDGES).checked_sub(FIRST_EDGE_ROUND).and_then(|index| edges::EDGES.get(index)) {
            Some(edge) => edge.puzzle(self, rng),
            None => cases::case(rng, round),
        }
    }

    fn trap(&mut self, rng: &mut Rng, misreading: Misreading) -> Puzzle {
        let first_round = if misreading == Misreading::EighthNumberUnread { cases::MEDIUM_ROUND } else { 0 };
        cases::first_where(rng, first_round, |puzzle| self.catches(puzzle, misreading))
    }

    fn test(&mut self, rng: &mut Rng, rank: usize) -> (Puzzle, &'static str) {
        test_set::test(self, rng, rank)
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
}
