//! `--journal`, and `join`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use clap::Args;
use gridsolve_api::{Code, Error, msg};
use gridsolve_journal::{Journal, Journaled};

use crate::console::{self, Answers};
use crate::interrupt;
use crate::status::Status;

#[derive(Args)]
pub struct JournalOption {
    #[arg(long, value_name = "FILE", help = "help-journal")]
    journal: Option<PathBuf>,
    /// Set by the first case, since a journal is for one.
    #[arg(skip)]
    has_case: AtomicBool,
}

impl JournalOption {
    /// Refuses a second case.
    pub fn check(&self) -> Result<(), Error> {
        if self.journal.is_some() && self.has_case.swap(true, Relaxed) {
            Err(Error::new(Code::BadRequest, msg!("journal-second-case")))
        } else {
            Ok(())
        }
    }

    /// Runs `answer` with the problem's journal, if there is one. A failure to write it is reported at once and in the
    /// exit status, but the search goes on, since it may be days old.
    pub fn around<P: Journaled>(
        &self,
        problem: &P,
        solver: &mut P::Solver,
        answer: impl FnOnce(&mut P::Solver) -> io::Result<Status>,
    ) -> io::Result<Status> {
        let Some(path) = &self.journal else { return answer(solver) };
        interrupt::outlive_file_size_limit();
        let journal = Journal::open(path, problem, |error| console::error(error)).map_err(io::Error::other)?;
        problem.load_claims(solver, &journal.known, journal.sink(), P::LEAST_COST);
        let status = answer(solver)?;
        Ok(if journal.save().is_ok() { status } else { Status::BadInput })
    }
}

#[derive(Args)]
pub struct Join {
    #[arg(long, value_name = "FILE", help = "help-join-into")]
    into: PathBuf,
    #[arg(value_name = "JOURNAL", required = true, help = "help-join-journals")]
    journals: Vec<PathBuf>,
}

impl Join {
    pub fn run(&self) -> Result<ExitCode> {
        interrupt::outlive_file_size_limit();
        let count = gridsolve_journal::join(&self.into, &self.journals)?;
        writeln!(Answers, "{}", msg!("journal-joined", count))?;
        Ok(ExitCode::SUCCESS)
    }
}
