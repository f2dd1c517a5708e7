//! What each CPU path provides: some instructions, and vectors that are made with them.

use super::mask::{Mask, ones};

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

/// A vector with up to as many lanes as a lane has bits, so that a lane can hold a set of lanes.
///
/// Arithmetic wraps, and comparisons are of signed numbers. A *condition* has all of a lane's bits set, or none.
/// `all`, `zero`, `own_bits` and `where_in` ignore the lanes of `self`, which only supplies the CPU token.
#[force_inline]
pub(crate) trait Lanes: Copy {
    type Mask: Mask;
    type Cpu: Cpu;

    /// The number of lanes, which may be less than `Mask::LANES`. The missing lanes count as 0 in sets of lanes.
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

    /// The index of the greatest lane among `lanes`, which must not be empty. A tie goes to the first.
    fn best_of(self, lanes: Self::Mask) -> usize {
        (self.holding(self.only(lanes).greatest()) & lanes).first()
    }

    /// One lane, which must not be a missing one. Its number is clamped, since that costs less than a branch.
    fn get(&self, lane: usize) -> Self::Mask {
        debug_assert!(lane % Self::Mask::LANES < Self::COUNT);
        self.as_slice()[(lane % Self::Mask::LANES).min(Self::COUNT - 1)]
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
