//! Contracts a whole position to vectors, and converts sets of cells between the board's bits and the lanes.

use super::side::{Layout, Side};
use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::geometry::{Position, indices, size};

/// The bits of `cells` under `mask`, packed. The mask has 64 bits at most.
#[force_inline]
pub(crate) fn pack(cpu: impl Cpu, cells: u128, mask: u128) -> u64 {
    let high = cpu.extract((cells >> 64) as u64, (mask >> 64) as u64);
    cpu.extract(cells as u64, mask as u64) | high.checked_shl((mask as u64).count_ones()).unwrap_or(0)
}

/// The inverse of `pack`.
pub(crate) fn unpack(packed: u64, mask: u128) -> u128 {
    indices(mask).enumerate().fold(0, |cells, (bit, index)| cells | u128::from(packed >> bit & 1) << index)
}

/// Whether a vector of `lanes` can hold the position, now and after any moves.
pub(crate) fn fits(position: &Position, lanes: usize) -> bool {
    let shape = &position.shape;
    let empty = position.empty();
    let cells = size(empty) as usize;
    // This quick bound spares most positions the exact count. A slot's group has two liberties or more, so a cell
    // accounts for one slot, or for two if it touches three or four groups, which puts it between two stones.
    let slots_at_most = |stones| cells + size(empty & shape.between(stones)) as usize;
    let slots_needed = |stones| {
        let liberties = shape.groups(stones).map(|group| shape.grow(group) & empty).filter(|&cells| size(cells) > 1);
        let (groups, touched) = liberties.fold((0, 0), |(groups, touched), cells| (groups + 1, touched | cells));
        groups + size(empty & !touched) as usize
    };
    let has_room = |stones| slots_at_most(stones) <= lanes || slots_needed(stones) <= lanes;
    cells <= lanes && has_room(position.mine) && has_room(position.theirs)
}

/// The position as a layout and two sides, the mover's first. The lanes are its empty cells in reading order, and it
/// must fit them. Ids count the cells of `frame`, and `moved_first` is the mover's `Side::moved_first`.
#[force_inline]
pub(crate) fn contract<V: Lanes>(
    cpu: V::Cpu,
    position: &Position,
    frame: u128,
    moved_first: bool,
) -> (Layout<V>, [Side<V>; 2]) {
    let shape = &position.shape;
    let empty = position.empty();
    let liberties = |cells: u128| V::Mask::truncate(pack(cpu, shape.grow(cells) & !cells, empty));
    let mut cells = indices(empty);
    let neighbours = V::from_fn(cpu, |_| cells.next().map_or(Mask::NONE, |index| liberties(1 << index)));
    let zero = neighbours.zero();
    let used_lanes = V::Mask::truncate(pack(cpu, empty, empty));
    let mut sides = [Side {
        weight: zero.all(Mask::of(1)).only(used_lanes),
        liberties: zero,
        size: zero,
        floor: 0,
        stones: 0,
        moved_first,
        known_area: Mask::NONE,
        known_total: 0,
    }; 2];
    sides[1].moved_first = !moved_first;
    for (side, stones) in sides.iter_mut().zip([position.mine, position.theirs]) {
        side.stones = pack(cpu, stones, frame);
        for group in shape.groups(stones) {
            side.add_group(size(group), liberties(group));
        }
    }
    (Layout { neighbours, ids: pack(cpu, empty, frame) }, sides)
}
