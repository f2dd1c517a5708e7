//! `validate`, with the arguments and statuses of a testlib or a Kattis input validator.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gridsolve_api::msg;
use gridsolve_judge::{Contest, Violation};

use super::check::TestGroup;
use super::files::{read, shown};
use super::save::SaveOptions;
use crate::console;

/// How a validator ends.
struct Statuses {
    valid: u8,
    invalid: u8,
}

const KATTIS: Statuses = Statuses { valid: 42, invalid: 43 };
const TESTLIB: Statuses = Statuses { valid: 0, invalid: 3 };

#[derive(Args)]
pub struct Validate {
    #[arg(value_name = "FILE", help = "help-contest-validate-files")]
    files: Vec<PathBuf>,
    #[arg(long, help = "help-contest-validate-kattis")]
    kattis: bool,
    #[command(flatten)]
    _polygon: TestGroup,
    #[arg(long = "testOverviewLogFileName", value_name = "FILE", help = "help-contest-validate-overview")]
    overview: Option<PathBuf>,
    #[command(flatten)]
    saving: SaveOptions,
    #[arg(long = "testMarkupFileName", hide = true)]
    _markup: Option<PathBuf>,
    #[arg(long = "testCase", hide = true)]
    _case: Option<String>,
    #[arg(long = "testCaseFileName", hide = true)]
    _case_file: Option<PathBuf>,
}

impl Validate {
    pub fn run<C: Contest>(&self) -> ExitCode {
        // Kattis passes on a package's flags, such as `max_n=5`.
        let is_flag = |path: &Path| self.kattis && path.to_string_lossy().contains('=') && !path.exists();
        let mut paths: Vec<&Path> = self.files.iter().map(PathBuf::as_path).filter(|path| !is_flag(path)).collect();
        if paths.is_empty() {
            paths.push(Path::new("-"));
        }
        let saver = self.saving.protecting(&paths);
        let mut failures = paths.into_iter().filter(|path| !is_valid::<C>(path)).count();
        match self.overview.as_ref().map_or(Ok(None), |path| saver.save(path, b"")) {
            Ok(note) => note.iter().for_each(console::note),
            Err(why) => {
                console::note(format_args!("FAIL {why}"));
                failures += 1;
            }
        }
        let statuses = if self.kattis { KATTIS } else { TESTLIB };
        ExitCode::from(if failures == 0 { statuses.valid } else { statuses.invalid })
    }
}

/// Validates one file, and says on standard error what it finds.
fn is_valid<C: Contest>(path: &Path) -> bool {
    let file = shown(path);
    let placed = |Violation { line, column, message }| format!("{file}:{line}:{column}: {message}");
    let complaints = match read(path) {
        Ok(bytes) => C::violations(&bytes).into_iter().map(placed).collect(),
        Err(message) => vec![message.to_string()],
    };
    for complaint in &complaints {
        console::note(format_args!("FAIL {complaint}"));
    }
    if complaints.is_empty() {
        console::note(format_args!("ok {}", msg!("contest-valid", file)));
    }
    complaints.is_empty()
}
