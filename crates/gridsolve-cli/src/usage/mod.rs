//! Reads the arguments, or else gives help or a usage error in the reader's language.
//!
//! Every help text in the program is the id of a message. They are worded only when one is about to be shown.

mod error;
mod help;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Command, CommandFactory, Parser};
use gridsolve_api::Language;

use crate::{Cli, Status, language};

/// The arguments, or the status to end with once they have been answered or refused.
pub fn parse(arguments: &[OsString]) -> Result<Cli, ExitCode> {
    let cli = Cli::try_parse_from(arguments).map_err(|error| {
        language::choose(language_flag(arguments));
        respond(error, arguments)
    })?;
    language::choose(cli.lang);
    Ok(cli)
}

/// The whole command, with its help in words.
pub fn command() -> Command {
    help::worded(Cli::command(), "")
}

/// `--lang` among arguments that clap gave up on.
fn language_flag(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<String> =
        arguments.iter().map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--").collect();
    words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => Language::of_locale(words.get(index + 1)?),
        rest => Language::of_locale(rest.strip_prefix('=')?),
    })
}

fn respond(error: clap::Error, arguments: &[OsString]) -> ExitCode {
    let is_failure = error.use_stderr();
    let language = if is_failure { language::of_standard_error() } else { Language::current() };
    let text = language.during(|| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => help::with_stock_phrases(
            command().try_get_matches_from(arguments).err().unwrap_or(error).render().ansi().to_string(),
        ),
        _ if is_failure && language != Language::En => error::worded(&error),
        _ => error.render().ansi().to_string(),
    });
    let _: io::Result<()> =
        if is_failure { write!(anstream::stderr(), "{text}") } else { write!(anstream::stdout(), "{text}") };
    if is_failure {
        crate::contest::usage_status(arguments).unwrap_or(Status::BadInput.into())
    } else {
        ExitCode::SUCCESS
    }
}
