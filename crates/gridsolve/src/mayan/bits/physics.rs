//! What clears, when, and what counts as a solved board.

use super::planes::{Drag, Planes};
use super::word::Word;
use crate::cpu::Cpu;
use crate::mayan::rules::Rules;

/// The number that stands for inert blocks in the planes, on a board that has any.
pub(crate) const INERT_CODE: u8 = 15;

#[derive(Clone, Copy)]
pub(crate) struct Physics {
    pub(crate) has_inert: bool,
    /// Whether the runs that a move makes clear before anything falls.
    pub(crate) clears_before_falling: bool,
}

impl Physics {
    pub(crate) fn new(rules: Rules, has_inert: bool) -> Physics {
        Physics { has_inert, clears_before_falling: rules.clears_before_falling() }
    }

    /// The blocks that can clear: all but the inert ones.
    #[force_inline]
    pub(crate) fn coloured<W: Word>(self, planes: &Planes<W>) -> Planes<W> {
        if self.has_inert { planes.without(planes.of_colour(INERT_CODE.into())) } else { *planes }
    }

    /// The goal of every search.
    #[force_inline]
    pub(crate) fn is_cleared<W: Word>(self, planes: &Planes<W>) -> bool {
        !self.coloured(planes).filled().any()
    }

    /// The blocks in runs of three or more.
    #[force_inline]
    pub(crate) fn runs<W: Word>(self, planes: &Planes<W>) -> W {
        self.coloured(planes).lined_up()
    }

    /// The blocks that clear just after a swap, while others still hang in the air. Only those that rest on an unbroken
    /// column count.
    #[force_inline]
    pub(crate) fn runs_before_falling<W: Word>(self, swapped: &Planes<W>) -> W {
        if self.clears_before_falling { self.runs(&swapped.without(!swapped.filled().grounded())) } else { W::NONE }
    }

    /// Clears and drops until the board is at rest. Nothing may float at the start.
    pub(crate) fn cascaded<W: Word>(self, cpu: impl Cpu, planes: Planes<W>) -> Planes<W> {
        self.cascade(cpu, planes, self.runs(&planes), |_, _| ())
    }

    /// The board at rest after a legal move.
    #[force_inline]
    pub(crate) fn played<W: Word>(self, cpu: impl Cpu, planes: &Planes<W>, drag: Drag) -> Planes<W> {
        self.play(cpu, planes, drag, |_, _| ())
    }

    /// The same, but `on_clear` sees each board with the blocks that are about to clear.
    #[force_inline]
    pub(crate) fn play<W: Word>(
        self,
        cpu: impl Cpu,
        planes: &Planes<W>,
        drag: Drag,
        on_clear: impl FnMut(&Planes<W>, W),
    ) -> Planes<W> {
        let (moved, runs) = self.begin(planes, drag);
        self.cascade(cpu, moved, runs, on_clear)
    }

    /// The board at the first clear of a legal move, and the blocks that then clear. If none do, it is at rest.
    #[force_inline]
    pub(crate) fn begin<W: Word>(self, planes: &Planes<W>, drag: Drag) -> (Planes<W>, W) {
        let (mut moved, mut runs) = (planes.dragged(drag), W::NONE);
        if self.clears_before_falling {
            let swapped = planes.swapped(drag.cell, drag.target::<W>());
            runs = self.runs_before_falling(&swapped);
            moved = if runs.any() { swapped } else { moved };
        }
        (moved, if runs.any() { runs } else { self.runs(&moved) })
    }

    #[force_inline]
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
