//! What the searches need from the machine. All of the library's `unsafe` is here.
#![allow(unsafe_code)]

mod pages;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;
use std::sync::atomic::AtomicU64;

use crate::lanes::{Lanes, Plain};
pub(crate) use pages::Pages;

/// The instructions that a search runs on. Every path gives the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CpuPath {
    /// Plain Rust, for any processor.
    Portable,
    /// AVX2, BMI2 and POPCNT on x86-64.
    Avx2,
}

impl CpuPath {
    /// The fastest path that this processor supports.
    pub fn detect() -> CpuPath {
        if Tuned::detect().is_some_and(Tuned::is_worthwhile) { CpuPath::Avx2 } else { CpuPath::Portable }
    }

    pub(crate) fn token(self) -> Option<Tuned> {
        Tuned::detect().filter(|_| self == CpuPath::Avx2)
    }
}

impl fmt::Display for CpuPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            CpuPath::Portable => "portable",
            CpuPath::Avx2 => "avx2+bmi2+popcnt",
        })
    }
}

/// A token whose existence proves that its instructions can run.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// Sixteen lanes of sixteen bits.
    type Sixteen: Lanes<Mask = u16, Cpu = Self>;
    /// Thirty-two lanes of thirty-two bits.
    type ThirtyTwo: Lanes<Mask = u32, Cpu = Self>;

    /// Whether `extract` and `deposit` are single instructions.
    const HAS_PEXT: bool = false;

    /// Runs `work` compiled for this path. Only inlined code is, so a recursion must enter at every level.
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Packs the bits of `value` under `mask` into the low bits.
    #[inline(always)]
    fn extract(self, value: u64, mask: u64) -> u64 {
        ones(mask).enumerate().fold(0, |packed, (to, from)| packed | (value >> from & 1) << to)
    }

    /// Spreads the low bits of `value` over `mask`.
    #[inline(always)]
    fn deposit(self, value: u64, mask: u64) -> u64 {
        ones(mask).enumerate().fold(0, |spread, (from, to)| spread | (value >> from & 1) << to)
    }

    /// `a * b + c`, rounded once or twice.
    #[inline(always)]
    fn multiply_add(self, a: f32, b: f32, c: f32) -> f32 {
        a * b + c
    }

    #[inline(always)]
    fn prefetch(self, _word: &AtomicU64) {}
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Sixteen = Plain<Self, u16, 16>;
    type ThirtyTwo = Plain<Self, u32, 32>;
}

#[derive(Clone, Copy)]
pub(crate) struct Tuned(());

#[cfg(not(target_arch = "x86_64"))]
impl Tuned {
    fn detect() -> Option<Tuned> {
        None
    }

    fn is_worthwhile(self) -> bool {
        false
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Cpu for Tuned {
    type Sixteen = Plain<Self, u16, 16>;
    type ThirtyTwo = Plain<Self, u32, 32>;
}
