//! Where a program's line and the rules part.

use gridsolve::mayan::{Board, Grid, Move, Rules};

use super::bug_variant::{BugVariant, Bugs};
use super::physics::{self, Physics};
use super::{Mayan, Puzzle, judge};
use crate::contest::variations;

/// The moves to look at, as the rules play them.
pub struct Divergence {
    /// Whether they are the program's. If not, they are the answer's, which it missed.
    pub is_programs: bool,
    /// The board before them.
    pub board: Board,
    /// How many moves of their line came before.
    pub skipped: usize,
    /// At least one move.
    pub moves: Vec<Move>,
    /// What the program's flaws leave instead, if they are known.
    pub imagined: Option<Grid>,
}

impl Mayan {
    /// The move that a program with `flaws` plays wrongly, or else the moves from where `output` leaves the answer.
    pub fn divergence(&mut self, puzzle: &Puzzle, output: &str, bugs: &[BugVariant]) -> Option<Divergence> {
        let (answer, printed) = (self.solution(puzzle).unwrap_or_default(), judge::legal_moves(puzzle, output));
        let misplayed = |line: &[Move], is_programs| misplayed(puzzle, line, is_programs, Bugs(bugs));
        // A line that comes before the answer must fail. One that comes after it shows only that the answer was missed.
        let blames_program = !printed.is_empty() && (answer.is_empty() || printed < answer);
        let (line, other) = if blames_program { (&printed, &answer) } else { (&answer, &printed) };
        misplayed(line, blames_program).or_else(|| misplayed(other, !blames_program)).or_else(|| {
            let shared = line.iter().zip(other).take_while(|(one, another)| one == another).count();
            let skipped = shared.min(line.len().checked_sub(1)?);
            let board =
                line[..skipped].iter().try_fold(puzzle.board, |board, &played| board.play(played, Rules::Mayan));
            let moves = line[skipped..].to_vec();
            (answer != printed).then_some(Divergence {
                is_programs: blames_program,
                board: board.ok()?,
                skipped,
                moves,
                imagined: None,
            })
        })
    }
}

fn misplayed(puzzle: &Puzzle, line: &[Move], is_programs: bool, bugs: Bugs) -> Option<Divergence> {
    let (physics, mut board) = (Physics::new(bugs), puzzle.board);
    for (skipped, &played) in line.iter().enumerate() {
        let after = board.play(played, Rules::Mayan).ok()?;
        let imagined = physics.after(&physics::cells(&board), played);
        if imagined != physics::cells(&after) {
            return Some(Divergence {
                is_programs,
                board,
                skipped,
                moves: vec![played],
                imagined: Grid::new(&imagined).ok(),
            });
        }
        board = after;
    }
    None
}

pub(super) fn link(jury: &mut Mayan, puzzle: &Puzzle, output: &str) -> String {
    let Puzzle { board, moves } = puzzle;
    let letter = |x, y| board.get(x, y).map_or('-', |colour| char::from(b'a' + colour - 1));
    let row = |y| (0..board.width()).map(|x| letter(x, y)).collect::<String>();
    let rows: Vec<String> = (0..board.height().max(1)).rev().map(row).collect();
    let spelled = |line: Vec<Move>| -> Vec<String> {
        line.iter().map(|played| format!("{}.{}{:.1}", played.x, played.y, played.direction.to_string())).collect()
    };
    let [answer, printed] =
        [jury.solution(puzzle).unwrap_or_default(), judge::legal_moves(puzzle, output)].map(spelled);
    format!("#v1/mayan?board={}&moves={moves}{}", rows.join("/"), variations(&answer, &printed))
}
