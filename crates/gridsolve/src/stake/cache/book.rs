//! The claims of a long solve. Unlike the table's entries they are about whole positions, and are never forgotten.

use rustc_hash::FxHashMap;

use crate::long::ClaimReporter;
use crate::stake::long::Claim;

#[derive(Clone)]
pub(crate) struct Book {
    known: FxHashMap<[u128; 2], Vec<Claim>>,
    pub(crate) scribe: ClaimReporter<Claim>,
}

impl Book {
    pub(crate) fn new(scribe: ClaimReporter<Claim>) -> Book {
        Book { known: FxHashMap::default(), scribe }
    }

    pub(crate) fn learn(&mut self, claim: Claim) {
        let claims = self.known.entry(claim.stones).or_default();
        if !claims.contains(&claim) {
            claims.push(claim);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.known.is_empty()
    }

    /// A claim that settles whether the mover reaches `target`, or else the one that comes nearest to reaching it.
    pub(crate) fn nearest(&self, stones: [u128; 2], target: i32) -> Option<&Claim> {
        let claims = self.known.get(&stones)?;
        let nearest = || claims.iter().filter(|claim| claim.reached).max_by_key(|claim| claim.target);
        claims.iter().find(|claim| claim.settles(target)).or_else(nearest)
    }
}
