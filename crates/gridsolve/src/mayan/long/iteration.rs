//! Cuts the layers of one iteration into chunks, and gives them out in order. See `engine::bfs`.

use std::collections::VecDeque;

use super::problem::Problem;
use super::profile::Profile;
use crate::limits::Limits;
use crate::mayan::engine::{Job, Report};
use crate::mayan::rules::Move;

/// A chunk's size is the number of moves that its nodes have, for each owner. The largest takes about a second.
const MAX_CHUNK_MOVES: usize = 1 << 23;
const MIN_CHUNK_MOVES: usize = 1 << 14;
/// Each job costs a wait for the slowest owner, and in the last iteration about one chunk is searched in vain. The sum
/// of the two is least if chunks grow with the square root of an owner's nodes, by about this factor.
const CHUNK_GROWTH: usize = 1000;
/// The layer that a job makes may take one part in this many of the memory that is left. It exists twice while it is
/// made, and again while it is sent, and the layers below it need room too.
const MEMORY_PARTS: usize = 3;
/// How finely a layer is sampled, in samples for each owner's share of a chunk.
const SAMPLES_PER_CHUNK: usize = 32;
/// The children of a chunk with fewer moves in all go to one owner, since spreading them takes longer than their search.
const MIN_SPREAD_MOVES: usize = 1 << 12;

/// What the workers have to offer for the next layer.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// The threads that can each own a partition.
    pub threads: usize,
    /// The bytes that the least of them may take.
    pub memory: usize,
}

impl Capacity {
    /// The cap on the table of a thread that may take `memory`. The rest is for its pieces.
    pub(super) fn table_bytes(memory: usize) -> usize {
        memory / 4 * 3
    }

    fn piece_bytes(&self) -> usize {
        self.memory - Capacity::table_bytes(self.memory)
    }
}

/// What is left to search of one layer.
struct Layer {
    ply: u32,
    /// No line before this one is left, in this layer or in any other.
    start: Vec<Move>,
    /// Lines from `start` on, in order, with about the same number of moves between each and the next.
    samples: VecDeque<Vec<Move>>,
    /// The moves that are left.
    moves: usize,
    partitions: usize,
    /// What the whole layer takes of the fullest sender's memory.
    bytes: usize,
}

pub(super) struct Iteration {
    problem: Problem,
    pub(super) moves: u32,
    /// Each layer comes from one chunk of a layer below it on this stack, and so its lines come before the rest of that.
    layers: Vec<Layer>,
    /// The latest job, until its reports come.
    running: Option<Job>,
    /// The earliest solution so far. Once no job is left, it is the first of all.
    pub(super) solution: Option<Vec<Move>>,
}

impl Iteration {
    pub(super) fn new(problem: Problem, moves: u32) -> Iteration {
        let samples = VecDeque::new();
        let root = Layer { ply: 0, start: Vec::new(), samples, moves: 1, partitions: 1, bytes: 0 };
        Iteration { problem, moves, layers: vec![root], running: None, solution: None }
    }

    /// The job of the earliest lines that are left, if any are.
    pub(super) fn next_job(
        &mut self,
        number: u64,
        capacity: Capacity,
        profile: &mut Profile,
        limits: &Limits,
    ) -> Option<Job> {
        assert!(self.running.is_none(), "a job without its reports would pass for a refutation");
        let free_bytes = capacity.piece_bytes().saturating_sub(self.layers.iter().map(|layer| layer.bytes).sum());
        let mut layer = self.layers.pop()?;
        let fitting = free_bytes / MEMORY_PARTS / self.problem.layout(layer.ply + 1).record_bytes();
        let fitting = fitting.max(MIN_CHUNK_MOVES);
        let worthwhile = CHUNK_GROWTH * (profile.nodes() / capacity.threads as u64).isqrt() as usize;
        let size = limits.threshold(worthwhile.clamp(MIN_CHUNK_MOVES, MAX_CHUNK_MOVES), 6);

        let start = layer.start.clone();
        let moves_before = layer.moves;
        let finishing_cost = profile.finishing_cost(self.moves - layer.ply, capacity.threads, limits);
        // A chunk that is finished depth first needs no memory, but each of its moves takes longer.
        let share = finishing_cost.map_or(size.min(fitting), |cost| (size as f64 / cost) as usize);
        let cut = layer.cut_off(share.max(1) * layer.partitions);
        let is_small = moves_before - layer.moves < limits.threshold(MIN_SPREAD_MOVES, 0);
        let job = Job {
            number,
            moves: self.moves,
            ply: layer.ply,
            start,
            is_last: cut.is_none(),
            end: cut.or_else(|| self.solution.clone()),
            partitions: match (finishing_cost, is_small) {
                (Some(_), _) => 0,
                (None, true) => 1,
                (None, false) => capacity.threads,
            },
            moves_per_sample: share.div_ceil(SAMPLES_PER_CHUNK),
            claims: Vec::new(),
        };
        if !job.is_last {
            self.layers.push(layer);
        }
        self.running = Some(job.clone());
        Some(job)
    }

    /// Takes in the reports of all owners on the latest job.
    pub(super) fn on_reports(&mut self, reports: Vec<Report>, profile: &mut Profile) {
        let job = self.running.take().expect("a job has been handed out");
        reports.iter().for_each(|report| profile.record(job.depth(), report.expanded, report.nodes));
        let mut samples: Vec<Vec<Move>> = reports.iter().flat_map(|report| report.samples.clone()).collect();
        samples.sort();
        let layer = Layer {
            ply: job.ply + 1,
            start: job.start,
            samples: samples.into(),
            moves: reports.iter().map(|report| report.moves).sum(),
            partitions: job.partitions,
            bytes: reports.iter().map(|report| report.bytes).max().unwrap_or(0),
        };
        if layer.moves > 0 {
            self.layers.push(layer);
        }

        let found = reports.into_iter().filter_map(|report| report.solution);
        self.solution = self.solution.take().into_iter().chain(found).min();
        if let Some(solution) = &self.solution {
            self.layers.retain(|layer| layer.start < *solution);
            self.layers.iter_mut().for_each(|layer| layer.samples.retain(|sample| sample < solution));
        }
    }
}

impl Layer {
    /// Takes off a chunk of about `moves` or fewer, and returns the line that ends it, unless it takes all that is left.
    fn cut_off(&mut self, moves: usize) -> Option<Vec<Move>> {
        // Equal chunks need no more jobs than full ones, and leave no small one for the end.
        let chunks = self.moves.div_ceil(moves);
        let samples = (self.samples.len() / chunks).max(1);
        if chunks == 1 || self.samples.is_empty() {
            self.moves = 0;
            return None;
        }
        self.start = self.samples.drain(..samples).next_back()?;
        self.moves -= self.moves * samples / (samples + self.samples.len() + 1);
        Some(self.start.clone())
    }
}
