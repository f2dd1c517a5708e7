//! The costs of each column histogram that a thread has met, worked out on demand and kept.
//!
//! A histogram that the search passes through also gets a *profile*: what each single step adds to its costs, and a
//! link to the profile that the step leads to. So following a move takes two vector additions and no hashing.

use rustc_hash::FxHashMap;

use super::distance::Distance;
use super::weights::{Costs, WEIGHTINGS};
use crate::cpu::Cpu;

/// Where a profile starts among the memo's edges. It has an edge for each boundary, and a last one that holds the
/// histogram's own costs.
pub(super) type ProfileId = u32;
/// The profile of a colour that has no blocks. Empty cells and inert blocks have it too, and step for free.
pub(super) const ABSENT: ProfileId = 0;
/// Stands for a profile that has not been made yet.
const UNKNOWN: ProfileId = ProfileId::MAX;

/// The two directions of a step, as indices.
pub(super) const RIGHTWARD: usize = 0;
pub(super) const LEFTWARD: usize = 1;

/// What a step right, and a step left, across one boundary adds to a histogram's costs, in wrapping arithmetic.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Edge([Costs; 2]);

/// How many blocks of one colour each column has, with the costs and the profile of those counts.
#[derive(Clone, Copy)]
pub(super) struct Histogram {
    pub(super) costs: Costs,
    /// A byte for each column.
    counts: u64,
    profile: ProfileId,
}

pub(super) struct Memo {
    distance: Distance,
    histograms: FxHashMap<u64, Histogram>,
    edges: Vec<Edge>,
    /// For each edge, the profiles that its two steps lead to, once they have been taken.
    links: Vec<[ProfileId; 2]>,
    /// The counts of each profile, in the order of their ids.
    counts: Vec<u64>,
    max_bytes: usize,
}

/// The counts after a block has crossed `boundary` in `direction`, if there is a block to do so.
fn stepped(counts: u64, boundary: usize, direction: usize) -> Option<u64> {
    let from = 8 * (boundary + direction);
    let to = 8 * (boundary + 1 - direction);
    (counts >> from & 0xff != 0).then(|| counts - (1 << from) + (1 << to))
}

#[force_inline]
impl Memo {
    /// Empties the memo if it is full, which makes all ids invalid, and tells whether it did.
    pub(super) fn clear_if_full(&mut self) -> bool {
        let edge_bytes = self.edges.len() * (size_of::<Edge>() + size_of::<[ProfileId; 2]>());
        let histogram_bytes = self.histograms.len() * size_of::<(u64, Histogram)>();
        // Either collection may have as much again in reserve.
        let is_full = 2 * (edge_bytes + histogram_bytes) > self.max_bytes;
        if is_full {
            self.clear();
        }
        is_full
    }

    pub(super) fn boundaries(&self) -> usize {
        self.distance.width - 1
    }

    pub(super) fn costs(&self, profile: ProfileId) -> &Costs {
        &self.edges[profile as usize + self.boundaries()].0[0]
    }

    /// What a step adds to the costs. `edge` is a profile's id plus the boundary.
    pub(super) fn change(&self, edge: usize, direction: usize) -> &Costs {
        &self.edges[edge].0[direction]
    }

    /// The histogram of `counts`, a byte for each column.
    pub(super) fn histogram(&mut self, cpu: impl Cpu, counts: u64) -> Histogram {
        match self.histograms.get(&counts) {
            Some(&histogram) => histogram,
            None => self.add_histogram(cpu, counts),
        }
    }

    pub(super) fn profile(&mut self, cpu: impl Cpu, histogram: &Histogram) -> ProfileId {
        if histogram.profile == UNKNOWN { self.add_profile(cpu, histogram.counts) } else { histogram.profile }
    }

    /// The profile that a step leads to.
    pub(super) fn after(&mut self, cpu: impl Cpu, edge: usize, direction: usize) -> ProfileId {
        match self.links[edge][direction] {
            UNKNOWN => self.add_link(cpu, edge, direction),
            profile => profile,
        }
    }
}

impl Memo {
    pub(super) fn new(width: usize, max_bytes: usize) -> Memo {
        let mut memo = Memo {
            distance: Distance::new(width),
            histograms: FxHashMap::default(),
            edges: Vec::new(),
            links: Vec::new(),
            counts: Vec::new(),
            max_bytes,
        };
        memo.clear();
        memo
    }

    /// Leaves only the profile `ABSENT`.
    #[cold]
    fn clear(&mut self) {
        self.histograms.clear();
        self.histograms.insert(0, Histogram { costs: [0; WEIGHTINGS], counts: 0, profile: ABSENT });
        self.edges.clear();
        self.edges.resize(self.distance.width, Edge([[0; WEIGHTINGS]; 2]));
        self.links.clear();
        self.links.resize(self.distance.width, [ABSENT; 2]);
        self.counts.clear();
        self.counts.push(0);
    }

    #[cold]
    #[inline(never)]
    fn add_histogram(&mut self, cpu: impl Cpu, counts: u64) -> Histogram {
        let costs = cpu.enter(inlined!(|| self.distance.costs(counts)));
        *self.histograms.entry(counts).or_insert(Histogram { costs, counts, profile: UNKNOWN })
    }

    #[cold]
    #[inline(never)]
    fn add_profile(&mut self, cpu: impl Cpu, counts: u64) -> ProfileId {
        let profile = self.edges.len() as ProfileId;
        let histogram = self.histogram(cpu, counts);
        for boundary in 0..self.boundaries() {
            let changes = [RIGHTWARD, LEFTWARD].map(|direction| {
                let after = stepped(counts, boundary, direction).map_or(histogram, |next| self.histogram(cpu, next));
                std::array::from_fn(|i| after.costs[i].wrapping_sub(histogram.costs[i]))
            });
            self.edges.push(Edge(changes));
        }
        self.edges.push(Edge([histogram.costs; 2]));
        self.links.resize(self.edges.len(), [UNKNOWN; 2]);
        self.counts.push(counts);
        self.histograms.insert(counts, Histogram { profile, ..histogram });
        profile
    }

    #[cold]
    #[inline(never)]
    fn add_link(&mut self, cpu: impl Cpu, edge: usize, direction: usize) -> ProfileId {
        let width = self.distance.width;
        let counts = stepped(self.counts[edge / width], edge % width, direction).expect("only a block takes a step");
        let histogram = self.histogram(cpu, counts);
        let profile = self.profile(cpu, &histogram);
        self.links[edge][direction] = profile;
        profile
    }
}
