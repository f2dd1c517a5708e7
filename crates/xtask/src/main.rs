//! Builds what gridsolve hands out, into `dist/`.

mod dist;
mod licences;
mod site;

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "usage:
  cargo xtask dist [TARGET...]    archives of the program, and for `wheel` the Python package; by default Windows, Linux and that
  cargo xtask site                the page with no server, as one file and as a site";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first() {
        Some((task, targets)) if task == "dist" => dist::build(targets),
        Some((task, [])) if task == "site" => site::build(),
        _ => bail!(USAGE),
    }
}

/// The top of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

/// The cargo that runs this task, at the top of the repository.
fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root());
    command
}

/// The standard output of a command that must succeed. Its standard error is the user's.
fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn rustc(arguments: &[&str]) -> Result<String> {
    Ok(run(Command::new("rustc").args(arguments))?.trim().to_owned())
}

/// Fails before any long build does.
fn check_library(target: &str) -> Result<()> {
    let library = rustc(&["--print", "target-libdir", "--target", target])?;
    ensure!(Path::new(&library).exists(), "Rust has no library for {target}: run `rustup target add {target}`");
    Ok(())
}
