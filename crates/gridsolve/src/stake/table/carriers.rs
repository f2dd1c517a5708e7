//! The carrier table: refutations that serve every node in which the winner has the same stones.
//!
//! A refutation says that a player who has certain stones, and is to move, wins even if every empty cell outside the
//! carrier is the loser's. It says nothing of where the loser has really played. So it holds in any position with those
//! stones of the winner's, as long as the loser has no stone in the carrier. Go solvers reuse *relevance zones* so.
//!
//! The transposition table cannot see this, since its keys hold both players' stones. Here a key holds only the winner's
//! stones and the target, and leads to a list of carriers. A node reads its list before it tries any move, and starts
//! with a must-play region that is already small, or empty.
//!
//! A list is a chain of *pages*, each an entry of a hash table. A page that is lost or overwritten only costs time.

use crate::cpu::{Cpu, Lanes, Mask};
use crate::stake::graph::Node;
use crate::stake::proof::Refutations;
use crate::transposition::{Entry, Key, TranspositionTable};

/// With its header and its key, a page fills two cache lines.
const PAGE_LENGTH: usize = 14;
/// The most pages of a list. It is a prime, so that a carrier's remainder picks any page alike.
const MAX_PAGES: u16 = 31;
/// Fills a page's free places. It holds every cell, so it rules out no move.
const FREE: u64 = u64::MAX;

/// Pages of carriers, as sets of ids, under the winner's stones.
pub(crate) type CarrierTable<'a> = TranspositionTable<'a, 1, PAGE_LENGTH>;

/// The refutations that are known for one node's opponent.
pub(crate) struct CarrierList<'a> {
    table: &'a CarrierTable<'a>,
    stones: u64,
    /// The tag of the first page's key. Each further page's is one more.
    first_tag: u16,
    /// The pages before this one were seen to be full.
    open_page: u16,
}

#[force_inline]
impl<'a> CarrierList<'a> {
    pub(crate) fn of<V: Lanes>(table: &'a CarrierTable<'a>, node: &Node<V>) -> CarrierList<'a> {
        let winner = &node.sides[1];
        // A margin is at most `MAX_CELLS` either way, so the target is positive after this shift, and takes 9 bits.
        let target = (node.target + 256) as u16;
        let first_tag = (2 * target + u16::from(winner.moved_first)) * MAX_PAGES;
        CarrierList { table, stones: winner.stones, first_tag, open_page: 0 }
    }

    /// Starts to fetch the first page.
    pub(crate) fn prefetch(&self, cpu: impl Cpu) {
        self.table.view().prefetch(cpu, self.key(0).hash());
    }

    /// Adds the refutations that hold in `node`, and that each rule out another undominated move.
    pub(crate) fn read<V: Lanes>(&mut self, node: &Node<V>, refutations: &mut Refutations<V::Mask>) {
        let movers_stones = node.sides[0].stones;
        let moves = refutations.unrefuted & node.domination.undominated();
        // The moves are turned into ids once, since most carriers rule out none and need not be turned into lanes.
        let mut open_ids = node.cpu().deposit(moves.into(), node.layout.ids);
        while self.open_page < MAX_PAGES
            && let Some(page) = self.table.view().get(&self.key(self.open_page))
        {
            for ids in page.value {
                if (ids & movers_stones == 0) & (open_ids & !ids != 0) {
                    open_ids &= ids;
                    // The carrier may hold cells that are dead in this node. Those decide nothing, so they are left out.
                    refutations.add(V::Mask::truncate(node.cpu().extract(ids, node.layout.ids)) & node.cells());
                }
            }
            if page.value[PAGE_LENGTH - 1] == FREE || open_ids == 0 {
                return;
            }
            self.open_page += 1;
        }
    }

    /// Appends the carrier of a refutation in `node`, and tells whether that began a page. In a full list it replaces a
    /// large carrier, since those seldom hold elsewhere.
    pub(crate) fn push<V: Lanes>(&mut self, node: &Node<V>, carrier: V::Mask) -> bool {
        let ids = node.cpu().deposit(carrier.into(), node.layout.ids);
        let is_full = self.open_page == MAX_PAGES;
        let key = self.key(if is_full { (ids % u64::from(MAX_PAGES)) as u16 } else { self.open_page });
        let found = self.table.view().get(&key);
        let mut carriers = found.map_or([FREE; PAGE_LENGTH], |page| page.value);
        let place = (0..PAGE_LENGTH).rev().max_by_key(|&place| carriers[place].count_ones()).unwrap_or(0);
        carriers[place] = ids;
        // The larger a node, the more its refutations took to prove.
        self.table.view().put(&key, Entry { priority: node.cells().count() as u8, value: carriers });
        self.open_page += u16::from(!is_full && carriers[PAGE_LENGTH - 1] != FREE);
        found.is_none()
    }

    fn key(&self, page: u16) -> Key<1> {
        Key::new([self.stones], self.first_tag + page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::{Plain, Portable};
    use crate::stake::Board;
    use crate::stake::graph::contract;
    use crate::transposition::TableMemory;

    type Vector = Plain<Portable, u32, 32>;

    /// Runs `work` on the node after `moves` from an empty board, which are ids and lanes alike.
    fn with_node<R>(moves: [usize; 2], target: i32, work: impl FnOnce(&Node<Vector>) -> R) -> R {
        let position = Board::empty(5, 5).unwrap().position();
        let (layout, sides) = contract(Portable, &position, position.empty(), true);
        let mut node = Node::new(&layout, sides, target);
        for cell in moves {
            node = node.swapped();
            node.opponent_takes(cell);
        }
        node.drop_dead_areas();
        node.find_domination();
        work(&node)
    }

    fn unrefuted(table: &CarrierTable, moves: [usize; 2], target: i32) -> u32 {
        with_node(moves, target, |node| {
            let mut refutations = Refutations::new(node.cells());
            CarrierList::of(table, node).read(node, &mut refutations);
            refutations.unrefuted
        })
    }

    #[test]
    fn a_refutation_serves_only_the_same_winner_and_target_while_its_carrier_is_empty() {
        let mut memory = TableMemory::default();
        let table = memory.table(1 << 20);
        let carrier = 0b11100;
        with_node([0, 12], 1, |node| CarrierList::of(&table, node).push(node, carrier));
        assert_eq!(unrefuted(&table, [24, 12], 1), carrier);
        for (moves, target) in [([2, 12], 1), ([24, 11], 1), ([24, 12], 2)] {
            assert_eq!(unrefuted(&table, moves, target).count_ones(), 23);
        }
    }

    #[test]
    fn a_list_goes_on_to_further_pages_and_a_full_one_still_takes_carriers() {
        for earlier in [PAGE_LENGTH, PAGE_LENGTH * usize::from(MAX_PAGES)] {
            let mut memory = TableMemory::default();
            let table = memory.table(1 << 20);
            with_node([0, 12], 1, |node| {
                let mut list = CarrierList::of(&table, node);
                (0..earlier).for_each(|_| _ = list.push(node, 1 << 24 | 0b11100));
                list.push(node, 0b110);
            });
            assert_eq!(unrefuted(&table, [24, 12], 1), 0b110);
        }
    }
}
