//! A table of proved facts that threads share. Keys are whole, so a hash only picks the slot.
//!
//! A slot is a header and then the key and value words. The header is a seqlock with some data beside it:
//!
//! ```text
//! 63 ............ 32 | 31 ...... 16 | 15 .. 8 | 7 .. 0
//! version (odd: busy)  tag (0: free)  unused    rank
//! ```

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, fence};

use crate::cpu::{Cpu, Pages, out_of_memory};
use crate::watch::Watch;

const SALTS: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
const BUSY: u64 = 1 << 32;
/// How many slots are moved together when the table grows.
const STRIDE: usize = 64;
const WAYS: usize = 2;
const FIRST_BYTES: usize = 32 << 10;
const SMALLEST_BYTES: usize = 256;
/// A smaller table grows fourfold. From here fresh memory costs more than moving the entries more often.
const DOUBLING_FROM: usize = 4 << 20;
/// Past this size a fresh mapping is quicker than wiping the old one.
const WIPE_BYTES: usize = 64 << 20;

/// The memory behind a solver's tables, which one search after another reuses.
#[derive(Default)]
pub(crate) struct Arena {
    pages: Option<Pages>,
    reserved: usize,
    used_words: AtomicUsize,
    stored: Isolated<AtomicUsize>,
    keeps_table: bool,
}

impl Arena {
    /// Has the next table start as the last one was left, if it is of the same size. Its keys must mean the same.
    pub(crate) fn keep_table(&mut self) {
        self.keeps_table = true;
    }

    /// A table of at most `bytes`, which is empty unless it is kept.
    pub(crate) fn table<const K: usize, const V: usize>(&mut self, bytes: usize) -> Table<'_, K, V> {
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
        let table = Table {
            pages,
            used_words: &self.used_words,
            mask: AtomicUsize::new(0),
            stored: &self.stored,
            growing: AtomicBool::new(false),
        };
        if !is_kept {
            table.stored.0.store(0, Relaxed);
        }
        table.resize(table.buckets_in(if is_kept { used } else { FIRST_BYTES / 8 }));
        table
    }
}

/// The header of a free slot, one write later.
#[cfg_attr(optimized, inline(always))]
fn next_version(header: u64) -> u64 {
    (header & !0xffff_ffff).wrapping_add(2 * BUSY)
}

fn wipe(words: &[AtomicU64]) {
    words.iter().for_each(|word| word.store(0, Relaxed));
}

/// Keeps a counter that all threads write off the cache lines that they read.
#[derive(Default)]
#[repr(align(128))]
struct Isolated<T>(T);

#[derive(Clone, Copy)]
pub(crate) struct Key<const K: usize> {
    words: [u64; K],
    tag: u16,
    hash: u64,
}

impl<const K: usize> Key<K> {
    /// `tag` is a part of the key, and is not 0.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn new(words: [u64; K], tag: u16) -> Key<K> {
        let fold = |a: u64, b: u64| {
            let product = u128::from(a) * u128::from(b);
            product as u64 ^ (product >> 64) as u64
        };
        let (pairs, rest) = words.as_chunks::<2>();
        let mut hash = SALTS[0] ^ u64::from(tag);
        for [first, second] in pairs {
            hash = fold(hash ^ first, SALTS[1] ^ second);
        }
        Key { words, tag, hash: fold(hash ^ rest.first().unwrap_or(&0), SALTS[2]) }
    }

    /// The key that `new` gives, for a caller that has kept its hash.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn with_hash(words: [u64; K], tag: u16, hash: u64) -> Key<K> {
        debug_assert_eq!(hash, Key::new(words, tag).hash);
        Key { words, tag, hash }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }
}

/// When two entries want a slot, the higher rank stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry<const V: usize> {
    pub(crate) rank: u8,
    pub(crate) value: [u64; V],
}

pub(crate) struct Table<'a, const K: usize, const V: usize> {
    pages: &'a Pages,
    used_words: &'a AtomicUsize,
    mask: AtomicUsize,
    stored: &'a Isolated<AtomicUsize>,
    growing: AtomicBool,
}

