//! Streams cases from files through a solver, with the answers in input order.
//!
//! Cases wait in a queue until it is full or the input has to be read again, which may block. So a file is shared out
//! among threads, while a case typed at a terminal is answered at once. A case that outlasts its short turn on one
//! thread is then given all of them.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use gridsolve::text::{Case, ReadError, printable};
use gridsolve::{Limits, Stats};
use gridsolve_api::reading::{self, FrontEnd};
use gridsolve_api::{Message, msg};

use crate::console::{self, Answers};
use crate::options::SearchOptions;
use crate::{Status, interrupt};

const QUEUE_LENGTH: usize = 1024;
const LONGEST_DRAFT: usize = 4 << 10;
const SHORT_TURN: Duration = Duration::from_millis(5);
/// What the tables of all short turns may take together.
const SHORT_TURN_MEMORY: usize = 8 << 20;
/// Each keeps a memo of its own, so more would break the memory cap.
const MOST_SHORT_TURNS: usize = 16;

pub trait Solver: Send {
    fn new(limits: Limits) -> Self;
    fn stats(&self) -> Stats;
}

/// How to read one game's cases.
pub trait Game: Sync {
    type Value: Sync;
    type Solver: Solver;

    fn paths(&self) -> &[PathBuf];
    fn read<'a>(&self, input: impl Read + 'a) -> impl Iterator<Item = Result<Case<Self::Value>, ReadError>> + 'a;
}

/// Where an answer goes.
pub trait Sink: Write {
    /// Tells the user what a stopped answer has no room for.
    fn explain(&mut self, message: Message);
}

impl Sink for Answers {
    fn explain(&mut self, message: Message) {
        console::note(message);
    }
}

/// A short turn's answer. One that was stopped is thrown away, and so is one too long to hold back.
struct Draft(Vec<u8>);

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > LONGEST_DRAFT { Err(io::ErrorKind::OutOfMemory.into()) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink for Draft {
    fn explain(&mut self, _: Message) {}
}

/// What a verb does with each case.
pub trait Job<G: Game>: Sync {
    /// Whether several cases may first be tried side by side, each for a short turn.
    const TAKES_SHORT_TURNS: bool = true;

    /// Refuses a case that the verb cannot answer.
    fn admit(&self, _case: &Case<G::Value>) -> Result<(), Message> {
        Ok(())
    }

    /// Whether a blank line parts this case's answer from the one before.
    fn is_paragraph(&self, case: &Case<G::Value>) -> bool;

    fn answer(&self, solver: &mut G::Solver, case: &Case<G::Value>, out: &mut dyn Sink) -> io::Result<Status>;
}

struct Batch<'a, G: Game, J> {
    job: &'a J,
    options: &'a SearchOptions,
    threads: usize,
    solver: G::Solver,
    short_turns: Vec<G::Solver>,
    queue: Vec<Case<G::Value>>,
    has_answered: bool,
    elapsed: Duration,
    status: Status,
    output_error: Option<io::Error>,
}

pub fn run<G: Game, J: Job<G>>(game: &G, job: &J, options: &SearchOptions) -> io::Result<Status> {
    let batch = RefCell::new(Batch::<G, J> {
        job,
        options,
        threads: options.threads(),
        solver: Solver::new(options.limits()),
        short_turns: Vec::new(),
        queue: Vec::new(),
        has_answered: false,
        elapsed: Duration::ZERO,
        status: Status::Answered,
        output_error: None,
    });
    let standard_input = [PathBuf::from("-")];
    for path in if game.paths().is_empty() { &standard_input } else { game.paths() } {
        let problem = read_file(game, &batch, path).err();
        let mut batch = batch.borrow_mut();
        if !batch.drain() {
            break;
        }
        if let Some(problem) = problem {
            console::error(problem);
            batch.status = Status::BadInput;
        }
    }
    batch.into_inner().finish()
}

fn read_file<G: Game, J: Job<G>>(game: &G, batch: &RefCell<Batch<G, J>>, path: &Path) -> Result<(), Message> {
    let (name, input): (String, Box<dyn Read>) = if path == Path::new("-") {
        ("<stdin>".to_owned(), Box::new(io::stdin().lock()))
    } else {
        let name = printable(&path.to_string_lossy());
        let Some(file) = interrupt::while_waiting(|| File::open(path)) else { return Ok(()) };
        (
            name.clone(),
            Box::new(file.map_err(|error| msg!("cli-cannot-open", name = &name, why = Message::from(&error)))?),
        )
    };
    for case in game.read(Draining { input, drain: || batch.borrow_mut().drain() }) {
        let case = case.map_err(|error| reading::show(&error, &name, FrontEnd::CommandLine))?;
        let mut batch = batch.borrow_mut();
        if (batch.queue.len() == QUEUE_LENGTH || !case.warnings.is_empty()) && !batch.drain() {
            break;
        }
        case.warnings.iter().for_each(|warning| console::warning(reading::show(warning, &name, FrontEnd::CommandLine)));
        batch.job.admit(&case).map_err(|problem| problem.at(&case.place, &name))?;
        batch.queue.push(case);
    }
    Ok(())
}

