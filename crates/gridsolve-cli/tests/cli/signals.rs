//! Ctrl-C, SIGTERM and SIGHUP.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::common::{self, HARD_MAYAN, WASTED_SWAP};

/// Each signal, with the exit status that it gives.
const SIGNALS: [(&str, i32); 3] = [("INT", 130), ("TERM", 143), ("HUP", 129)];

/// The program with SIGHUP at its default, since the tests themselves may run under `nohup`.
fn heeding_hangups() -> Command {
    let mut command = Command::new("env");
    command.args(["--default-signal=HUP", &common::program()]);
    command
}

fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {} && sleep 0.1", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_signal_keeps_the_answers_so_far() {
    for (signal, status) in SIGNALS {
        for (input, rest) in [(format!("{WASTED_SWAP}{HARD_MAYAN}"), "stopped\n"), (WASTED_SWAP.to_owned(), "")] {
            assert_eq!(
                signalled(heeding_hangups(), &input, &[signal]),
                (Some(status), format!("3 0 -1\n{rest}")),
                "{signal}"
            );
        }
    }
}

#[test]
fn nohup_still_outlives_a_hangup() {
    let mut command = Command::new("nohup");
    command.arg(common::program());
    assert_eq!(signalled(command, WASTED_SWAP, &["HUP", "TERM"]), (Some(143), "3 0 -1\n".to_owned()));
}

/// The status and output of `mayan solve --shortest`, when it gets `signals` after its first answer.
fn signalled(mut command: Command, input: &str, signals: &[&str]) -> (Option<i32>, String) {
    command.args(["mayan", "solve", "--shortest"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    let mut text = String::new();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    stdout.read_line(&mut text).unwrap();
    for signal in signals {
        send(signal, &child);
    }
    stdout.read_to_string(&mut text).unwrap();
    (child.wait().unwrap().code(), text)
}

/// An output with no room left, and its other end, which keeps it open.
fn full_output() -> (Stdio, UnixStream) {
    let (mut writer, reader) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    while writer.write(b"full").is_ok() {}
    writer.set_nonblocking(false).unwrap();
    (OwnedFd::from(writer).into(), reader)
}

/// Whether `holds` comes true. It gives up only so that a failure is not a hang.
fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        holds()
    })
}

/// Whether the program has installed its handlers, SIGHUP's last of all, and sleeps.
fn is_blocked(child: &Child) -> bool {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim();
    let handles_hangup = u64::from_str_radix(field("SigCgt:"), 16).unwrap() & 1 == 1;
    handles_hangup && field("State:").starts_with('S')
}

#[test]
fn a_signal_ends_a_run_whose_output_is_full() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level.in"), WASTED_SWAP).unwrap();
    let stress = format!("stake stress --duration 600 --timeout 60 -- '{}' stake solve", common::program());
    let mut runs = Vec::new();
    for arguments in [
        "mayan solve level.in",
        "mayan show --svg level.in",
        "mayan generate --moves 1 --seed 1 --threads 1",
        "stake drill --seed 1 --threads 1",
        // This one writes only to standard error.
        "mayan solve no-such-file",
        &stress,
    ] {
        for (signal, status) in SIGNALS {
            let (stdout, stdout_reader) = full_output();
            let (stderr, stderr_reader) = full_output();
            let mut command = heeding_hangups();
            command.args(shlex::split(arguments).unwrap()).current_dir(&folder).stdout(stdout).stderr(stderr);
            let child = command.spawn().unwrap();
            assert!(eventually(|| is_blocked(&child)), "{arguments}");
            send(signal, &child);
            runs.push((child, status, arguments, [stdout_reader, stderr_reader]));
        }
    }
    for (mut child, status, arguments, _readers) in runs {
        eventually(|| child.try_wait().unwrap().is_some());
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{arguments}");
    }
}
