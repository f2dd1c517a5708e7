//! The notices that must travel with a program that has other people's code in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;
use cargo_metadata::{MetadataCommand, Package};

use crate::repository::root;
use crate::tools::{cargo, run};

/// Every crate in `package` for `target`, and then each distinct licence text once.
pub fn of_dependencies(package: &str, target: &str) -> Result<String> {
    let mut tree = cargo();
    tree.args(["tree", "--locked", "--package", package, "--target", target]);
    tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]);
    let tree = run(&mut tree)?;
    let linked: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let options = ["--locked", "--filter-platform", target].map(String::from);
    let metadata = MetadataCommand::new().current_dir(root()).other_options(options).exec()?;

    let mut notice = format!(
        "gridsolve contains Rust's standard library (MIT OR Apache-2.0){}, and these crates:\n\n",
        runtime(target)
    );
    let mut texts: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in &metadata.packages {
        // The workspace's own crates are listed with their paths, so they do not match.
        let Some(&name) = linked.get(&*format!("{} v{}", package.name, package.version)) else { continue };
        let licence = package.license.as_deref().unwrap_or_default();
        notice += &format!("{name}, {licence}: {}\n", package.repository.as_deref().unwrap_or_default());
        let files = licence_files(package)?;
        if files.is_empty() {
            let authors = package.authors.join(", ");
            notice +=
                &format!("    Copyright {authors}. The crate ships no licence file; the same terms stand below.\n");
        }
        for text in files {
            texts.entry(text).or_default().push(name);
        }
    }
    for (text, names) in texts {
        notice += &format!("\n{}\nFrom {}:\n\n{text}\n", "=".repeat(80), names.join(", "));
    }
    Ok(notice)
}

fn runtime(target: &str) -> &'static str {
    if target.ends_with("linux-gnu") {
        ",\nthe GNU C Library (LGPL-2.1-or-later, https://www.gnu.org/software/libc; `cargo xtask dist` in gridsolve's source\n\
         links the program with another build of it)"
    } else if target.ends_with("windows-gnu") {
        ",\nthe MinGW-w64 runtime (ZPL-2.1 and others, https://www.mingw-w64.org)"
    } else {
        ""
    }
}

/// Every notice that a crate ships. `cargo-bundle-licenses`, which picks files by their likeness to a licence, misses the
/// WHATWG notice that `encoding_rs` requires.
fn licence_files(package: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in package.manifest_path.with_file_name("").read_dir_utf8()? {
        let path = entry?.into_path();
        let name = path.file_name().unwrap_or_default().to_uppercase();
        if path.is_file() && ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts.push(fs::read_to_string(path)?.trim().replace('\r', ""));
        }
    }
    Ok(texts)
}
