//! Lanes in 128-bit registers, which NEON and WebAssembly share. The tests also run them on SSE2.

use bytemuck::must_cast;
use wide::{CmpEq, CmpGt, i8x16, i16x8, i32x4, u8x16, u16x8, u32x4};

use super::traits::{Cpu, Lanes};

/// The token for NEON, or for the vector instructions of WebAssembly.
#[cfg(not(target_arch = "x86_64"))]
#[derive(Clone, Copy)]
pub(crate) struct Tuned(());

#[cfg(not(target_arch = "x86_64"))]
impl Tuned {
    pub(super) fn detect() -> Option<Tuned> {
        cfg!(any(all(target_arch = "aarch64", target_feature = "neon"), target_feature = "simd128"))
            .then_some(Tuned(()))
    }

    pub(super) fn is_worthwhile(self) -> bool {
        true
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Cpu for Tuned {
    type Sixteen = Sixteen<Self>;
    type TwentyFour = Fours<Self, 6>;
    type ThirtyTwo = Fours<Self, 8>;
}

#[derive(Clone, Copy)]
pub(crate) struct Sixteen<C>(C, [i16x8; 2]);

/// Lanes of 32 bits, four to each of `N` registers. `N` is 6 or 8.
#[derive(Clone, Copy)]
pub(crate) struct Fours<C, const N: usize>(C, [i32x4; N]);

/// Methods that are one instruction on each register of two vectors.
macro_rules! lanewise {
    ($($method:ident: $operation:path),*) => {$(
        #[force_inline]
        fn $method(mut self, other: Self) -> Self {
            for (register, other) in self.1.iter_mut().zip(other.1) {
                *register = $operation(*register, other);
            }
            self
        }
    )*};
}

/// What vectors of both lane widths have in common.
macro_rules! registers {
    ($count:expr, $signed:ident, $unsigned:ident, $mask:ty) => {
        type Mask = $mask;
        type Cpu = C;

        #[force_inline]
        fn cpu(self) -> C {
            self.0
        }

        #[force_inline]
        fn splat(cpu: C, value: $mask) -> Self {
            Self(cpu, [$signed::splat(value as _); $count])
        }

        #[force_inline]
        fn from_slice(cpu: C, values: &[$mask]) -> Self {
            let mut registers = [$signed::ZERO; $count];
            bytemuck::must_cast_slice_mut(&mut registers).copy_from_slice(&values[..Self::COUNT]);
            Self(cpu, registers)
        }

        #[force_inline]
        fn as_slice(&self) -> &[$mask] {
            bytemuck::must_cast_slice(&self.1)
        }

        #[force_inline]
        fn set(&mut self, lane: usize, value: $mask) {
            bytemuck::must_cast_slice_mut(&mut self.1)[lane] = value;
        }

        #[force_inline]
        fn shift_right(mut self, bits: u32) -> Self {
            for register in &mut self.1 {
                *register = must_cast(must_cast::<_, $unsigned>(*register) >> bits);
            }
            self
        }

        lanewise!(and: std::ops::BitAnd::bitand, or: std::ops::BitOr::bitor, xor: std::ops::BitXor::bitxor);
        lanewise!(add: std::ops::Add::add, sub: std::ops::Sub::sub, mul: std::ops::Mul::mul);
        lanewise!(min: $signed::min, max: $signed::max, equal: CmpEq::cmp_eq, greater: CmpGt::cmp_gt);
    };
}

/// The set bits of each 16-bit lane.
#[force_inline]
fn popcounts(lanes: i16x8) -> i16x8 {
    let bytes = must_cast::<_, [u8; 16]>(lanes).map(|byte| byte.count_ones() as u8);
    let pairs: u16x8 = must_cast(u8x16::new(bytes));
    must_cast((pairs >> 8_u32) + (pairs & u16x8::splat(0xff)))
}

/// A bit for each lane of two conditions.
#[force_inline]
fn sixteen_bits(low: i16x8, high: i16x8) -> u16 {
    i8x16::from_i16x16_saturate(must_cast([low, high])).move_mask() as u16
}

#[force_inline]
fn narrowed(low: i32x4, high: i32x4) -> i16x8 {
    i16x8::from_i32x8_saturate(must_cast([low, high]))
}

#[force_inline]
impl<C: Cpu> Lanes for Sixteen<C> {
    registers!(2, i16x8, u16x8, u16);

    fn popcounts(self) -> Self {
        Self(self.0, [popcounts(self.1[0]), popcounts(self.1[1])])
    }

    fn to_mask(self) -> u16 {
        sixteen_bits(self.1[0], self.1[1])
    }

    fn small_sum(self) -> i32 {
        let [low, high] = must_cast::<_, [u64; 2]>(self.1[0] + self.1[1]);
        ((low + high).wrapping_mul(0x0001_0001_0001_0001) >> 48) as i32
    }

    fn greatest(self) -> u16 {
        let [low, high] = must_cast::<_, [u16x8; 2]>(self.1);
        low.max(high).to_array().into_iter().fold(0, u16::max)
    }
}

#[force_inline]
impl<C: Cpu, const N: usize> Lanes for Fours<C, N> {
    const COUNT: usize = 4 * N;

    registers!(N, i32x4, u32x4, u32);

    fn popcounts(mut self) -> Self {
        for register in &mut self.1 {
            *register = popcounts(must_cast(*register)).dot(i16x8::splat(1));
        }
        self
    }

    fn to_mask(self) -> u32 {
        let mut registers = [i32x4::ZERO; 8];
        registers[..N].copy_from_slice(&self.1);
        let [a, b, c, d, e, f, g, h] = registers;
        let low = sixteen_bits(narrowed(a, b), narrowed(c, d));
        let high = sixteen_bits(narrowed(e, f), narrowed(g, h));
        u32::from(low) | u32::from(high) << 16
    }

    fn small_sum(self) -> i32 {
        self.1.into_iter().fold(i32x4::ZERO, |sum, register| sum + register).reduce_add()
    }

    fn greatest(self) -> u32 {
        let four = self.1.into_iter().map(must_cast).fold(u32x4::ZERO, u32x4::max);
        four.to_array().into_iter().fold(0, u32::max)
    }
}
