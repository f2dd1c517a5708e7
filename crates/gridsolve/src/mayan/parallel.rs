//! Shares one search among threads without changing its answer.
//!
//! The first few moves are listed in order, and each such prefix is a task. A solution calls off only later tasks, so
//! the earliest task that has one always finishes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::bits::{Drag, Planes, Word};
use super::engine::{Engine, Found};
use super::search::{Length, Search, Shared};
use crate::cpu::Cpu;
use crate::watch::{Halted, in_parallel};

/// A search that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 2000;
const TASKS_PER_THREAD: usize = 100;
const MOST_TASKS: usize = 20_000;
const LONGEST_PREFIX: usize = 6;

struct Task<W> {
    prefix: Vec<Drag>,
    planes: Planes<W>,
}

impl<W: Word, C: Cpu, const K: usize> Engine<'_, W, C, K> {
    /// The first solution of `moves` moves.
    pub(super) fn first(&mut self, planes: &Planes<W>, moves: u32, length: Length) -> Found {
        let earliest_solved = AtomicUsize::new(usize::MAX);
        let (cpu, movegen, table, watch) = (self.cpu, self.movegen, self.table, self.watch);
        let shared = Shared { cpu, movegen, table, watch, length, earliest_solved: &earliest_solved };
        let threads = self.bounds.len();

        let mut solo = Search::new(shared, &mut self.bounds[0], if threads > 1 { SOLO_NODES } else { u64::MAX });
        if let Ok(found) = solo.run(0, planes, moves) {
            return Ok(found);
        }
        watch.check()?;
        let tasks = split(&mut solo, planes, moves, threads * TASKS_PER_THREAD);
        drop(solo);

        let next = AtomicUsize::new(0);
        let ends = Mutex::new(Vec::new());
        in_parallel(self.bounds, |bound| {
            let mut search = Search::new(shared, bound, u64::MAX);
            loop {
                let number = next.fetch_add(1, Relaxed);
                let Some(task) = tasks.get(number).filter(|_| number < earliest_solved.load(Relaxed)) else { return };
                let found = search.run(number, &task.planes, moves - task.prefix.len() as u32);
                if found != Ok(None) {
                    earliest_solved.fetch_min(number, Relaxed);
                    ends.lock().expect("no thread panics with the lock").push((number, found));
                    return;
                }
            }
        });
        // If the earliest task that did not fail was halted, a later solution may not be the first.
        match ends.into_inner().map_err(|_| Halted)?.into_iter().min_by_key(|end| end.0) {
            Some((number, found)) => Ok(found?.map(|rest| [tasks[number].prefix.clone(), rest].concat())),
            None => Ok(None),
        }
    }
}

/// Prefixes in move order. Of those that reach one board in as many moves, only the first is kept.
fn split<W: Word, C: Cpu, const K: usize>(
    search: &mut Search<W, C, K>,
    planes: &Planes<W>,
    moves: u32,
    wanted: usize,
) -> Vec<Task<W>> {
    let mut tasks = vec![Task { prefix: Vec::new(), planes: *planes }];
    for depth in 0..LONGEST_PREFIX.min(moves.saturating_sub(2) as usize) {
        if tasks.len() >= wanted.min(MOST_TASKS) {
            break;
        }
        let mut seen = FxHashSet::default();
        for task in std::mem::take(&mut tasks) {
            if !task.planes.filled().any() || tasks.len() >= MOST_TASKS {
                tasks.push(task);
                continue;
            }
            for (drag, planes) in search.children(&task.planes, moves - depth as u32) {
                if seen.insert(planes) {
                    tasks.push(Task { prefix: [&task.prefix[..], &[drag]].concat(), planes });
                }
            }
        }
    }
    tasks
}
