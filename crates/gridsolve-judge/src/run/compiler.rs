//! Runs a compiler within limits, and keeps what it prints.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Result;
use gridsolve_api::{Message, msg};
use tempfile::TempDir;

use super::build::Builder;
use super::process::{self, Ending, ProcessGroup};
use super::setup::Usage;
use crate::output::read_start;

const COMPILER_LIMITS: Usage = Usage { time: Duration::from_secs(60), memory: 2 << 30 };

/// One run of a compiler.
pub(super) struct Compilation {
    pub compiler: OsString,
    pub log: String,
    /// Why it failed, if it did.
    pub failure: Option<Message>,
    /// Whether the compiler ran to its end and refused the source, which another standard may mend.
    pub is_rejected: bool,
    pub time: Duration,
}

impl Builder<'_> {
    pub fn compile(&self, words: &[OsString]) -> Result<Compilation> {
        let log_path = self.scratch.join("compiler.log");
        let log = File::create(&log_path)?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        let mut temporary = None;
        if cfg!(windows) {
            command.current_dir(self.scratch);
            temporary = ascii_temporary_folder();
            // The parts of a compiler that is not on `PATH` look there for the libraries beside it.
            let own_folder = Path::new(&words[0]).parent().filter(|folder| folder.is_absolute());
            let search_path = env::var_os("PATH").unwrap_or_default();
            let folders = own_folder.map(Path::to_owned).into_iter().chain(env::split_paths(&search_path));
            command.env("PATH", env::join_paths(folders).unwrap_or_else(|_| search_path.clone()));
        }
        if let Some(folder) = &temporary {
            command.env("TMP", folder.path()).env("TEMP", folder.path());
        }
        let mut is_rejected = false;
        let mut time = Duration::ZERO;
        let failure = match ProcessGroup::spawn(&mut command) {
            Err(error) if cfg!(windows) && self.language.variables().is_some() => {
                Some(msg!("run-no-compiler-windows", why = Message::from(&error)))
            }
            Err(error) => Some(msg!("run-no-compiler", why = Message::from(&error))),
            Ok(compiler) => match compiler.wait(COMPILER_LIMITS, &self.setup.stop, |_| None)? {
                (Ending::Exited(status), usage) => {
                    time = usage.time;
                    is_rejected = !status.success();
                    is_rejected.then(|| process::describe(status))
                }
                (_, usage) => {
                    time = usage.time;
                    Some(msg!("run-compiler-limits"))
                }
            },
        };
        Ok(Compilation { compiler: words[0].clone(), log: read_start(&log_path)?, failure, is_rejected, time })
    }
}

/// A folder for a Windows compiler's own temporary files, which it always names by their whole path. The user's
/// temporary folder is taken if its path is ASCII, and otherwise one that the system shares.
fn ascii_temporary_folder() -> Option<TempDir> {
    let system = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let shared = env::var_os("ProgramData").map(PathBuf::from);
    let parents = [Some(env::temp_dir()), system, shared].into_iter().flatten();
    parents.filter(|parent| parent.as_os_str().is_ascii()).find_map(|it| TempDir::with_prefix_in("gridsolve-", it).ok())
}
