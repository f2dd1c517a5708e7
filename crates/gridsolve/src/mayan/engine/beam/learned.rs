//! Guides a beam by the network, and remembers the colours that it has met lately.

use super::Guide;
use super::features::{Blocks, Overview};
use super::network::{Network, SCORE_ONE, TRAITS, Traits};
use crate::cpu::Cpu;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::bound::{Bound, Total};
use crate::transposition::Key;

/// The beam's score for each 1 of the network's.
const SCALE: i32 = 100;
const MOST_SLOTS: usize = 1 << 13;

/// What follows from one colour's cells alone.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Colour {
    traits: Traits,
    blocks: Blocks,
}

pub(super) struct Learned<'a> {
    network: &'a Network,
    recent: Vec<Colour>,
}

impl<'a> Learned<'a> {
    pub(super) fn new(network: &'a Network, width: usize) -> Learned<'a> {
        let unused = Colour { traits: [0; TRAITS], blocks: Blocks::NONE };
        Learned { network, recent: vec![unused; Learned::slots(width)] }
    }

    fn slots(width: usize) -> usize {
        (8 * width).next_power_of_two().min(MOST_SLOTS)
    }

    /// The memory that it takes beside a beam of this width.
    pub(super) fn bytes(width: usize) -> usize {
        Learned::slots(width) * size_of::<Colour>()
    }

    #[force_inline]
    fn colour(&mut self, cpu: impl Cpu, bound: &mut Bound, cells: u64) -> &Colour {
        let at = Key::new([cells], 1).hash() as usize & (self.recent.len() - 1);
        let colour = &mut self.recent[at];
        if colour.blocks.cells != cells {
            let blocks = Blocks::of_colour(cpu, bound, cells);
            *colour = Colour { traits: self.network.traits(cpu, &blocks), blocks };
        }
        colour
    }
}

impl<W: Word> Guide<W> for Learned<'_> {
    #[force_inline]
    fn judge(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        left: u32,
        _: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)> {
        let (mut traits, mut overview) = ([0; TRAITS], Overview::EMPTY);
        for cells in child.colours() {
            let colour = self.colour(cpu, bound, cells.widen() as u64);
            for (sum, own) in traits.iter_mut().zip(&colour.traits) {
                *sum = own.saturating_add(*sum);
            }
            overview.add(&colour.blocks);
        }
        if !overview.all.costs.allows(left) {
            return None;
        }
        let score = self.network.score(cpu, child, &traits, &overview);
        Some((score / 256 * SCALE / (SCORE_ONE / 256), overview.all.costs))
    }
}
