//! Help in the current language. All that clap would write in English is replaced through its own settings.

use std::fmt::Display;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command};
use gridsolve_api::{Message, msg};

/// The name of the verb that clap adds.
const HELP_VERB: &str = "help";

fn word(id: impl Display, game: &str) -> String {
    Message::new(id.to_string(), vec![("game".into(), game.into())]).to_string()
}

/// Makes the help of every verb list its arguments before its options. clap orders the headings by their first use,
/// and a global flag comes before a verb's own, so a hidden one goes under that heading ahead of `--lang`.
pub fn with_arguments_first(command: Command) -> Command {
    let placeholder = Arg::new("placeholder").long("placeholder").global(true).hide(true);
    // `mut_arg` moves its flag to the end.
    command.arg(placeholder).mut_arg("lang", std::convert::identity)
}

/// `command` with words in place of its ids. `game` is the name of the command above it.
pub fn worded(mut command: Command, game: &str) -> Command {
    // This adds the deferred arguments, and clap's own.
    command.build();
    let name = command.get_name().to_owned();
    if name == HELP_VERB {
        command = command.about(msg!("usage-help-verb").to_string());
    } else if let Some(about) = command.get_about().map(|id| word(id, game)) {
        command = command.about(about);
    }
    if let Some(after) = command.get_after_help().map(|id| word(id, game)) {
        command = command.after_help(after);
    }
    let style = command.get_styles().get_usage();
    let heading = format!("{style}{}:{style:#}", msg!("usage-heading"));
    command
        .help_template(format!("{{about-with-newline}}\n{heading} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(msg!("usage-commands").to_string())
        .mut_args(|arg| worded_arg(arg, game))
        .mut_subcommands(|verb| worded(verb, &name))
}

fn worded_arg(arg: Arg, game: &str) -> Arg {
    let heading = match arg.get_help_heading() {
        Some(id) => word(id, game),
        None if arg.is_positional() || arg.is_hide_set() => msg!("usage-arguments").to_string(),
        None => msg!("usage-options").to_string(),
    };
    let arg = arg.help_heading(heading);
    let help = arg.get_help().map(|id| word(id, game)).unwrap_or_default();
    match arg.get_action() {
        ArgAction::Help if arg.get_long_help().is_some() => {
            arg.help(msg!("usage-help-short").to_string()).long_help(msg!("usage-help-long").to_string())
        }
        ArgAction::Help => arg.help(msg!("usage-help").to_string()),
        ArgAction::Version => arg.help(msg!("usage-version").to_string()),
        action if action.takes_values() => with_values(arg, help, game),
        _ => arg.help(help),
    }
}

/// Gives `arg` its `help`, followed by its variable, its default and its possible values.
fn with_values(mut arg: Arg, mut help: String, game: &str) -> Arg {
    if let Some(variable) = arg.get_env() {
        help += &format!(" {}", msg!("usage-env", variable = &*variable.to_string_lossy()));
    }
    if let Some(value) = arg.get_default_values().first() {
        help += &format!(" {}", msg!("usage-default", value = &*value.to_string_lossy()));
    }
    let values = arg.get_possible_values();
    if values.iter().any(|value| value.get_help().is_some()) {
        let mut long_help = format!("{help}\n\n{}", msg!("usage-values-heading"));
        let mut worded_values = Vec::new();
        for value in values.iter().cloned() {
            let meaning = value.get_help().map(|id| word(id, game)).unwrap_or_default();
            long_help += &format!("\n- {}: {meaning}", value.get_name());
            worded_values.push(value.help(meaning));
        }
        // The completion scripts take the meanings from the parser.
        arg = arg.long_help(long_help).value_parser(PossibleValuesParser::new(worded_values));
    }
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(PossibleValue::get_name).collect();
        help += &format!(" {}", msg!("usage-values", values = names.join(", ")));
    }
    arg.help(help).hide_env(true).hide_default_value(true).hide_possible_values(true)
}
