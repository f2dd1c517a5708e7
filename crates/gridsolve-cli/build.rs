//! Links release builds for Linux with glibc statically, where the system has the archives. Loading shared libraries
//! takes longer than solving most contest cases. `GRIDSOLVE_LINK=dynamic` turns it off.
//!
//! A package cannot ask for `+crt-static`, and `cargo install --git` reads no `.cargo/config.toml`. So linker scripts
//! stand in for the shared libraries that the standard library names.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const C_RUNTIME: &str = "GROUP(-l:libc.a -l:libgcc_eh.a -l:libgcc.a)";
const STAND_INS: [(&str, &str); 3] =
    [("libc.so", C_RUNTIME), ("libgcc_s.so", C_RUNTIME), ("libm.so", "INPUT(-l:libm.a)")];

/// Uses threads, mathematics and child processes, as the real program does.
const TRIAL: &str = r#"fn main() {
    let power = std::thread::spawn(|| std::hint::black_box(2_f64).powf(3.0)).join().unwrap();
    assert!(power == 8.0 && std::process::Command::new("/").status().is_err());
}"#;

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Whether a small program, linked with `arguments`, runs here.
fn works(folder: &Path, arguments: &[String]) -> io::Result<bool> {
    for (name, text) in STAND_INS.into_iter().chain([("trial.rs", TRIAL)]) {
        fs::write(folder.join(name), text)?;
    }
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.arg(folder.join("trial.rs")).arg("--out-dir").arg(folder);
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Ok(rustc.output()?.status.success() && Command::new(folder.join("trial")).output()?.status.success())
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=GRIDSOLVE_LINK");
    // Whoever chooses a target, flags or a linker has their own plans, which the trial would not cover.
    let is_plain_release = setting("PROFILE") == "release"
        && setting("TARGET") == setting("HOST")
        && ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER"].iter().all(|name| setting(name).is_empty());
    if is_plain_release && setting("TARGET").ends_with("-linux-gnu") && setting("GRIDSOLVE_LINK") != "dynamic" {
        let folder = PathBuf::from(setting("OUT_DIR"));
        let arguments = [format!("-L{}", folder.display()), "-static-pie".to_owned()];
        if works(&folder, &arguments).unwrap_or(false) {
            arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
        }
    }
}
