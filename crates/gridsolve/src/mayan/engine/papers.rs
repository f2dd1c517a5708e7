//! The claims of a long solve, on their way into the table and out of the search.

use crate::control::SearchControl;
use crate::long::ClaimReporter;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::long::Claim;
use crate::mayan::{Board, MAX_MOVES};

pub(crate) struct Papers {
    pub(crate) known: Vec<Claim>,
    pub(crate) scribe: ClaimReporter<Claim>,
}

/// Deals with the papers of the search from one board.
#[derive(Clone, Copy)]
pub(crate) struct Clerk<'a> {
    pub(crate) papers: &'a Papers,
    pub(crate) root: Board,
}

impl Clerk<'_> {
    /// The known claims whose boards the search can meet.
    pub(crate) fn known<W: Word>(&self) -> impl Iterator<Item = (Planes<W>, &Claim)> {
        let is_akin = |board: &Board| {
            board.width() == self.root.width()
                && board.has_inert == self.root.has_inert
                && board.height() <= self.root.height()
        };
        let claims = self.papers.known.iter().filter(|claim| claim.moves <= MAX_MOVES);
        claims
            .filter_map(move |claim| Some((Board::new(&claim.columns).ok().filter(is_akin)?.planes.repacked(), claim)))
    }

    /// Tells of boards that have no solution of `moves`, if they took enough `nodes` each.
    #[inline(never)]
    pub(crate) fn record<W: Word>(
        &self,
        boards: &mut dyn Iterator<Item = Planes<W>>,
        (moves, is_exact): (u32, bool),
        nodes: u64,
        control: &SearchControl,
    ) {
        if self.papers.scribe.is_costly(nodes, control) {
            for planes in boards {
                let columns = self.root.with(planes.unpacked()).columns();
                (self.papers.scribe.sink)(Claim { columns, moves, is_exact });
            }
        }
    }
}
