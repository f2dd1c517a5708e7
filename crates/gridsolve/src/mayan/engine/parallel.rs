//! Shares one search among threads without changing its answer.
//!
//! The first few moves are listed in order, and each such prefix is a task. A solution calls off only later tasks, so
//! the earliest task that has one always finishes. A task that keeps a thread waiting is given up and split again,
//! which loses little, since the table keeps what it has refuted.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::search::{Context, Cut, Search, Signals};
use super::tree::{Node, Stock};
use crate::control::Stopped;
use crate::cpu::Cpu;
use crate::mayan::bits::{Drag, Drags, Planes, Word};
use crate::threads::in_parallel;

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

/// The first solution of `moves` moves, on a thread for each of `stocks`.
pub(crate) fn first<W: Word, C: Cpu, const K: usize>(
    context: Context<W, C, K>,
    stocks: &mut [Stock<W>],
    planes: &Planes<W>,
    moves: u32,
) -> Result<Option<Vec<Drag>>, Stopped> {
    let whole = Task { prefix: Vec::new(), planes: *planes, drags: context.movegen.all(planes), left: moves };
    let (mut unfinished, mut best) = (vec![whole], None);
    let wanted = stocks.len() * context.control.limits.threshold(TASKS_PER_THREAD, 2);
    // A solution is known to be the first only when no task before it is unfinished.
    while !unfinished.is_empty() {
        context.control.check()?;
        let tasks =
            split(&mut Search::alone(context, &mut stocks[0], u64::MAX), std::mem::take(&mut unfinished), wanted);
        for (number, end) in share(context, stocks, &tasks) {
            match end {
                Ok(rest) => {
                    best = Some([&tasks[number].prefix[..], &rest].concat());
                    break;
                }
                Err(Cut::CalledOff) => unfinished.push(tasks[number].clone()),
                Err(Cut::Stopped) => return Err(Stopped),
            }
        }
    }
    Ok(best)
}

/// Runs the tasks in order, and lists those that were solved or given up, in order.
fn share<W: Word, C: Cpu, const K: usize>(
    context: Context<W, C, K>,
    stocks: &mut [Stock<W>],
    tasks: &[Task<W>],
) -> Vec<(usize, Result<Vec<Drag>, Cut>)> {
    let signals = Signals::new();
    let (next, ends) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    in_parallel(stocks, |stock| {
        let mut search = Search::in_team(context, stock, &signals);
        loop {
            let number = next.fetch_add(1, Relaxed);
            let Some(task) = tasks.get(number).filter(|_| number < signals.earliest_solved.load(Relaxed)) else {
                break;
            };
            if let Some(end) = search.run(number, &task.planes, task.drags, task.left).transpose() {
                if end.is_ok() {
                    signals.earliest_solved.fetch_min(number, Relaxed);
                }
                ends.lock().expect("no thread panics with the lock").push((number, end));
                break;
            }
        }
        signals.has_idle_thread.store(true, Relaxed);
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
            if task.left <= 2 || search.is_cleared(&task.planes) || tasks.len() >= wanted {
                tasks.push(task);
                continue;
            }
            for &Node { drag, planes, drags, .. } in search.children(&task.planes, task.drags, task.left) {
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
