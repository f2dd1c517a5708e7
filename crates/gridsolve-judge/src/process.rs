//! Running a child process so that nothing of it outlives its run.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fmt, thread};

const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(2);
const STDERR_KEPT: usize = 4 << 10;
/// A child that has left the process group can hold standard error open for good.
const STDERR_PATIENCE: Duration = Duration::from_millis(500);

/// The error of a run that the caller's flag has stopped.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// A child in a process group of its own, all of which is killed when this is dropped.
pub(crate) struct Group(Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Group> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Group)
    }

    /// Keeps a piped standard error drained. The result gives its last bytes, once the group has ended.
    pub fn drain_stderr(&mut self) -> impl FnOnce() -> Vec<u8> + use<> {
        let (sender, receiver) = mpsc::channel();
        if let Some(mut stderr) = self.0.stderr.take() {
            thread::spawn(move || {
                let mut tail = Vec::new();
                while stderr.by_ref().take(STDERR_KEPT as u64).read_to_end(&mut tail).is_ok_and(|read| read > 0) {
                    tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
                }
                sender.send(tail)
            });
        }
        move || receiver.recv_timeout(STDERR_PATIENCE).unwrap_or_default()
    }

    pub fn wait(mut self, limit: Duration, stop: &AtomicBool, floods: impl Fn() -> bool) -> anyhow::Result<Ending> {
        let start = Instant::now();
        loop {
            // The clock is read first, so that a pause of our own is never blamed on the child.
            let elapsed = start.elapsed();
            let status = self.0.try_wait()?;
            match status {
                _ if stop.load(SeqCst) => return Err(Interrupted.into()),
                _ if floods() => return Ok(Ending::Flooded),
                Some(status) => return Ok(Ending::Exited(status)),
                None if elapsed > limit => return Ok(Ending::TimedOut),
                None => thread::sleep((elapsed / 8).clamp(SHORTEST_NAP, LONGEST_NAP)),
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
