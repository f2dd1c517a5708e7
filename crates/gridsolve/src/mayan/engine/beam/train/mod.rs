//! Trains the beam's network on the beam's own experience. The crate's example for the beam runs it.

mod samples;
mod trainer;
mod weights;

use std::collections::VecDeque;

use super::network::Network;
use crate::cpu::{Cpu, Portable};
use crate::limits::Limits;
use crate::rng::Rng;
use trainer::Trainer;

const BOARDS_PER_ROUND: usize = 1000;
/// The replay buffer keeps the samples of so many rounds.
const REPLAY_ROUNDS: usize = 24;
/// Each sample is trained on about this often.
const REPEATS: usize = 3;

/// The weight file, which depends on the arguments alone. In each round narrow beams solve random boards, and the
/// network learns to prefer the boards on their solutions to the others that the beams kept. `report` is given each
/// round's mean length.
pub fn weights(rounds: usize, seed: u64, report: impl FnMut(f64)) -> Vec<u8> {
    match Limits::default().cpu.token() {
        Some(tuned) => train(tuned, rounds, Rng::new(seed), report),
        None => train(Portable, rounds, Rng::new(seed), report),
    }
}

fn train(cpu: impl Cpu, rounds: usize, mut rng: Rng, mut report: impl FnMut(f64)) -> Vec<u8> {
    let mut trainer = Trainer::new(&mut rng);
    let mut replay_buffer = VecDeque::new();
    for round in 0..rounds {
        let seeds: Vec<_> = (0..BOARDS_PER_ROUND).map(|_| rng.next_u64()).collect();
        let network = (round > 0).then(|| Network::from_bytes(&trainer.network.bytes()));
        let (samples, mean_length) = samples::collect(cpu, network.as_ref(), &seeds);
        report(mean_length);
        let count = REPEATS * samples.len();
        replay_buffer.push_front(samples);
        replay_buffer.truncate(REPLAY_ROUNDS);
        let draw = || {
            let samples = &replay_buffer[rng.below(replay_buffer.len())];
            &samples[rng.below(samples.len())]
        };
        let drawn: Vec<_> = std::iter::repeat_with(draw).take(count).collect();
        // The learning rate falls in a straight line to nothing.
        trainer.train(cpu, &drawn, 1.0 - round as f32 / rounds as f32);
    }
    trainer.network.bytes()
}
