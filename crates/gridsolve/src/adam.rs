//! The Adam optimizer, which trains both games' networks.

/// The running means of one weight's gradient, and of its square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moments {
    momentum: f32,
    variance: f32,
}

impl Moments {
    /// Takes in a gradient, and returns the step to subtract from the weight. The step is about 1 at most.
    #[force_inline]
    pub(crate) fn step(&mut self, gradient: f32) -> f32 {
        // The tiny terms keep idle weights clear of denormal numbers, which are slow.
        self.momentum += 0.1 * (gradient + 1e-15 - self.momentum);
        self.variance += 0.01 * (gradient * gradient + 1e-12 - self.variance);
        self.momentum / self.variance.sqrt()
    }
}
