//! Builds what gridsolve hands out, into `dist/`.

mod dist;
mod licences;
mod repository;
mod site;
mod tools;

use anyhow::{Result, bail};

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
