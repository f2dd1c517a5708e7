//! What the searches need from the machine. All of the library's `unsafe` is here.
#![allow(unsafe_code)]

mod lanes;
mod pages;
mod plain;
#[cfg(test)]
mod tests;
#[cfg(any(test, not(target_arch = "x86_64")))]
mod vector128;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

pub(crate) use lanes::{Lanes, Mask};
pub(crate) use pages::{Pages, grantable, out_of_memory};
pub(crate) use plain::Plain;

/// Forces the inlining of a closure, as `#[force_inline]` does for a function.
macro_rules! inlined {
    ($($closure:tt)*) => {{
        #[cfg_attr(optimized, inline(always))]
        $($closure)*
    }};
}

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
        if Tuned::detect().is_some_and(Tuned::is_worthwhile) { Tuned::PATH } else { CpuPath::Portable }
    }

    /// The token for this path, if it is the tuned one and the processor has it.
    pub(crate) fn token(self) -> Option<Tuned> {
        Tuned::detect().filter(|_| self == Tuned::PATH)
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

/// For each of `H` sums, the weights of two inputs.
#[repr(align(32))]
pub(crate) struct BytePairs<const H: usize>(pub(crate) [[i8; 2]; H]);

/// A token whose existence proves that its instructions can run.
#[force_inline]
pub(crate) trait Cpu: Copy + Send + Sync + 'static {
    /// Sixteen lanes of sixteen bits.
    type Sixteen: Lanes<Mask = u16, Cpu = Self>;
    /// Twenty-four lanes or more, of thirty-two bits.
    type TwentyFour: Lanes<Mask = u32, Cpu = Self>;
    /// Thirty-two lanes of thirty-two bits.
    type ThirtyTwo: Lanes<Mask = u32, Cpu = Self>;

    /// Whether `extract` and `deposit` are single instructions.
    const HAS_PEXT: bool = false;

    /// Runs `work` with this path's instructions, in a stack frame of its own. Only code that is inlined into `work` gets
    /// them, so pass an `inlined!` closure that calls `#[force_inline]` functions, and enter at every level of a recursion.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// Packs the bits of `value` under `mask` into the low bits.
    fn extract(self, value: u64, mask: u64) -> u64 {
        ones(value & mask).fold(0, |packed, from| packed | 1 << (mask & !(u64::MAX << from)).count_ones())
    }

    /// Spreads the low bits of `value` over `mask`.
    fn deposit(self, mut value: u64, mut mask: u64) -> u64 {
        let mut spread = 0;
        while value != 0 && mask != 0 {
            spread |= mask & mask.wrapping_neg() & (value & 1).wrapping_neg();
            value >>= 1;
            mask &= mask - 1;
        }
        spread
    }

    /// Bit `index` of each word, packed, and the same for the bit that is `distance` higher, which is 4 to 16.
    fn nibbles_at(self, [a, b, c, d]: [u64; 4], index: u32, distance: u32) -> [usize; 2] {
        let bits = |word: u64| (word >> index & (1 | 1 << distance)) as usize;
        let both = bits(a) + 2 * bits(b) + 4 * (bits(c) + 2 * bits(d));
        [both & 15, both >> distance & 15]
    }

    /// `sum`, with each pair of `inputs` times its row added to it. Every addition saturates. `H` is a multiple of 16.
    fn add_products<const H: usize>(self, mut sum: [i16; H], inputs: &[[u8; 2]], rows: &[BytePairs<H>]) -> [i16; H] {
        for (&[first, second], row) in inputs.iter().zip(rows) {
            for (sum, &weights) in sum.iter_mut().zip(&row.0) {
                // The two weights are separated by shifts, which the compiler can vectorize.
                let weights = i16::from_le_bytes(bytemuck::must_cast(weights));
                let first = i16::from(first).wrapping_mul(weights << 8 >> 8);
                let second = i16::from(second).wrapping_mul(weights >> 8);
                *sum = sum.saturating_add(first.saturating_add(second));
            }
        }
        sum
    }

    fn prefetch<T>(self, _place: &T) {}
}

/// The indices of the set bits, lowest first.
#[force_inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

/// The path in plain Rust, which every processor has.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Sixteen = Plain<Self, u16, 16>;
    type TwentyFour = Self::ThirtyTwo;
    type ThirtyTwo = Plain<Self, u32, 32>;
}

/// The fastest path of the architecture.
#[derive(Clone, Copy)]
pub(crate) struct Tuned(());

#[cfg(not(target_arch = "x86_64"))]
impl Tuned {
    const PATH: CpuPath = if cfg!(target_arch = "aarch64") { CpuPath::Neon } else { CpuPath::Simd128 };

    fn detect() -> Option<Tuned> {
        cfg!(any(all(target_arch = "aarch64", target_feature = "neon"), target_feature = "simd128"))
            .then_some(Tuned(()))
    }

    fn is_worthwhile(self) -> bool {
        true
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Cpu for Tuned {
    type Sixteen = vector128::Sixteen<Self>;
    type TwentyFour = Self::ThirtyTwo;
    type ThirtyTwo = vector128::ThirtyTwo<Self>;
}
