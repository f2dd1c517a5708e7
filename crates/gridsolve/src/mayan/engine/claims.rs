//! Loads a long solve's claims into the transposition table, and reports costly refutations as new claims.

use serde::{Deserialize, Serialize};

use crate::control::SearchControl;
use crate::long::ClaimReporter;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::board::Board;
use crate::mayan::limits::MAX_MOVES;
use crate::mayan::question::Question;

/// A proved fact: a board has no solution of so many moves. It does not name the rules under which that holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Claim {
    /// The board, as [`Board::new`] takes it.
    pub columns: Vec<Vec<u8>>,
    /// The move count.
    pub moves: u32,
    /// Whether the claim leaves open that there is a shorter solution.
    pub is_exact: bool,
}

/// The claims that a solver was given, and where it reports its own.
pub(crate) struct ClaimStore {
    /// All of the claims hold under this question's rules. Its goal does not matter.
    question: Question,
    known: Vec<Claim>,
    reporter: ClaimReporter<Claim>,
}

impl ClaimStore {
    pub(crate) fn new(question: Question, known: &[Claim], reporter: ClaimReporter<Claim>) -> ClaimStore {
        let mut known: Vec<Claim> = known.iter().filter(|claim| claim.moves <= MAX_MOVES).cloned().collect();
        // Of two claims about one board the table keeps the later, so the stronger goes last.
        known.sort_by_key(|claim| claim.moves);
        ClaimStore { question, known, reporter }
    }

    /// The store as a search from `root` uses it.
    ///
    /// # Panics
    ///
    /// If `question` has other rules than the claims, under which they may be false.
    pub(super) fn for_search(&self, root: &Board, question: Question) -> Claims<'_> {
        assert_eq!(question.with_goal(self.question.goal), self.question, "a solver with claims keeps to their rules");
        Claims { store: self, root: *root }
    }
}

/// Translates between claims and the bit planes of the boards that follow from one root.
pub(crate) struct Claims<'a> {
    store: &'a ClaimStore,
    root: Board,
}

impl Claims<'_> {
    /// The known claims whose boards the search can meet. Any other board's planes would mean something else to it.
    pub(super) fn known<W: Word>(&self) -> impl Iterator<Item = (Planes<W>, &Claim)> {
        self.store.known.iter().filter_map(|claim| {
            let board = Board::new(&claim.columns).ok()?;
            let can_be_met = board.width() == self.root.width()
                && board.has_inert == self.root.has_inert
                && board.height() <= self.root.height();
            can_be_met.then(|| (board.planes.repacked(), claim))
        })
    }

    /// Reports `boards` that have no solution of `moves`, if the `nodes` that each took make them worth keeping.
    #[inline(never)]
    pub(super) fn report<W: Word>(
        &self,
        boards: &mut dyn Iterator<Item = Planes<W>>,
        moves: u32,
        is_exact: bool,
        nodes: u64,
        control: &SearchControl,
    ) {
        if self.store.reporter.is_costly(nodes, control) {
            for planes in boards {
                let columns = self.root.with(planes.unpacked()).columns();
                (self.store.reporter.sink)(Claim { columns, moves, is_exact });
            }
        }
    }
}
