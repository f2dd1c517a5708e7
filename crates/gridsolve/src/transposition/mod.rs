//! The transposition table, which all threads of a search share.
//!
//! An entry keeps its whole key, so the hash only picks the bucket and a collision can never give a wrong answer. The
//! table starts small, and grows in place while the search goes on.

mod slots;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::control::SearchControl;
use crate::cpu::{Pages, out_of_memory};
pub(crate) use slots::{Entry, Key, View};
use slots::{STRIDE, WAYS};

/// The bytes of a growing table that one thread rehashes at a time, which is one huge page.
const PORTION_BYTES: usize = 2 << 20;
const FIRST_BYTES: usize = 32 << 10;
const SMALLEST_BYTES: usize = 256;
/// The size from which a table doubles. A smaller one grows fourfold, since its memory costs less than a rehash.
const DOUBLING_FROM: usize = 4 << 20;
/// The size from which a table grows only when it is full. A smaller one grows at half full, to lose fewer entries.
const FILLING_FROM: usize = 16 << 20;
/// Past this size a fresh mapping is quicker than wiping the old one.
const WIPE_BYTES: usize = 64 << 20;

/// The memory behind a solver's tables, which one search after another reuses.
#[derive(Default)]
pub(crate) struct TableMemory {
    pages: Option<Pages>,
    /// The cap, in bytes, for which `pages` was reserved.
    reserved: usize,
    /// The words that the last table may have written, and that the next one has to wipe.
    used_words: AtomicUsize,
    /// The number of stores that the searches have reported to `grow_if_full`.
    stored: Isolated<AtomicUsize>,
    /// Whether the next table starts with the entries of the last one.
    keeps_table: bool,
}

impl TableMemory {
    /// Lets the next table start with the entries of the last one, if their caps are equal. The caller must make sure
    /// that a key means the same in both searches.
    pub(crate) fn keep_table(&mut self) {
        self.keeps_table = true;
    }

    /// A table of at most `bytes`, which is empty unless it is kept.
    pub(crate) fn table<const K: usize, const V: usize>(&mut self, bytes: usize) -> TranspositionTable<'_, K, V> {
        let bytes = bytes.clamp(SMALLEST_BYTES, isize::MAX as usize);
        let used = *self.used_words.get_mut();
        let is_kept = std::mem::take(&mut self.keeps_table) && self.reserved == bytes;
        match &self.pages {
            _ if is_kept => {}
            Some(pages) if self.reserved == bytes && used * 8 <= WIPE_BYTES => wipe(&pages.words()[..used]),
            _ => self.pages = None,
        }
        self.reserved = bytes;
        let pages = &*self.pages.get_or_insert_with(|| Pages::reserve(bytes));
        if !pages.extend_to(pages.capacity().min(FIRST_BYTES / 8)) {
            out_of_memory();
        }
        let table = TranspositionTable {
            pages,
            used_words: &self.used_words,
            mask: AtomicUsize::new(0),
            stored: &self.stored,
            growth: Mutex::default(),
        };
        if !is_kept {
            table.stored.0.store(0, Relaxed);
        }
        table.resize(table.buckets_in(if is_kept { used } else { FIRST_BYTES / 8 }));
        table
    }
}

fn wipe(words: &[AtomicU64]) {
    words.iter().for_each(|word| word.store(0, Relaxed));
}

/// Keeps a counter that all threads write off the cache lines that they read.
#[derive(Default)]
#[repr(align(128))]
struct Isolated<T>(T);

/// A table with keys of `K` words and values of `V` words.
pub(crate) struct TranspositionTable<'a, const K: usize, const V: usize> {
    pages: &'a Pages,
    used_words: &'a AtomicUsize,
    /// The number of buckets, less one.
    mask: AtomicUsize,
    stored: &'a Isolated<AtomicUsize>,
    growth: Mutex<Growth>,
}

