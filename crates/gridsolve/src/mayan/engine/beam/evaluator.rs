//! What a beam asks of an evaluation function.

use crate::cpu::Cpu;
use crate::mayan::bits::Planes;
use crate::mayan::bound::{Bound, Total};

/// A board whose score is higher by this much is e times less likely to be the one that wins.
pub(super) const SCORE_PER_LOGIT: i32 = 100;

/// Guesses how far boards are from being solved. It sees them with their inert blocks taken out.
pub(super) trait Evaluator<W>: Send {
    /// Prepares for the children of `parent`.
    fn set_parent(&mut self, _cpu: impl Cpu, _bound: &mut Bound, _parent: &Planes<W>) {}

    /// A child's score, where lower is better, and its costs under the bound.
    ///
    /// It is `None` if the bound does not allow `depth` more moves. It may also be `None` if `has_room_for` refuses
    /// even the best score that the child could get.
    fn evaluate(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        depth: u32,
        has_room_for: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)>;
}
