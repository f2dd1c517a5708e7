//! The tuned path on x86-64.

use std::arch::x86_64::*;
use std::sync::LazyLock;

use super::traits::{BytePairs, Cpu, Lanes};

/// The token for AVX2, BMI2 and POPCNT.
#[derive(Clone, Copy)]
pub(crate) struct Tuned(());

impl Tuned {
    pub(super) fn detect() -> Option<Tuned> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Tuned(()))
    }

    /// AMD and Hygon processors before Zen 3 (family 0x19) run PEXT in slow microcode.
    pub(super) fn is_worthwhile(self) -> bool {
        static FAST_PEXT: LazyLock<bool> = LazyLock::new(|| {
            // SAFETY: every x86-64 processor has CPUID. Only older compilers ask for the block.
            #[allow(unused_unsafe)]
            let (vendor, signature) = unsafe { (__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax) };
            let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
            !matches!(&vendor, b"Auth" | b"Hygo") || family >= 0x19
        });
        *FAST_PEXT
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[force_inline]
impl Cpu for Tuned {
    type Sixteen = Sixteen;
    type TwentyFour = Eights<3>;
    type ThirtyTwo = Eights<4>;

    const HAS_PEXT: bool = true;

    /// The compiler inlines `with_features` into a caller with the same target features, whatever it is told. This
    /// function has none, so `work` keeps a stack frame of its own.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: only `detect` makes the token, and it has seen each of the features.
        unsafe { with_features(work) }
    }

    fn extract(self, value: u64, mask: u64) -> u64 {
        // SAFETY: the token proves BMI2.
        unsafe { _pext_u64(value, mask) }
    }

    fn deposit(self, value: u64, mask: u64) -> u64 {
        // SAFETY: the token proves BMI2.
        unsafe { _pdep_u64(value, mask) }
    }

    fn nibbles_at(self, words: [u64; 4], index: u32, distance: u32) -> [usize; 2] {
        // SAFETY: the token proves AVX2. No pointer is involved.
        unsafe {
            let words = bytemuck::must_cast(words);
            let shift = _mm_cvtsi32_si128(index as i32 ^ 63);
            let signs = |words| _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_sll_epi64(words, shift))) as usize;
            [signs(words), signs(_mm256_srl_epi64(words, _mm_cvtsi32_si128(distance as i32)))]
        }
    }

    fn add_products<const H: usize>(self, mut sum: [i16; H], inputs: &[[u8; 2]], rows: &[BytePairs<H>]) -> [i16; H] {
        for (&pair, row) in inputs.iter().zip(rows) {
            for (sum, weights) in sum.as_chunks_mut::<16>().0.iter_mut().zip(row.0.as_chunks::<16>().0) {
                // SAFETY: the token proves AVX2. No pointer is involved.
                *sum = bytemuck::must_cast(unsafe {
                    let products = _mm256_maddubs_epi16(
                        _mm256_set1_epi16(i16::from_le_bytes(pair)),
                        bytemuck::must_cast(*weights),
                    );
                    _mm256_adds_epi16(bytemuck::must_cast(*sum), products)
                });
            }
        }
        sum
    }

    fn prefetch<T>(self, place: &T) {
        // SAFETY: SSE is part of x86-64, and a prefetch neither reads nor faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }
}

/// Runs AVX2 instructions on behalf of a vector.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: a vector is only ever made from the token, which proves AVX2. No pointer is involved.
        unsafe { $instructions }
    };
}

/// Methods that are one instruction on each register of two vectors.
macro_rules! lanewise {
    ($($method:ident: $instruction:ident),*) => {$(
        #[force_inline]
        fn $method(mut self, other: Self) -> Self {
            for (register, other) in self.0.iter_mut().zip(other.0) {
                *register = avx2!($instruction(*register, other));
            }
            self
        }
    )*};
}

/// What vectors of every lane width have in common.
macro_rules! registers {
    ($registers:tt, $mask:ty, $splat:ident) => {
        type Mask = $mask;
        type Cpu = Tuned;

        #[force_inline]
        fn cpu(self) -> Tuned {
            Tuned(())
        }

        #[force_inline]
        fn splat(_: Tuned, value: $mask) -> Self {
            Self([avx2!($splat(value as _)); $registers])
        }

        #[force_inline]
        fn from_slice(_: Tuned, values: &[$mask]) -> Self {
            Self(bytemuck::pod_read_unaligned(bytemuck::must_cast_slice(&values[..Self::COUNT])))
        }

        #[force_inline]
        fn as_slice(&self) -> &[$mask] {
            bytemuck::must_cast_slice(&self.0)
        }

        #[force_inline]
        fn set(&mut self, lane: usize, value: $mask) {
            bytemuck::must_cast_slice_mut(&mut self.0)[lane] = value;
        }

        lanewise!(and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256);
    };
}

