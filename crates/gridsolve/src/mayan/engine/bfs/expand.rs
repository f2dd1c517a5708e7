//! One owner's part of a job: from its pieces of one layer to its pieces of the next.

use super::job::{Job, Report};
use super::piece::{Layout, Merge};
use crate::cpu::Cpu;
use crate::mayan::bits::{PackedMove, Planes, Word};
use crate::mayan::engine::dfs::{Child, Context, OpenNode, Roots, ThreadData};
use crate::mayan::engine::interrupt::Interrupt;
use crate::transposition::Key;

/// Records are read until they have this many moves, and then looked up together. About half are duplicates, which
/// leaves a batch of the size that suits `dfs`.
const BATCH_MOVES: usize = 256;
/// A record with the empty line, under any layout.
const ROOT_RECORD: &[u8] = &[0; size_of::<OpenNode<u128>>()];

/// A job, with all that one owner needs to run it.
pub(crate) struct Expansion<'a> {
    pub(crate) job: &'a Job,
    /// The layout of the job's layer.
    pub(crate) layout: Layout,
    /// The owner's records of the job's chunk, from each sender.
    pub(crate) input: &'a [&'a [u8]],
    /// Gets a piece for each owner of the next layer.
    pub(crate) output: &'a mut Vec<Vec<u8>>,
}

/// Runs a job of the iteration from `root`. The context's table may have served only jobs of lower numbers.
pub(in crate::mayan::engine) fn expand<W: Word, C: Cpu, const K: usize>(
    context: Context<W, C, K>,
    data: &mut ThreadData<W>,
    root: &Planes<W>,
    Expansion { job, layout, input, output }: Expansion,
) -> Result<Report, Interrupt> {
    output.resize_with(job.partitions, Vec::new);
    output.iter_mut().for_each(Vec::clear);
    let mut search = ChunkSearch {
        context,
        job,
        layout,
        roots: Roots::new(context, data, root),
        nodes: Vec::new(),
        records: Vec::new(),
        output: Output { layout: layout.next(), job, pieces: output, report: Report::default() },
    };
    if job.ply == 0 {
        search.nodes.extend(search.roots.open(root, job.depth()));
        search.records.push(ROOT_RECORD);
    }
    context.cpu.enter(inlined!(|| search.run(Merge::new(layout, input))))?;

    let ChunkSearch { roots, output: Output { pieces, report, .. }, .. } = search;
    Ok(Report { nodes: roots.nodes(), bytes: pieces.iter().map(Vec::len).sum(), ..report })
}

struct ChunkSearch<'a, W, C, const K: usize> {
    context: Context<'a, W, C, K>,
    job: &'a Job,
    layout: Layout,
    roots: Roots<'a, W, C, K>,
    /// The current batch, without its duplicates.
    nodes: Vec<OpenNode<W>>,
    /// The records of those nodes.
    records: Vec<&'a [u8]>,
    output: Output<'a>,
}

#[force_inline]
impl<'a, W: Word, C: Cpu, const K: usize> ChunkSearch<'a, W, C, K> {
    /// Searches the current batch, and then those of `input`, as far as the first solution.
    fn run(&mut self, mut input: Merge<'a>) -> Result<(), Interrupt> {
        let depth = self.job.depth();
        let mut next_batch: Vec<(Key<K>, OpenNode<W>, &[u8])> = Vec::new();
        loop {
            // Step 1. Read the next batch, so that its buckets of the table are fetched during step 2.
            let mut moves = 0;
            while moves < self.context.control.limits.threshold(BATCH_MOVES, 8) {
                let Some(record) = input.next() else { break };
                let node = self.layout.read(record);
                moves += node.moves.len();
                next_batch.push((self.roots.prefetch(&node.planes, depth), node, record));
            }

            // Step 2. Search the current batch.
            self.output.report.expanded += self.nodes.len() as u64;
            self.search_batch(depth)?;
            if next_batch.is_empty() || self.output.report.solution.is_some() {
                return Ok(());
            }

            // Step 3. Drop the duplicates from the next batch, which so becomes the current one.
            self.nodes.clear();
            self.records.clear();
            for (key, node, record) in &next_batch {
                if self.roots.visit(key, depth) {
                    self.nodes.push(*node);
                    self.records.push(record);
                }
            }
            next_batch.clear();
        }
    }

    fn search_batch(&mut self, depth: u32) -> Result<(), Interrupt> {
        let solution = if self.job.is_depth_first() {
            self.roots.first_solution(&self.nodes, depth)?
        } else {
            self.send_children(depth)?
        };
        if let Some((root, rest)) = solution {
            let mut line = self.layout.moves(self.records[root]);
            line.extend(rest.iter().map(|played| played.to_move::<W>()));
            self.output.report.solution = Some(line);
        }
        Ok(())
    }

    /// Adds the batch's children to the next layer, up to the first that is cleared. Returns that one's root and move.
    fn send_children(&mut self, depth: u32) -> Result<Option<(usize, Vec<PackedMove>)>, Interrupt> {
        for child in self.roots.children(&self.nodes, depth)? {
            if child.node.moves.is_empty() {
                return Ok(Some((child.root, vec![child.played])));
            }
            self.output.push(&child, self.layout.line(self.records[child.root]));
        }
        Ok(None)
    }
}

/// The next layer, as far as one owner has made it.
struct Output<'a> {
    job: &'a Job,
    layout: Layout,
    pieces: &'a mut [Vec<u8>],
    report: Report,
}

#[force_inline]
impl Output<'_> {
    fn push<W: Word>(&mut self, child: &Child<W>, parent_line: &[u8]) {
        // The owner comes from the hash's top bits, since each owner's table goes by its low ones.
        let owner = (u128::from(child.hash) * self.pieces.len() as u128) >> u64::BITS;
        let piece = &mut self.pieces[owner as usize];
        let start = piece.len();
        self.layout.write(piece, &child.node, parent_line, child.played);
        let Report { moves, samples, .. } = &mut self.report;
        if *moves >= (samples.len() + 1) * self.job.moves_per_sample {
            samples.push(self.layout.moves(&piece[start..]));
        }
        *moves += child.node.moves.len();
    }
}
