//! One thread's part in a beam: it plays every move on some boards of a layer, and keeps the best children.

use super::duplicates::DuplicateFilter;
use super::evaluator::Evaluator;
use super::parameters::BeamParameters;
use super::top_k::{Classes, Link, TopK};
use crate::control::{NodeCounter, SearchControl, Stopped};
use crate::cpu::Cpu;
use crate::mayan::bits::{Movegen, PackedMove, Planes, Word};
use crate::mayan::bound::{Bound, Total};
use crate::transposition::Key;

/// For each of the three [`classes`], what a board's score rises by each time the better boards in its class double.
const CROWDING_CHARGES: [u64; 3] = [30, 30, 22];
const DIVERSE_CROWDING_CHARGES: [u64; 3] = [30, 10, 100];

/// No two workers share a cache line.
#[repr(align(128))]
pub(super) struct Worker<'a, W, C, E> {
    cpu: C,
    movegen: Movegen<W>,
    bound: &'a mut Bound,
    evaluator: E,
    duplicates: &'a DuplicateFilter,
    /// This goes into each board's hash, which breaks ties.
    variant: usize,
    /// One board's moves, with the boards that they leave and their hashes.
    children: Vec<(PackedMove, Planes<W>, u64)>,
    /// The best children that this worker has met in the current layer.
    pub(super) best: TopK<W>,
    /// How the latest layer ended: with the last move of a solution, with none, or stopped.
    pub(super) result: Result<Option<Link>, Stopped>,
}

impl<'a, W: Word, C: Cpu, E: Evaluator<W>> Worker<'a, W, C, E> {
    /// `share` has this worker's part of the width.
    pub(super) fn new(
        cpu: C,
        movegen: Movegen<W>,
        bound: &'a mut Bound,
        evaluator: E,
        duplicates: &'a DuplicateFilter,
        share: BeamParameters,
    ) -> Self {
        let charges = if share.is_diverse { DIVERSE_CROWDING_CHARGES } else { CROWDING_CHARGES };
        Worker {
            cpu,
            movegen,
            bound,
            evaluator,
            duplicates,
            variant: share.variant,
            children: Vec::new(),
            best: TopK::new(share.width, charges),
            result: Ok(None),
        }
    }

    /// Expands `boards`, each with its index in the layer, until a move solves one.
    pub(super) fn expand_all<'b>(
        &mut self,
        boards: impl Iterator<Item = (u32, &'b Planes<W>)>,
        child_depth: u32,
        control: &SearchControl,
    ) -> Result<Option<Link>, Stopped> {
        let mut counter = NodeCounter::new(control);
        for (parent, board) in boards {
            let solving_move = self.cpu.enter(inlined!(|| self.expand(parent, board, child_depth)));
            let is_check_due = counter.tick_by(self.children.len() as u64);
            if let Some(played) = solving_move {
                return Ok(Some(Link { parent, played }));
            }
            if is_check_due {
                counter.check()?;
            }
        }
        self.best.finish();
        counter.check()?;
        Ok(None)
    }

    /// Offers the children of one board to the top k, or returns a move that solves it.
    #[force_inline]
    fn expand(&mut self, parent: u32, board: &Planes<W>, child_depth: u32) -> Option<PackedMove> {
        let Worker { cpu, movegen, variant, duplicates, .. } = *self;
        let Worker { bound, evaluator, children, best, .. } = self;
        let physics = movegen.physics;

        // Step 1a. Make every child, and start to fetch its slot in the duplicate filter.
        children.clear();
        for played in movegen.changing(board) {
            let child = physics.played(cpu, board, played);
            if physics.is_cleared(&child) {
                return Some(played);
            }
            let hash = hash(&child, variant);
            duplicates.prefetch(cpu, hash);
            children.push((played, child, hash));
        }

        // Step 1b. Evaluate the new ones, and keep those that the bound allows and that may be among the best.
        bound.clear_if_full();
        evaluator.set_parent(cpu, bound, &physics.coloured(board));
        for &(played, child, hash) in children.iter() {
            let has_room_for = |score| best.has_room_for(score);
            if duplicates.insert(hash)
                && let Some((score, total)) =
                    evaluator.evaluate(cpu, bound, &physics.coloured(&child), child_depth, has_room_for)
                && has_room_for(score)
            {
                best.push(child, Link { parent, played }, score, hash, classes(&child, &total));
            }
        }
        None
    }
}

#[force_inline]
fn hash<W: Word>(planes: &Planes<W>, variant: usize) -> u64 {
    // A key's tag may not be 0.
    let tag = variant as u16 | 1 << 15;
    if W::ROWS == 8 { Key::<4>::new(planes.key(), tag).hash() } else { Key::<8>::new(planes.key(), tag).hash() }
}

/// Hashes of three ways in which boards are alike: their costs under the bound, their numbers of blocks in each plane,
/// and their shape with the colours in each row, which no quiet sideways swap changes.
#[force_inline]
fn classes<W: Word>(planes: &Planes<W>, total: &Total) -> Classes {
    let [a, b, c, d] = planes.0;
    let filled = planes.filled();
    let costs = bytemuck::must_cast::<_, [[u8; 8]; 4]>(total.0).map(u64::from_le_bytes);
    let counts = [a, b, c, d, filled].into_iter().fold(0, |counts, cells| counts << 8 | u64::from(cells.count()));
    // Folding the eight columns onto the first leaves the parity of each row.
    let odd_rows =
        |cells: W| [4, 2, 1].into_iter().fold(cells, |rows, half| rows ^ rows >> (half * W::ROWS)) & W::FIRST_COLUMN;
    let rows =
        [a, b, c, d, a & b, b & c, a & c].into_iter().fold(W::NONE, |rows, cells| rows << W::ROWS | odd_rows(cells));
    let folded = |cells: W| cells.widen() as u64 ^ (cells.widen() >> 64) as u64;
    [Key::new(costs, 1).hash(), Key::new([counts], 1).hash(), Key::new([folded(rows), folded(filled)], 1).hash()]
}
