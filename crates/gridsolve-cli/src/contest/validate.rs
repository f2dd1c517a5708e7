//! `validate`, with the statuses of a testlib or a Kattis input validator.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use gridsolve_judge::{Contest, Violation};

use super::{read, shown};
use crate::console;

#[derive(Args)]
pub struct Validate {
    /// The input file; none, or -, is standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,
    /// Exit with 42 for a valid file and 43 for any other, instead of 0 and 3
    #[arg(long)]
    kattis: bool,
}

impl Validate {
    pub fn run<C: Contest>(&self) -> ExitCode {
        let name = shown(&self.file);
        let placed = |Violation { line, column, message }| format!("{name}:{line}:{column}: {message}");
        let complaints = match read(&self.file) {
            Ok(bytes) => C::violations(&bytes).into_iter().map(placed).collect(),
            Err(message) => vec![message],
        };
        for complaint in &complaints {
            console::note(format_args!("FAIL {complaint}"));
        }
        let [valid, invalid] = if self.kattis { [42, 43] } else { [0, 3] };
        if complaints.is_empty() {
            console::note(format_args!("ok {name} is valid"));
        }
        ExitCode::from(if complaints.is_empty() { valid } else { invalid })
    }
}
