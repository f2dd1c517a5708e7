//! The symmetries of a rectangle, and the mirror strategy.

use super::cell::Cell;
use super::position::Position;
use super::shape::{Shape, indices};

#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_cols: bool,
}

impl Symmetry {
    /// The shape's symmetries, but for the identity.
    fn all(shape: &Shape) -> impl Iterator<Item = Symmetry> {
        let count = if shape.rows == shape.cols { 8 } else { 4 };
        (1..count).map(|code| Symmetry { flip_rows: code & 1 != 0, flip_cols: code & 2 != 0, transpose: code & 4 != 0 })
    }

    fn is_own_inverse(self) -> bool {
        !self.transpose || self.flip_rows == self.flip_cols
    }

    fn image(self, shape: &Shape, index: usize) -> usize {
        let Cell { row, col } = shape.cell(index);
        let row = if self.flip_rows { shape.rows - 1 - row } else { row };
        let col = if self.flip_cols { shape.cols - 1 - col } else { col };
        if self.transpose { col * shape.cols + row } else { row * shape.cols + col }
    }

    pub(crate) fn apply(self, shape: &Shape, cells: u128) -> u128 {
        indices(cells).fold(0, |images, index| images | 1 << self.image(shape, index))
    }

    fn maps_into(self, shape: &Shape, cells: u128, into: u128) -> bool {
        indices(cells).all(|index| into >> self.image(shape, index) & 1 == 1)
    }
}

/// The symmetries that move some empty cell and leave the position as it is.
pub(crate) fn symmetries(position: &Position) -> Vec<Symmetry> {
    let Position { shape, mine, theirs } = position;
    let moves_a_cell = |s: &Symmetry| indices(position.empty()).any(|index| s.image(shape, index) != index);
    let keeps_stones = |s: &Symmetry| s.maps_into(shape, *mine, *mine) && s.maps_into(shape, *theirs, *theirs);
    Symmetry::all(shape).filter(keeps_stones).filter(moves_a_cell).collect()
}

/// Whether the player who is not to move is sure of a margin of 0. Take a symmetry that is its own inverse, fixes no
/// empty cell and maps the mover's stones into that player's. Answering each move with its image keeps that true, so
/// every group of the mover's ends with a copy.
pub(crate) fn second_player_mirrors(position: &Position) -> bool {
    let Position { shape, mine, theirs } = position;
    Symmetry::all(shape).any(|symmetry| {
        symmetry.is_own_inverse()
            && symmetry.maps_into(shape, *mine, *theirs)
            && indices(position.empty()).all(|index| symmetry.image(shape, index) != index)
    })
}

/// A move after which the mover can mirror, if there is one.
pub(crate) fn move_to_mirror(position: &Position) -> Option<usize> {
    let Position { shape, mine, theirs } = position;
    // One move can copy only one stone, which rules most positions out at once.
    let is_near = |symmetry: Symmetry| {
        let mut uncopied = indices(*theirs).filter(|&index| mine >> symmetry.image(shape, index) & 1 == 0);
        uncopied.nth(1).is_none()
    };
    let candidates = if Symmetry::all(shape).any(is_near) { position.empty() } else { 0 };
    indices(candidates).find(|&index| second_player_mirrors(&position.after(index)))
}
