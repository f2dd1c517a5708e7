//! Solves random boards with narrow beams, and notes which of the boards that they kept led to the solution.

use super::super::evaluator::Evaluator;
use super::super::features::{COLUMNS, ROWS};
use super::super::parameters::BeamParameters;
use super::super::search::{Beam, BeamResult};
use crate::control::SearchControl;
use crate::cpu::Cpu;
use crate::limits::Limits;
use crate::mayan::bits::{Movegen, PackedMove, Planes};
use crate::mayan::board::Board;
use crate::mayan::bound::Bound;
use crate::mayan::rules::Rules;
use crate::rng::Rng;
use crate::threads::in_parallel;

const BEAM: BeamParameters = BeamParameters { max_moves: 40, width: 64, variant: 0, is_diverse: false };
pub(super) const CHOICES: usize = 12;
/// Logits are cut off here, to keep clear of denormal numbers.
const MIN_LOGIT: f32 = -20.0;

/// Boards that a beam kept in one layer. The first is on its solution.
pub(super) type Sample = [Planes<u64>; CHOICES];

/// The gradient of a sample's loss by the score of each of its boards, where a lower score is better.
#[force_inline]
pub(super) fn softmax_errors(scores: [f32; CHOICES]) -> [f32; CHOICES] {
    let best = scores.into_iter().fold(f32::MAX, f32::min);
    let odds = scores.map(|score| (best - score).max(MIN_LOGIT).exp());
    let all: f32 = odds.iter().sum();
    std::array::from_fn(|at| f32::from(at == 0) - odds[at] / all)
}

/// What came of one round's boards.
pub(super) struct Round {
    pub(super) samples: Vec<Sample>,
    /// The mean length of the solutions, where a failure counts as the longest.
    pub(super) mean_length: f64,
}

/// One thread's boards, and what came of them.
struct Share<'a> {
    seeds: &'a [u64],
    samples: Vec<Sample>,
    moves: usize,
}

/// Solves a random board for each of `seeds`.
pub(super) fn collect<E: Evaluator<u64>>(
    cpu: impl Cpu,
    new_evaluator: &(dyn Fn(BeamParameters) -> E + Sync),
    seeds: &[u64],
) -> Round {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let chunks = seeds.chunks(seeds.len().div_ceil(threads));
    let mut shares: Vec<_> = chunks.map(|seeds| Share { seeds, samples: Vec::new(), moves: 0 }).collect();
    in_parallel(&mut shares, |share| {
        let limits = Limits::default();
        let movegen = Movegen::new(COLUMNS, Rules::Mayan, false, false);
        let beam = Beam { cpu, movegen, control: &SearchControl::start(&limits), parameters: BEAM };
        let mut bound = Bound::new(COLUMNS, &limits);
        for &seed in share.seeds {
            let length = solve(&beam, &mut bound, new_evaluator, &mut Rng::new(seed), &mut share.samples);
            share.moves += length.unwrap_or(BEAM.max_moves as usize);
        }
    });
    let moves: usize = shares.iter().map(|share| share.moves).sum();
    let samples = shares.into_iter().flat_map(|share| share.samples).collect();
    Round { samples, mean_length: moves as f64 / seeds.len() as f64 }
}

/// Adds the samples of one random board, and returns the length of its solution.
fn solve<E: Evaluator<u64>>(
    beam: &Beam<u64, impl Cpu>,
    bound: &mut Bound,
    new_evaluator: &dyn Fn(BeamParameters) -> E,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
) -> Option<usize> {
    let mut board = random_board(rng);
    let mut layers = Vec::new();
    let keep = &mut |layer: &[Planes<u64>]| layers.push(layer.to_vec());
    let result = beam.run_with(new_evaluator, vec![bound], &board, keep);
    let Ok(BeamResult::Solved(line)) = result else { return None };
    for (&played, mut others) in line.iter().zip(layers) {
        board = beam.movegen.physics.played(beam.cpu, &board, PackedMove::of::<u64>(played));
        others.retain(|other| *other != board);
        rng.shuffle(&mut others);
        if let Some(&(mut sample)) = others.first_chunk::<CHOICES>() {
            sample[0] = board;
            samples.push(sample);
        }
    }
    Some(line.len())
}

/// Scattered blocks, three or more of each colour. Full boards are the hardest, and so the likeliest.
fn random_board(rng: &mut Rng) -> Planes<u64> {
    let empty_cells = rng.below(14).saturating_sub(3);
    let blocks = COLUMNS * ROWS - empty_cells;
    let colours = 4 + rng.below(blocks / 3 - 3);
    loop {
        let mut block_colours: Vec<_> =
            (0..blocks).map(|at| if at < 3 * colours { at / 3 } else { rng.below(colours) }).collect();
        let mut places: Vec<_> = (0..COLUMNS * ROWS).map(|cell| cell % COLUMNS).collect();
        rng.shuffle(&mut block_colours);
        rng.shuffle(&mut places);
        let mut columns = [const { Vec::new() }; COLUMNS];
        for (colour, x) in block_colours.into_iter().zip(places) {
            columns[x].push(1 + colour as u8);
        }
        if let Ok(board) = Board::new(&columns) {
            return board.planes.repacked();
        }
    }
}
