//! The contest verbs, run as a user runs them, against the program in `contestant/`.

mod building;
mod check;
mod explain;
#[path = "../cli/folder.rs"]
mod folder;
mod grade;
mod package;
mod report;
mod running;
mod saving;
mod stress;
mod symptoms;
mod test_set;
mod validate;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::folder::TestFolder;

const MAYAN_MISREADINGS: [&str; 5] =
    ["no-equal-swaps", "left-before-right", "fewer-moves", "no-left-beside-equal", "eighth-number-unread"];
const MAYAN_BUGS: [&str; 10] = [
    "gravity-once",
    "no-cascade",
    "clears-in-mid-fall",
    "only-three-cleared",
    "crossing-runs-lost",
    "counts-divide-by-three",
    "colour-ten-as-one",
    "coordinates-from-one",
    "left-drop-as-right",
    "extra-text",
];
const STAKE_BUGS: [&str; 4] = ["best-starts-at-zero", "last-group", "edge-missed", "extra-text"];
const STAKE_MISREADINGS: [&str; 8] = [
    "zero-always-moves",
    "sides-swapped",
    "side-from-empty-cells",
    "margin-of-zero",
    "last-best-move",
    "columns-first",
    "corners-joined",
    "bounds-as-exact",
];

/// The path of the built contestant.
static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/contest/contestant/main.rs");
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("contestant{}", std::env::consts::EXE_SUFFIX);
    let built = folder.path().join(&name);
    let status = Command::new("rustc").args(["-O", "--edition=2024", "-o"]).arg(&built).arg(source).status();
    assert!(status.unwrap().success());
    // Renaming it into place leaves another test process's copy whole.
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::rename(built, &binary).unwrap();
    binary.into_os_string().into_string().unwrap()
});

/// Waits for a condition, however busy the machine is, and says whether it came true.
#[cfg(unix)]
fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..12_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    })
}

/// How a run of gridsolve ended, and what it printed.
#[derive(Debug)]
struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl TestFolder {
    /// The sorted names of what a folder holds.
    fn names(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The command for gridsolve with `words`, of which `CONTESTANT` stands for that program.
    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridsolve"));
        command.args(words.split_whitespace().map(|word| if word == "CONTESTANT" { &CONTESTANT } else { word }));
        command.current_dir(&self.0).env("NO_COLOR", "1").stdin(Stdio::null());
        command
    }

    fn run(&self, words: &str) -> Ran {
        Ran::of(&mut self.command(words))
    }
}

impl Ran {
    fn of(command: &mut Command) -> Ran {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// Each line of standard output, as JSON.
    fn rows(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}"))).collect()
    }
}
