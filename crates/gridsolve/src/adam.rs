//! The step rule by which both games' networks are fitted.

/// The running means of one weight's slope, and of its square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moments {
    momentum: f32,
    variance: f32,
}

impl Moments {
    /// Takes in a slope, and gives the step against which the weight should move. It is about 1 at most.
    #[force_inline]
    pub(crate) fn step(&mut self, slope: f32) -> f32 {
        // The tiny terms keep idle weights clear of denormal numbers, which are slow.
        self.momentum += 0.1 * (slope + 1e-15 - self.momentum);
        self.variance += 0.01 * (slope * slope + 1e-12 - self.variance);
        self.momentum / self.variance.sqrt()
    }
}
