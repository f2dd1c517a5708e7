//! Scores a board by the weighted sum, and a child again only for the colours that have moved.

use super::evaluator::Evaluator;
use super::linear::{Feature, Weights, colour_features, neighbour_features};
use super::parameters::BeamParameters;
use crate::cpu::{Cpu, ones};
use crate::mayan::bits::{Planes, Word};
use crate::mayan::bound::{Bound, MOVE_COST, Total};

/// The variants of a beam take so many halves of the bound's weight in turn.
const BOUND_HALVES: [i32; 3] = [2, 1, 3];

pub(super) struct LinearEvaluator<W> {
    weights: Weights,
    bound_weight: i32,
    parent: Planes<W>,
    /// What each of the parent's colours adds.
    colour_scores: [i32; 16],
    colour_scores_sum: i32,
    /// The least that the bound adds for any child of the parent.
    least_from_bound: i32,
}

impl<W: Word> LinearEvaluator<W> {
    pub(super) fn new(weights: &Weights, beam: BeamParameters) -> LinearEvaluator<W> {
        // The crowded boards that need a diverse beam do best with no weight on the bound.
        let halves = if beam.is_diverse { 0 } else { BOUND_HALVES[beam.variant % BOUND_HALVES.len()] };
        LinearEvaluator {
            weights: *weights,
            bound_weight: i32::from(weights[Feature::Bound as usize]) * halves / 2,
            parent: Planes::EMPTY,
            colour_scores: [0; 16],
            colour_scores_sum: 0,
            least_from_bound: 0,
        }
    }
}

#[force_inline]
impl<W: Word> Evaluator<W> for LinearEvaluator<W> {
    fn set_parent(&mut self, cpu: impl Cpu, bound: &mut Bound, parent: &Planes<W>) {
        self.parent = *parent;
        self.colour_scores = [0; 16];
        for cells in parent.colours() {
            self.colour_scores[usize::from(parent.colour_at(cells.first()))] = colour_score(&self.weights, cells);
        }
        self.colour_scores_sum = self.colour_scores.iter().sum();
        self.least_from_bound = self.bound_weight * (i32::from(bound.total(cpu, parent).max()) - i32::from(MOVE_COST));
    }

    fn evaluate(
        &mut self,
        cpu: impl Cpu,
        bound: &mut Bound,
        child: &Planes<W>,
        depth: u32,
        has_room_for: impl Fn(i32) -> bool,
    ) -> Option<(i32, Total)> {
        let mut score = self.colour_scores_sum + neighbour_score(&self.weights, child);
        let moved = self.parent.differences(child) & self.parent.filled();
        for colour in ones(self.parent.colours_in(cpu, moved).into()) {
            score += colour_score(&self.weights, child.of_colour(colour)) - self.colour_scores[colour];
        }
        if !has_room_for(score + self.least_from_bound) {
            return None;
        }
        let total = bound.total(cpu, child);
        total.allows(depth).then_some((score + self.bound_weight * i32::from(total.max()), total))
    }
}

#[force_inline]
fn colour_score<W: Word>(weights: &Weights, cells: W) -> i32 {
    let mut score = 0;
    colour_features(cells, inlined!(|feature: usize, count: u32| score += i32::from(weights[feature]) * count as i32));
    score
}

#[force_inline]
fn neighbour_score<W: Word>(weights: &Weights, planes: &Planes<W>) -> i32 {
    let mut score = 0;
    neighbour_features(
        planes,
        inlined!(|feature: usize, count: u32| score += i32::from(weights[feature]) * count as i32),
    );
    score
}
