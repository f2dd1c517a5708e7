//! Exact table keys for contracted positions, and the facts that are stored under them.
//!
//! A small position is keyed by its structure, so that different stones which leave the same game share an entry.
//! One whose structure does not fit in a key is keyed by its stones, and so is a large one in a symmetric frame, which
//! takes the least of its mirror images.

use super::frame::{Frame, Turn};
use super::graph::{Layout, Side, View};
use crate::cpu::Cpu;
use crate::lanes::{Lanes, Mask};
use crate::table::{self, Entry};

const WORDS: usize = 5;
pub(super) type Key = table::Key<WORDS>;
pub(super) type Table<'a> = table::Table<'a, WORDS, 2>;

/// With this many live cells, mirror images are met more often than equal structures are.
const TURN_FROM: usize = 11;

const BY_STONES: u16 = 1;
const BY_STRUCTURE: u16 = 1 << 15;
/// Stands for the size of an anchor, and for the floor of a side that has one. No group with liberties is so large.
const ANCHOR: u64 = 127;

/// A position's entry in the table, and how that entry counts its target and cells.
#[derive(Clone, Copy)]
pub(super) struct Address<'a> {
    pub(super) key: Key,
    pub(super) target: i32,
    turn: Option<&'a Turn>,
    /// The ids of the live cells, once turned.
    live: u64,
}

impl<'a> Address<'a> {
    #[inline(always)]
    pub(super) fn of<V: Lanes>(
        layout: &Layout<V>,
        sides: &[Side<V>; 2],
        views: &[View<V>; 2],
        target: i32,
        frame: &'a Frame,
    ) -> Address<'a> {
        let cells = views[0].live | views[1].live;
        let ids = layout.neighbours.cpu().deposit(cells.into(), layout.ids);
        let turns = if cells.count() >= TURN_FROM { &frame.turns[..] } else { &[] };
        if turns.is_empty()
            && let Some((key, target)) = by_structure(sides, views, target, ids, frame.cells.count_ones() as usize)
        {
            return Address { key, target, turn: None, live: ids };
        }
        let stones = [sides[0].stones, sides[1].stones];
        let (mut least, mut turn) = (stones, None);
        for next in turns {
            let turned = [next.apply(stones[0]), next.apply(stones[1])];
            if turned < least {
                (least, turn) = (turned, Some(next));
            }
        }
        let live = turn.map_or(ids, |turn| turn.apply(ids));
        let key = Key::new([live, least[0], least[1], sides[0].moved_first.into(), 0], BY_STONES);
        Address { key, target, turn, live }
    }

    /// Live lanes, as the entry numbers them.
    #[inline(always)]
    pub(super) fn pack<V: Lanes>(&self, layout: &Layout<V>, lanes: V::Mask) -> u64 {
        let cpu = layout.neighbours.cpu();
        let ids = cpu.deposit(lanes.into(), layout.ids);
        cpu.extract(self.turn.map_or(ids, |turn| turn.apply(ids)), self.live)
    }

    #[inline(always)]
    pub(super) fn unpack<V: Lanes>(&self, layout: &Layout<V>, packed: u64) -> V::Mask {
        let cpu = layout.neighbours.cpu();
        let ids = cpu.deposit(packed, self.live);
        Mask::truncate(cpu.extract(self.turn.map_or(ids, |turn| turn.undo(ids)), layout.ids))
    }
}

