//! Makes the nodes of the depth-first search, and their moves: steps 4a and 4c of `search`.
//!
//! Each pass is one short loop over a layer, which `cpu.enter` compiles for the CPU path. None of it touches the
//! transposition table, so it is not compiled again for each length of key.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::node::{Batch, DepthMode, Node, NodeState, ROOT, ThreadData};
use super::pruning::{self, SleepSet, Tried};
use crate::cpu::Cpu;
use crate::mayan::bits::{MoveSet, Movegen, Planes, Word, quiet_swaps};
use crate::mayan::bound::Bound;
use crate::mayan::rules::Direction;

pub(super) struct Expander<'a, W, C> {
    pub(super) cpu: C,
    pub(super) movegen: Movegen<W>,
    pub(super) mode: DepthMode,
    pub(super) data: &'a mut ThreadData<W>,
}

impl<W: Word, C: Cpu> Expander<'_, W, C> {
    /// Starts again from a board. The frontier then holds the root alone, or nothing if the root is pruned.
    pub(super) fn set_root(&mut self, planes: &Planes<W>, hash: u64, depth: u32) {
        let ThreadData { bound, nodes, frontier, stale_below, duplicates, .. } = self.data;
        // The last search may have left nodes unsearched, so they cannot stand in for their duplicates.
        duplicates.clear();
        bound.clear_if_full();
        *stale_below = 0;
        let heuristic = bound.state(self.cpu, &self.movegen.physics.coloured(planes));
        nodes[ROOT] = Node { planes: *planes, heuristic, hash, ..Node::BLANK };
        frontier.truncate(0);
        if heuristic.total.allows(depth) {
            frontier.extend(ROOT..ROOT + 1);
        }
        self.generate_moves(0, depth);
    }
}

