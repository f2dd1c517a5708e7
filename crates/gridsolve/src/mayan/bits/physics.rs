//! What clears, when, and what counts as a solved board.

use super::moves::PackedMove;
use super::planes::Planes;
use super::word::Word;
use crate::cpu::Cpu;
use crate::mayan::rules::Rules;

/// The number that stands for inert blocks in the planes, on a board that has any.
pub(crate) const INERT_CODE: u8 = 15;

/// The part of the rules that says what follows a move.
#[derive(Clone, Copy)]
pub(crate) struct Physics {
    /// Whether `INERT_CODE` stands for inert blocks, and not for a colour.
    pub(crate) has_inert: bool,
    /// Whether the runs that a move makes clear before anything falls.
    pub(crate) clears_before_falling: bool,
}

impl Physics {
    pub(crate) fn new(rules: Rules, has_inert: bool) -> Physics {
        Physics { has_inert, clears_before_falling: rules.clears_before_falling() }
    }

    /// The board once runs have cleared and blocks fallen until it is at rest. Nothing may float at the start.
    pub(crate) fn cascaded<W: Word>(self, cpu: impl Cpu, planes: Planes<W>) -> Planes<W> {
        self.cascade(cpu, planes, self.runs(&planes), |_, _| ())
    }
}

#[force_inline]
impl Physics {
    /// The blocks that can clear: all but the inert ones.
    pub(crate) fn coloured<W: Word>(self, planes: &Planes<W>) -> Planes<W> {
        if self.has_inert { planes.without(planes.of_colour(INERT_CODE.into())) } else { *planes }
    }

    /// Whether only inert blocks are left, which is the goal of every search.
    pub(crate) fn is_cleared<W: Word>(self, planes: &Planes<W>) -> bool {
        !self.coloured(planes).filled().any()
    }

    /// The blocks in runs of three or more.
    pub(crate) fn runs<W: Word>(self, planes: &Planes<W>) -> W {
        self.coloured(planes).lined_up()
    }

    /// The blocks that clear just after a move's two cells are exchanged. Blocks with a gap beneath them join no run.
    pub(crate) fn runs_before_falling<W: Word>(self, swapped: &Planes<W>) -> W {
        if self.clears_before_falling { self.runs(&swapped.without(!swapped.filled().grounded())) } else { W::NONE }
    }

    /// The board at rest after a legal move.
    pub(crate) fn played<W: Word>(self, cpu: impl Cpu, planes: &Planes<W>, played: PackedMove) -> Planes<W> {
        self.play(cpu, planes, played, |_, _| ())
    }

    /// Plays a legal move to its end. `on_clear` sees each board with the blocks that are about to clear.
    pub(crate) fn play<W: Word>(
        self,
        cpu: impl Cpu,
        planes: &Planes<W>,
        played: PackedMove,
        on_clear: impl FnMut(&Planes<W>, W),
    ) -> Planes<W> {
        let (moved, runs) = self.first_clear(planes, played);
        self.cascade(cpu, moved, runs, on_clear)
    }

    /// The board at the first clear of a legal move, and the blocks that then clear. If none do, it is at rest.
    pub(crate) fn first_clear<W: Word>(self, planes: &Planes<W>, played: PackedMove) -> (Planes<W>, W) {
        let mut moved = planes.dragged(played);
        let mut runs = W::NONE;
        if self.clears_before_falling {
            let swapped = planes.swapped(played.cell, played.target::<W>());
            runs = self.runs_before_falling(&swapped);
            moved = if runs.any() { swapped } else { moved };
        }
        (moved, if runs.any() { runs } else { self.runs(&moved) })
    }

    fn cascade<W: Word>(
        self,
        cpu: impl Cpu,
        mut planes: Planes<W>,
        mut runs: W,
        mut on_clear: impl FnMut(&Planes<W>, W),
    ) -> Planes<W> {
        while runs.any() {
            on_clear(&planes, runs);
            planes = planes.collapsed(cpu, planes.filled() & !runs);
            runs = self.runs(&planes);
        }
        planes
    }
}
