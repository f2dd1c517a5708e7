//! Streams cases from files through the batch runner, and writes the answers in input order.
//!
//! Cases wait in a queue until it is full or the input has to be read again, which may block. So a file is shared out
//! among threads, while a case typed at a terminal is answered at once.
//!
//! A verb comes here as `dyn Job`, so that this is compiled once for each game and not for each verb.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use gridsolve::text::{Case, printable};
use gridsolve_api::batch::{Attempt, Batch, Next};
use gridsolve_api::reading::{self, FrontEnd};
use gridsolve_api::{Error, Game, Message, msg};

use crate::console::{self, Answers};
use crate::interrupt;
use crate::options::SearchOptions;
use crate::status::Status;

const QUEUE_LENGTH: usize = 1024;
/// The most bytes of an answer that are held back while earlier cases run.
const LONGEST_DRAFT: usize = 4 << 10;

/// A game's flags for where its cases are and how they are read.
pub trait Input: Args + Sync {
    type Game: Game;

    fn paths(&self) -> &[PathBuf];
    fn options(&self) -> <Self::Game as Game>::ReadOptions;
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
#[derive(Default)]
struct Draft {
    text: Vec<u8>,
    /// Whether it came with a note for standard error. It is then made again in its turn, so that the note is told.
    has_note: bool,
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.text.len() > LONGEST_DRAFT { Err(io::ErrorKind::OutOfMemory.into()) } else { self.text.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Sink for Draft {
    fn explain(&mut self, _: Message) {
        self.has_note = true;
    }
}

/// What a verb does with each case.
pub trait Job<G: Game>: Sync {
    /// The request's `Query::IS_EXACT`.
    fn is_exact(&self) -> bool {
        true
    }

    /// Refuses a case that the verb cannot answer.
    fn check(&self, board: &G::Board) -> Result<(), Error>;

    /// Whether a blank line parts this case's answer from the one before.
    fn is_paragraph(&self, _: &Case<G::Board>) -> bool {
        false
    }

    fn answer(&self, solver: &mut G::Solver, case: &Case<G::Board>, out: &mut dyn Sink) -> io::Result<Status>;
}

/// Answers every case of `input`.
pub fn run<I: Input>(input: &I, job: &dyn Job<I::Game>, options: &SearchOptions) -> io::Result<Status> {
    let queue = RefCell::new(Queue {
        job,
        batch: Batch::new(options.budget()),
        cases: Vec::new(),
        has_answered: false,
        elapsed: Duration::ZERO,
        status: Status::Answered,
        output_error: None,
    });
    let standard_input = [PathBuf::from("-")];
    for path in if input.paths().is_empty() { &standard_input } else { input.paths() } {
        let read = read_file(path, input.options(), &queue);
        let mut queue = queue.borrow_mut();
        if !queue.drain() {
            break;
        }
        if let Err(problem) = read {
            console::error(problem);
            queue.status = Status::BadInput;
        }
    }
    queue.into_inner().finish(options)
}

/// Queues the cases of one file, up to its first error.
fn read_file<G: Game>(path: &Path, options: G::ReadOptions, queue: &RefCell<Queue<G>>) -> Result<(), Message> {
    let is_standard_input = path == Path::new("-");
    let name = if is_standard_input { "<stdin>".to_owned() } else { printable(&path.to_string_lossy()) };
    let input: Box<dyn Read> = if is_standard_input {
        Box::new(io::stdin().lock())
    } else {
        let Some(file) = interrupt::while_waiting(|| File::open(path)) else { return Ok(()) };
        Box::new(file.map_err(|error| msg!("cli-cannot-open", name = &name, why = Message::from(&error)))?)
    };
    let mut input = Draining { input, drain: &|| queue.borrow_mut().drain() };
    for case in G::read(&mut input, options) {
        let case = case.map_err(|error| reading::show(&error, &name, FrontEnd::CommandLine))?;
        let mut queue = queue.borrow_mut();
        // A warning comes after the answers to the cases before it.
        let must_drain = queue.cases.len() == QUEUE_LENGTH || !case.warnings.is_empty();
        if must_drain && !queue.drain() {
            break;
        }
        for warning in &case.warnings {
            console::warning(reading::show(warning, &name, FrontEnd::CommandLine));
        }
        queue.job.check(&case.value).map_err(|error| error.message.at(&case.place, &name))?;
        queue.cases.push(case);
    }
    Ok(())
}

/// Input that has the queue answered before each read, and fails once the run is over.
struct Draining<'a> {
    input: Box<dyn Read>,
    drain: &'a dyn Fn() -> bool,
}

impl Read for Draining<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = if (self.drain)() { interrupt::while_waiting(|| self.input.read(buffer)) } else { None };
        read.unwrap_or_else(|| Err(io::Error::other("the run is over")))
    }
}

/// The cases that have been read and not yet answered, and how the run stands.
struct Queue<'a, G: Game> {
    job: &'a dyn Job<G>,
    batch: Batch<G>,
    cases: Vec<Case<G::Board>>,
    has_answered: bool,
    /// The time spent on answers, without the waits for input.
    elapsed: Duration,
    status: Status,
    /// The first failure to answer, which ends the run.
    output_error: Option<io::Error>,
}

impl<G: Game> Queue<'_, G> {
    /// Answers the queue, and tells whether the run goes on.
    fn drain(&mut self) -> bool {
        let start = Instant::now();
        let cases = std::mem::take(&mut self.cases);
        if self.output_error.is_none() {
            self.output_error = self.answer(&cases).and_then(|()| Answers.flush()).err();
        }
        self.elapsed += start.elapsed();
        self.output_error.is_none() && !interrupt::happened()
    }

    fn answer(&mut self, cases: &[Case<G::Board>]) -> io::Result<()> {
        let job = self.job;
        let attempt: &Attempt<G::Solver> = &|solver, index| {
            let mut draft = Draft::default();
            let status = job.answer(solver, &cases[index], &mut draft);
            (matches!(status, Ok(Status::Answered)) && !draft.has_note).then_some(draft.text)
        };
        let mut write = |case, next: Next<G::Solver>| {
            if self.has_answered && job.is_paragraph(case) {
                writeln!(Answers)?;
            }
            self.has_answered = true;
            match next {
                Next::Answered(text) => Answers.write_all(&text)?,
                Next::Open(solver) => self.status = self.status.max(job.answer(solver, case, &mut Answers)?),
            }
            Ok(())
        };
        let mut written = Ok(());
        self.batch.run(cases.len(), job.is_exact().then_some(attempt), &mut |index, next| {
            written = write(&cases[index], next);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written
    }

    fn finish(self, options: &SearchOptions) -> io::Result<Status> {
        if let Some(error) = self.output_error {
            return Err(error);
        }
        let mut stats = self.batch.stats();
        stats.elapsed = self.elapsed;
        options.report(stats);
        Ok(if interrupt::happened() { Status::Interrupted } else { self.status })
    }
}
