//! Fits the beam's network to the beam's own experience. `examples/fit_beam.rs` runs it.

mod lessons;
mod training;
mod weights;

use std::collections::VecDeque;

use super::network::Network;
use crate::cpu::{Cpu, Portable};
use crate::{Limits, Rng};
use training::Trainer;

const BOARDS_PER_ROUND: usize = 1000;
/// The lessons of so many rounds are kept.
const MEMORY: usize = 24;
/// About how often each lesson is learnt.
const REPEATS: usize = 3;

/// The weight file, which depends on the arguments alone. In each round narrow beams solve random boards, and the network
/// learns to prefer the boards on their solutions to the others that the beams kept. `report` hears each round's mean
/// length.
pub fn weights(rounds: usize, seed: u64, report: impl FnMut(f64)) -> Vec<u8> {
    match Limits::default().cpu.token() {
        Some(tuned) => fit(tuned, rounds, Rng::new(seed), report),
        None => fit(Portable, rounds, Rng::new(seed), report),
    }
}

fn fit(cpu: impl Cpu, rounds: usize, mut rng: Rng, mut report: impl FnMut(f64)) -> Vec<u8> {
    let (mut trainer, mut memory) = (Trainer::new(&mut rng), VecDeque::new());
    for round in 0..rounds {
        let boards: Vec<_> = (0..BOARDS_PER_ROUND).map(|_| rng.next_u64()).collect();
        let network = (round > 0).then(|| Network::from_bytes(&trainer.network.bytes()));
        let (lessons, mean_length) = lessons::collect(cpu, network.as_ref(), &boards);
        report(mean_length);
        let count = REPEATS * lessons.len();
        memory.push_front(lessons);
        memory.truncate(MEMORY);
        let drawn = std::iter::repeat_with(|| {
            let lessons = &memory[rng.below(memory.len())];
            &lessons[rng.below(lessons.len())]
        });
        trainer.learn(cpu, &drawn.take(count).collect::<Vec<_>>(), 1.0 - round as f32 / rounds as f32);
    }
    trainer.network.bytes()
}
