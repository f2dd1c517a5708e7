//! The bytes that pass between workers. A *piece* is a sequence of records of one size, in the order of their lines.
//!
//! ```text
//! | four planes | sideways pairs | pruned by the bound | upward moves, if the rules have any | line |
//! ```
//!
//! Each word before the line is little-endian, and cut to the board's columns. So a record holds its whole board. A
//! line has a big-endian number for each move, so that lines compare as their bytes do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::ops::Range;

use super::job::Job;
use crate::mayan::bits::{MoveSet, PackedMove, Planes, Word};
use crate::mayan::board::Board;
use crate::mayan::engine::dfs::OpenNode;
use crate::mayan::rules::{Direction, Move, Rules};

/// The words that every record has.
const COMMON_WORDS: usize = 6;
const DIRECTIONS: [Direction; 3] = [Direction::Right, Direction::Left, Direction::Up];

/// The sizes of the parts of a record in one layer.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    width: usize,
    /// The bytes of a column in a word, and also of a move in a line.
    column_bytes: usize,
    has_upward_moves: bool,
    ply: usize,
}

impl Layout {
    /// The layout of the layer that is `ply` moves from `root`.
    pub(crate) fn new(root: &Board, rules: Rules, ply: u32) -> Layout {
        let column_bytes = if root.height() > u64::ROWS as usize { 2 } else { 1 };
        Layout { width: root.width(), column_bytes, has_upward_moves: rules.allows_up(), ply: ply as usize }
    }

    pub(super) fn next(self) -> Layout {
        Layout { ply: self.ply + 1, ..self }
    }

    /// Where the records of the job's chunk lie in a piece.
    pub(crate) fn chunk(&self, piece: &[u8], job: &Job) -> Range<usize> {
        let end = job.end.as_ref().map_or(piece.len(), |end| self.bytes_before(piece, end));
        self.bytes_before(piece, &job.start).min(end)..end
    }

    /// The size of the records whose lines come before `line`, which may have any length.
    fn bytes_before(&self, piece: &[u8], line: &[Move]) -> usize {
        let size = self.record_bytes();
        let mut open = 0..piece.len() / size;
        while !open.is_empty() {
            let middle = open.start.midpoint(open.end);
            if self.moves(&piece[middle * size..]).as_slice() < line {
                open.start = middle + 1;
            } else {
                open.end = middle;
            }
        }
        open.start * size
    }

    /// The line of the first of `records`.
    pub(super) fn moves(&self, records: &[u8]) -> Vec<Move> {
        let rows = 8 * self.column_bytes;
        let decode = |bytes: &[u8]| {
            let number = bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte));
            let cell = number / DIRECTIONS.len();
            Move::new(cell / rows, cell % rows, DIRECTIONS[number % DIRECTIONS.len()])
        };
        self.line(records).chunks(self.column_bytes).map(decode).collect()
    }
}

#[force_inline]
impl Layout {
    fn word_bytes(&self) -> usize {
        self.width * self.column_bytes
    }

    fn line_start(&self) -> usize {
        (COMMON_WORDS + usize::from(self.has_upward_moves)) * self.word_bytes()
    }

    pub(crate) fn record_bytes(&self) -> usize {
        self.line_start() + self.ply * self.column_bytes
    }

    /// The line of the first of `records`, as bytes.
    pub(super) fn line<'a>(&self, records: &'a [u8]) -> &'a [u8] {
        &records[self.line_start()..self.record_bytes()]
    }

    fn word<W: Word>(&self, records: &[u8], index: usize) -> W {
        let bytes = &records[index * self.word_bytes()..];
        // One wide load is quickest. It reads on into later bytes, which only the end of a piece lacks.
        let wide = bytes.first_chunk().copied().unwrap_or_else(|| zero_extended(bytes));
        W::truncate(u128::from_le_bytes(wide)) & W::columns(self.width)
    }

    /// The node of the first of `records`.
    pub(super) fn read<W: Word>(&self, records: &[u8]) -> OpenNode<W> {
        let word = inlined!(|index| self.word::<W>(records, index));
        let planes = Planes([word(0), word(1), word(2), word(3)]);
        let up = if self.has_upward_moves { word(COMMON_WORDS) } else { W::NONE };
        let moves = MoveSet { up, ..MoveSet::sideways(word(4), planes.filled()) };
        OpenNode { planes, moves, pruned_by_bound: word(5) }
    }

    /// Appends the record of the node that `played` leads to from the end of `parent_line`.
    pub(super) fn write<W: Word>(
        &self,
        piece: &mut Vec<u8>,
        node: &OpenNode<W>,
        parent_line: &[u8],
        played: PackedMove,
    ) {
        let Planes([a, b, c, d]) = node.planes;
        let pairs = node.moves.right | node.moves.left >> W::ROWS;
        let start = piece.len();
        // Each word is stored whole, and the next one overwrites its unused columns.
        piece.extend_from_slice(&[0; size_of::<[u128; COMMON_WORDS + 1]>()][..size_of::<[W; COMMON_WORDS + 1]>()]);
        let words = &mut piece[start..];
        for (index, word) in [a, b, c, d, pairs, node.pruned_by_bound, node.moves.up].into_iter().enumerate() {
            let bytes = &word.widen().to_le_bytes()[..size_of::<W>()];
            words[index * self.word_bytes()..][..bytes.len()].copy_from_slice(bytes);
        }
        piece.truncate(start + self.line_start());
        piece.extend_from_slice(parent_line);
        let number = played.cell * DIRECTIONS.len() as u32 + played.direction as u32;
        piece.extend_from_slice(&number.to_be_bytes()[size_of::<u32>() - W::ROWS as usize / 8..]);
    }
}

#[cold]
fn zero_extended(bytes: &[u8]) -> [u8; size_of::<u128>()] {
    std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(0))
}

/// The records of several pieces, in the order of their lines. Each comes with the rest of its piece after it.
pub(super) struct Merge<'a> {
    layout: Layout,
    /// What is left of each piece that has records left, behind its first line.
    heads: BinaryHeap<Reverse<(&'a [u8], &'a [u8])>>,
}

impl<'a> Merge<'a> {
    pub(super) fn new(layout: Layout, pieces: &[&'a [u8]]) -> Merge<'a> {
        let heads = pieces.iter().filter(|piece| !piece.is_empty()).map(|&piece| Reverse((layout.line(piece), piece)));
        Merge { layout, heads: heads.collect() }
    }
}

#[force_inline]
impl<'a> Iterator for Merge<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let mut head = self.heads.peek_mut()?;
        let Reverse((_, records)) = *head;
        match &records[self.layout.record_bytes()..] {
            [] => drop(PeekMut::pop(head)),
            rest => *head = Reverse((self.layout.line(rest), rest)),
        }
        Some(records)
    }
}
