//! `cargo xtask dist`: an archive of the program for each target, which needs nothing installed, and the Python wheel.

mod archive;
mod manual;
mod wheel;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use gridsolve_api::Language;
use sha2::{Digest, Sha256};

use crate::licences;
use crate::repository::{root, write_to_dist};
use crate::tools::{cargo, check_library, host, last_artifact, run};
use archive::Entry;

const TARGETS: [&str; 3] = ["x86_64-pc-windows-gnu", "x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"];
/// Stands among the targets for this machine's wheel.
const WHEEL: &str = "wheel";
const DOCUMENTS: [&str; 7] =
    ["CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "README.zh-CN.md", "docs", "examples"];
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "gridsolve.bash"),
    ("elvish", "gridsolve.elv"),
    ("fish", "gridsolve.fish"),
    ("powershell", "_gridsolve.ps1"),
    ("zsh", "_gridsolve"),
];

pub fn build(asked: &[String]) -> Result<()> {
    let all = || TARGETS.into_iter().chain([WHEEL]).collect();
    let asked: Vec<&str> = if asked.is_empty() { all() } else { asked.iter().map(String::as_str).collect() };
    let targets: Vec<&str> = asked.iter().copied().filter(|&target| target != WHEEL).collect();
    targets.iter().try_for_each(|target| check_library(target))?;
    if asked.contains(&WHEEL) {
        let (file, bytes) = wheel::build()?;
        publish(&file, &bytes)?;
    }
    if targets.is_empty() { Ok(()) } else { build_archives(&targets) }
}

/// Writes a file and its checksum to `dist/`.
fn publish(file: &str, bytes: &[u8]) -> Result<()> {
    let checksum: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    write_to_dist(&format!("{file}.sha256"), format!("{checksum}  {file}\n"))?;
    write_to_dist(file, bytes)?;
    println!("dist/{file}");
    Ok(())
}

fn build_archives(targets: &[&str]) -> Result<()> {
    let host = host()?;
    let programs = targets.iter().map(|target| compile(target, &host)).collect::<Result<Vec<_>>>()?;

    let native = targets.iter().position(|&target| target == host).map(|index| &*programs[index]);
    let mut shared = completions(native)?;
    shared.extend(lessons(native)?);
    for name in DOCUMENTS {
        shared.extend(Entry::all_under(root(), name)?);
    }
    for (target, program) in targets.iter().zip(&programs) {
        let own = [
            Entry::program(program)?,
            Entry::new("LICENSE-THIRD-PARTY", licences::of_dependencies("gridsolve-cli", target)?),
        ];
        let entries = [&own[..], &shared].concat();
        let name = format!("gridsolve-{}-{target}", env!("CARGO_PKG_VERSION"));
        if target.contains("windows") {
            publish(&format!("{name}.zip"), &archive::zip(&name, &manual::for_windows(entries)?)?)?;
        } else {
            publish(&format!("{name}.tar.gz"), &archive::tar_gz(&name, &entries)?)?;
        }
    }
    Ok(())
}

/// The path of the built program.
fn compile(target: &str, host: &str) -> Result<PathBuf> {
    let mut build = cargo();
    build.args(["build", "--locked", "--release", "--package", "gridsolve-cli", "--target", target]);
    build.args(["--config", "profile.release.strip=true"]);
    // MinGW's runtime is always linked in, and macOS allows no static program.
    if target.contains("linux") || target.ends_with("msvc") {
        build.args(["--config", &format!("target.{target}.rustflags=['-Ctarget-feature=+crt-static']")]);
        build.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    }
    let linker = format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"));
    if let Some(processor) = target.strip_suffix("-unknown-linux-gnu")
        && target != host
        && std::env::var_os(&linker).is_none()
    {
        build.env(linker, format!("{processor}-linux-gnu-gcc"));
    }
    Ok(last_artifact(&mut build)?.executable.context("cargo built no program")?.into())
}

/// A gridsolve that runs here. It writes the files that are the same for every target.
fn gridsolve(native: Option<&Path>) -> Command {
    let from_source = || {
        let mut command = cargo();
        command.args(["run", "--quiet", "--locked", "--bin", "gridsolve", "--"]);
        command
    };
    native.map_or_else(from_source, Command::new)
}

fn completions(native: Option<&Path>) -> Result<Vec<Entry>> {
    let entry = |&(shell, file)| {
        let script = run(gridsolve(native).args(["completions", shell, "--lang", "en"]))?;
        Ok(Entry::new(&format!("completions/{file}"), script))
    };
    COMPLETIONS.iter().map(entry).collect()
}

/// Each game's lesson in each language.
fn lessons(native: Option<&Path>) -> Result<Vec<Entry>> {
    let scratch = tempfile::tempdir()?;
    let mut entries = Vec::new();
    for game in ["mayan", "stake"] {
        for language in Language::ALL.map(Language::code) {
            let name = format!("{game}.{language}.html");
            let path = scratch.path().join(&name);
            // Every method has to finish, however slow the machine is.
            let arguments = [game, "explain", "--time-limit", "3600", "--lang", language, "--html"];
            run(gridsolve(native).args(arguments).arg(&path))?;
            entries.push(Entry::new(&format!("lessons/{name}"), fs::read(path)?));
        }
    }
    Ok(entries)
}
