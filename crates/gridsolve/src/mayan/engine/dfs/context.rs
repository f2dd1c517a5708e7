//! What the threads of one iteration share, and how they use the transposition table.

use super::node::{DepthMode, Node};
use crate::control::SearchControl;
use crate::cpu::Cpu;
use crate::mayan::bits::{Movegen, Planes, Word};
use crate::mayan::engine::claims::Claims;
use crate::mayan::engine::interrupt::YieldPoint;
use crate::transposition::{Entry, Key, TranspositionTable};

/// A loaded claim counts as this many entries when the table decides to grow, so that few claims evict each other.
const ENTRIES_PER_CLAIM: usize = 16;

/// `W` is the word of a bit plane, `C` the CPU path, and `K` the number of words in a key.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a, W, C, const K: usize> {
    pub(crate) cpu: C,
    pub(crate) movegen: Movegen<W>,
    /// The table holds only refutations. An entry has no value: its priority is the depth that was refuted.
    pub(crate) table: &'a TranspositionTable<'a, K, 0>,
    pub(crate) control: &'a SearchControl<'a>,
    pub(crate) mode: DepthMode,
    pub(in crate::mayan::engine) yield_point: &'a YieldPoint,
    /// Where costly refutations are reported, in a long solve.
    pub(crate) claims: Option<&'a Claims<'a>>,
}

#[force_inline]
impl<W: Word, C: Cpu, const K: usize> Context<'_, W, C, K> {
    /// The part of a key beside the board. Failing in exactly `depth` moves says nothing about other depths, so each
    /// has its own tag. The other modes share one with `Exactly` at depth 0, whose priority of 0 refutes nothing.
    pub(super) fn tag(&self, depth: u32) -> u16 {
        if self.mode == DepthMode::Exactly { 1 + depth as u16 } else { 1 }
    }

    pub(super) fn hash(&self, planes: &Planes<W>, depth: u32) -> u64 {
        Key::<K>::new(planes.key(), self.tag(depth)).hash()
    }

    pub(super) fn key(&self, node: &Node<W>, depth: u32) -> Key<K> {
        Key::with_hash(node.planes.key(), self.tag(depth), node.hash)
    }

    /// Offers a long solve `boards` that are refuted at `depth`, at a cost of `nodes` each.
    pub(super) fn report(&self, mut boards: impl Iterator<Item = Planes<W>>, depth: u32, nodes: u64) {
        if let Some(claims) = self.claims {
            claims.report(&mut boards, depth, self.mode == DepthMode::Exactly, nodes, self.control);
        }
    }
}

impl<W: Word, C: Cpu, const K: usize> Context<'_, W, C, K> {
    /// Stores a claim that a board is refuted at `depth`, without checking it.
    pub(crate) fn assume_refuted(&self, planes: &Planes<W>, depth: u32) {
        self.table.view().put(&Key::new(planes.key(), self.tag(depth)), Entry { priority: depth as u8, value: [] });
        self.table.grow_if_full(ENTRIES_PER_CLAIM, self.control);
    }
}
