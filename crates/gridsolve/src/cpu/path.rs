//! The choice of a CPU path, at run time.

use std::fmt;

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use super::vector128::Tuned;
#[cfg(target_arch = "x86_64")]
pub(crate) use super::x86::Tuned;

/// The path that `Tuned` stands for on this architecture.
const TUNED_PATH: CpuPath = if cfg!(target_arch = "x86_64") {
    CpuPath::Avx2
} else if cfg!(target_arch = "aarch64") {
    CpuPath::Neon
} else {
    CpuPath::Simd128
};

/// The instructions that a search runs on. Every path gives the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CpuPath {
    /// Plain Rust, for any processor.
    Portable,
    /// AVX2, BMI2 and POPCNT on x86-64.
    Avx2,
    /// NEON on 64-bit Arm.
    Neon,
    /// The vector instructions of WebAssembly, in a build with the target feature `simd128`.
    Simd128,
}

impl CpuPath {
    /// The fastest path that this processor supports.
    pub fn detect() -> CpuPath {
        if Tuned::detect().is_some_and(Tuned::is_worthwhile) { TUNED_PATH } else { CpuPath::Portable }
    }

    /// The token for this path, if it is the tuned one and the processor has it.
    pub(crate) fn token(self) -> Option<Tuned> {
        Tuned::detect().filter(|_| self == TUNED_PATH)
    }
}

impl fmt::Display for CpuPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            CpuPath::Portable => "portable",
            CpuPath::Avx2 => "avx2+bmi2+popcnt",
            CpuPath::Neon => "neon",
            CpuPath::Simd128 => "simd128",
        })
    }
}