/// How far a table has got with moving its entries to a larger size.
#[derive(Default)]
struct Growth {
    /// The new number of buckets, or 0 while it is not growing.
    buckets: usize,
    portions_begun: usize,
    portions_moved: usize,
    /// The system had no more memory, so the table keeps its size.
    is_refused: bool,
}

impl<const K: usize, const V: usize> TranspositionTable<'_, K, V> {
    const SLOT: usize = View::<K, V>::SLOT;
    const BUCKET: usize = View::<K, V>::BUCKET;

    #[force_inline]
    pub(crate) fn view(&self) -> View<'_, K, V> {
        let mask = self.mask.load(Acquire);
        View { words: self.pages.words(), mask }
    }

    pub(crate) fn buckets(&self) -> usize {
        self.mask.load(Relaxed) + 1
    }

    /// The most buckets, a power of two, that fit in `words` and in the cap.
    fn buckets_in(&self, words: usize) -> usize {
        1 << (words.min(self.pages.capacity()) / Self::BUCKET).ilog2()
    }

    fn resize(&self, buckets: usize) {
        self.used_words.store(buckets * Self::BUCKET, Relaxed);
        self.mask.store(buckets - 1, Release);
    }

    fn growth(&self) -> MutexGuard<'_, Growth> {
        self.growth.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a table with `stored` entries should grow, and has room to.
    fn is_crowded(&self, stored: usize) -> bool {
        let buckets = self.buckets();
        let words = buckets * Self::BUCKET;
        let entries_per_bucket = if 8 * words < FILLING_FROM { 1 } else { WAYS };
        stored > buckets * entries_per_bucket && 2 * words <= self.pages.capacity()
    }

    /// Counts `stored` more entries, and grows the table if they crowd it. Every thread that comes here meanwhile
    /// rehashes portions of it. The other threads search on, and at worst miss an entry that has been moved.
    pub(crate) fn grow_if_full(&self, stored: usize, control: &SearchControl) {
        let total = self.stored.0.fetch_add(stored, Relaxed) + stored;
        let portion = PORTION_BYTES / (8 * Self::SLOT) / STRIDE * STRIDE;
        while self.is_crowded(total) && control.check().is_ok() {
            // Step 1. Begin a growth unless one is under way, and take its next portion of slots.
            let mut growth = self.growth();
            if growth.buckets == 0 && !growth.is_refused && self.is_crowded(total) {
                *growth = self.begin_growth();
            }
            let slots = WAYS * self.buckets();
            let new_buckets = growth.buckets;
            let first = growth.portions_begun * portion;
            if new_buckets == 0 || first >= slots {
                return;
            }
            growth.portions_begun += 1;
            drop(growth);

            // Step 2. Rehash the portion without the lock, so that other threads can take theirs.
            let view = self.view();
            for start in (first..slots.min(first + portion)).step_by(STRIDE) {
                view.rehash(start, new_buckets);
            }

            // Step 3. The thread that finishes the last portion publishes the new size.
            let mut growth = self.growth();
            growth.portions_moved += 1;
            if growth.portions_moved * portion >= slots {
                self.resize(new_buckets);
                *growth = Growth::default();
            }
        }
    }

    fn begin_growth(&self) -> Growth {
        let used = self.buckets() * Self::BUCKET;
        let buckets = self.buckets_in(if 8 * used < DOUBLING_FROM { 4 * used } else { 2 * used });
        if !self.pages.extend_to(buckets * Self::BUCKET) {
            return Growth { is_refused: true, ..Growth::default() };
        }
        // The new words count as used at once, since a growth that is stopped halfway has written to them.
        self.used_words.store(buckets * Self::BUCKET, Relaxed);
        Growth { buckets, ..Growth::default() }
    }

    /// Forgets everything. No other thread may be using the table.
    pub(crate) fn clear(&self) {
        wipe(&self.pages.words()[..self.used_words.load(Relaxed)]);
        self.stored.0.store(0, Relaxed);
        *self.growth() = Growth::default();
        self.resize(self.buckets_in(FIRST_BYTES / 8));
    }
}
