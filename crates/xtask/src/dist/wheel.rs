//! The Python package for this machine, built by maturin.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::licences;
use crate::repository::root;
use crate::tools::{host, run};

/// The wheel's file name and bytes.
pub fn build() -> Result<(String, Vec<u8>)> {
    let maturin = || {
        let mut command = Command::new("maturin");
        command.current_dir(root());
        command
    };
    run(maturin().arg("--version")).context("the wheel needs maturin: run `pip install maturin`")?;
    // pyproject.toml takes in every file that is named so.
    let notices = root().join("LICENSE-THIRD-PARTY");
    let folder = tempfile::tempdir()?;
    fs::write(&notices, licences::of_dependencies("gridsolve-python", &host()?)?)?;
    let built = run(maturin().args(["build", "--release", "--out"]).arg(folder.path()));
    fs::remove_file(notices)?;
    built?;
    let wheel = fs::read_dir(folder.path())?.next().context("maturin built no wheel")??;
    Ok((wheel.file_name().to_string_lossy().into_owned(), fs::read(wheel.path())?))
}
