//! Move ordering by a small fitted network, for all cells at once. It only decides which move is tried first.

use super::domination::Domination;
use super::graph::{Layout, Side, View};
use super::weights::{BIAS, CELL, OUTPUT, POSITION};
use crate::cpu::Cpu;
use crate::lanes::{Lanes, Mask};

const SIDE_FEATURES: usize = 11;
pub(super) const CELL_FEATURES: usize = 2 * SIDE_FEATURES + 1;
pub(super) const POSITION_FEATURES: usize = 10;
pub(super) const HIDDEN: usize = 16;
const LARGEST_FEATURE: i32 = 31;
/// Hidden units are shifted by this before they are weighed, to keep the sum within sixteen bits.
pub(super) const HIDDEN_SHIFT: u32 = 4;

pub(super) struct Features<V> {
    pub(super) cells: [V; CELL_FEATURES],
    pub(super) position: [i32; POSITION_FEATURES],
}

#[inline(always)]
fn side_features<V: Lanes>(layout: &Layout<V>, side: &Side<V>, view: &View<V>) -> [V; SIDE_FEATURES] {
    let zero = side.size.zero();
    let (one, counts) = (zero.all(Mask::of(1)), side.liberties.popcounts());
    let (mut joined, mut biggest, mut known, mut urgency) = (side.weight, zero, zero.own_bits(), zero);
    for slot in view.slots.lanes() {
        let (size, liberties) = (side.size.get(slot), side.liberties.get(slot));
        let touched = zero.all(size).only(liberties);
        let scarcity = [0, 0, 8, 4, 3, 2, 2, 1][counts.get(slot).number().min(7) as usize];
        joined = joined.add(touched);
        known = known.unless(touched.greater(biggest), zero.all(liberties));
        biggest = biggest.max(touched);
        urgency = urgency.add(zero.all(Mask::of(size.number() * scarcity)).only(liberties));
    }
    let (fresh, mut neared, mut bridged) = (view.reach.and_not(known), zero, zero);
    for slot in view.slots.lanes() {
        let liberties = side.liberties.get(slot);
        let (shared, before) = (view.reach.within(liberties), known.within(liberties));
        let size = zero.all(side.size.get(slot)).only(!liberties).and_not(shared.equal(before));
        neared = neared.add(size.and(before.is_zero()));
        bridged =
            bridged.add(size.and(before.and(before.sub(one)).is_zero()).and_not(shared.and(shared.sub(one)).is_zero()));
    }
    let main = side.liberties.get(side.size.best_of(!V::Mask::NONE));
    let twice = |lanes: V| lanes.add(lanes);
    let (growth, neighbours) = (joined.sub(biggest), layout.neighbours.and(view.reach));
    [
        joined,
        twice(growth),
        twice(side.weight),
        twice(view.reach.popcounts()),
        twice(twice(fresh.popcounts())),
        twice(twice(neighbours.popcounts())),
        zero.all(Mask::of(8)).only(main),
        twice(twice(view.reach.within(main).popcounts())).only(!main),
        urgency.shift_right(2),
        neared,
        bridged,
    ]
}

impl<V: Lanes> Features<V> {
    #[inline(always)]
    pub(super) fn of(
        layout: &Layout<V>,
        sides: &[Side<V>; 2],
        views: &[View<V>; 2],
        domination: &Domination<V>,
        target: i32,
    ) -> Features<V> {
        let lessers = domination.lessers.popcounts();
        let mut cells = [lessers.add(lessers); CELL_FEATURES];
        cells[..SIDE_FEATURES].copy_from_slice(&side_features(layout, &sides[0], &views[0]));
        cells[SIDE_FEATURES..2 * SIDE_FEATURES].copy_from_slice(&side_features(layout, &sides[1], &views[1]));
        for feature in &mut cells {
            *feature = feature.min(lessers.all(Mask::of(LARGEST_FEATURE)));
        }
        let ([mine, theirs], [my_view, their_view]) = (sides, views);
        let position = [
            (my_view.live | their_view.live).count() as i32,
            mine.floor,
            theirs.floor,
            target - (mine.floor - theirs.floor),
            my_view.ceiling - mine.floor,
            their_view.ceiling - theirs.floor,
            my_view.elsewhere - mine.floor,
            their_view.elsewhere - theirs.floor,
            mine.size.greatest().number(),
            theirs.size.greatest().number(),
        ];
        Features { cells, position: position.map(|feature| feature.clamp(-LARGEST_FEATURE, LARGEST_FEATURE)) }
    }

    /// By cell: how promising it is, unsigned.
    #[inline(always)]
    pub(super) fn scores(&self) -> V {
        let cpu = self.cells[0].cpu();
        let row = |weights: &[i16; HIDDEN]| Sixteen::<V>::from_slice(cpu, bytemuck::must_cast_slice(weights));
        let mut starts = row(&BIAS);
        for (weights, &feature) in POSITION.iter().zip(&self.position) {
            starts = starts.add(row(weights).mul(starts.all(feature as u16)));
        }
        let mut scores = [V::Mask::NONE; 64];
        for (chunk, scores) in scores[..V::Mask::LANES].chunks_exact_mut(16).enumerate() {
            let mut inputs = [starts; CELL_FEATURES];
            for (input, feature) in inputs.iter_mut().zip(&self.cells) {
                *input = feature.sixteen(chunk);
            }
            for (score, &value) in scores.iter_mut().zip(network(&inputs, starts).as_slice()) {
                *score = Mask::truncate(value.into());
            }
        }
        V::from_slice(cpu, &scores[..V::Mask::LANES])
    }
}

type Sixteen<V> = <<V as Lanes>::Cpu as Cpu>::Sixteen;

/// Each weight in every lane, ready to be multiplied straight from memory.
static SPREAD: [[[u16; 16]; HIDDEN]; CELL_FEATURES] = {
    let (mut spread, mut index) = ([[[0; 16]; HIDDEN]; CELL_FEATURES], 0);
    while index < HIDDEN * CELL_FEATURES {
        spread[index / HIDDEN][index % HIDDEN] = [CELL[index / HIDDEN][index % HIDDEN] as u16; 16];
        index += 1;
    }
    spread
};

#[inline(always)]
fn network<S: Lanes<Mask = u16>>(inputs: &[S; CELL_FEATURES], starts: S) -> S {
    const AT_ONCE: usize = 8;
    let mut score = starts.all(1 << 15);
    for first in (0..HIDDEN).step_by(AT_ONCE) {
        let mut units = [starts; AT_ONCE];
        for (offset, unit) in units.iter_mut().enumerate() {
            *unit = starts.all(starts.get(first + offset));
        }
        for (input, weights) in inputs.iter().zip(&SPREAD) {
            for (unit, weight) in units.iter_mut().zip(&weights[first..]) {
                *unit = unit.add(input.mul(S::from_slice(starts.cpu(), weight)));
            }
        }
        for (unit, &weight) in units.iter().zip(&OUTPUT[first..]) {
            score = score.add(unit.max(starts.zero()).shift_right(HIDDEN_SHIFT).mul(starts.all(weight as u16)));
        }
    }
    score
}
