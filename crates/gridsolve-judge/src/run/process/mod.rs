//! Runs a child process under limits, so that nothing of it outlives its run.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, Read};
use std::process::{ChildStderr, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use gridsolve::text::decode;
use gridsolve_api::{Message, msg};
pub(super) use system::{limit_file_size, prepare_for_children};

use super::setup::Usage;

/// The pause between two polls is the run's age divided by this, within the two bounds below.
const AGE_PER_POLL: u32 = 8;
const SHORTEST_POLL: Duration = Duration::from_micros(100);
const LONGEST_POLL: Duration = Duration::from_millis(2);
/// So many bytes of standard error are kept, which is enough for the whole of a sanitizer's report.
const STDERR_KEPT: usize = 64 << 10;
/// A child that has left the group can hold standard error open for good.
const STDERR_TIMEOUT: Duration = Duration::from_millis(500);
/// A child that mostly sleeps is stopped when the clock shows so many times its CPU limit.
const CLOCK_FACTOR: u32 = 10;
/// A child mostly sleeps if it has used less than one part in so many of a core. Even a busy machine gives more.
const PARTS_OF_A_CORE: u32 = 40;
/// This is added to both limits on the clock, for a start from a slow disk.
const GRACE: Duration = Duration::from_secs(2);

/// The error of a run that the caller's flag has stopped.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        msg!("run-interrupted").fmt(f)
    }
}

impl std::error::Error for Interrupted {}

/// How a run ended.
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    /// The child was still there after so long by the clock, though within its CPU time.
    Stalled(Duration),
    OutOfMemory,
    /// Its output is too long.
    Flooded,
    /// It wrote too much to other files.
    OutOfDisk,
}

/// A child and its descendants, all of which are ended when this is dropped.
pub(super) struct ProcessGroup {
    handle: system::GroupHandle,
    /// The bytes that have been read from standard error. The system counts them as written, but they reach no disk.
    stderr_bytes: Arc<AtomicU64>,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<ProcessGroup> {
        Ok(ProcessGroup { handle: system::GroupHandle::spawn(command)?, stderr_bytes: Arc::default() })
    }

    /// Keeps a piped standard error drained. The result gives the end of its text, once the group has ended.
    pub fn drain_stderr(&mut self) -> impl FnOnce() -> String + use<> {
        let (sender, receiver) = mpsc::channel();
        if let Some(stderr) = self.handle.child.stderr.take() {
            let count = self.stderr_bytes.clone();
            thread::spawn(move || sender.send(tail(stderr, &count)));
        }
        move || decode(&receiver.recv_timeout(STDERR_TIMEOUT).unwrap_or_default())
    }

    /// Polls the group until it ends or passes a limit. `excess` says whether it has written too much, given the bytes
    /// that it is known to have written anywhere but to standard error.
    pub fn wait(
        mut self,
        limits: Usage,
        stop: &AtomicBool,
        excess: impl Fn(u64) -> Option<Ending>,
    ) -> anyhow::Result<(Ending, Usage)> {
        let start = Instant::now();
        let mut used = Usage::default();
        let mut last_busy = Duration::ZERO;
        loop {
            // The clock is read first, so that a pause of our own is never blamed on the child.
            let elapsed = start.elapsed();
            // The count is read before the child is reaped, after which its number may be another process's.
            let written = self.handle.bytes_written().saturating_sub(self.stderr_bytes.load(SeqCst));
            let finished = self.handle.finished()?;
            let now = finished.map(|(_, usage)| usage).or_else(|| self.handle.usage());
            if now.is_none_or(|now| now.time > used.time) {
                last_busy = elapsed;
            }
            used = used.max(now.unwrap_or_default());
            anyhow::ensure!(!stop.load(SeqCst), Interrupted);

            let is_asleep = elapsed - last_busy > limits.time.saturating_add(GRACE);
            let mostly_sleeps = used.time < elapsed / PARTS_OF_A_CORE;
            let is_overdue = mostly_sleeps && elapsed > limits.time.saturating_mul(CLOCK_FACTOR).saturating_add(GRACE);
            let ending = excess(written).or(match finished {
                _ if used.memory > limits.memory => Some(Ending::OutOfMemory),
                _ if used.time > limits.time => Some(Ending::OutOfTime),
                Some((status, _)) if system::hit_file_size_limit(status) => Some(Ending::OutOfDisk),
                Some((status, _)) => Some(Ending::Exited(status)),
                None => (is_asleep || is_overdue).then_some(Ending::Stalled(elapsed)),
            });
            if let Some(ending) = ending {
                return Ok((ending, used));
            }
            thread::sleep((elapsed / AGE_PER_POLL).clamp(SHORTEST_POLL, LONGEST_POLL));
        }
    }
}

/// An exit status as a message names it.
pub(super) fn describe(status: ExitStatus) -> Message {
    // Windows reports an exception as a code with its top bit set, which is known in hexadecimal.
    match status.code().filter(|&code| code >= 0) {
        Some(code) => msg!("run-exit-status", code, status = status.to_string()),
        None => msg!("run-signal", status = status.to_string()),
    }
}

/// Reads `stderr` to its end, adds its length to `count` on the way, and returns its last bytes.
fn tail(mut stderr: ChildStderr, count: &AtomicU64) -> Vec<u8> {
    let mut tail = Vec::new();
    while let Ok(read @ 1..) = stderr.by_ref().take(STDERR_KEPT as u64).read_to_end(&mut tail) {
        count.fetch_add(read as u64, SeqCst);
        tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
    }
    tail
}
