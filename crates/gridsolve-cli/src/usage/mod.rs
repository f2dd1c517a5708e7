//! Help and usage errors in the reader's language.
//!
//! Every help text in the program is the id of a message. They are worded only when one is about to be shown.

mod error;
mod help;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Command;
use clap::error::ErrorKind;
use gridsolve_api::Language;
pub use help::worded;

use crate::language;

/// `--lang` among arguments that clap gave up on.
fn language_flag(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<String> =
        arguments.iter().map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--").collect();
    words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--lang")? {
        "" => Language::of_locale(words.get(index + 1)?),
        rest => Language::of_locale(rest.strip_prefix('=')?),
    })
}

/// Prints the help, the version or the usage error that clap made of the `arguments` of `command`.
pub fn respond(error: &clap::Error, command: Command, arguments: &[OsString]) {
    language::choose(language_flag(arguments));
    let is_failure = error.use_stderr();
    let language = if is_failure { language::of_standard_error() } else { Language::current() };
    let text = language.during(|| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            // The error holds help in ids, so the arguments are read again by a command that has the words.
            let help = worded(help::with_arguments_first(command), "").try_get_matches_from(arguments).err();
            help.as_ref().unwrap_or(error).render().ansi().to_string()
        }
        _ if is_failure && language != Language::En => error::worded(error),
        _ => error.render().ansi().to_string(),
    });
    let _: io::Result<()> =
        if is_failure { write!(anstream::stderr(), "{text}") } else { write!(anstream::stdout(), "{text}") };
}
