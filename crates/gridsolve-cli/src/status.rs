//! How a run ended, and the exit status that says so.

use std::process::ExitCode;

use crate::interrupt;

/// How a run ended. Where several apply, the later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered,
    Stopped,
    BadInput,
    Interrupted,
}

impl Status {
    pub fn stopped_if(stopped: bool) -> Status {
        if stopped { Status::Stopped } else { Status::Answered }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(match status {
            Status::Answered => 0,
            Status::BadInput => 2,
            Status::Stopped => 3,
            Status::Interrupted => interrupt::exit_status(),
        })
    }
}
