//! Exact table keys for contracted positions.
//!
//! A small position is keyed by its structure, so that different stones which leave the same game share an entry.
//! One whose structure does not fit in a key is keyed by its stones, and so is a large one in a symmetric frame, which
//! takes the least of its mirror images.

use super::frame::{Frame, Turn};
use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::graph::{Layout, Node, Side, View};
use crate::transposition;

const WORDS: usize = 5;
pub(crate) type Key = transposition::Key<WORDS>;
pub(crate) type TranspositionTable<'a> = transposition::TranspositionTable<'a, WORDS, 2>;

const BY_STONES: u16 = 1;
const BY_STRUCTURE: u16 = 1 << 15;
/// Stands for the size of an anchor, and for the floor of a side that has one. No group with liberties is so large.
const ANCHOR: u64 = 127;

/// A position's entry in the table, and how that entry counts its target and cells.
#[derive(Clone, Copy)]
pub(crate) struct Address<'a> {
    pub(crate) key: Key,
    pub(crate) target: i32,
    turn: Option<&'a Turn>,
    /// The ids of the live cells, once turned.
    live: u64,
}

#[force_inline]
impl<'a> Address<'a> {
    pub(crate) fn of<V: Lanes>(node: &Node<V>, frame: &'a Frame) -> Address<'a> {
        let (Node { layout, sides, views, .. }, target) = (node, node.target);
        let cells = views[0].live | views[1].live;
        let ids = layout.neighbours.cpu().deposit(cells.into(), layout.ids);
        let turns = frame.turns(cells.count());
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
    pub(crate) fn pack<V: Lanes>(&self, layout: &Layout<V>, lanes: V::Mask) -> u64 {
        let cpu = layout.neighbours.cpu();
        let ids = cpu.deposit(lanes.into(), layout.ids);
        cpu.extract(self.turn.map_or(ids, |turn| turn.apply(ids)), self.live)
    }

    pub(crate) fn unpack<V: Lanes>(&self, layout: &Layout<V>, packed: u64) -> V::Mask {
        let cpu = layout.neighbours.cpu();
        let ids = cpu.deposit(packed, self.live);
        Mask::truncate(cpu.extract(self.turn.map_or(ids, |turn| turn.undo(ids)), layout.ids))
    }
}

/// The key, and the target as its entry counts it, if the structure fits. `id_bits` is the number of ids.
#[force_inline]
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
#[force_inline]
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
    #[force_inline]
    fn push(&mut self, value: u64, width: usize) {
        let (word, shifted) = ((self.used / 64).min(WORDS - 1), u128::from(value) << (self.used % 64));
        self.words[word] |= shifted as u64;
        self.words[word + 1] = (shifted >> 64) as u64;
        self.used += width;
    }
}
