//! Chooses the language. Unless one is asked for, only a terminal gets the system's, so that scripts read English.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;

use gridsolve_api::{Language, Message, msg};

static ASKED: OnceLock<Option<Language>> = OnceLock::new();

pub fn parse(code: &str) -> Result<Language, Message> {
    Language::of_locale(code).ok_or_else(|| msg!("usage-expected-language"))
}

/// Follows `--lang`, or else `GRIDSOLVE_LANG`.
pub fn choose(flag: Option<Language>) {
    ASKED.get_or_init(|| flag.or_else(|| Language::of_locale(&std::env::var("GRIDSOLVE_LANG").ok()?)));
    of_stream(|| io::stdout().is_terminal() && io::stderr().is_terminal()).set_default();
}

/// A person still reads the errors of `gridsolve ... > answers.txt`.
pub fn of_standard_error() -> Language {
    of_stream(|| io::stderr().is_terminal())
}

/// A page is read by a person, wherever the streams go.
pub fn of_person() -> Language {
    of_stream(|| true)
}

fn of_stream(is_terminal: impl FnOnce() -> bool) -> Language {
    let of_system = || Language::of_locale(&is_terminal().then(sys_locale::get_locale)??);
    ASKED.get().copied().flatten().or_else(of_system).unwrap_or_default()
}
