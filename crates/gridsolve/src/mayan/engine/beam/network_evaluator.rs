//! Scores a board by the network, with a cache of the colours that it has met lately.

use super::evaluator::{Evaluator, SCORE_PER_LOGIT};
use super::features::{Blocks, Overview};
use super::network::{EMBEDDING, Embedding, Network, SCORE_ONE};
use crate::cpu::Cpu;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::bound::{Bound, Total};
use crate::transposition::Key;

/// The network's score is divided by this before it is scaled, so that the product fits.
const HEADROOM: i32 = 256;
/// The cache has this many slots for each board of the beam's width, up to a limit.
const SLOTS_PER_BOARD: usize = 8;
const MAX_SLOTS: usize = 1 << 13;

/// What follows from one colour's cells alone.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Colour {
    embedding: Embedding,
    blocks: Blocks,
}

pub(super) struct NetworkEvaluator<'a> {
    network: &'a Network,
    cache: Vec<Colour>,
}

fn slots(width: usize) -> usize {
    (SLOTS_PER_BOARD * width).next_power_of_two().min(MAX_SLOTS)
}

impl<'a> NetworkEvaluator<'a> {
    pub(super) fn new(network: &'a Network, width: usize) -> NetworkEvaluator<'a> {
        let unused = Colour { embedding: [0; EMBEDDING], blocks: Blocks::NONE };
        NetworkEvaluator { network, cache: vec![unused; slots(width)] }
    }

    pub(super) fn bytes(width: usize) -> usize {
        slots(width) * size_of::<Colour>()
    }

    #[force_inline]
    fn colour(&mut self, cpu: impl Cpu, bound: &mut Bound, cells: u64) -> &Colour {
        let at = Key::new([cells], 1).hash() as usize & (self.cache.len() - 1);
        let colour = &mut self.cache[at];
        if colour.blocks.cells != cells {
            let blocks = Blocks::of_colour(cpu, bound, cells);
            *colour = Colour { embedding: self.network.embedding(cpu, &blocks), blocks };
        }
        colour
    }
}

#[force_inline]
impl<W: Word> Evaluator<W> for NetworkEvaluator<'_> {
    fn evaluate(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        depth: u32,
        _: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)> {
        let mut embedding = [0; EMBEDDING];
        let mut overview = Overview::EMPTY;
        for cells in child.colours() {
            let colour = self.colour(cpu, bound, cells.widen() as u64);
            for (sum, own) in embedding.iter_mut().zip(&colour.embedding) {
                *sum = own.saturating_add(*sum);
            }
            overview.add(&colour.blocks);
        }
        if !overview.all.costs.allows(depth) {
            return None;
        }
        let score = self.network.score(cpu, child, &embedding, &overview);
        Some((score / HEADROOM * SCORE_PER_LOGIT / (SCORE_ONE / HEADROOM), overview.all.costs))
    }
}
