use super::*;
use crate::{Limits, Rng};

fn key(number: u64) -> Key<2> {
    Key::new([number, !number], 1)
}

fn entry(number: u64) -> Entry<2> {
    Entry { priority: number as u8 | 1, value: [number * 3, number * 5] }
}

/// Four threads write and read `keys` keys in a table that may grow to `bytes`. Returns its final number of buckets.
fn race(bytes: usize, keys: usize) -> usize {
    let mut table_memory = TableMemory::default();
    let limits = Limits::default();
    let table = table_memory.table::<2, 2>(bytes);
    let control = SearchControl::start(&limits);
    crate::threads::in_parallel(&mut [1, 2, 3, 4].map(Rng::new), |rng| {
        let mut hits = 0;
        for round in 0..200_000 {
            let written = rng.below(keys) as u64;
            let wanted = rng.below(keys) as u64;
            table.view().put(&key(written), entry(written));
            table.grow_if_full(usize::from(round % 4 == 0), &control);
            if let Some(found) = table.view().get(&key(wanted)) {
                assert_eq!(found, entry(wanted));
                hits += 1;
            }
        }
        assert!(hits > 0);
    });
    table.buckets()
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
    let mut table_memory = TableMemory::default();
    let table = table_memory.table::<2, 2>(0);
    let tagged = Key { tag: 2, ..key(7) };
    table.view().put(&key(7), entry(7));
    assert_eq!(table.view().get(&tagged), None);
    table.view().put(&tagged, entry(9));
    assert_eq!((table.view().get(&key(7)), table.view().get(&tagged)), (Some(entry(7)), Some(entry(9))));
}

#[test]
fn growth_keeps_most_entries_and_a_new_table_has_none() {
    let mut table_memory = TableMemory::default();
    let limits = Limits::default();
    let table = table_memory.table::<2, 2>(8 << 20);
    let control = SearchControl::start(&limits);
    for number in 0..20_000 {
        table.view().put(&key(number), entry(number));
        table.grow_if_full(1, &control);
    }
    let kept =
        |table: &TranspositionTable<2, 2>| (0..20_000).filter(|&n| table.view().get(&key(n)) == Some(entry(n))).count();
    assert!(kept(&table) > 17_000, "{}", kept(&table));
    assert_eq!(kept(&table_memory.table(8 << 20)), 0);
}

#[test]
fn a_growth_that_is_cut_short_leaves_nothing_to_the_next_table() {
    let mut table_memory = TableMemory::default();
    let table = table_memory.table::<2, 2>(8 << 20);
    (0..500).for_each(|number| table.view().put(&key(number), entry(number)));
    let Growth { buckets, .. } = table.begin_growth();
    table.view().rehash(0, buckets);
    let is_blank = |words: &[AtomicU64]| words.iter().all(|word| word.load(Relaxed) == 0);
    assert!(!is_blank(&table.pages.words()[table.buckets() * TranspositionTable::<2, 2>::BUCKET..]));
    assert!(is_blank(table_memory.table::<2, 2>(8 << 20).pages.words()));
}
