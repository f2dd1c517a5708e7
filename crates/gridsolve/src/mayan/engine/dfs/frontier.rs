//! The nodes that wait to be searched.

use std::ops::Range;

/// Indices of nodes, as a stack of layers: the root, then the surviving children of each batch on the current path. A
/// layer is in move order. It is filled and thinned without branching on what is kept.
#[derive(Default)]
pub(super) struct Frontier(Vec<u32>);

#[force_inline]
impl Frontier {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The indices of the nodes at `positions`.
    pub(super) fn at(&self, positions: Range<usize>) -> impl Iterator<Item = usize> {
        self.0[positions].iter().map(|&node| node as usize)
    }

    pub(super) fn extend(&mut self, nodes: Range<usize>) {
        self.0.extend(nodes.start as u32..nodes.end as u32);
    }

    pub(super) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// Of the nodes from position `start` on, keeps those that pass, in order.
    pub(super) fn retain_from(&mut self, start: usize, mut passes: impl FnMut(usize) -> bool) {
        let nodes = &mut self.0[start..];
        let mut kept = 0;
        for position in 0..nodes.len() {
            let node = nodes[position];
            nodes[kept] = node;
            kept += usize::from(passes(node as usize));
        }
        self.0.truncate(start + kept);
    }
}
