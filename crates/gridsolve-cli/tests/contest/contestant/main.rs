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

/// Takes a kibibyte of stack for each level.
fn descend(levels: usize) {
    let frame = std::hint::black_box([1u8; 1 << 10]);
    if levels > 0 {
        descend(levels - 1);
    }
    std::hint::black_box(&frame);
}

fn main() -> io::Result<()> {
    if has("leave-child") {
        let child = Command::new(env::current_exe()?).arg("hang").spawn()?;
        writeln!(fs::File::options().create(true).append(true).open("children")?, "{}", child.id())?;
    }
    if has("large-file") {
        let mut junk = fs::File::create("junk")?;
        (0..400).try_for_each(|_| junk.write_all(&vec![b'x'; 1 << 20]))?;
    }
    if has("many-files") {
        fs::create_dir_all("junk")?;
        (0..100).try_for_each(|number| fs::write(format!("junk/{number}"), vec![b'x'; 1 << 20]))?;
    }
    if has("long-log") {
        (0..100).try_for_each(|_| io::stderr().write_all(&vec![b'x'; 1 << 20]))?;
    }
    if has("hang") {
        thread::sleep(Duration::from_secs(120));
    }
    while has("spin") {
        std::hint::spin_loop();
    }
    if has("nap") {
        thread::sleep(Duration::from_millis(300));
    }
    if has("greedy") {
        std::hint::black_box(vec![1u8; 150 << 20]);
    }
    if has("recurse") {
        descend(40 << 10);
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
    if has("extra-text") {
        output += "Press any key";
    }
    if has("status") {
        print!("{output}");
        std::process::exit(7);
    }
    if has("crlf") {
        output = output.replace('\n', " \r\n");
    }
    if has("utf-8-mark") || has("utf-16") {
        output.insert(0, '\u{feff}');
    }
    if has("utf-16") {
        return io::stdout().write_all(&output.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    }
    if has("files") { fs::write("task.out", output) } else { io::stdout().write_all(output.as_bytes()) }
}
