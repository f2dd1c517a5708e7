//! Shares one iteration among threads without changing its answer.
//!
//! The iteration is split into tasks by its first few moves, and the threads take the tasks in order. A solution
//! cancels only later tasks, and counts as the first only when every earlier task has finished. A task that keeps a
//! thread waiting is cancelled and split again, which loses little, since the transposition table keeps what it has
//! refuted.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rustc_hash::FxHashSet;

use super::context::Context;
use super::node::ThreadData;
use super::search::{Search, SearchResult, Signals, Task};
use crate::cpu::Cpu;
use crate::mayan::bits::{Planes, Word};
use crate::mayan::engine::interrupt::Interrupt;
use crate::threads::in_parallel;

/// An iteration that ends within this many nodes is not worth starting threads for.
const SOLO_NODES: u64 = 2000;
const TASKS_PER_THREAD: usize = 50;
/// The most moves that one split adds to a prefix.
const MAX_SPLIT_MOVES: usize = 6;
/// A shallower task is too small to split.
const MIN_SPLIT_DEPTH: u32 = 3;

/// The first solution of `depth` moves, on up to one thread for each of `threads`. It may stop or yield, but it is
/// never cancelled.
///
/// `needs_threads` remembers the latest board that outgrew one thread, since its next iteration will too.
pub(in crate::mayan::engine) fn first_solution<W: Word, C: Cpu, const K: usize>(
    context: Context<W, C, K>,
    threads: &mut [ThreadData<W>],
    needs_threads: &mut Option<Planes<W>>,
    planes: Planes<W>,
    depth: u32,
) -> SearchResult {
    let control = context.control;
    let whole = Task::whole(&context.movegen, planes, depth);

    // Step 1. Try on this thread alone.
    if *needs_threads != Some(planes) {
        let node_budget = if threads.len() > 1 { control.limits.threshold(SOLO_NODES, 2) } else { u64::MAX };
        let mut search = Search::new(context, &mut threads[0]);
        search.node_budget = node_budget;
        match search.run(&whole) {
            Err(Interrupt::Cancelled) => *needs_threads = Some(planes),
            result => return result,
        }
    }

    let nodes_before = control.nodes();
    let wanted = threads.len() * control.limits.threshold(TASKS_PER_THREAD, 2);
    // Every unfinished task comes before the solution, if there is one so far.
    let mut unfinished = vec![whole];
    let mut solution = None;
    while !unfinished.is_empty() {
        control.check()?;
        // Step 2. Split the unfinished tasks, and run the parts on all threads.
        let tasks = split(context, &mut threads[0], std::mem::take(&mut unfinished), wanted);
        let results = run_all(context, threads, &tasks);

        // Step 3. Read the results in order, as far as the first solution.
        for (task, result) in tasks.into_iter().zip(results) {
            match result.into_inner().expect("only a solution, a stop or a yield leaves later tasks unstarted") {
                Ok(None) => {}
                Ok(Some(line)) => {
                    solution = Some(line);
                    break;
                }
                Err(Interrupt::Cancelled) => unfinished.push(task),
                Err(interrupt) => return Err(interrupt),
            }
        }
    }
    // No task has the whole board for its root, so none has reported it.
    if solution.is_none() {
        context.report(std::iter::once(planes), depth, control.nodes() - nodes_before);
    }
    Ok(solution)
}

/// Starts the tasks in order, and gives the result of each that was started.
fn run_all<W: Word, C: Cpu, const K: usize>(
    context: Context<W, C, K>,
    threads: &mut [ThreadData<W>],
    tasks: &[Task<W>],
) -> Vec<OnceLock<SearchResult>> {
    let signals = Signals { earliest_solved: AtomicUsize::new(usize::MAX), has_idle_thread: AtomicBool::new(false) };
    let results = vec![OnceLock::new(); tasks.len()];
    let next = AtomicUsize::new(0);
    in_parallel(threads, |data| {
        let mut search = Search::new(context, data);
        search.signals = Some(&signals);
        loop {
            let number = next.fetch_add(1, Relaxed);
            if number >= tasks.len() || number > signals.earliest_solved.load(Relaxed) {
                break;
            }
            search.task_number = number;
            let result = search.run(&tasks[number]);
            let is_refuted = result == Ok(None);
            if matches!(result, Ok(Some(_))) {
                signals.earliest_solved.fetch_min(number, Relaxed);
            }
            results[number].set(result).expect("each task is taken once");
            if !is_refuted {
                break;
            }
        }
        signals.has_idle_thread.store(true, Relaxed);
    });
    results
}

/// Splits `tasks` into about `wanted`, in order, the earlier ones most finely. Of tasks that have the same board and
/// depth, only the first is kept.
fn split<W: Word, C: Cpu, const K: usize>(
    context: Context<W, C, K>,
    data: &mut ThreadData<W>,
    mut tasks: Vec<Task<W>>,
    wanted: usize,
) -> Vec<Task<W>> {
    let mut search = Search::new(context, data);
    for _ in 0..MAX_SPLIT_MOVES {
        let mut seen = FxHashSet::default();
        for task in std::mem::take(&mut tasks) {
            let is_solved = context.movegen.physics.is_cleared(&task.planes);
            if task.depth < MIN_SPLIT_DEPTH || is_solved || tasks.len() >= wanted {
                tasks.push(task);
                continue;
            }
            for subtask in search.split(&task) {
                if seen.insert((subtask.planes, subtask.depth)) {
                    tasks.push(subtask);
                }
            }
        }
        if tasks.len() >= wanted {
            break;
        }
    }
    tasks
}
