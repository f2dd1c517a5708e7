//! Exact table keys for contracted positions.
//!
//! A node of up to 16 lanes is keyed by its *structure*: its live cells, weights, groups and floors. Different stones
//! that leave the same game then share an entry. Any other node is keyed by its stones, as is one whose structure does
//! not fit in a key. In a symmetric frame, a large node is keyed by the least mirror image of its stones.

use super::frame::{Frame, IdSymmetry};
use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::graph::{Layout, Node, Side};
use crate::transposition;

const WORDS: usize = 5;
pub(crate) type Key = transposition::Key<WORDS>;
pub(crate) type TranspositionTable<'a> = transposition::TranspositionTable<'a, WORDS, 2>;

/// The tags of the two kinds of key. A tag by structure also holds both players' floors.
const BY_STONES: u16 = 1;
const BY_STRUCTURE: u16 = 1 << 15;

/// The bits of a group's size, and of a floor.
const SIZE_BITS: usize = 7;
/// The bits of the mover's number of groups.
const GROUP_COUNT_BITS: usize = 5;
/// A cell's weights for the two players share a byte, so each must be below this.
const WEIGHT_LIMIT: i32 = 16;
/// Stands for the size of an anchor (see `is_anchor`), and for its side's floor. No group in a keyed node is so large.
const ANCHOR: u64 = 127;

/// A node's key, which equivalent nodes share, and the mapping of the node's target and cells to those of the entry.
#[derive(Clone, Copy)]
pub(crate) struct CanonicalKey<'a> {
    pub(crate) key: Key,
    /// The node's target, shifted by the sizes of any anchors.
    pub(crate) target: i32,
    /// The symmetry that takes the node to the entry's mirror image, unless that is the node itself.
    symmetry: Option<&'a IdSymmetry>,
    /// The ids of the live cells in that image. The entry numbers them from 0.
    live: u64,
}

