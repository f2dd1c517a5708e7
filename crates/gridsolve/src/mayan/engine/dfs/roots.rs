//! The steps of the depth-first search for a batch of nodes that were made elsewhere, which is how `bfs` expands them.
//!
//! The batches of one [`Roots`] must come in the order of their lines, since each may leave a board to an earlier one.
//! Their nodes may also leave moves to lines that are not searched here, so what they add to the table is no refutation.

use super::context::Context;
use super::node::{Batch, DepthMode, Node, ROOT, ThreadData};
use super::search::Search;
use crate::cpu::Cpu;
use crate::mayan::bits::{MoveSet, PackedMove, Planes, Word};
use crate::mayan::engine::interrupt::Interrupt;
use crate::transposition::{Entry, Key};

/// As much of a node on the frontier as means the same to another process.
#[derive(Clone, Copy)]
pub(crate) struct OpenNode<W> {
    pub(crate) planes: Planes<W>,
    /// The moves to search. There are none only if the board is cleared.
    pub(crate) moves: MoveSet<W>,
    pub(crate) pruned_by_bound: W,
}

impl<W: Word> OpenNode<W> {
    #[force_inline]
    fn of(&Node { planes, moves, pruned_by_bound, .. }: &Node<W>) -> OpenNode<W> {
        OpenNode { planes, moves, pruned_by_bound }
    }
}

/// A node that one move leads to from a root.
pub(crate) struct Child<W> {
    pub(crate) node: OpenNode<W>,
    /// The root's position in its batch.
    pub(crate) root: usize,
    pub(crate) played: PackedMove,
    /// The hash of its key in the transposition table, which is the same on every machine.
    pub(crate) hash: u64,
}

/// The index of a batch's first root among the thread's nodes. The roots are children of a blank node.
const FIRST_ROOT: usize = ROOT + 1;
/// Added to a depth, this gives a tag that no other kind of entry has.
const PRIVATE_TAGS: u16 = 1 << 8;

pub(crate) struct Roots<'a, W, C, const K: usize> {
    search: Search<'a, W, C, K>,
    /// A bit for each colour that the roots may have.
    colours: u16,
}

impl<'a, W: Word, C: Cpu, const K: usize> Roots<'a, W, C, K> {
    /// Starts on nodes that follow from `board`.
    pub(crate) fn new(context: Context<'a, W, C, K>, data: &'a mut ThreadData<W>, board: &Planes<W>) -> Self {
        data.duplicates.clear();
        let coloured = context.movegen.physics.coloured(board);
        Roots { search: Search::new(context, data), colours: coloured.colours_in(context.cpu, coloured.filled()) }
    }

    /// The node of a board that no move has led to, unless it is pruned.
    pub(crate) fn open(&mut self, board: &Planes<W>, depth: u32) -> Option<OpenNode<W>> {
        let expander = &mut self.search.expander;
        expander.set_root(board, self.search.context.hash(board, depth), depth);
        (expander.data.frontier.len() > 0).then(|| OpenNode::of(&expander.data.nodes[ROOT]))
    }

    /// The nodes that have been searched.
    pub(crate) fn nodes(&self) -> u64 {
        self.search.counter.nodes
    }

    /// The key under which `visit` notes a root. Its bucket is fetched meanwhile.
    #[force_inline]
    pub(crate) fn prefetch(&self, planes: &Planes<W>, depth: u32) -> Key<K> {
        let context = self.search.context;
        // Under `AtMost` the first solution may reach this board again by a longer line, which must not find the entry.
        let tag = if context.mode == DepthMode::AtMost { PRIVATE_TAGS + depth as u16 } else { context.tag(depth) };
        let key = Key::new(planes.key(), tag);
        context.table.view().prefetch(context.cpu, key.hash());
        key
    }

    /// Notes that a line reaches a board with `depth` moves left, and tells whether the table knew of none with as many.
    #[force_inline]
    pub(crate) fn visit(&mut self, key: &Key<K>, depth: u32) -> bool {
        let table = self.search.context.table.view();
        let is_new = u32::from(table.priority(key)) < depth;
        if is_new {
            table.put(key, Entry { priority: depth as u8, value: [] });
            self.search.new_entries += 1;
        }
        is_new
    }

    /// The first solution through `roots`, as the position of a root and the moves from there.
    pub(in crate::mayan::engine) fn first_solution(
        &mut self,
        roots: &[OpenNode<W>],
        depth: u32,
    ) -> Result<Option<(usize, Vec<PackedMove>)>, Interrupt> {
        self.set(roots, depth);
        let line = self.search.search_layer(0, FIRST_ROOT + roots.len(), depth, W::NONE)?;
        Ok(line.map(|line| (line[0].cell as usize, line[1..].to_vec())))
    }

    /// The children of `roots` that may be on the way to the first solution, in order.
    #[force_inline]
    pub(in crate::mayan::engine) fn children(
        &mut self,
        roots: &[OpenNode<W>],
        depth: u32,
    ) -> Result<impl Iterator<Item = Child<W>>, Interrupt> {
        if self.search.counter.tick_by(roots.len() as u64) {
            self.search.poll()?;
        }
        self.set(roots, depth);
        let free = FIRST_ROOT + roots.len();
        let moves: usize = roots.iter().map(|root| root.moves.len()).sum();
        let batch =
            Batch { parents: 0..roots.len(), children: free..free + moves, child_depth: depth - 1, skipped: W::NONE };
        self.search.expand(&batch);
        let ThreadData { nodes, frontier, .. } = &*self.search.expander.data;
        Ok(frontier.at(roots.len()..frontier.len()).map(inlined!(|child| {
            let node: &Node<W> = &nodes[child];
            let root = node.parent as usize - FIRST_ROOT;
            Child { node: OpenNode::of(node), root, played: node.played, hash: node.hash }
        })))
    }

    /// Makes `roots` the only layer. In place of a move each has its position, which so starts any line through it.
    fn set(&mut self, roots: &[OpenNode<W>], depth: u32) {
        let context = self.search.context;
        let ThreadData { bound, nodes, frontier, stale_below, .. } = &mut *self.search.expander.data;
        bound.clear_if_full();
        *stale_below = 0;
        nodes.resize(nodes.len().max(FIRST_ROOT + roots.len()), Node::BLANK);
        context.cpu.enter(inlined!(|| {
            for (position, (root, node)) in roots.iter().zip(&mut nodes[FIRST_ROOT..]).enumerate() {
                *node = Node {
                    planes: root.planes,
                    heuristic: bound.state_of_colours(context.cpu, &root.planes, self.colours),
                    moves: root.moves,
                    pruned_by_bound: root.pruned_by_bound,
                    hash: context.hash(&root.planes, depth),
                    played: PackedMove { cell: position as u32, ..Node::<W>::BLANK.played },
                    ..Node::BLANK
                };
            }
        }));
        frontier.truncate(0);
        frontier.extend(FIRST_ROOT..FIRST_ROOT + roots.len());
    }
}
