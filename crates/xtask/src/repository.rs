//! Where things are in the repository.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The top of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is in crates/")
}

pub fn web_crate() -> PathBuf {
    root().join("crates/gridsolve-web")
}

/// The text of a file of the web crate.
pub fn web_source(name: &str) -> Result<String> {
    fs::read_to_string(web_crate().join(name)).with_context(|| format!("cannot read {name}"))
}

/// Writes a file below `dist/`.
pub fn write_to_dist(name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
    let path = root().join("dist").join(name);
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    fs::write(&path, bytes).with_context(|| format!("cannot write dist/{name}"))
}
