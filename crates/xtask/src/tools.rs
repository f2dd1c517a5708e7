//! Runs cargo, rustc and the other programs that a task needs.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};

use crate::repository::root;

/// The cargo that runs this task, at the top of the repository.
pub fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root());
    command
}

/// Runs a `cargo build`, and returns what it built last.
pub fn last_artifact(build: &mut Command) -> Result<Artifact> {
    let messages = run(build.args(["--message-format", "json-render-diagnostics"]))?;
    let artifacts = Message::parse_stream(messages.as_bytes()).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
        _ => None,
    });
    artifacts.last().context("cargo built nothing")
}

/// The standard output of a command that must succeed. Its standard error is the user's.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn rustc(arguments: &[&str]) -> Result<String> {
    Ok(run(Command::new("rustc").args(arguments))?.trim().to_owned())
}

/// The target of this machine.
pub fn host() -> Result<String> {
    rustc(&["--print", "host-tuple"])
}

/// Checks that Rust's standard library is there for `target`, so that a task fails before any long build does.
pub fn check_library(target: &str) -> Result<()> {
    let library = rustc(&["--print", "target-libdir", "--target", target])?;
    ensure!(Path::new(&library).exists(), "Rust has no library for {target}: run `rustup target add {target}`");
    Ok(())
}
