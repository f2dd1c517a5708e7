//! The settings of one beam.

#[derive(Clone, Copy)]
pub(crate) struct BeamParameters {
    /// The most moves of a solution.
    pub(crate) max_moves: u32,
    /// How many boards are kept after each move.
    pub(crate) width: usize,
    /// Beams that differ in this break ties differently, and so follow different boards.
    pub(crate) variant: usize,
    /// Whether to spread out over boards whose rows differ. That finds longer solutions, but finds them on boards where
    /// nearly every clear leads to a dead end.
    pub(crate) is_diverse: bool,
}