#[force_inline]
fn byte_popcounts(_: Tuned, bytes: __m256i) -> __m256i {
    avx2!({
        let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        let low = _mm256_and_si256(bytes, _mm256_set1_epi8(15));
        let high = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(15));
        _mm256_add_epi8(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high))
    })
}

#[derive(Clone, Copy)]
pub(crate) struct Sixteen([__m256i; 1]);

impl Sixteen {
    #[force_inline]
    fn halves(self) -> (__m128i, __m128i) {
        avx2!((_mm256_castsi256_si128(self.0[0]), _mm256_extracti128_si256::<1>(self.0[0])))
    }
}

#[force_inline]
impl Lanes for Sixteen {
    registers!(1, u16, _mm256_set1_epi16);
    lanewise!(add: _mm256_add_epi16, sub: _mm256_sub_epi16, mul: _mm256_mullo_epi16);
    lanewise!(min: _mm256_min_epi16, max: _mm256_max_epi16, equal: _mm256_cmpeq_epi16, greater: _mm256_cmpgt_epi16);

    fn popcounts(self) -> Self {
        Self([avx2!(_mm256_maddubs_epi16(byte_popcounts(self.cpu(), self.0[0]), _mm256_set1_epi8(1)))])
    }

    fn shift_right(self, bits: u32) -> Self {
        Self([avx2!(_mm256_srl_epi16(self.0[0], _mm_cvtsi32_si128(bits as i32)))])
    }

    fn to_mask(self) -> u16 {
        let (low, high) = self.halves();
        avx2!(_mm_movemask_epi8(_mm_packs_epi16(low, high))) as u16
    }

    fn small_sum(self) -> i32 {
        let (low, high) = self.halves();
        avx2!({
            let eight = _mm_add_epi16(low, high);
            _mm_cvtsi128_si32(_mm_sad_epu8(_mm_packus_epi16(eight, _mm_setzero_si128()), _mm_setzero_si128()))
        })
    }

    fn greatest(self) -> u16 {
        let (low, high) = self.halves();
        !avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(_mm_max_epu16(low, high), _mm_set1_epi8(-1))))) as u16
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Eights<const N: usize>([__m256i; N]);

impl<const N: usize> Eights<N> {
    #[force_inline]
    fn padded(self) -> [__m256i; 4] {
        let mut four = [avx2!(_mm256_setzero_si256()); 4];
        four[..N].copy_from_slice(&self.0);
        four
    }
}

#[force_inline]
impl<const N: usize> Lanes for Eights<N> {
    const COUNT: usize = 8 * N;

    registers!(N, u32, _mm256_set1_epi32);
    lanewise!(add: _mm256_add_epi32, sub: _mm256_sub_epi32, mul: _mm256_mullo_epi32);
    lanewise!(min: _mm256_min_epi32, max: _mm256_max_epi32, equal: _mm256_cmpeq_epi32, greater: _mm256_cmpgt_epi32);

    fn popcounts(mut self) -> Self {
        for register in &mut self.0 {
            let pairs = avx2!(_mm256_maddubs_epi16(byte_popcounts(Tuned(()), *register), _mm256_set1_epi8(1)));
            *register = avx2!(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        }
        self
    }

    fn shift_right(mut self, bits: u32) -> Self {
        for register in &mut self.0 {
            *register = avx2!(_mm256_srl_epi32(*register, _mm_cvtsi32_si128(bits as i32)));
        }
        self
    }

    fn small_sum(self) -> i32 {
        let [a, b, c, d] = self.padded();
        Sixteen([avx2!(_mm256_add_epi32(_mm256_add_epi32(a, b), _mm256_add_epi32(c, d)))]).small_sum()
    }

    fn greatest(self) -> u32 {
        let [a, b, c, d] = self.padded();
        avx2!({
            let eight = _mm256_max_epu32(_mm256_max_epu32(a, b), _mm256_max_epu32(c, d));
            let four = _mm_max_epu32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_max_epu32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_max_epu32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two))) as u32
        })
    }

    fn to_mask(self) -> u32 {
        let [a, b, c, d] = self.padded();
        let bytes = avx2!(_mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d)));
        avx2!(_mm256_movemask_epi8(_mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))))
            as u32
    }
}