#[force_inline]
impl<W: Word, C: Cpu> Expander<'_, W, C> {
    /// Pushes all children of a batch on the frontier, in order. Each is at rest, or else marked as pruned.
    pub(super) fn push_children(&mut self, batch: &Batch<W>) {
        let start = self.data.frontier.len();
        let children = self.cpu.enter(inlined!(|| self.make_children(batch)));
        // For a moment the new layer lists only the few children that may have a cascade.
        let ThreadData { nodes, frontier, .. } = self.data;
        frontier.extend(children.clone());
        frontier.retain_from(start, |child| nodes[child].state == NodeState::Unsettled);
        self.cpu.enter(inlined!(|| self.play_cascades(start, batch.child_depth)));
        self.data.frontier.truncate(start);
        self.data.frontier.extend(children);
    }

    /// Makes every child as if its move were quiet, as most are, and returns their indices.
    fn make_children(&mut self, batch: &Batch<W>) -> Range<usize> {
        let cpu = self.cpu;
        let physics = self.movegen.physics;
        let ThreadData { bound, nodes, frontier, stale_below, commuting, .. } = &mut *self.data;
        if nodes.len() < batch.children.end {
            nodes.resize(batch.children.end, Node::BLANK);
        }
        let first_child = batch.children.start;
        *stale_below = if bound.clear_if_full() { first_child } else { first_child.min(*stale_below) };
        let (earlier, children) = nodes.split_at_mut(first_child);
        let mut made = 0;
        for at in frontier.at(batch.parents.clone()) {
            let parent = &mut earlier[at];
            if at < *stale_below {
                parent.heuristic = bound.state(cpu, &physics.coloured(&parent.planes));
            }
            let planes = &parent.planes;
            let filled = planes.filled();
            let mut moves = parent.moves;
            if !physics.clears_before_falling {
                moves = pruning::without_repeated_drops(moves, planes);
            }
            let quiet = quiet_swaps(planes);
            let mut tried_drops = W::NONE;
            while let Some(played) = moves.next() {
                let child = &mut children[made];
                let pair = played.pair::<W>();
                let colours = planes.pair_at(cpu, pair);
                // `moves` holds only the later moves, so any other swap is made or pruned, unless another task has it.
                let tried = Tried { swaps: quiet & !batch.skipped & !moves.right, drops: tried_drops };
                child.heuristic = parent.heuristic;
                child.parent = at as u32;
                child.played = played;
                let is_quiet = if played.direction == Direction::Up || colours[0] == colours[1] {
                    // A vertical swap or a null move leaves the column histograms as they are.
                    let target = played.target::<W>();
                    child.planes = planes.swapped(played.cell, target);
                    child.sleep_set = pruning::commuting_with_swap(played.cell, target, tried);
                    false
                } else if (filled & filled >> W::ROWS).has(pair) {
                    // This is a sideways swap.
                    bound.apply_exchange::<W>(cpu, &parent.heuristic, &mut child.heuristic, colours, pair);
                    child.planes = planes.exchanged(W::cell(pair), W::ROWS);
                    child.sleep_set = commuting.with_sideways_swap(pair, tried);
                    if self.mode == DepthMode::Shortest {
                        child.sleep_set = pruning::without_swapping_back(child.sleep_set, played);
                    }
                    quiet.has(pair)
                } else {
                    // This is a drop.
                    bound.apply_exchange::<W>(cpu, &parent.heuristic, &mut child.heuristic, colours, pair);
                    child.planes = planes.dropped(played.cell, played.target::<W>(), filled);
                    child.sleep_set = commuting.with_drop(played, tried);
                    let is_quiet = !physics.runs(&child.planes).any() & !physics.clears_before_falling;
                    tried_drops |= select_unpredictable(is_quiet, W::cell(pair), W::NONE);
                    is_quiet
                };
                child.state = if is_quiet { NodeState::AtRest } else { NodeState::Unsettled };
                made += 1;
            }
        }
        first_child..first_child + made
    }

    /// Plays out the cascades of the frontier's nodes from `start` on, for as long as the bound allows `depth` moves.
    fn play_cascades(&mut self, start: usize, depth: u32) {
        let cpu = self.cpu;
        let physics = self.movegen.physics;
        let ThreadData { bound, nodes, frontier, .. } = &mut *self.data;
        for at in frontier.at(start..frontier.len()) {
            let Node { parent, played, planes, .. } = nodes[at];
            let (mut planes, mut runs) = if physics.clears_before_falling {
                physics.first_clear(&nodes[parent as usize].planes, played)
            } else {
                (planes, physics.runs(&planes))
            };
            let child = &mut nodes[at];
            // Only quiet moves commute. If runs clear before falling, what a drop clears may depend on the order.
            if runs.any() || physics.clears_before_falling {
                child.sleep_set = SleepSet(W::NONE);
            }
            while runs.any() && bound.apply_clear(cpu, &mut child.heuristic, &planes, runs, depth) {
                planes = planes.collapsed(cpu, planes.filled() & !runs);
                runs = physics.runs(&planes);
            }
            if runs.any() {
                child.state = NodeState::Pruned;
            } else {
                child.planes = planes;
                child.state = NodeState::AtRest;
            }
        }
    }

    /// Generates the moves of the frontier's nodes from `start` on. Keeps the nodes that have any, and the solved ones.
    #[inline(never)]
    pub(super) fn generate_moves(&mut self, start: usize, depth: u32) {
        let Expander { cpu, movegen, mode, .. } = *self;
        let ThreadData { bound, nodes, frontier, .. } = &mut *self.data;
        cpu.enter(inlined!(|| {
            let nodes = &mut nodes[..];
            frontier.retain_from(
                start,
                inlined!(|at| {
                    let parent = &nodes[nodes[at].parent as usize];
                    let changed = parent.planes.differences(&nodes[at].planes);
                    let pruned_by_bound = pruning::still_pruned_by_bound(parent.pruned_by_bound, changed);
                    let node = &mut nodes[at];
                    let is_cleared = movegen.physics.is_cleared(&node.planes);
                    if is_cleared || depth == 0 {
                        node.moves = MoveSet::NONE;
                        return is_cleared && (depth == 0 || mode != DepthMode::Exactly);
                    }
                    node.pruned_by_bound = pruned_by_bound;
                    Self::choose_moves(cpu, movegen, mode, bound, node, depth);
                    !node.moves.is_empty()
                }),
            );
        }));
    }

    /// Gives a node the moves outside its sleep set after which the bound allows the remaining depth. This is IDA*'s
    /// cutoff, taken before the child is made.
    fn choose_moves(cpu: C, movegen: Movegen<W>, mode: DepthMode, bound: &Bound, node: &mut Node<W>, depth: u32) {
        let Node { planes, heuristic, sleep_set, pruned_by_bound, .. } = node;
        let candidates = movegen.pairs(planes) & !*pruned_by_bound & !sleep_set.0;
        let allowed = bound.allowed_pairs(cpu, heuristic, planes, candidates, depth - 1);
        *pruned_by_bound |= candidates ^ allowed;
        let mut moves = MoveSet::sideways(allowed, planes.filled());
        // Vertical swaps and null moves keep every block in its column, so they need a move to spare.
        if (movegen.allows_up() || mode != DepthMode::Shortest) && heuristic.total.allows(depth - 1) {
            moves.up = movegen.upward(planes);
            if mode != DepthMode::Shortest && depth > 1 {
                moves = pruning::with_one_null_move(moves, movegen.null_moves(planes));
            }
        }
        node.moves = moves;
    }
}
