//! Trains the beam's two evaluators on the beam's own experience. The crate's example for the beam runs it.
//!
//! In each round narrow beams solve random boards, and the evaluator learns to prefer the boards on their solutions to
//! the others that the beams kept. A weight file depends on the arguments alone.

mod linear;
mod network;
mod samples;
mod weights;

use std::collections::VecDeque;

use super::linear::Weights;
use super::linear_evaluator::LinearEvaluator;
use super::network::Network;
use super::network_evaluator::NetworkEvaluator;
use crate::cpu::{Cpu, Portable};
use crate::limits::Limits;
use crate::rng::Rng;
use linear::LinearTrainer;
use network::NetworkTrainer;
use samples::{Round, Sample};

const BOARDS_PER_ROUND: usize = 1000;
/// The replay buffer keeps the samples of so many rounds.
const REPLAY_ROUNDS: usize = 24;
/// Each sample is trained on about this often.
const REPEATS: usize = 3;
/// An untrained network would solve nothing, and so leave nothing to learn from. This rough sum steers its first round.
const FIRST_ROUND_WEIGHTS: Weights = [
    7, 38, 5, 7, -19, 15, -6, 10, 20, -11, -4, -16, -7, 16, -5, 17, 16, 6, 0, -38, -76, -6, 77, 85, 36, 49, 55, 53, 53,
    53, 51,
];

/// The network's weight file. `report` is given each round's mean length.
pub fn network_weights(rounds: usize, seed: u64, report: impl FnMut(f64)) -> Vec<u8> {
    let schedule = Schedule::new(rounds, seed, report);
    match Limits::default().cpu.token() {
        Some(tuned) => train_network(tuned, schedule),
        None => train_network(Portable, schedule),
    }
}

/// The weighted sum's weight file. `report` is given each round's mean length.
pub fn linear_weights(rounds: usize, seed: u64, report: impl FnMut(f64)) -> Vec<u8> {
    let schedule = Schedule::new(rounds, seed, report);
    let weights = match Limits::default().cpu.token() {
        Some(tuned) => train_linear(tuned, schedule),
        None => train_linear(Portable, schedule),
    };
    weights.into_iter().flat_map(i16::to_le_bytes).collect()
}

fn train_network(cpu: impl Cpu, mut schedule: Schedule<impl FnMut(f64)>) -> Vec<u8> {
    let mut trainer = NetworkTrainer::new(&mut schedule.rng);
    for round in 0..schedule.rounds {
        let seeds = schedule.seeds();
        let played = if round == 0 {
            samples::collect(cpu, &|share| LinearEvaluator::new(&FIRST_ROUND_WEIGHTS, share), &seeds)
        } else {
            let network = Network::from_bytes(&trainer.network.bytes());
            samples::collect(cpu, &|share| NetworkEvaluator::new(&network, share.width), &seeds)
        };
        let pace = schedule.pace(round);
        trainer.train(cpu, &schedule.draw_after(played), pace);
    }
    trainer.network.bytes()
}

fn train_linear(cpu: impl Cpu, mut schedule: Schedule<impl FnMut(f64)>) -> Weights {
    let mut trainer = LinearTrainer::new();
    for round in 0..schedule.rounds {
        let weights = trainer.weights();
        let played = samples::collect(cpu, &|share| LinearEvaluator::new(&weights, share), &schedule.seeds());
        let pace = schedule.pace(round);
        trainer.train(cpu, &schedule.draw_after(played), pace);
    }
    trainer.weights()
}

/// Which boards each round plays, and which samples it trains on.
struct Schedule<R> {
    rounds: usize,
    rng: Rng,
    replay_buffer: VecDeque<Vec<Sample>>,
    report: R,
}

impl<R: FnMut(f64)> Schedule<R> {
    fn new(rounds: usize, seed: u64, report: R) -> Self {
        Schedule { rounds, rng: Rng::new(seed), replay_buffer: VecDeque::new(), report }
    }

    fn seeds(&mut self) -> Vec<u64> {
        (0..BOARDS_PER_ROUND).map(|_| self.rng.next_u64()).collect()
    }

    /// The part of the full learning rate, which falls in a straight line to nothing.
    fn pace(&self, round: usize) -> f32 {
        1.0 - round as f32 / self.rounds as f32
    }

    /// Adds a round's samples to the replay buffer, and draws from it those to train on.
    fn draw_after(&mut self, Round { samples, mean_length }: Round) -> Vec<&Sample> {
        (self.report)(mean_length);
        let count = REPEATS * samples.len();
        self.replay_buffer.push_front(samples);
        self.replay_buffer.truncate(REPLAY_ROUNDS);
        let Schedule { rng, replay_buffer, .. } = self;
        let mut drawn = Vec::with_capacity(count);
        for _ in 0..count {
            let samples = &replay_buffer[rng.below(replay_buffer.len())];
            drawn.push(&samples[rng.below(samples.len())]);
        }
        drawn
    }
}
