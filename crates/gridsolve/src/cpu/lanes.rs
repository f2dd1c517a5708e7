//! Vectors with up to as many lanes as a lane has bits, so that a lane can hold a set of lanes.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::{Cpu, ones};

/// A lane's content: a small number, or a set of lanes.
#[force_inline]
pub(crate) trait Mask:
    Copy
    + Ord
    + Send
    + Sync
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + 'static
{
    const LANES: usize;
    const NONE: Self;
    /// Each lane's own bit.
    const BITS: &'static [Self];

    fn truncate(value: u64) -> Self;

    fn of(number: i32) -> Self {
        Self::truncate(number as u64)
    }

    /// The lane as a signed number.
    fn number(self) -> i32 {
        ((self.into() << (64 - Self::LANES)) as i64 >> (64 - Self::LANES)) as i32
    }

    fn bit(lane: usize) -> Self {
        Self::truncate(1 << lane)
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn count(self) -> usize {
        self.into().count_ones() as usize
    }

    fn first(self) -> usize {
        self.into().trailing_zeros() as usize
    }

    fn without_first(self) -> Self {
        self & Self::truncate(self.into().wrapping_sub(1))
    }

    fn only_first(self) -> Self {
        self ^ self.without_first()
    }

    fn lanes(self) -> impl Iterator<Item = usize> {
        ones(self.into())
    }
}

macro_rules! masks {
    ($($mask:ty),*) => {$(
        impl Mask for $mask {
            const LANES: usize = <$mask>::BITS as usize;
            const NONE: Self = 0;
            const BITS: &'static [Self] = &{
                let mut bits = [1; Self::LANES];
                let mut lane = 0;
                while lane < bits.len() {
                    bits[lane] <<= lane;
                    lane += 1;
                }
                bits
            };

            #[force_inline]
            fn truncate(value: u64) -> Self {
                value as Self
            }
        }
    )*};
}
masks!(u16, u32, u64);

/// Arithmetic wraps, and comparisons are of signed numbers. A *condition* has all of a lane's bits set, or none.
#[force_inline]
pub(crate) trait Lanes: Copy {
    type Mask: Mask;
    type Cpu: Cpu;

    /// The lanes that exist. The others read as 0.
    const COUNT: usize = <Self::Mask as Mask>::LANES;

    fn cpu(self) -> Self::Cpu;
    fn splat(cpu: Self::Cpu, value: Self::Mask) -> Self;
    fn from_slice(cpu: Self::Cpu, values: &[Self::Mask]) -> Self;
    fn as_slice(&self) -> &[Self::Mask];
    fn set(&mut self, lane: usize, value: Self::Mask);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equal(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    fn popcounts(self) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// The sum of the lanes, which must be under 256.
    fn small_sum(self) -> i32;
    /// The greatest lane, unsigned.
    fn greatest(self) -> Self::Mask;
    /// The lanes where this condition holds.
    fn to_mask(self) -> Self::Mask;

    #[inline(never)]
    fn from_fn(cpu: Self::Cpu, mut value: impl FnMut(usize) -> Self::Mask) -> Self {
        let mut values = [Self::Mask::NONE; 64];
        let values = &mut values[..Self::Mask::LANES];
        for (lane, slot) in values.iter_mut().enumerate() {
            *slot = value(lane);
        }
        Self::from_slice(cpu, values)
    }

    /// The greatest lane among `lanes`, which may not be empty; the first of several.
    fn best_of(self, lanes: Self::Mask) -> usize {
        (self.holding(self.only(lanes).greatest()) & lanes).first()
    }

    fn get(&self, lane: usize) -> Self::Mask {
        self.as_slice().get(lane % Self::Mask::LANES).copied().unwrap_or(Mask::NONE)
    }

    /// `value` in every lane.
    fn all(self, value: Self::Mask) -> Self {
        Self::splat(self.cpu(), value)
    }

    fn zero(self) -> Self {
        self.all(Mask::NONE)
    }

    /// The vector whose lane `i` holds `1 << i`.
    fn own_bits(self) -> Self {
        Self::from_slice(self.cpu(), <Self::Mask as Mask>::BITS)
    }

    /// The condition that holds in `lanes`.
    fn where_in(self, lanes: Self::Mask) -> Self {
        self.all(lanes).and(self.own_bits()).equal(self.own_bits())
    }

    fn is_zero(self) -> Self {
        self.equal(self.zero())
    }

    fn and_not(self, other: Self) -> Self {
        self.and(other.xor(self.all(!Self::Mask::NONE)))
    }

    /// Zero outside `lanes`.
    fn only(self, lanes: Self::Mask) -> Self {
        self.and(self.where_in(lanes))
    }

    /// Each lane's set, cut down to `lanes`.
    fn within(self, lanes: Self::Mask) -> Self {
        self.and(self.all(lanes))
    }

    /// The lanes whose sets meet `lanes`.
    fn meeting(self, lanes: Self::Mask) -> Self::Mask {
        !self.within(lanes).holding(Mask::NONE)
    }

    /// The lanes that hold `value`. Lanes that do not exist hold 0.
    fn holding(self, value: Self::Mask) -> Self::Mask {
        let missing = if value.any() { 0 } else { u64::MAX << (Self::COUNT - 1) << 1 };
        self.equal(self.all(value)).to_mask() | Mask::truncate(missing)
    }

    /// `self`, but with `other` where `condition` holds.
    fn unless(self, condition: Self, other: Self) -> Self {
        self.and_not(condition).or(other.and(condition))
    }
}