impl<const K: usize, const V: usize> Table<'_, K, V> {
    const SLOT: usize = 1 + K + V;
    const BUCKET: usize = WAYS * Self::SLOT;

    #[cfg_attr(optimized, inline(always))]
    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let bucket = hash as usize & self.mask.load(Acquire);
        &self.pages.words()[bucket * Self::BUCKET..][..Self::BUCKET]
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn prefetch(&self, cpu: impl Cpu, hash: u64) {
        self.bucket(hash).iter().step_by(8).for_each(|word| cpu.prefetch(word));
    }

    #[cfg_attr(optimized, inline(always))]
    fn holds(slot: &[AtomicU64], header: u64, key: &Key<K>) -> bool {
        let tag_difference = u64::from((header >> 16) as u16 ^ key.tag);
        (0..K).fold(tag_difference, |difference, i| difference | slot[1 + i].load(Relaxed) ^ key.words[i]) == 0
    }

    /// Whether no writer has been at the slot since `header` was read.
    #[cfg_attr(optimized, inline(always))]
    fn is_steady(slot: &[AtomicU64], header: u64) -> bool {
        fence(Acquire);
        (header & BUSY == 0) & (slot[0].load(Relaxed) == header)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn get(&self, key: &Key<K>) -> Option<Entry<V>> {
        for slot in self.bucket(key.hash).chunks_exact(Self::SLOT) {
            let header = slot[0].load(Acquire);
            if Self::holds(slot, header, key) {
                let value = std::array::from_fn(|i| slot[1 + K + i].load(Relaxed));
                return Self::is_steady(slot, header).then_some(Entry { rank: header as u8, value });
            }
        }
        None
    }

    /// The rank of the key's entry, or 0. It takes no branch on whether there is one.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn rank(&self, key: &Key<K>) -> u8 {
        let mut rank = 0;
        for slot in self.bucket(key.hash).chunks_exact(Self::SLOT) {
            let header = slot[0].load(Acquire);
            rank = select_unpredictable(
                Self::holds(slot, header, key) & Self::is_steady(slot, header),
                header as u8,
                rank,
            );
        }
        rank
    }

    /// Stores an entry over the key's old one, or else over the lowest rank in its bucket.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn put(&self, key: &Key<K>, entry: Entry<V>) {
        debug_assert!(key.tag != 0);
        let (first, second) = self.bucket(key.hash).split_at(Self::SLOT);
        let headers = [first[0].load(Relaxed), second[0].load(Relaxed)];
        let take_second = !Self::holds(first, headers[0], key)
            & (Self::holds(second, headers[1], key) | ((headers[1] as u8) < headers[0] as u8));
        let (slot, header) = if take_second { (second, headers[1]) } else { (first, headers[0]) };
        Self::write(slot, header, key, entry);
    }

    /// Gives way to any other writer: a lost entry only costs time.
    #[cfg_attr(optimized, inline(always))]
    fn write(slot: &[AtomicU64], header: u64, key: &Key<K>, entry: Entry<V>) {
        if header & BUSY != 0 || slot[0].compare_exchange(header, header | BUSY, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        Self::fill(slot, next_version(header), key, entry);
    }

    #[cfg_attr(optimized, inline(always))]
    fn fill(slot: &[AtomicU64], version: u64, key: &Key<K>, entry: Entry<V>) {
        (0..K).for_each(|i| slot[1 + i].store(key.words[i], Relaxed));
        (0..V).for_each(|i| slot[1 + K + i].store(entry.value[i], Relaxed));
        slot[0].store(version | u64::from(key.tag) << 16 | u64::from(entry.rank), Release);
    }

    /// The most buckets, a power of two, that fit in `words` and in the cap.
    fn buckets_in(&self, words: usize) -> usize {
        1 << (words.min(self.pages.capacity()) / Self::BUCKET).ilog2()
    }

    fn resize(&self, buckets: usize) {
        self.used_words.store(buckets * Self::BUCKET, Relaxed);
        self.mask.store(buckets - 1, Release);
    }

    /// Counts `stored` more entries, and grows if that crowds the table. Other threads carry on meanwhile, and at
    /// worst miss an entry that has not been moved yet.
    pub(crate) fn make_room(&self, stored: usize, watch: &Watch) {
        let total = self.stored.0.fetch_add(stored, Relaxed) + stored;
        let crowded = || {
            let buckets = self.mask.load(Relaxed) + 1;
            total > buckets && 2 * buckets * Self::BUCKET <= self.pages.capacity()
        };
        if !crowded() || self.growing.swap(true, Acquire) {
            return;
        }
        if crowded() {
            let used = self.used_words.load(Relaxed);
            let (slots, buckets) =
                (used / Self::SLOT, self.buckets_in(if 8 * used < DOUBLING_FROM { 4 * used } else { 2 * used }));
            if !self.pages.extend_to(buckets * Self::BUCKET) {
                // `growing` stays set, so the table keeps its size from now on.
                return;
            }
            // Moved entries cannot be found until all have moved, so the slow first touch of each page comes before.
            for pages in
                self.pages.words()[used..buckets * Self::BUCKET].chunks(1 << 18).take_while(|_| watch.check().is_ok())
            {
                pages.iter().step_by(512).for_each(|word| word.store(0, Relaxed));
            }
            for first in (0..slots).step_by(4096).take_while(|_| watch.check().is_ok()) {
                (first..slots.min(first + 4096)).step_by(STRIDE).for_each(|first| self.rehome(first, buckets));
            }
            self.resize(buckets);
        }
        self.growing.store(false, Release);
    }

    /// Moves the entries of a stride of slots to the same way of their buckets among `buckets`, where those are new ones.
    /// No other entry goes there, and no other thread looks there yet.
    fn rehome(&self, first: usize, buckets: usize) {
        let (words, old_mask) = (self.pages.words(), self.mask.load(Relaxed));
        let slot = |index: usize| &words[index * Self::SLOT..][..Self::SLOT];
        let (mut moving, mut count) = ([(0, 0, 0); STRIDE], 0);
        for index in first..(first + STRIDE).min(WAYS * (old_mask + 1)) {
            let header = slot(index)[0].load(Acquire);
            let key = Key::<K>::new(std::array::from_fn(|i| slot(index)[1 + i].load(Relaxed)), (header >> 16) as u16);
            let home = key.hash as usize & (buckets - 1);
            moving[count] = (index, header, WAYS * home + index % WAYS);
            count += usize::from((header as u32 != 0) & (home & old_mask == index / WAYS) & (home != index / WAYS));
        }
        for &(index, header, new) in &moving[..count] {
            (1..Self::SLOT).for_each(|i| slot(new)[i].store(slot(index)[i].load(Relaxed), Relaxed));
            // A copy that a writer has been at stays free.
            slot(new)[0].store(if Self::is_steady(slot(index), header) { header & 0xffff_ffff } else { 0 }, Release);
        }
        // Each of these waits for all earlier writes, so they come last.
        for &(index, header, _) in &moving[..count] {
            let _ = slot(index)[0].compare_exchange(header & !BUSY, next_version(header), Relaxed, Relaxed);
        }
    }

    /// Forgets everything. No other thread may be using the table.
    pub(crate) fn clear(&self) {
        wipe(&self.pages.words()[..self.used_words.load(Relaxed)]);
        self.stored.0.store(0, Relaxed);
        self.resize(self.buckets_in(FIRST_BYTES / 8));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Limits, Rng};

    fn key(number: u64) -> Key<2> {
        Key::new([number, !number], 1)
    }

    fn entry(number: u64) -> Entry<2> {
        Entry { rank: number as u8 | 1, value: [number * 3, number * 5] }
    }

    /// Four threads write and read `keys` keys in a table that may grow to `bytes`. Returns its final number of buckets.
    fn race(bytes: usize, keys: usize) -> usize {
        let (mut arena, limits) = (Arena::default(), Limits::default());
        let (table, watch) = (arena.table::<2, 2>(bytes), Watch::start(&limits));
        crate::threads::in_parallel(&mut [1, 2, 3, 4].map(Rng::new), |rng| {
            let mut hits = 0;
            for round in 0..200_000 {
                let (written, wanted) = (rng.below(keys) as u64, rng.below(keys) as u64);
                table.put(&key(written), entry(written));
                table.make_room(usize::from(round % 4 == 0), &watch);
                if let Some(found) = table.get(&key(wanted)) {
                    assert_eq!(found, entry(wanted));
                    hits += 1;
                }
            }
            assert!(hits > 0);
        });
        table.mask.load(Relaxed) + 1
    }

    #[test]
    fn racing_writers_never_tear_an_entry() {
        assert_eq!(race(0, 8), 2);
    }

    #[test]
    fn entries_stay_whole_while_the_table_grows_under_them() {
        assert!(race(64 << 20, 5000) >= 1 << 17);
    }

    #[test]
    fn keys_that_differ_only_in_their_tag_stay_apart_in_one_bucket() {
        let mut arena = Arena::default();
        let (table, tagged) = (arena.table::<2, 2>(0), Key { tag: 2, ..key(7) });
        table.put(&key(7), entry(7));
        assert_eq!(table.get(&tagged), None);
        table.put(&tagged, entry(9));
        assert_eq!((table.get(&key(7)), table.get(&tagged)), (Some(entry(7)), Some(entry(9))));
    }

    #[test]
    fn growth_keeps_most_entries_and_a_new_table_has_none() {
        let (mut arena, limits) = (Arena::default(), Limits::default());
        let (table, watch) = (arena.table::<2, 2>(8 << 20), Watch::start(&limits));
        for number in 0..20_000 {
            table.put(&key(number), entry(number));
            table.make_room(1, &watch);
        }
        let kept = |table: &Table<2, 2>| (0..20_000).filter(|&n| table.get(&key(n)) == Some(entry(n))).count();
        assert!(kept(&table) > 17_000, "{}", kept(&table));
        assert_eq!(kept(&arena.table(8 << 20)), 0);
    }
}
