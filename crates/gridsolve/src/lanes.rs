//! Vectors with as many lanes as a lane has bits, so that a lane can hold a set of lanes.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use crate::cpu::{Cpu, ones};

/// A lane's content: a small number, or a set of lanes.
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

    #[inline(always)]
    fn of(number: i32) -> Self {
        Self::truncate(number as u64)
    }

    /// The lane as a signed number.
    #[inline(always)]
    fn number(self) -> i32 {
        ((self.into() << (64 - Self::LANES)) as i64 >> (64 - Self::LANES)) as i32
    }

    #[inline(always)]
    fn bit(lane: usize) -> Self {
        Self::truncate(1 << lane)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn has(self, lane: usize) -> bool {
        self.into() >> lane & 1 != 0
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.into().count_ones() as usize
    }

    #[inline(always)]
    fn first(self) -> usize {
        self.into().trailing_zeros() as usize
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        self & Self::truncate(self.into().wrapping_sub(1))
    }

    #[inline(always)]
    fn only_first(self) -> Self {
        self ^ self.without_first()
    }

    #[inline(always)]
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
                let (mut bits, mut lane) = ([1; Self::LANES], 0);
                while lane < bits.len() {
                    bits[lane] <<= lane;
                    lane += 1;
                }
                bits
            };

            #[inline(always)]
            fn truncate(value: u64) -> Self {
                value as Self
            }
        }
    )*};
}
masks!(u16, u32, u64);

/// Arithmetic wraps, and comparisons are of signed numbers. A *condition* has all of a lane's bits set, or none.
pub(crate) trait Lanes: Copy {
    type Mask: Mask;
    type Cpu: Cpu;

    fn cpu(self) -> Self::Cpu;
    fn splat(cpu: Self::Cpu, value: Self::Mask) -> Self;
    fn from_slice(cpu: Self::Cpu, values: &[Self::Mask]) -> Self;
    fn as_slice(&self) -> &[Self::Mask];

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
    #[inline(always)]
    fn best_of(self, lanes: Self::Mask) -> usize {
        (self.holding(self.only(lanes).greatest()) & lanes).first()
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> Self::Mask {
        self.as_slice()[lane % Self::Mask::LANES]
    }

    /// `value` in every lane.
    #[inline(always)]
    fn all(self, value: Self::Mask) -> Self {
        Self::splat(self.cpu(), value)
    }

    #[inline(always)]
    fn zero(self) -> Self {
        self.all(Mask::NONE)
    }

    #[inline(always)]
    fn own_bits(self) -> Self {
        Self::from_slice(self.cpu(), <Self::Mask as Mask>::BITS)
    }

    /// The condition that holds in `lanes`.
    #[inline(always)]
    fn where_in(self, lanes: Self::Mask) -> Self {
        self.all(lanes).and(self.own_bits()).equal(self.own_bits())
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equal(self.zero())
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.and(other.xor(self.all(!Self::Mask::NONE)))
    }

    /// Zero outside `lanes`.
    #[inline(always)]
    fn only(self, lanes: Self::Mask) -> Self {
        self.and(self.where_in(lanes))
    }

    /// Each lane's set, cut down to `lanes`.
    #[inline(always)]
    fn within(self, lanes: Self::Mask) -> Self {
        self.and(self.all(lanes))
    }

    /// The lanes whose sets meet `lanes`.
    #[inline(always)]
    fn meeting(self, lanes: Self::Mask) -> Self::Mask {
        !self.within(lanes).is_zero().to_mask()
    }

    #[inline(always)]
    fn holding(self, value: Self::Mask) -> Self::Mask {
        self.equal(self.all(value)).to_mask()
    }

    /// `self`, but with `other` where `condition` holds.
    #[inline(always)]
    fn unless(self, condition: Self, other: Self) -> Self {
        self.and_not(condition).or(other.and(condition))
    }
}

/// Lanes in an array, for any processor.
#[derive(Clone, Copy)]
pub(crate) struct Plain<C, M, const N: usize>(C, [M; N]);

/// Out of line, each operation is one small loop that the compiler vectorizes. Inlined, they fall apart into single
/// lanes, which is no faster and takes minutes to compile.
#[inline(never)]
fn zip<M: Mask, const N: usize>(a: &[M; N], b: &[M; N], operation: impl Fn(M, M) -> M) -> [M; N] {
    std::array::from_fn(|lane| operation(a[lane], b[lane]))
}

#[inline(never)]
fn fold<M: Mask, const N: usize>(lanes: &[M; N], operation: impl Fn(M, M, M) -> M) -> M {
    lanes.iter().zip(M::BITS).fold(M::NONE, |total, (&lane, &bit)| operation(total, lane, bit))
}

#[inline(never)]
fn repeat<M: Mask, const N: usize>(value: M) -> [M; N] {
    [value; N]
}

macro_rules! lanewise {
    ($($method:ident: $operation:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Plain(self.0, zip::<M, N>(&self.1, &other.1, $operation))
        }
    )*};
}

