//! Shares one search among threads without changing its answer.
//!
//! The first few moves are listed in order, and each such prefix is a task. A solution calls off only later tasks, so
//! the earliest task that has one always finishes. A task that keeps a thread waiting is given up and split again,
//! which loses little, since the table keeps what it has refuted.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::bits::{Drag, Planes, Word};
use super::bound::Bound;
use super::engine::{Engine, Found};
use super::movegen::Drags;
use super::search::{Length, Search, Shared};
use crate::cpu::Cpu;
use crate::watch::{Halted, in_parallel};

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 2000;
const TASKS_PER_THREAD: usize = 50;
/// The most moves that one split adds to a prefix.
const SPLIT_DEPTH: usize = 6;

#[derive(Clone)]
struct Task<W> {
    prefix: Vec<Drag>,
    planes: Planes<W>,
    /// The next moves that no earlier task covers in another order.
    drags: Drags<W>,
    left: u32,
}

impl<W: Word, C: Cpu, const K: usize> Engine<'_, W, C, K> {
    /// The first solution of `moves` moves.
    pub(super) fn first(&mut self, planes: &Planes<W>, moves: u32, length: Length) -> Found {
        let (earliest_solved, has_idle_thread) = (&AtomicUsize::new(usize::MAX), &AtomicBool::new(false));
        let (cpu, movegen, table, watch) = (self.cpu, self.movegen, self.table, self.watch);
        let shared = Shared { cpu, movegen, table, watch, length, earliest_solved, has_idle_thread };
        let (threads, drags) = (self.bounds.len(), movegen.all(planes));

        if threads == 1 || self.outgrew_solo != Some(*planes) {
            let budget = if threads > 1 { SOLO_NODES } else { u64::MAX };
            if let Ok(found) = Search::new(shared, &mut self.bounds[0], budget).run(0, planes, drags, moves) {
                return Ok(found);
            }
        }
        self.outgrew_solo = Some(*planes);
        let (mut unfinished, mut best) = (vec![Task { prefix: Vec::new(), planes: *planes, drags, left: moves }], None);
        // A solution is known to be the first only when no task before it is unfinished.
        while !unfinished.is_empty() {
            watch.check()?;
            let mut splitter = Search::new(shared, &mut self.bounds[0], u64::MAX);
            let tasks = split(&mut splitter, std::mem::take(&mut unfinished), threads * TASKS_PER_THREAD);
            drop(splitter);
            for (number, end) in share(shared, self.bounds, &tasks) {
                match end {
                    Ok(rest) => {
                        best = Some([&tasks[number].prefix[..], &rest].concat());
                        break;
                    }
                    Err(Halted) => unfinished.push(tasks[number].clone()),
                }
            }
        }
        Ok(best)
    }
}

/// Runs the tasks in order, and lists those that were solved or given up, in order.
fn share<W: Word, C: Cpu, const K: usize>(
    shared: Shared<W, C, K>,
    bounds: &mut [Bound<W>],
    tasks: &[Task<W>],
) -> Vec<(usize, Result<Vec<Drag>, Halted>)> {
    shared.earliest_solved.store(usize::MAX, Relaxed);
    shared.has_idle_thread.store(false, Relaxed);
    let (next, ends) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    in_parallel(bounds, |bound| {
        let mut search = Search::new(shared, bound, u64::MAX);
        loop {
            let number = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(number).filter(|_| number < shared.earliest_solved.load(Relaxed)) else { break };
            if let Some(end) = search.run(number, &task.planes, task.drags, task.left).transpose() {
                if end.is_ok() {
                    shared.earliest_solved.fetch_min(number, Relaxed);
                }
                ends.lock().expect("no thread panics with the lock").push((number, end));
                break;
            }
        }
        shared.has_idle_thread.store(true, Relaxed);
    });
    let mut ends = ends.into_inner().expect("no thread panics with the lock");
    ends.sort_unstable_by_key(|&(number, _)| number);
    ends
}

/// About `wanted` prefixes in move order, the earlier ones longer. Of those that reach one board in as many moves, only
/// the first is kept.
fn split<W: Word, C: Cpu, const K: usize>(
    search: &mut Search<W, C, K>,
    mut tasks: Vec<Task<W>>,
    wanted: usize,
) -> Vec<Task<W>> {
    for _ in 0..SPLIT_DEPTH {
        let mut seen = FxHashSet::default();
        for task in std::mem::take(&mut tasks) {
            if task.left <= 2 || !task.planes.filled().any() || tasks.len() >= wanted {
                tasks.push(task);
                continue;
            }
            for (drag, planes, drags) in search.children(&task.planes, task.drags, task.left) {
                if seen.insert((planes, task.left)) {
                    tasks.push(Task {
                        prefix: [&task.prefix[..], &[drag]].concat(),
                        planes,
                        drags,
                        left: task.left - 1,
                    });
                }
            }
        }
        if tasks.len() >= wanted {
            break;
        }
    }
    tasks
}
