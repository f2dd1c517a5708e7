//! The notices that must travel with a program that has other people's code in it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use bundle_licenses_lib::finalized_license::LICENSE_NOT_FOUNT_TEXT;
use bundle_licenses_lib::found_license::FoundLicense;
use cargo_metadata::MetadataCommand;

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
        let found = FoundLicense::new(package)?.finalize();
        notice += &format!("{name}, {}: {}\n", found.license, found.repository);
        for licence in found.licenses.iter().filter(|licence| licence.text != LICENSE_NOT_FOUNT_TEXT) {
            texts.entry(licence.text.trim().replace('\r', "")).or_default().push(name);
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