#[force_inline]
impl<'a> CanonicalKey<'a> {
    pub(crate) fn of<V: Lanes>(node: &Node<V>, frame: &'a Frame) -> CanonicalKey<'a> {
        let ids = node.cpu().deposit(node.cells().into(), node.layout.ids);
        let symmetries = frame.symmetries_for(node.cells().count());
        if symmetries.is_empty()
            && let Some((key, target)) = by_structure(node, ids, frame.cells.count_ones() as usize)
        {
            return CanonicalKey { key, target, symmetry: None, live: ids };
        }
        let [mine, theirs] = &node.sides;
        let mut least = [mine.stones, theirs.stones];
        let mut symmetry = None;
        for candidate in symmetries {
            let image = [candidate.apply(mine.stones), candidate.apply(theirs.stones)];
            if image < least {
                least = image;
                symmetry = Some(candidate);
            }
        }
        let live = symmetry.map_or(ids, |symmetry| symmetry.apply(ids));
        let key = Key::new([live, least[0], least[1], mine.moved_first.into(), 0], BY_STONES);
        CanonicalKey { key, target: node.target, symmetry, live }
    }

    /// Live lanes, as the entry numbers them.
    pub(crate) fn pack<V: Lanes>(&self, layout: &Layout<V>, lanes: V::Mask) -> u64 {
        let cpu = layout.neighbours.cpu();
        let ids = cpu.deposit(lanes.into(), layout.ids);
        cpu.extract(self.symmetry.map_or(ids, |symmetry| symmetry.apply(ids)), self.live)
    }

    /// The inverse of `pack`.
    pub(crate) fn unpack<V: Lanes>(&self, layout: &Layout<V>, packed: u64) -> V::Mask {
        let cpu = layout.neighbours.cpu();
        let ids = cpu.deposit(packed, self.live);
        Mask::truncate(cpu.extract(self.symmetry.map_or(ids, |symmetry| symmetry.undo(ids)), layout.ids))
    }
}

/// The key, and the target as its entry counts it, if the structure fits. The key's bits are:
///
/// 1. `ids`, those of the live cells, in `id_bits` bits. They fix which cells are neighbours.
/// 2. A byte for each live cell, with its two weights.
/// 3. The mover's number of groups.
/// 4. Each group's liberties and size, the mover's first, in descending order of the liberties' bits.
#[force_inline]
fn by_structure<V: Lanes>(node: &Node<V>, ids: u64, id_bits: usize) -> Option<(Key, i32)> {
    let Node { sides, views, .. } = node;
    let cpu = node.cpu();
    let cells = node.cells();
    let group_bits = cells.count() + SIZE_BITS;
    let groups = views[0].slots.count() + views[1].slots.count();
    let fits = id_bits + 8 * cells.count() + GROUP_COUNT_BITS + groups * group_bits <= 64 * WORDS;
    debug_assert!(sides[0].floor.max(sides[1].floor) < ANCHOR as i32);
    if const { V::Mask::LANES > 16 } {
        return None;
    }
    if !fits || sides[0].weight.max(sides[1].weight).greatest().number() >= WEIGHT_LIMIT {
        return None;
    }

    let mut bits = Bits { words: [ids, 0, 0, 0, 0, 0], used: id_bits };
    let weights = sides[0].weight.add(sides[1].weight.mul(sides[1].weight.all(Mask::of(WEIGHT_LIMIT))));
    // Four lanes make a word, from which the low bytes of the live ones are extracted at once.
    for (quarter, four) in weights.as_slice().chunks_exact(4).enumerate() {
        let word = four.iter().rev().fold(0, |word, &lane| word << 16 | lane.into());
        let live = cells.into() >> (4 * quarter) & 0b1111;
        let live_bytes = cpu.deposit(live, 0x0001_0001_0001_0001) * 0xff;
        bits.push(cpu.extract(word, live_bytes), 8 * live.count_ones() as usize);
    }
    bits.push(views[0].slots.count() as u64, GROUP_COUNT_BITS);

    let mains = [sides[0].main_slot(), sides[1].main_slot()];
    let sizes = [sides[0].size.get(mains[0]).number(), sides[1].size.get(mains[1]).number()];
    let mut tag = BY_STRUCTURE;
    let mut target = node.target;
    for (player, sign, own_target) in [(0, 1, node.target), (1, -1, 1 - node.target)] {
        let side = &sides[player];
        let main = mains[player];
        let has_anchor = is_anchor(side, main, own_target + sizes[1 - player]);
        tag |= (if has_anchor { ANCHOR as u16 } else { side.floor as u16 }) << (SIZE_BITS * player);
        target -= if has_anchor { sign * sizes[player] } else { 0 };
        let mut slots = views[player].slots;
        while slots.any() {
            let slot = side.liberties.best_of(slots);
            let size = if has_anchor && slot == main { ANCHOR } else { side.size.get(slot).into() };
            let liberties = cpu.extract(side.liberties.get(slot).into(), cells.into());
            bits.push(liberties << SIZE_BITS | size, group_bits);
            slots &= !V::Mask::bit(slot);
        }
    }
    let [words @ .., _] = bits.words;
    Some((Key::new(words, tag), target))
}

/// Whether the group in slot `main` is an *anchor*: it alone can decide the game for this side, as any other would be
/// smaller, or under `least_useful`. Then its present size only shifts the target, and can be left out of the key.
#[force_inline]
fn is_anchor<V: Lanes>(side: &Side<V>, main: usize, least_useful: i32) -> bool {
    let size = side.size.get(main).number();
    let largest_other = side.weight.only(!side.liberties.get(main)).add(side.size).small_sum() - size;
    (size > 0) & (largest_other.max(side.floor) <= size.max(least_useful - 1))
}

/// A key that is being written.
struct Bits {
    /// The last word is spare, so that `push` needs no branch.
    words: [u64; WORDS + 1],
    used: usize,
}

impl Bits {
    #[force_inline]
    fn push(&mut self, value: u64, width: usize) {
        let word = (self.used / 64).min(WORDS - 1);
        let shift = self.used % 64;
        self.words[word] |= value << shift;
        self.words[word + 1] = value >> 1 >> (63 - shift);
        self.used += width;
    }
}
