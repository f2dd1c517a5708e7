//! Someone's program in the judge's format.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Runs `program` on each input. Returns the time taken, and how many of the answers it gives differently.
pub fn run(program: &Path, runs: &[(String, Vec<String>)]) -> Result<(Duration, usize)> {
    let start = Instant::now();
    let mut differing = 0;
    for (input, answers) in runs {
        let spawned = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot run {}", program.display()))?;
        let stdin = child.stdin.take();
        let output = std::thread::scope(|scope| {
            // A program that stops reading shows in its answers.
            scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
            child.wait_with_output()
        })?;
        let output = String::from_utf8_lossy(&output.stdout);
        let mut lines = output.lines().map(str::trim_end);
        let mut differs = |answer: &str| answer.lines().ne(Vec::from_iter(lines.by_ref().take(answer.lines().count())));
        differing += answers.iter().filter(|answer| differs(answer)).count();
    }
    Ok((start.elapsed(), differing))
}
