//! Sets of lanes, as the bits of a number.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// The indices of the set bits, lowest first.
#[force_inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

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
    /// The width in bits, and so the most lanes that a set can name.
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
