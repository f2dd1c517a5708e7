//! A lower bound on the moves that a board needs, from its colours' column counts.

use super::bits::{Drag, Planes, Word};
use super::distance::{Costs, TARIFFS, UNREACHABLE, add};
use super::memo::{ABSENT, Id, Memo, Slopes};
use super::{Direction, MAX_COLOURS};
use crate::cpu::Cpu;

/// What all threads' memos may take together.
const MEMO_BYTES: usize = 12 << 20;
const COLOUR_SLOTS: usize = MAX_COLOURS as usize + 1;

/// What the bound knows of one board.
#[derive(Clone, Copy)]
pub(super) struct Survey<W> {
    pub(super) total: Costs,
    /// Flat until `add_slopes`.
    pub(super) slopes: Slopes<W>,
    profiles: [Id; COLOUR_SLOTS],
    /// By colour: the steps that it needs.
    distances: [u8; COLOUR_SLOTS],
    /// The memo's era that `profiles` belong to.
    era: u32,
}

/// A move is worth two half moves at most under any tariff.
#[inline(always)]
fn affordable(total: &Costs, moves: u32) -> bool {
    total.iter().fold(0, |over, cost| over | cost.saturating_sub(2 * moves as u8)) == 0
}

/// A move takes one colour one step at most.
#[inline(always)]
fn within_reach(distances: &[u8; COLOUR_SLOTS], moves: u32) -> bool {
    distances.iter().fold(0, |over, distance| over | distance.saturating_sub(moves as u8)) == 0
}

impl<W> Survey<W> {
    #[inline(always)]
    pub(super) fn allows(&self, moves: u32) -> bool {
        affordable(&self.total, moves) & within_reach(&self.distances, moves)
    }

    /// The fewest moves that `allows` accepts, or `None` if a colour has too few blocks ever to clear.
    pub(super) fn least_moves(&self) -> Option<u32> {
        let dearest = self.total.iter().max().copied().unwrap_or(0);
        let furthest = self.distances.iter().max().copied().unwrap_or(0);
        (furthest != UNREACHABLE).then_some(dearest.div_ceil(2).max(furthest).into())
    }
}

/// The colours that a move takes to another column, each with its new profile. Colour 0 stands for none.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    total: Costs,
    stepped: [(u8, Id); 2],
}

/// One thread's bound.
pub(super) struct Bound<W>(Memo<W>);

impl<W: Word> Bound<W> {
    pub(super) fn new(width: usize, threads: usize) -> Bound<W> {
        Bound(Memo::new(width, MEMO_BYTES / threads))
    }

    #[inline(always)]
    pub(super) fn survey(&mut self, cpu: impl Cpu, planes: &Planes<W>) -> Survey<W> {
        self.0.make_room();
        let mut survey = Survey {
            total: [0; TARIFFS],
            slopes: Planes::EMPTY,
            profiles: [ABSENT; COLOUR_SLOTS],
            distances: [0; COLOUR_SLOTS],
            era: self.0.era,
        };
        for cells in planes.colours() {
            let (colour, id) = (usize::from(planes.colour_at(cells.first())), self.0.find(cpu, cells.column_counts()));
            let costs = &self.0.get(id).costs;
            (survey.profiles[colour], survey.distances[colour]) = (id, costs[0]);
            survey.total = add(&survey.total, costs);
        }
        survey
    }

    /// Completes the latest survey.
    #[inline(always)]
    pub(super) fn add_slopes(&mut self, cpu: impl Cpu, survey: &mut Survey<W>, planes: &Planes<W>) {
        for cells in planes.colours() {
            let id = survey.profiles[usize::from(planes.colour_at(cells.first()))];
            survey.slopes = survey.slopes.overlaid(&self.0.explored(cpu, id).slopes, cells);
        }
    }

    /// What `drag` does to a complete survey, if the board can then be paid for in `moves`. The bound holds for a board
    /// that is about to cascade too. No cost in the survey may have overflowed.
    #[inline(always)]
    pub(super) fn shift(
        &mut self,
        cpu: impl Cpu,
        survey: &mut Survey<W>,
        planes: &Planes<W>,
        drag: Drag,
        moves: u32,
    ) -> Option<Shift> {
        if survey.era != self.0.era {
            self.renew(cpu, survey, planes);
        }
        let (from, to) = (drag.cell, drag.target::<W>());
        let (mover, other) = (planes.colour_at(from), planes.colour_at(to));
        let mut shift = Shift { total: survey.total, stepped: [(0, ABSENT); 2] };
        if drag.direction != Direction::Up && mover != other {
            let side = usize::from(drag.direction == Direction::Left);
            for (stepped, (colour, cell, side)) in
                shift.stepped.iter_mut().zip([(mover, from, side), (other, to, 1 - side)])
            {
                let before = self.0.get(survey.profiles[usize::from(colour)]);
                *stepped = (colour, before.steps[(cell / W::ROWS) as usize % 8][side]);
                let others = std::array::from_fn(|i| shift.total[i].wrapping_sub(before.costs[i]));
                shift.total = add(&others, &self.0.get(stepped.1).costs);
            }
        }
        affordable(&shift.total, moves).then_some(shift)
    }

    /// The complete survey of `child`, which the latest shift leads to with nothing cleared, if it allows `moves`.
    /// `slopes` are the parent's, moved along with the blocks.
    #[inline(always)]
    pub(super) fn after(
        &mut self,
        cpu: impl Cpu,
        parent: &Survey<W>,
        shift: &Shift,
        (child, slopes): (&Planes<W>, Slopes<W>),
        moves: u32,
    ) -> Option<Survey<W>> {
        let mut survey = Survey { total: shift.total, slopes, ..*parent };
        for (colour, id) in shift.stepped {
            let profile = self.0.explored(cpu, id);
            (survey.profiles[usize::from(colour)], survey.distances[usize::from(colour)]) = (id, profile.costs[0]);
            survey.slopes = survey.slopes.overlaid(&profile.slopes, child.of_colour(colour));
        }
        within_reach(&survey.distances, moves).then_some(survey)
    }

    #[cold]
    fn renew(&mut self, cpu: impl Cpu, survey: &mut Survey<W>, planes: &Planes<W>) {
        *survey = self.survey(cpu, planes);
        self.add_slopes(cpu, survey, planes);
    }
}
