//! What is known of each spread of one colour over the columns. It is worked out on demand, and kept.

use rustc_hash::FxHashMap;

use super::distance::{Costs, Planner, TARIFFS};
use crate::cpu::Cpu;

/// Where a profile starts among the memo's rows. A *profile* is a spread with the steps that lead on from it: a row for
/// each boundary, and a last one with the spread's own costs.
pub(super) type Id = u32;
/// The profile of a colour that has no blocks. Empty cells and inert blocks have it too, and step for free.
pub(super) const ABSENT: Id = 0;
const UNKNOWN: Id = Id::MAX;

/// What it adds to the costs, in wrapping arithmetic, when a block crosses a boundary: to the right, and to the left.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([Costs; 2]);

/// One colour's column counts.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    pub(super) costs: Costs,
    /// A byte for each column.
    counts: u64,
    profile: Id,
}

/// One thread's spreads and profiles.
pub(super) struct Memo {
    planner: Planner,
    spreads: FxHashMap<u64, Spread>,
    rows: Vec<Row>,
    /// By row: the profiles that its two steps lead to, once they have been taken.
    links: Vec<[Id; 2]>,
    /// By profile, in order.
    counts: Vec<u64>,
    bytes: usize,
}

/// The counts after a block has crossed a boundary from its left side (0) or its right (1), if there is one.
fn stepped(counts: u64, boundary: usize, side: usize) -> Option<u64> {
    let (from, to) = (8 * (boundary + side), 8 * (boundary + 1 - side));
    (counts >> from & 0xff != 0).then(|| counts - (1 << from) + (1 << to))
}

impl Memo {
    pub(super) fn new(width: usize, bytes: usize) -> Memo {
        let (planner, spreads) = (Planner::new(width), FxHashMap::default());
        let mut memo = Memo { planner, spreads, rows: Vec::new(), links: Vec::new(), counts: Vec::new(), bytes };
        memo.start_again();
        memo
    }

    #[cold]
    fn start_again(&mut self) {
        self.spreads.clear();
        self.spreads.insert(0, Spread { costs: [0; TARIFFS], counts: 0, profile: ABSENT });
        self.rows.splice(.., vec![Row([[0; TARIFFS]; 2]); self.planner.width]);
        self.links.splice(.., vec![[ABSENT; 2]; self.planner.width]);
        self.counts.splice(.., [0]);
    }

    /// Starts again if the memo is full, which ends the use of all ids, and tells whether it did.
    #[force_inline]
    pub(super) fn make_room(&mut self) -> bool {
        let rows = self.rows.len() * (size_of::<Row>() + size_of::<[Id; 2]>());
        // Either collection may have as much again in reserve.
        let is_full = 2 * (rows + self.spreads.len() * size_of::<(u64, Spread)>()) > self.bytes;
        if is_full {
            self.start_again();
        }
        is_full
    }

    #[force_inline]
    pub(super) fn boundaries(&self) -> usize {
        self.planner.width - 1
    }

    #[force_inline]
    pub(super) fn costs(&self, profile: Id) -> &Costs {
        &self.rows[profile as usize + self.boundaries()].0[0]
    }

    /// What a step from `side` of a row's boundary adds to the costs.
    #[force_inline]
    pub(super) fn change(&self, row: usize, side: usize) -> &Costs {
        &self.rows[row].0[side]
    }

    /// The spread of `counts`, a byte for each column.
    #[force_inline]
    pub(super) fn spread(&mut self, cpu: impl Cpu, counts: u64) -> Spread {
        match self.spreads.get(&counts) {
            Some(&spread) => spread,
            None => self.plan(cpu, counts),
        }
    }

    #[force_inline]
    pub(super) fn profile(&mut self, cpu: impl Cpu, spread: &Spread) -> Id {
        if spread.profile == UNKNOWN { self.explore(cpu, spread.counts) } else { spread.profile }
    }

    /// The profile that a step leads to.
    #[force_inline]
    pub(super) fn after(&mut self, cpu: impl Cpu, row: usize, side: usize) -> Id {
        match self.links[row][side] {
            UNKNOWN => self.link(cpu, row, side),
            profile => profile,
        }
    }

    #[cold]
    #[inline(never)]
    fn plan(&mut self, cpu: impl Cpu, counts: u64) -> Spread {
        let costs = cpu.enter(inlined!(|| self.planner.costs(counts)));
        *self.spreads.entry(counts).or_insert(Spread { costs, counts, profile: UNKNOWN })
    }

    #[cold]
    #[inline(never)]
    fn explore(&mut self, cpu: impl Cpu, counts: u64) -> Id {
        let (profile, spread) = (self.rows.len() as Id, self.spread(cpu, counts));
        for boundary in 0..self.boundaries() {
            let changes = [0, 1].map(|side| {
                let after = stepped(counts, boundary, side).map_or(spread, |counts| self.spread(cpu, counts));
                std::array::from_fn(|i| after.costs[i].wrapping_sub(spread.costs[i]))
            });
            self.rows.push(Row(changes));
        }
        self.rows.push(Row([spread.costs; 2]));
        self.links.resize(self.rows.len(), [UNKNOWN; 2]);
        self.counts.push(counts);
        self.spreads.insert(counts, Spread { profile, ..spread });
        profile
    }

    #[cold]
    #[inline(never)]
    fn link(&mut self, cpu: impl Cpu, row: usize, side: usize) -> Id {
        let counts = stepped(self.counts[row / self.planner.width], row % self.planner.width, side);
        let spread = self.spread(cpu, counts.expect("only a block takes a step"));
        self.links[row][side] = self.profile(cpu, &spread);
        self.links[row][side]
    }
}
