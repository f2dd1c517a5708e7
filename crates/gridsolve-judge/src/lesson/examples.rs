//! The tiny cases that the lessons work through. Only the inputs are written here: every result is computed.

use gridsolve::mayan::{Board, Direction, Grid, Move};
use gridsolve::stake::{self, Cell};
use gridsolve_api::{Message, msg};
use strum::VariantArray;

use crate::bug_class::BugClass;
use crate::contest::Contest;
use crate::mayan::bug_variant::{Scan, Settling, Shortcuts, Variant as MayanBug};
use crate::mayan::{Mayan, Puzzle, imitate_move};
use crate::prediction::Line;
use crate::stake::Stake;
use crate::stake::bug_variant::{AlphaBeta, Nodes, Variant as StakeBug, Window};

const TINY_POSITION: &str = "4\n1.1.\n1.00\n1011\n0.00\n0\n";
const MISLEADING_POSITION: &str = "4\n0..1\n00.1\n1.1.\n10.0\n0\n";

fn read<C: Contest>(text: &str) -> C::Input {
    C::read(text.as_bytes()).expect("an example is a valid input")
}

/// A puzzle of two moves, on whose first move every pruning but the memo cuts something.
pub fn tiny_puzzle() -> Puzzle {
    read::<Mayan>("2\n2 0\n1 2 1 0\n0\n1 2 0\n1 0\n")
}

/// A puzzle of three moves, in which two of them give the same board in either order.
pub fn transposing_puzzle() -> Puzzle {
    read::<Mayan>("3\n1 0\n0\n2 1 0\n1 2 0\n2 0\n")
}

/// A position with four empty cells, in which alpha-beta refutes the second move by its first reply.
pub fn tiny_position() -> stake::Board {
    read::<Stake>(TINY_POSITION)[0]
}

/// The position of [`Pitfall::bounds_as_values`], and two lines that meet. The first is cut off short of the margin,
/// and the second needs more than that bound.
pub fn misleading_lines() -> (stake::Board, [Vec<Cell>; 2]) {
    let board = read::<Stake>(MISLEADING_POSITION)[0];
    let cells = board.empty_cells();
    (board, [[2, 4, 3, 5], [3, 5, 2, 4]].map(|line| line.map(|index| cells[index]).to_vec()))
}

/// A common slip in Mayan's falling and clearing.
#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Slip {
    /// A fall is one pass of swaps.
    OnePass,
    /// Only three blocks of a run clear.
    OnlyThree,
    /// Blocks are removed while runs are still being looked for.
    ClearsInPlace,
    /// Runs clear before everything has landed.
    ClearsEarly,
    /// A move clears once at most.
    NoCascade,
}

/// A move that a program with a slip plays wrongly.
pub struct Misplay {
    /// The board before it.
    pub board: Board,
    /// The move.
    pub played: Move,
    /// The blocks that the program has afterwards.
    pub wrong: Grid,
    /// The slip, in a few words.
    pub title: Message,
    /// What goes wrong.
    pub reason: Message,
}

impl Slip {
    /// A move that shows it.
    pub fn example(self) -> Misplay {
        let settles = |settling| MayanBug::Settles(settling, Shortcuts::default());
        let right = |x, y| Move::new(x, y, Direction::Right);
        let (columns, played, bug, title, reason) = match self {
            Slip::OnePass => (
                "3 0\n1 2 3 0\n0\n2 0\n1 0",
                right(1, 2),
                settles(Settling::OnePassUp),
                msg!("lesson-one-pass"),
                msg!("lesson-one-pass-why"),
            ),
            Slip::OnlyThree => (
                "1 0\n1 1 0\n0\n1 2 0\n3 0",
                right(1, 1),
                MayanBug::ClearsOnlyThree,
                msg!("lesson-only-three"),
                msg!("lesson-only-three-why"),
            ),
            Slip::ClearsInPlace => (
                "1 0\n1 0\n2 1 1 0\n1 0\n3 0",
                right(2, 0),
                MayanBug::ClearsInPlace { scan: Scan::RowsThenColumns, only_three: false },
                msg!("lesson-in-place"),
                msg!("lesson-in-place-why"),
            ),
            Slip::ClearsEarly => (
                "1 0\n1 1 0\n0\n1 2 0\n1 0",
                right(1, 0),
                settles(Settling::ClearBeforeFall),
                msg!("lesson-early"),
                msg!("lesson-early-why"),
            ),
            Slip::NoCascade => (
                "2 0\n2 0\n1 2 0\n1 3 1 0\n0",
                right(3, 2),
                settles(Settling::OneClearAtMost),
                msg!("lesson-no-cascade"),
                msg!("lesson-no-cascade-why"),
            ),
        };
        let board = read::<Mayan>(&format!("1\n{columns}\n")).board;
        let wrong = imitate_move(&board, played, bug).expect("an example has the contest's size");
        Misplay { board, played, wrong, title, reason }
    }
}

/// A tempting way to search that is wrong, and an input that shows it.
pub struct Pitfall<C: Contest> {
    /// The input.
    pub input: C::Input,
    /// The right output.
    pub right: String,
    /// What a program that searches in this way prints.
    pub wrong: String,
    /// The idea, in a few words.
    pub title: Message,
    /// Why it is wrong.
    pub reason: Message,
}

