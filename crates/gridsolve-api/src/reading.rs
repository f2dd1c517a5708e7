//! The words for the readers' errors and warnings.

use gridsolve::text::{Place, ReadError, Remedy};

use crate::{Message, msg};

/// Where a user would ask for a remedy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    /// With the command line's options.
    #[default]
    CommandLine,
    /// With the page's controls.
    Page,
}

/// An error in an input file, for a verb that has no option to read the file in another way.
#[derive(Clone, Debug)]
pub struct InputError {
    /// What is wrong.
    pub problem: Message,
    /// Where it is.
    pub place: Place,
}

impl From<ReadError> for InputError {
    fn from(error: ReadError) -> InputError {
        InputError { problem: with_note(&error), place: error.place().clone() }
    }
}

/// [`ReadError::show`] as a message, with the remedy and the place in the front end's terms. The page names the
/// source itself.
pub fn show(error: &ReadError, source: &str, front_end: FrontEnd) -> Message {
    let problem = with_note(error);
    let message = match error.remedy().map(|remedy| advice(remedy, front_end)) {
        None => problem,
        // The note helps to judge the remedy, and so comes before it.
        Some(note) if error.note().is_some() => msg!("reading-with-note", problem, note),
        Some(remedy) => msg!("reading-with-remedy", problem, remedy),
    };
    match front_end {
        FrontEnd::CommandLine => message.at(error.place(), source),
        FrontEnd::Page => message.on_line(error.place()),
    }
}

fn with_note(error: &ReadError) -> Message {
    let problem = Message::from(error.kind());
    match error.note() {
        Some(note) => msg!("reading-with-note", problem, note = Message::from(note)),
        None => problem,
    }
}

/// How to ask for `remedy` at a front end.
pub fn advice(remedy: Remedy, front_end: FrontEnd) -> Message {
    let means = match front_end {
        FrontEnd::CommandLine => "flag",
        FrontEnd::Page => "control",
    };
    Message::new(format!("reading-{means}-{}", <&str>::from(remedy)), Vec::new())
}
