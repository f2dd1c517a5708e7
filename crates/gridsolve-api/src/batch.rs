//! The batch runner of the command line and of Python: it shares cases among threads, and answers them in order.
//!
//! Most cases of a large batch are quick, so each is first tried for a short turn on one thread, side by side with
//! the others. A case that outlasts its turn is then given all the threads.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use gridsolve::{Limits, Stats};

use crate::game::Game;

const SHORT_TURN: Duration = Duration::from_millis(5);
/// The bytes that the tables of all short turns may take together.
const SHORT_TURN_MEMORY: usize = 8 << 20;
/// Each short turn's solver keeps a memo of its own, so more of them would break the memory cap.
const MOST_SHORT_TURNS: usize = 16;

/// The limits on each case, with those that a batch has to divide set apart.
#[derive(Clone)]
pub struct Budget {
    /// The threads of the whole batch.
    pub threads: usize,
    /// The time limit of each case.
    pub time: Option<Duration>,
    /// The bytes that the tables may take.
    pub memory: usize,
    /// The flag that stops the running case, and keeps others from starting.
    pub cancel: Arc<AtomicBool>,
    /// The other limits, which every solver takes as they are.
    pub others: Limits,
}

impl Budget {
    /// The limits of a case that has the whole budget.
    pub fn limits(&self) -> Limits {
        self.others.clone().threads(self.threads).time(self.time).memory(self.memory).cancel_on(self.cancel.clone())
    }
}

/// Answers the case at an index in a short turn. It gives `None` if the answer is stopped, or otherwise unfit to keep.
pub type Attempt<'a, S> = dyn Fn(&mut S, usize) -> Option<Vec<u8>> + Sync + 'a;

/// How a case stands when it is next in order.
pub enum Next<'a, S> {
    /// Its short turn gave this answer.
    Answered(Vec<u8>),
    /// It is still to be answered, with this solver, which has the whole budget.
    Open(&'a mut S),
}

/// Takes the case at an index once all before it have been delivered, and tells whether the batch goes on.
pub type Deliver<'a, S> = dyn FnMut(usize, Next<S>) -> ControlFlow<()> + 'a;

/// The solvers of a batch, which keep their tables from one run to the next.
pub struct Batch<G: Game> {
    budget: Budget,
    solver: G::Solver,
    /// A solver for each thread of the short turns; empty until a run has several cases.
    short_turn_solvers: Vec<G::Solver>,
}

impl<G: Game> Batch<G> {
    /// A batch that keeps to `budget`.
    pub fn new(budget: Budget) -> Batch<G> {
        Batch { solver: G::solver(budget.limits()), budget, short_turn_solvers: Vec::new() }
    }

    /// The work of the main solver, with the nodes of the short turns added.
    pub fn stats(&self) -> Stats {
        let mut stats = G::stats(&self.solver);
        stats.nodes += self.short_turn_solvers.iter().map(|solver| G::stats(solver).nodes).sum::<u64>();
        stats
    }

    /// Delivers the cases `0..count` in order. Without an `attempt` there are no short turns. Once the batch is
    /// cancelled, it delivers only the answers that it already has, up to the first gap.
    pub fn run(&mut self, count: usize, attempt: Option<&Attempt<G::Solver>>, deliver: &mut Deliver<G::Solver>) {
        let mut index = 0;
        while index < count && !self.is_cancelled() {
            let answers = match attempt {
                Some(attempt) if self.budget.threads > 1 && count - index > 1 => {
                    self.short_turns(index..count, attempt)
                }
                _ => vec![None],
            };
            for answer in answers {
                let next = match answer {
                    Some(answer) => Next::Answered(answer),
                    None if self.is_cancelled() => return,
                    None => Next::Open(&mut self.solver),
                };
                if deliver(index, next).is_break() {
                    return;
                }
                index += 1;
            }
        }
    }

    fn is_cancelled(&self) -> bool {
        self.budget.cancel.load(Relaxed)
    }

    fn start_short_turn_solvers(&mut self) {
        let count = self.budget.threads.min(MOST_SHORT_TURNS);
        let time = self.budget.time.map_or(SHORT_TURN, |limit| limit.min(SHORT_TURN));
        let memory = self.budget.memory.min(SHORT_TURN_MEMORY) / count;
        let limits = self.budget.limits().threads(1).time(time).memory(memory);
        self.short_turn_solvers.resize_with(count, || G::solver(limits.clone()));
    }

    /// The answers to a prefix of `cases`, which ends at or soon after the first that needs more than a short turn.
    fn short_turns(&mut self, cases: Range<usize>, attempt: &Attempt<G::Solver>) -> Vec<Option<Vec<u8>>> {
        if self.short_turn_solvers.is_empty() {
            self.start_short_turn_solvers();
        }
        let cancel = &self.budget.cancel;
        let next = AtomicUsize::new(cases.start);
        // No turn starts past a case that has outlasted its own, since all that follows has to wait for that one.
        let end = AtomicUsize::new(cases.end);
        let take_turns = |solver: &mut G::Solver| {
            let mut answered = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= end.load(Relaxed) || cancel.load(Relaxed) {
                    return answered;
                }
                let answer = attempt(solver, index);
                if answer.is_none() {
                    end.fetch_min(index, Relaxed);
                }
                answered.push((index, answer));
            }
        };
        let (own, others) = self.short_turn_solvers.split_first_mut().expect("a batch has a thread");
        let answered = std::thread::scope(|scope| {
            // The turns of a thread that cannot start are taken by the others.
            let spawn = |solver| std::thread::Builder::new().spawn_scoped(scope, || take_turns(solver)).ok();
            let threads: Vec<_> = others.iter_mut().take(cases.len() - 1).filter_map(spawn).collect();
            let mut answered = take_turns(own);
            for thread in threads {
                answered.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            answered
        });
        let last = answered.iter().map(|&(index, _)| index).max().unwrap_or(cases.start);
        let mut answers = vec![None; last + 1 - cases.start];
        for (index, answer) in answered {
            answers[index - cases.start] = answer;
        }
        answers
    }
}
