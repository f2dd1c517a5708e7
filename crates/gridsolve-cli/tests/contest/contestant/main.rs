//! A contestant's program, which shares no code with gridsolve. The tests build it with `rustc`.
//!
//! The first argument is a game or a way to misbehave. The others name the faults to have; with none, it is right.

mod mayan;
mod stake;

use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

fn has(fault: &str) -> bool {
    static ARGUMENTS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| env::args().skip(1).collect());
    ARGUMENTS.iter().any(|argument| argument == fault)
}

fn main() -> io::Result<()> {
    if has("leave-child") {
        let child = Command::new(env::current_exe()?).arg("hang").spawn()?;
        writeln!(fs::File::options().create(true).append(true).open("children")?, "{}", child.id())?;
    }
    if has("hang") {
        thread::sleep(Duration::from_secs(120));
    }
    while has("flood") {
        io::stdout().write_all(&[b'x'; 4096])?;
    }
    if has("chatter") {
        io::stderr().write_all(&vec![b'x'; 2 << 20])?;
    }
    if has("escapes") {
        println!("\u{1b}[2J\u{7}");
    }
    assert!(!has("panic"), "out of \u{1b}[31mbounds");

    let input = if has("files") { fs::read_to_string("task.in")? } else { io::read_to_string(io::stdin())? };
    let words = input.split_whitespace();
    let mut output = if has("mayan") { mayan::answer(words) } else { stake::answer(words) };
    if has("crlf") {
        output = output.replace('\n', " \r\n");
    }
    if has("files") { fs::write("task.out", output) } else { io::stdout().write_all(output.as_bytes()) }
}
