//! clap's usage errors, worded from their kinds and contexts in the languages that it does not speak.

use std::error::Error;

use anstyle::AnsiColor;
use clap::error::{ContextKind, ErrorKind};
use gridsolve::text::printable;
use gridsolve_api::{Message, msg};

use crate::console;

pub fn worded(error: &clap::Error) -> String {
    let mut text = console::labelled(AnsiColor::Red, msg!("cli-error"), cause(error));
    if let Some(values) = context(error, ContextKind::ValidValue) {
        text += &format!("\n  {}", msg!("usage-values", values));
    }
    let suggestions = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    if let Some(similar) = suggestions.into_iter().find_map(|kind| context(error, kind)) {
        text += &format!("\n\n  {}", msg!("usage-similar", similar));
    }
    format!("{text}\n\n{}\n", msg!("usage-try-help"))
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
}

fn cause(error: &clap::Error) -> Message {
    let [arg, value, other, verb] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg, ContextKind::InvalidSubcommand]
            .map(|kind| context(error, kind).unwrap_or_default());
    match (error.kind(), error.source()) {
        (ErrorKind::ValueValidation, Some(why)) => msg!("usage-refused-value", arg, value, why = reason(why)),
        (ErrorKind::InvalidValue, _) if value.is_empty() => msg!("usage-missing-value", arg),
        (ErrorKind::InvalidValue | ErrorKind::TooManyValues, _) => msg!("usage-invalid-value", arg, value),
        (ErrorKind::UnknownArgument, _) => msg!("usage-unknown-argument", arg),
        (ErrorKind::InvalidSubcommand, _) => msg!("usage-unknown-verb", verb),
        (ErrorKind::MissingSubcommand, _) => msg!("usage-missing-verb", verb),
        (ErrorKind::MissingRequiredArgument, _) => msg!("usage-missing-argument", arg),
        (ErrorKind::ArgumentConflict, _) if arg == other => msg!("usage-repeated", arg),
        (ErrorKind::ArgumentConflict, _) => msg!("usage-conflict", arg, other),
        (ErrorKind::InvalidUtf8, _) => msg!("usage-not-text"),
        _ => msg!("usage-wrong"),
    }
}

/// Why a value was refused. The program's own parsers give a message, and clap's only refuse integers.
fn reason(why: &(dyn Error + 'static)) -> Message {
    why.downcast_ref().cloned().unwrap_or_else(|| msg!("usage-expected-integer"))
}
