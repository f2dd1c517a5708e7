//! What the verbs that make boards share.

use std::io::Write;

use anyhow::Result;
use gridsolve_api::{Code, Error, Message};

use crate::console::{self, Answers};
use crate::interrupt;
use crate::status::Status;

/// Calls `write` with each index below `count`, until it fails or a signal comes.
pub fn repeat(count: u64, write: &mut dyn FnMut(u64) -> Result<()>) -> Result<()> {
    (0..count).take_while(|_| !interrupt::happened()).try_for_each(write)
}

/// The status of a run that came to `end`. If a limit stopped it, the message goes through `advise` to the user.
pub fn status(end: Result<()>, advise: &dyn Fn(Message) -> Message) -> Result<Status> {
    Answers.flush()?;
    if interrupt::happened() {
        return Ok(Status::Interrupted);
    }
    let Err(error) = end else { return Ok(Status::Answered) };
    match error.downcast_ref() {
        Some(Error { code: Code::Stopped, message, .. }) => {
            console::error(advise(message.clone()));
            Ok(Status::Stopped)
        }
        _ => Err(error),
    }
}
