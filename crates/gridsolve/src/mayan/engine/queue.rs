//! A list of nodes, by their numbers, that is filled and thinned without branching on what is kept.

use std::ops::Range;

#[derive(Default)]
pub(crate) struct Queue(Vec<u32>);

#[force_inline]
impl Queue {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn within(&self, places: Range<usize>) -> impl Iterator<Item = usize> {
        self.0[places].iter().map(|&node| node as usize)
    }

    pub(crate) fn extend(&mut self, nodes: Range<usize>) {
        self.0.extend(nodes.start as u32..nodes.end as u32);
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// Of the nodes from place `start` on, keeps those that pass, in order.
    pub(crate) fn retain_from(&mut self, start: usize, mut passes: impl FnMut(usize) -> bool) {
        let (nodes, mut kept) = (&mut self.0[start..], 0);
        for place in 0..nodes.len() {
            let node = nodes[place];
            nodes[kept] = node;
            kept += usize::from(passes(node as usize));
        }
        self.0.truncate(start + kept);
    }
}
