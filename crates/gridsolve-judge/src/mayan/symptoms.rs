//! The symptoms that only a Mayan program can have.

use gridsolve_api::{Message, msg};

use super::judge::{play, triple};
use super::puzzle::{Puzzle, ROWS};
use crate::output;

/// A search of so many lines takes no time in any language.
const TRIVIAL_LINES: usize = 10_000;
/// Another way to print moves is named only if it accounts for so many wrong outputs.
const FEWEST_OUTPUTS: usize = 3;
/// Colour 10 has one block, so a program that counts colours answers at once. Any other has millions of lines to try.
pub(super) const SETTLED_BY_COUNTS: &str =
    "5\n1 2 3 4 5 6 7 0\n2 3 4 5 6 7 1 0\n4 5 6 7 1 2 0\n6 7 1 2 3 10 0\n7 1 2 3 4 5 0\n";

/// From the numbers that a program prints for a move to those that the statement wants.
type Correction = fn([i64; 3]) -> [i64; 3];

pub(super) fn is_trivial(puzzle: &Puzzle) -> bool {
    let most_moves = 2 * puzzle.board.blocks();
    most_moves.checked_pow(puzzle.moves as u32).is_some_and(|lines| lines <= TRIVIAL_LINES)
}

/// The way of printing moves under which `output`, and every other wrong output that does not clear its board, does.
pub(super) fn misprints(puzzle: &Puzzle, output: &str, wrong: &[(&Puzzle, &str)]) -> Vec<Message> {
    let is_unexplained = |&(puzzle, output): &(&Puzzle, &str)| {
        moves_in(output).is_some() && moves_to_clear(puzzle, output, |numbers| numbers).is_none()
    };
    let unexplained: Vec<_> = wrong.iter().copied().filter(is_unexplained).collect();
    if unexplained.len() < FEWEST_OUTPUTS || !is_unexplained(&(puzzle, output)) {
        return Vec::new();
    }
    let corrections: [(Correction, Message); 4] = [
        (|[x, y, g]| [x, ROWS as i64 - 1 - y, g], msg!("symptom-y-from-top")),
        (|[x, y, g]| [x - 1, y - 1, g], msg!("symptom-from-one")),
        (|[x, y, g]| [y, x, g], msg!("symptom-y-before-x")),
        (|[x, y, g]| [x, y, -g], msg!("symptom-direction-flipped")),
    ];
    for (correction, symptom) in corrections {
        if unexplained.iter().all(|(puzzle, output)| moves_to_clear(puzzle, output, correction).is_some())
            && let Some(made) = moves_to_clear(puzzle, output, correction)
        {
            let is_early = made < puzzle.moves;
            let early = is_early.then(|| msg!("symptom-early-clear", made, asked = puzzle.moves));
            return [symptom].into_iter().chain(early).collect();
        }
    }
    Vec::new()
}

/// The numbers of an output whose every line is three small ones.
fn moves_in(output: &str) -> Option<Vec<[i64; 3]>> {
    let is_small = |numbers: &[i64; 3]| numbers.iter().all(|&number| i8::try_from(number).is_ok());
    output::lines(output).into_iter().map(|line| triple(line).filter(is_small)).collect()
}

/// After how many of the output's moves, as corrected, the board is empty.
fn moves_to_clear(puzzle: &Puzzle, output: &str, correction: Correction) -> Option<usize> {
    let mut board = puzzle.board;
    for (made, numbers) in (1..).zip(moves_in(output)?) {
        (_, board) = play(&board, correction(numbers)).ok()?;
        if board.is_empty() {
            return Some(made);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::Contest;
    use crate::mayan::Mayan;

    #[test]
    fn the_puzzle_that_tests_for_counting_colours_is_legal() {
        assert!(Mayan::violations(SETTLED_BY_COUNTS.as_bytes()).is_empty());
        assert!(Mayan::prunings().iter().filter_map(|(_, puzzle)| puzzle.as_ref()).all(|puzzle| !is_trivial(puzzle)));
    }

    #[test]
    fn a_misprint_has_to_account_for_every_wrong_output() {
        let puzzle = Mayan::read(b"2\n1 0\n0\n1 0\n1 0\n0\n").unwrap();
        let from_top = (&puzzle, "0 6 1\n");
        let found = misprints(&puzzle, from_top.1, &[from_top; 3]);
        assert_eq!(found, [msg!("symptom-y-from-top"), msg!("symptom-early-clear", made = 1, asked = 2)]);
        assert_eq!(misprints(&puzzle, from_top.1, &[from_top; 2]), []);
        assert_eq!(misprints(&puzzle, from_top.1, &[from_top, from_top, from_top, (&puzzle, "4 4 1")]), []);
    }
}
