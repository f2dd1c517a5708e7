//! The beam's outer loop: a breadth-first search that keeps only the best `width` boards of each layer.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::duplicates::DuplicateFilter;
use super::evaluator::Evaluator;
use super::features::{COLUMNS, ROWS};
use super::linear::TRAINED_WEIGHTS;
use super::linear_evaluator::LinearEvaluator;
use super::network::TRAINED;
use super::network_evaluator::NetworkEvaluator;
use super::parameters::BeamParameters;
use super::top_k::{Link, TopK};
use super::worker::Worker;
use crate::control::{SearchControl, Stopped};
use crate::cpu::Cpu;
use crate::mayan::bits::{Movegen, Planes, Word};
use crate::mayan::bound::Bound;
use crate::mayan::rules::Move;
use crate::threads::in_parallel;

/// The least share of the width that is worth a thread.
pub(super) const MIN_WORKER_WIDTH: usize = 256;
/// A worker takes this many boards of a layer at a time.
const CHUNK: usize = 32;

/// How a beam ended.
pub(crate) enum BeamResult {
    Solved(Vec<Move>),
    /// It found nothing, and a wider one might.
    Failed,
    /// No wider one is worth trying: this one had room for every board that it met, or does not fit in memory. Even so
    /// nothing is proved, since the duplicate filter may have dropped a new board.
    Exhausted,
}

pub(crate) struct Beam<'a, W, C> {
    pub(crate) cpu: C,
    pub(crate) movegen: Movegen<W>,
    pub(crate) control: &'a SearchControl<'a>,
    pub(crate) parameters: BeamParameters,
}

fn worker_count(width: usize, threads: usize) -> usize {
    (width / MIN_WORKER_WIDTH).clamp(1, threads)
}

impl<W: Word, C: Cpu> Beam<'_, W, C> {
    pub(crate) fn bytes(BeamParameters { width, max_moves, .. }: BeamParameters, threads: usize) -> usize {
        let workers = worker_count(width, threads);
        let layers = width * TopK::<W>::BYTES_PER_BOARD;
        let history = width * max_moves as usize * size_of::<Link>();
        layers + history + DuplicateFilter::bytes(width) + workers * NetworkEvaluator::bytes(width / workers)
    }

    /// Looks for a solution of at most `max_moves`, on up to one thread for each of `bounds`. On one thread the result
    /// is the same on every run and every CPU path.
    pub(crate) fn run(&self, bounds: Vec<&mut Bound>, start: &Planes<W>) -> Result<BeamResult, Stopped> {
        // The first test is a constant, so that the network is not compiled for wide words.
        if const { W::ROWS == u64::ROWS } && !self.parameters.is_diverse && self.suits_network(start) {
            self.run_with(&|share| NetworkEvaluator::new(&TRAINED, share.width), bounds, start, &mut |_| ())
        } else {
            self.run_with(&|share| LinearEvaluator::new(&TRAINED_WEIGHTS, share), bounds, start, &mut |_| ())
        }
    }

    /// Whether the game is the one that the network was trained on. Boards never grow taller, so `start` settles it.
    fn suits_network(&self, start: &Planes<W>) -> bool {
        let too_high = W::FLOOR << ROWS as u32;
        self.movegen.is_plain_mayan(COLUMNS) && !(start.filled() & too_high).any()
    }

    /// Runs with an evaluator for each worker. `on_layer` sees the boards that are kept after each move.
    pub(super) fn run_with<E: Evaluator<W>>(
        &self,
        new_evaluator: &dyn Fn(BeamParameters) -> E,
        mut bounds: Vec<&mut Bound>,
        start: &Planes<W>,
        on_layer: &mut dyn FnMut(&[Planes<W>]),
    ) -> Result<BeamResult, Stopped> {
        let Beam { cpu, movegen, control, parameters } = *self;
        if movegen.physics.is_cleared(start) {
            return Ok(BeamResult::Solved(Vec::new()));
        }
        // Each worker keeps its own share of the width, so only the duplicate filter is written by all.
        bounds.truncate(worker_count(parameters.width, bounds.len()));
        let share = BeamParameters { width: parameters.width / bounds.len(), ..parameters };
        let duplicates = DuplicateFilter::new(parameters.width);
        let new_worker = |bound| Worker::new(cpu, movegen, bound, new_evaluator(share), &duplicates, share);
        let mut workers: Vec<_> = bounds.into_iter().map(new_worker).collect();

        let mut layer = vec![*start];
        // For each layer but the first, this has how each of its boards was reached.
        let mut history: Vec<Vec<Link>> = Vec::new();
        for child_depth in (0..parameters.max_moves).rev() {
            // Step 1. The workers take the layer in chunks, and each keeps the best children that it meets.
            let next = AtomicUsize::new(0);
            in_parallel(&mut workers, |worker| {
                let starts = std::iter::repeat_with(|| next.fetch_add(CHUNK, Relaxed));
                let chunks = starts.map_while(|start| Some((start as u32..).zip(layer.get(start..)?).take(CHUNK)));
                worker.result = worker.expand_all(chunks.flatten(), child_depth, control);
            });

            // Step 2. A solution ends the beam, even if another worker was stopped.
            if let Some(last) = workers.iter().find_map(|worker| worker.result.ok()?) {
                return Ok(BeamResult::Solved(retrace::<W>(&history, last)));
            }
            if workers.iter().any(|worker| worker.result.is_err()) {
                return Err(Stopped);
            }

            // Step 3. The children that were kept become the next layer.
            let mut links = Vec::with_capacity(parameters.width);
            layer.clear();
            for (board, link) in workers.iter_mut().flat_map(|worker| worker.best.drain()) {
                layer.push(board);
                links.push(link);
            }
            debug_assert!(layer.len() <= parameters.width);
            history.push(links);
            on_layer(&layer);
        }
        let has_overflowed = workers.iter().any(|worker| worker.best.has_overflowed);
        Ok(if has_overflowed { BeamResult::Failed } else { BeamResult::Exhausted })
    }
}

/// The line whose last move is `link`.
fn retrace<W: Word>(history: &[Vec<Link>], mut link: Link) -> Vec<Move> {
    let mut line = vec![link.played.to_move::<W>()];
    for links in history.iter().rev() {
        link = links[link.parent as usize];
        line.push(link.played.to_move::<W>());
    }
    line.reverse();
    line
}
