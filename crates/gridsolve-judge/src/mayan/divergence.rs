//! Where a program's line diverges from the answer, or its simulation from the rules.

use gridsolve::mayan::{Board, Direction, Grid, Move, Rules};

use super::bug_variant::Variant;
use super::judge::legal_moves;
use super::jury::Mayan;
use super::physics::{Physics, cells};
use super::puzzle::Puzzle;
use crate::bug_variant::Bugs;
use crate::contest::Stopped;
use crate::link::variations;

/// The moves to look at, as the rules play them.
pub struct Divergence {
    /// Whether they are the program's. If not, they are the answer's, which it missed.
    pub is_programs: bool,
    /// The board before them.
    pub board: Board,
    /// How many moves of their line came before.
    pub skipped: usize,
    /// The moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// The blocks that the program's bugs leave instead, if those bugs are known.
    pub imitated: Option<Grid>,
}

/// A line of legal moves from the puzzle's board.
#[derive(Clone, Copy)]
struct Line<'a> {
    moves: &'a [Move],
    is_programs: bool,
}

impl Mayan {
    /// The move that a program with `bugs` plays wrongly, or else the moves from where `output` leaves the answer.
    pub fn divergence(
        &mut self,
        puzzle: &Puzzle,
        output: &str,
        bugs: &[Variant],
    ) -> Result<Option<Divergence>, Stopped> {
        let answer = self.solve(puzzle)?;
        let printed = legal_moves(puzzle, output);
        let answers = Line { moves: answer.moves(), is_programs: false };
        let programs = Line { moves: &printed, is_programs: true };
        // A line that comes before the answer must fail. One that comes after it shows only that the answer was missed.
        let comes_first = !printed.is_empty() && (answers.moves.is_empty() || programs.moves < answers.moves);
        let [telling, other] = if comes_first { [programs, answers] } else { [answers, programs] };
        let physics = Physics::new(Bugs(bugs));
        let misplayed = [telling, other].into_iter().find_map(|line| first_misplayed(puzzle, line, &physics));
        Ok(misplayed.or_else(|| from_fork(puzzle, telling, other)))
    }
}

/// The blocks that a program with `bug` has after a legal move on a contest-size board.
pub(crate) fn imitate_move(board: &Board, played: Move, bug: Variant) -> Option<Grid> {
    Grid::new(&Physics::new(Bugs(&[bug])).play(&cells(board), played.into())).ok()
}

/// The first move of `line` after which the program has another board than the rules give.
fn first_misplayed(puzzle: &Puzzle, line: Line, physics: &Physics) -> Option<Divergence> {
    let mut board = puzzle.board;
    for (skipped, &played) in line.moves.iter().enumerate() {
        let after = board.play(played, Rules::Mayan).ok()?;
        let imitated = physics.play(&cells(&board), played.into());
        if imitated != cells(&after) {
            let imitated = Grid::new(&imitated).ok();
            return Some(Divergence { is_programs: line.is_programs, board, skipped, moves: vec![played], imitated });
        }
        board = after;
    }
    None
}

/// The moves of `line` from where it leaves `other`, or its last move if it is only shorter.
fn from_fork(puzzle: &Puzzle, line: Line, other: Line) -> Option<Divergence> {
    if line.moves.is_empty() || line.moves == other.moves {
        return None;
    }
    let shared = line.moves.iter().zip(other.moves).take_while(|(one, another)| one == another).count();
    let skipped = shared.min(line.moves.len() - 1);
    let (before, moves) = line.moves.split_at(skipped);
    let board = before.iter().try_fold(puzzle.board, |board, &played| board.play(played, Rules::Mayan)).ok()?;
    Some(Divergence { is_programs: line.is_programs, board, skipped, moves: moves.to_vec(), imitated: None })
}

pub(super) fn link(jury: &mut Mayan, puzzle: &Puzzle, output: &str) -> Result<String, Stopped> {
    let Puzzle { board, moves } = puzzle;
    let letter = |x, y| board.get(x, y).map_or('-', |colour| char::from(b'a' + colour - 1));
    let row = |y| (0..board.width()).map(|x| letter(x, y)).collect::<String>();
    let rows: Vec<String> = (0..board.height().max(1)).rev().map(row).collect();
    let answer: Vec<String> = jury.solve(puzzle)?.moves().iter().map(in_link).collect();
    let printed: Vec<String> = legal_moves(puzzle, output).iter().map(in_link).collect();
    Ok(format!("#v1/mayan?board={}&moves={moves}{}", rows.join("/"), variations(&answer, &printed)))
}

fn in_link(&Move { x, y, direction }: &Move) -> String {
    let letter = if direction == Direction::Left { 'l' } else { 'r' };
    format!("{x}.{y}{letter}")
}