/// The key, and the target as its entry counts it, if the structure fits. `id_bits` is the number of ids.
#[inline(always)]
fn by_structure<V: Lanes>(
    sides: &[Side<V>; 2],
    views: &[View<V>; 2],
    target: i32,
    ids: u64,
    id_bits: usize,
) -> Option<(Key, i32)> {
    let (cpu, cells) = (sides[0].size.cpu(), views[0].live | views[1].live);
    let group_bits = (views[0].slots.count() + views[1].slots.count()) * (cells.count() + 7);
    let fits = id_bits + 8 * cells.count() + 5 + group_bits <= 64 * WORDS;
    debug_assert!(sides[0].floor.max(sides[1].floor) < ANCHOR as i32);
    if V::Mask::LANES > 16 || !fits || sides[0].weight.max(sides[1].weight).greatest().number() > 15 {
        return None;
    }

    let mut bits = Bits { words: [ids, 0, 0, 0, 0, 0], used: id_bits };
    let weights = sides[0].weight.add(sides[1].weight.mul(sides[1].weight.all(Mask::of(16))));
    for (quarter, four) in weights.as_slice().chunks_exact(4).enumerate() {
        let four = four.iter().rev().fold(0, |word, &lane| word << 16 | lane.into());
        let present = cells.into() >> (4 * quarter) & 15;
        let bytes = cpu.deposit(present, 0x0001_0001_0001_0001) * 0xff;
        bits.push(cpu.extract(four, bytes), 8 * present.count_ones() as usize);
    }
    bits.push(views[0].slots.count() as u64, 5);

    let mains = [sides[0].size.best_of(!V::Mask::NONE), sides[1].size.best_of(!V::Mask::NONE)];
    let sizes = [sides[0].size.get(mains[0]).number(), sides[1].size.get(mains[1]).number()];
    let (mut tag, mut counted) = (BY_STRUCTURE, target);
    for (player, sign, own_target) in [(0, 1, target), (1, -1, 1 - target)] {
        let (side, main) = (&sides[player], mains[player]);
        let anchored = is_anchor(side, main, own_target + sizes[1 - player]);
        tag |= (if anchored { ANCHOR as u16 } else { side.floor as u16 }) << (7 * player);
        counted -= if anchored { sign * sizes[player] } else { 0 };
        let mut rest = views[player].slots;
        while rest.any() {
            let slot = side.liberties.best_of(rest);
            let size = if anchored && slot == main { ANCHOR } else { side.size.get(slot).into() };
            bits.push(cpu.extract(side.liberties.get(slot).into(), cells.into()) << 7 | size, cells.count() + 7);
            rest &= !V::Mask::bit(slot);
        }
    }
    let [words @ .., _] = bits.words;
    Some((Key::new(words, tag), counted))
}

/// Whether only the group that grows from slot `main` can decide the game for this side: any other would be smaller,
/// or under `least_useful`. Then its present size only shifts the target, and can be left out of the key.
#[inline(always)]
fn is_anchor<V: Lanes>(side: &Side<V>, main: usize, least_useful: i32) -> bool {
    let size = side.size.get(main).number();
    let apart = side.weight.only(!side.liberties.get(main)).add(side.size).small_sum() - size;
    (size > 0) & (apart.max(side.floor) <= size.max(least_useful - 1))
}

struct Bits {
    words: [u64; WORDS + 1],
    used: usize,
}

impl Bits {
    #[inline(always)]
    fn push(&mut self, value: u64, width: usize) {
        let (word, shifted) = ((self.used / 64).min(WORDS - 1), u128::from(value) << (self.used % 64));
        self.words[word] |= shifted as u64;
        self.words[word + 1] = (shifted >> 64) as u64;
        self.used += width;
    }
}

/// The highest target that the mover is known to reach and the lowest that they miss, each with its carrier.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub(super) reached: i16,
    pub(super) missed: i16,
    /// Over the first 32 live cells. Any further cell counts as part of every carrier.
    pub(super) reached_carrier: u32,
    pub(super) missed_carrier: u32,
    /// The move that reached the target, counted among the live cells.
    pub(super) best: u8,
    /// The logarithm of the nodes that the proofs took.
    pub(super) work: u8,
}

impl Facts {
    pub(super) const NONE: Facts =
        Facts { reached: i16::MIN, missed: i16::MAX, reached_carrier: 0, missed_carrier: 0, best: u8::MAX, work: 0 };

    #[inline(always)]
    pub(super) fn look_up(table: &Table, key: &Key) -> Facts {
        let Some(Entry { rank, value: [carriers, rest] }) = table.get(key) else { return Facts::NONE };
        Facts {
            reached: rest as i16,
            missed: (rest >> 16) as i16,
            reached_carrier: carriers as u32,
            missed_carrier: (carriers >> 32) as u32,
            best: (rest >> 32) as u8,
            work: rank,
        }
    }

    #[inline(always)]
    pub(super) fn store(&self, table: &Table, key: &Key) {
        let carriers = u64::from(self.reached_carrier) | u64::from(self.missed_carrier) << 32;
        let rest = u64::from(self.reached as u16) | u64::from(self.missed as u16) << 16 | u64::from(self.best) << 32;
        table.put(key, Entry { rank: self.work, value: [carriers, rest] });
    }

    /// Whether the mover reaches `target`, and the carrier over the live cells, if that is known.
    #[inline(always)]
    pub(super) fn settle(&self, target: i32) -> Option<(bool, u64)> {
        let reached = target <= self.reached.into();
        let carrier = if reached { self.reached_carrier } else { self.missed_carrier };
        (reached || target >= self.missed.into()).then_some((reached, u64::from(carrier) | u64::MAX << 32))
    }
}
