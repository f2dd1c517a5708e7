//! The `gridsolve` program.

fn main() -> std::process::ExitCode {
    gridsolve_cli::main(std::env::args_os().collect())
}