/// Input that has the queue answered before each read, and fails once the run is over.
struct Draining<R, F> {
    input: R,
    drain: F,
}

impl<R: Read, F: FnMut() -> bool> Read for Draining<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = (self.drain)().then(|| interrupt::while_waiting(|| self.input.read(buffer)));
        read.flatten().unwrap_or_else(|| Err(io::Error::other("the run is over")))
    }
}

impl<G: Game, J: Job<G>> Batch<'_, G, J> {
    /// Answers the queue, and tells whether the run goes on.
    fn drain(&mut self) -> bool {
        let (queue, start) = (std::mem::take(&mut self.queue), Instant::now());
        if self.output_error.is_none() {
            self.output_error = self.answer(&queue).and_then(|()| Answers.flush()).err();
        }
        self.elapsed += start.elapsed();
        self.output_error.is_none() && !interrupt::happened()
    }

    fn answer(&mut self, mut cases: &[Case<G::Value>]) -> io::Result<()> {
        while !cases.is_empty() && !interrupt::happened() {
            let is_shared = J::TAKES_SHORT_TURNS && self.threads > 1 && cases.len() > 1;
            let answers = if is_shared { self.take_short_turns(cases) } else { vec![None] };
            for (case, answer) in cases.iter().zip(&answers) {
                if answer.is_none() && interrupt::happened() {
                    return Ok(());
                }
                if std::mem::replace(&mut self.has_answered, true) && self.job.is_paragraph(case) {
                    writeln!(Answers)?;
                }
                match answer {
                    Some(text) => Answers.write_all(text)?,
                    None => self.status = self.status.max(self.job.answer(&mut self.solver, case, &mut Answers)?),
                }
            }
            cases = &cases[answers.len()..];
        }
        Ok(())
    }

    /// The answers to a leading stretch of `cases`, up to about the first that needs more than a short turn.
    fn take_short_turns(&mut self, cases: &[Case<G::Value>]) -> Vec<Option<Vec<u8>>> {
        if self.short_turns.is_empty() {
            let count = self.threads.min(MOST_SHORT_TURNS);
            let turn = self.options.time_limit.map_or(SHORT_TURN, |limit| limit.min(SHORT_TURN));
            let limits =
                self.options.limits().threads(1).time(turn).memory(self.options.memory.min(SHORT_TURN_MEMORY) / count);
            self.short_turns.resize_with(count, || Solver::new(limits.clone()));
        }
        let (job, next, end) = (self.job, AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let take_turns = |solver: &mut G::Solver| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&i| i < end.load(Relaxed));
            let answer = |index: usize| {
                let mut draft = Draft(Vec::new());
                let is_answered = matches!(job.answer(solver, &cases[index], &mut draft), Ok(Status::Answered));
                if !is_answered {
                    end.fetch_min(index, Relaxed);
                }
                (index, is_answered.then_some(draft.0))
            };
            indices.map(answer).collect::<Vec<_>>()
        };
        let taken: Vec<_> = std::thread::scope(|scope| {
            let (own, others) = self.short_turns.split_at_mut(1);
            let spawn = |solver| std::thread::Builder::new().spawn_scoped(scope, || take_turns(solver)).ok();
            let threads: Vec<_> = others.iter_mut().take(cases.len() - 1).filter_map(spawn).collect();
            let own = take_turns(&mut own[0]);
            threads.into_iter().filter_map(|thread| thread.join().ok()).flatten().chain(own).collect()
        });
        let mut answers = vec![None; taken.iter().map(|&(index, _)| index + 1).max().unwrap_or(1)];
        taken.into_iter().for_each(|(index, answer)| answers[index] = answer);
        answers
    }

    fn finish(self) -> io::Result<Status> {
        if let Some(error) = self.output_error {
            return Err(error);
        }
        let mut stats = self.solver.stats();
        stats.nodes += self.short_turns.iter().map(|solver| solver.stats().nodes).sum::<u64>();
        stats.elapsed = self.elapsed;
        self.options.report(stats);
        Ok(if interrupt::happened() { Status::Interrupted } else { self.status })
    }
}
