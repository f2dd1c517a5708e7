//! Sets of cells, in words of either size.

use std::hash::Hash;
use std::ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub};

/// A set of cells.
#[force_inline]
pub(crate) trait Word:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + 'static
{
    /// The bits of one column.
    const ROWS: u32;
    const NONE: Self;
    const ONE: Self;
    /// The lowest cell of every column.
    const FLOOR: Self;
    /// The highest cell of every column.
    const CEILING: Self;
    const FIRST_COLUMN: Self;
    /// For each colour, the planes of a board that is full of it.
    const FILLS: &'static [[Self; 4]; 16];

    fn truncate(wide: u128) -> Self;
    fn widen(self) -> u128;
    /// The lowest cell, or one past the last if there is none.
    fn first(self) -> u32;
    fn without_first(self) -> Self;
    fn count(self) -> u32;
    /// The number of cells in each column, a byte for each.
    fn column_counts(self) -> u64;

    fn cell(index: u32) -> Self {
        Self::ONE << index
    }

    fn any(self) -> bool {
        self != Self::NONE
    }

    fn has(self, index: u32) -> bool {
        (self >> index & Self::ONE).any()
    }

    fn up(self) -> Self {
        (self & !Self::CEILING) << 1
    }

    fn down(self) -> Self {
        (self & !Self::FLOOR) >> 1
    }

    fn column_of(index: u32) -> Self {
        Self::FIRST_COLUMN << (index & !(Self::ROWS - 1))
    }

    /// The cell and all above it.
    fn upwards_from(index: u32) -> Self {
        Self::column_of(index) & !Self::NONE << index
    }

    /// The first `width` columns, for a width of at least 1.
    fn columns(width: usize) -> Self {
        !Self::NONE >> ((8 - width as u32) * Self::ROWS)
    }

    /// The cells that stand on the floor through an unbroken stack.
    fn grounded(self) -> Self {
        // Adding 1 to a column carries through its lowest stack and clears it. The top bit is kept out of the sum, so
        // that no carry reaches the next column.
        self & !(((self & !Self::CEILING) + Self::FLOOR) ^ (self & Self::CEILING))
    }

    fn cells(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.first());
            self = self.without_first();
            index
        })
    }
}

/// The population count of each byte.
#[force_inline]
fn byte_counts(bits: u64) -> u64 {
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f
}

/// The population count of each 16 bits, in a byte.
#[force_inline]
fn byte_pair_counts(bits: u128) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|x| ((bits >> (16 * x)) as u16).count_ones() as u8))
}

macro_rules! word {
    ($word:ty, $column:ty, $column_counts:ident) => {
        #[force_inline]
        impl Word for $word {
            const ROWS: u32 = <$column>::BITS;
            const NONE: Self = 0;
            const ONE: Self = 1;
            const FLOOR: Self = Self::MAX / Self::FIRST_COLUMN;
            const CEILING: Self = Self::FLOOR << (Self::ROWS - 1);
            const FIRST_COLUMN: Self = <$column>::MAX as Self;
            const FILLS: &'static [[Self; 4]; 16] = &{
                let mut fills = [[0; 4]; 16];
                let mut at = 0;
                while at < 16 * 4 {
                    let colour = at / 4;
                    let plane = at % 4;
                    fills[colour][plane] = Self::MAX * (colour >> plane & 1) as Self;
                    at += 1;
                }
                fills
            };

            fn truncate(wide: u128) -> Self {
                wide as Self
            }

            fn widen(self) -> u128 {
                self as u128
            }

            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            fn count(self) -> u32 {
                self.count_ones()
            }

            fn column_counts(self) -> u64 {
                $column_counts(self)
            }
        }
    };
}
word!(u64, u8, byte_counts);
word!(u128, u16, byte_pair_counts);
