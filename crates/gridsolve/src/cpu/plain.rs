//! Lanes in an array, for any processor.

use super::mask::Mask;
use super::traits::{Cpu, Lanes};

/// The path in plain Rust, which every processor has.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Sixteen = Plain<Self, u16, 16>;
    type TwentyFour = Self::ThirtyTwo;
    type ThirtyTwo = Plain<Self, u32, 32>;
}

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
        #[force_inline]
        fn $method(self, other: Self) -> Self {
            Plain(self.0, zip::<M, N>(&self.1, &other.1, $operation))
        }
    )*};
}

#[force_inline]
impl<C: Cpu, M: Mask, const N: usize> Lanes for Plain<C, M, N> {
    type Mask = M;
    type Cpu = C;

    fn cpu(self) -> C {
        self.0
    }

    fn splat(cpu: C, value: M) -> Self {
        Plain(cpu, repeat(value))
    }

    fn from_slice(cpu: C, values: &[M]) -> Self {
        Plain(cpu, values.try_into().expect("a value for each lane"))
    }

    fn as_slice(&self) -> &[M] {
        &self.1
    }

    fn set(&mut self, lane: usize, value: M) {
        self.1[lane] = value;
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

    fn popcounts(self) -> Self {
        Plain(self.0, zip(&self.1, &self.1, |lane, _| M::of(lane.count() as i32)))
    }

    fn to_mask(self) -> M {
        fold(&self.1, |mask, lane, bit| mask | lane & bit)
    }

    fn shift_right(self, bits: u32) -> Self {
        Plain(self.0, zip(&self.1, &self.1, |lane, _| M::truncate(lane.into() >> bits)))
    }

    fn small_sum(self) -> i32 {
        fold(&self.1, |sum, lane, _| M::truncate(sum.into() + lane.into())).number()
    }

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

    fn meeting(self, lanes: M) -> M {
        fold(&self.1, |mask, lane, bit| mask | bit & M::of(-i32::from((lane & lanes).any())))
    }

    fn holding(self, value: M) -> M {
        fold(&self.1, |mask, lane, bit| mask | bit & M::of(-i32::from(lane == value)))
    }
}
