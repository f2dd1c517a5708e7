//! Builds `gridsolve-wasm`, and the worker that runs it.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::licences;
use crate::repository::web_source;
use crate::tools::{cargo, check_library, last_artifact};

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Engine {
    pub wasm: Vec<u8>,
    pub worker: String,
    pub licences: String,
}

pub fn build() -> Result<Engine> {
    check_library(TARGET)?;
    let mut build = cargo();
    build.args(["build", "--locked", "--profile", "wasm", "--package", "gridsolve-wasm", "--target", TARGET]);
    build.env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128");
    let files = last_artifact(&mut build)?.filenames;
    let built = files.into_iter().find(|file| file.extension() == Some("wasm"));

    let mut output = Bindgen::new()
        .input_path(built.context("cargo built no module")?)
        .remove_name_section(true)
        .no_modules(true)?
        .generate_output()?;
    let bindings = format!("function bindings() {{\n{}\nreturn wasm_bindgen;\n}}\n", output.js());
    Ok(Engine {
        wasm: output.wasm_mut().emit_wasm(),
        worker: bindings + &web_source("site/worker.js")?,
        licences: licences::of_dependencies("gridsolve-wasm", TARGET)?,
    })
}