impl<C: Contest> Pitfall<C> {
    fn new(text: &str, bug: C::BugVariant, title: Message, reason: Message) -> Pitfall<C> {
        let input = read::<C>(text);
        let mut jury = C::default();
        let right = jury.answer(&input).expect("an example is quick to solve");
        let prediction = jury.imitate(&input, &[bug]).expect("an example is quick to imitate");
        let printed = |line: &Line| match line {
            Line::Exactly(text) => format!("{text}\n"),
            Line::Ending(_) => panic!("an example's wrong output is known in full"),
        };
        Pitfall { input, right, wrong: prediction.lines.iter().map(printed).collect(), title, reason }
    }
}

impl Pitfall<Mayan> {
    /// No block ever moves left.
    pub fn no_left_moves() -> Self {
        let bug = MayanBug::Plain(BugClass::NoLeftMoves);
        Pitfall::new("1\n0\n0\n0\n1 1 0\n1 0\n", bug, msg!("lesson-no-left"), msg!("lesson-no-left-why"))
    }

    /// Two blocks of one colour are never swapped.
    pub fn no_equal_swaps() -> Self {
        let bug = MayanBug::Plain(BugClass::NoEqualSwaps);
        Pitfall::new("2\n1 0\n1 1 0\n0\n0\n0\n", bug, msg!("lesson-no-equal"), msg!("lesson-no-equal-why"))
    }

    /// Every colour's count must divide by three.
    pub fn counts_divide() -> Self {
        let bug = MayanBug::CountsDivide { at_start: false };
        Pitfall::new("1\n1 0\n1 1 0\n0\n1 0\n0\n", bug, msg!("lesson-divide"), msg!("lesson-divide-why"))
    }

    /// The memo holds failed boards without the moves that were left.
    pub fn memo_without_depth() -> Self {
        let bug = MayanBug::ForgetsDepth { on_entry: false };
        Pitfall::new("3\n1 1 0\n0\n0\n1 0\n1 0\n", bug, msg!("lesson-no-depth"), msg!("lesson-no-depth-why"))
    }
}

impl Pitfall<Stake> {
    /// The best value starts at 0.
    pub fn best_from_zero() -> Self {
        let bug = StakeBug::BestFromZero(Nodes::BelowRoot);
        Pitfall::new(TINY_POSITION, bug, msg!("lesson-from-zero"), msg!("lesson-from-zero-why"))
    }

    /// The key says which cells are taken, but not by whom.
    pub fn key_without_owner() -> Self {
        let bug = StakeBug::Plain(BugClass::KeyWithoutOwner);
        Pitfall::new(TINY_POSITION, bug, msg!("lesson-no-owner"), msg!("lesson-no-owner-why"))
    }

    /// The lesson's alpha-beta is given the plain memo.
    pub fn bounds_as_values() -> Self {
        let search = AlphaBeta { window: Window::FailSoft, stores_cutoffs: true, narrows_at_root: true };
        Pitfall::new(MISLEADING_POSITION, StakeBug::StaleBounds(search), msg!("lesson-stale"), msg!("lesson-stale-why"))
    }
}

#[cfg(test)]
mod tests {
    use gridsolve::mayan::Rules;

    use super::*;
    use crate::lesson::stake::{Method, calls};

    #[test]
    fn each_slip_leaves_another_board_than_the_rules() {
        for slip in Slip::VARIANTS {
            let Misplay { board, played, wrong, .. } = slip.example();
            assert_ne!(board.play(played, Rules::Mayan).unwrap().columns(), wrong.columns(), "{slip:?}");
        }
    }

    #[test]
    fn each_pitfall_gives_a_wrong_answer() {
        for pitfall in
            [Pitfall::no_left_moves, Pitfall::no_equal_swaps, Pitfall::counts_divide, Pitfall::memo_without_depth]
        {
            let Pitfall { right, wrong, title, .. } = pitfall();
            assert!(wrong == "-1\n" && right != wrong, "{title}");
        }
        for pitfall in [Pitfall::best_from_zero, Pitfall::key_without_owner, Pitfall::bounds_as_values] {
            let Pitfall { right, wrong, title, .. } = pitfall();
            assert_ne!(right, wrong, "{title}");
        }
    }

    #[test]
    fn the_second_move_of_the_tiny_position_is_cut_off_at_its_first_reply() {
        let board = tiny_position();
        let second = vec![board.empty_cells()[1]];
        let pruned = calls(Method::AlphaBeta, &board);
        assert_eq!(pruned.keys().filter(|line| line.len() == 2 && line.starts_with(&second)).count(), 1);
        assert!(pruned[&second].value < calls(Method::Minimax, &board)[&second].value);
    }

    #[test]
    fn the_misleading_lines_meet_and_the_first_bound_does_not_serve_the_second() {
        let (board, lines) = misleading_lines();
        let pruned = calls(Method::AlphaBeta, &board);
        let [first, second] = lines.map(|line| pruned[&line]);
        assert_eq!(first.board, second.board);
        assert!(first.value >= first.window.beta && first.value <= second.window.alpha);
        assert!(second.value > second.window.alpha);
    }
}