impl<C: Cpu, M: Mask, const N: usize> Lanes for Plain<C, M, N> {
    type Mask = M;
    type Cpu = C;

    #[inline(always)]
    fn cpu(self) -> C {
        self.0
    }

    #[inline(always)]
    fn splat(cpu: C, value: M) -> Self {
        Plain(cpu, repeat(value))
    }

    #[inline(always)]
    fn from_slice(cpu: C, values: &[M]) -> Self {
        Plain(cpu, values.try_into().expect("a value for each lane"))
    }

    #[inline(always)]
    fn as_slice(&self) -> &[M] {
        &self.1
    }

    lanewise! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        and_not: |a, b| a & !b;
        add: |a, b| M::truncate(a.into().wrapping_add(b.into()));
        sub: |a, b| M::truncate(a.into().wrapping_sub(b.into()));
        mul: |a, b| M::truncate(a.into().wrapping_mul(b.into()));
        min: |a, b| if a.number() < b.number() { a } else { b };
        max: |a, b| if a.number() > b.number() { a } else { b };
        equal: |a, b| M::of(-i32::from(a == b));
        greater: |a, b| M::of(-i32::from(a.number() > b.number()));
    }

    #[inline(always)]
    fn popcounts(self) -> Self {
        Plain(self.0, zip(&self.1, &self.1, |lane, _| M::of(lane.count() as i32)))
    }

    #[inline(always)]
    fn to_mask(self) -> M {
        fold(&self.1, |mask, lane, bit| mask | lane & bit)
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Plain(self.0, zip(&self.1, &self.1, |lane, _| M::truncate(lane.into() >> bits)))
    }

    #[inline(always)]
    fn small_sum(self) -> i32 {
        fold(&self.1, |sum, lane, _| M::truncate(sum.into() + lane.into())).number()
    }

    #[inline(always)]
    fn greatest(self) -> M {
        fold(&self.1, |greatest, lane, _| greatest.max(lane))
    }

    #[inline(never)]
    fn where_in(self, lanes: M) -> Self {
        Plain(self.0, std::array::from_fn(|lane| M::of(-i32::from((lanes & M::BITS[lane]).any()))))
    }

    #[inline(never)]
    fn only(self, lanes: M) -> Self {
        Plain(self.0, std::array::from_fn(|lane| self.1[lane] & M::of(-i32::from((lanes & M::BITS[lane]).any()))))
    }

    #[inline(always)]
    fn meeting(self, lanes: M) -> M {
        fold(&self.1, |mask, lane, bit| mask | bit & M::of(-i32::from((lane & lanes).any())))
    }

    #[inline(always)]
    fn holding(self, value: M) -> M {
        fold(&self.1, |mask, lane, bit| mask | bit & M::of(-i32::from(lane == value)))
    }
}
