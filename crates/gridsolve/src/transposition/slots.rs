//! Reads and writes a table's slots, while other threads do too.
//!
//! A slot is a header and then the key and value words. The header is a seqlock with some data beside it:
//!
//! ```text
//! 63 ............ 32 | 31 ...... 16 | 15 .. 8 | 7 .. 0
//! version (odd: busy)  tag (0: free)  unused    priority
//! ```

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, fence};

use crate::cpu::Cpu;

const SALTS: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
const BUSY: u64 = 1 << 32;
/// The slots of a bucket.
pub(super) const WAYS: usize = 2;
/// How many slots are moved together when the table grows.
pub(super) const STRIDE: usize = 64;

/// The header's next even version, with the tag and the priority cleared. As it stands it marks a free slot.
#[force_inline]
fn next_version(header: u64) -> u64 {
    (header & !0xffff_ffff).wrapping_add(2 * BUSY)
}

/// A whole key, with its hash.
#[derive(Clone, Copy)]
pub(crate) struct Key<const K: usize> {
    pub(super) words: [u64; K],
    pub(super) tag: u16,
    pub(super) hash: u64,
}

#[force_inline]
impl<const K: usize> Key<K> {
    /// The `tag` counts as a part of the key. It may not be 0, which marks a free slot.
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
    pub(crate) fn with_hash(words: [u64; K], tag: u16, hash: u64) -> Key<K> {
        debug_assert_eq!(hash, Key::new(words, tag).hash);
        Key { words, tag, hash }
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }
}

/// What is stored under a key. A new key replaces the entry of the lower priority in its bucket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry<const V: usize> {
    pub(crate) priority: u8,
    pub(crate) value: [u64; V],
}

/// The table at the size that it had when the view was taken. After a growth the view misses the entries that moved.
#[derive(Clone, Copy)]
pub(crate) struct View<'a, const K: usize, const V: usize> {
    pub(super) words: &'a [AtomicU64],
    pub(super) mask: usize,
}

impl<const K: usize, const V: usize> View<'_, K, V> {
    pub(super) const SLOT: usize = 1 + K + V;
    pub(super) const BUCKET: usize = WAYS * Self::SLOT;

    #[force_inline]
    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let start = (hash as usize & self.mask) * Self::BUCKET;
        &self.words[start..start + Self::BUCKET]
    }

    #[force_inline]
    pub(crate) fn prefetch(&self, cpu: impl Cpu, hash: u64) {
        self.bucket(hash).iter().step_by(8).for_each(|word| cpu.prefetch(word));
    }

    #[force_inline]
    fn holds(slot: &[AtomicU64], header: u64, key: &Key<K>) -> bool {
        let tag_difference = u64::from((header >> 16) as u16 ^ key.tag);
        (0..K).fold(tag_difference, |difference, i| difference | slot[1 + i].load(Relaxed) ^ key.words[i]) == 0
    }

    /// Whether no writer has been at the slot since `header` was read.
    #[force_inline]
    fn is_steady(slot: &[AtomicU64], header: u64) -> bool {
        fence(Acquire);
        (header & BUSY == 0) & (slot[0].load(Relaxed) == header)
    }

    #[force_inline]
    pub(crate) fn get(&self, key: &Key<K>) -> Option<Entry<V>> {
        for slot in self.bucket(key.hash).chunks_exact(Self::SLOT) {
            let header = slot[0].load(Acquire);
            if Self::holds(slot, header, key) {
                let value = std::array::from_fn(|i| slot[1 + K + i].load(Relaxed));
                return Self::is_steady(slot, header).then_some(Entry { priority: header as u8, value });
            }
        }
        None
    }

    /// The priority of the key's entry, or 0. Hits are unpredictable, so this function does not branch on them.
    #[force_inline]
    pub(crate) fn priority(&self, key: &Key<K>) -> u8 {
        let mut priority = 0;
        for slot in self.bucket(key.hash).chunks_exact(Self::SLOT) {
            let header = slot[0].load(Acquire);
            priority = select_unpredictable(
                Self::holds(slot, header, key) & Self::is_steady(slot, header),
                header as u8,
                priority,
            );
        }
        priority
    }

    /// Stores an entry over the key's old one, or else over the lowest priority in its bucket.
    #[force_inline]
    pub(crate) fn put(&self, key: &Key<K>, entry: Entry<V>) {
        debug_assert!(key.tag != 0);
        let (first, second) = self.bucket(key.hash).split_at(Self::SLOT);
        let headers = [first[0].load(Relaxed), second[0].load(Relaxed)];
        let take_second = !Self::holds(first, headers[0], key)
            & (Self::holds(second, headers[1], key) | ((headers[1] as u8) < headers[0] as u8));
        let (slot, header) = if take_second { (second, headers[1]) } else { (first, headers[0]) };
        Self::write(slot, header, key, entry);
    }

    /// Writes a slot unless another thread is writing it, since a lost entry only costs time.
    #[force_inline]
    fn write(slot: &[AtomicU64], header: u64, key: &Key<K>, entry: Entry<V>) {
        if header & BUSY != 0 || slot[0].compare_exchange(header, header | BUSY, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        Self::fill(slot, next_version(header), key, entry);
    }

    #[force_inline]
    fn fill(slot: &[AtomicU64], version: u64, key: &Key<K>, entry: Entry<V>) {
        (0..K).for_each(|i| slot[1 + i].store(key.words[i], Relaxed));
        (0..V).for_each(|i| slot[1 + K + i].store(entry.value[i], Relaxed));
        slot[0].store(version | u64::from(key.tag) << 16 | u64::from(entry.priority), Release);
    }

    /// Rehashes the `STRIDE` slots from `first` for a table of `buckets`. An entry stays, or moves to the same way of a
    /// new bucket. That slot needs no lock, since no other entry maps to it and no other thread sees it yet.
    pub(super) fn rehash(&self, first: usize, buckets: usize) {
        let words = self.words;
        let old_mask = self.mask;
        let slot = |index: usize| &words[index * Self::SLOT..][..Self::SLOT];
        // A moving entry is its old slot, its header and its new slot. The list is filled without a branch.
        let mut moving = [(0, 0, 0); STRIDE];
        let mut count = 0;
        for index in first..(first + STRIDE).min(WAYS * (old_mask + 1)) {
            let header = slot(index)[0].load(Acquire);
            let key = Key::<K>::new(std::array::from_fn(|i| slot(index)[1 + i].load(Relaxed)), (header >> 16) as u16);
            let home = key.hash as usize & (buckets - 1);
            moving[count] = (index, header, WAYS * home + index % WAYS);
            count += usize::from((header as u32 != 0) & (home & old_mask == index / WAYS) & (home != index / WAYS));
        }
        for &(index, header, new) in &moving[..count] {
            (1..Self::SLOT).for_each(|i| slot(new)[i].store(slot(index)[i].load(Relaxed), Relaxed));
            // If a writer touched the old slot meanwhile, the copy may be torn, so it is marked as free.
            slot(new)[0].store(if Self::is_steady(slot(index), header) { header & 0xffff_ffff } else { 0 }, Release);
        }
        // The old slots are freed last, since each exchange waits for all earlier writes.
        for &(index, header, _) in &moving[..count] {
            let _ = slot(index)[0].compare_exchange(header & !BUSY, next_version(header), Relaxed, Relaxed);
        }
    }
}
