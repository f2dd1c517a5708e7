//! Ctrl-C, SIGTERM and SIGHUP. They set a flag, so that a search stops and what it has proved is still printed.
//!
//! The flag cannot end a call that blocks, so the handlers end the program themselves in three cases:
//!
//! - It is waiting for input, with all its output written.
//! - A second Ctrl-C comes. The other two signals often come in pairs, so a second one of those means nothing.
//! - After a signal, a write has been stuck for a whole [`TICK_SECONDS`], as on a full pipe that nobody reads.

#![expect(unsafe_code, reason = "signal handlers, and the timer that they start")]

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;

/// How often the output is looked at once a signal has come.
const TICK_SECONDS: u32 = 1;
/// A shell reports this plus the signal's number for a program that a signal ended.
const SIGNAL_STATUS_BASE: c_int = 128;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The last signal that came, which decides the exit status.
static SIGNAL: AtomicI32 = AtomicI32::new(SIGINT);
static IS_WAITING: AtomicBool = AtomicBool::new(false);
/// Whether other programs may be running, which a second Ctrl-C must not leave behind.
static RUNS_PROGRAMS: AtomicBool = AtomicBool::new(false);
/// The number of writes in progress.
static WRITES: AtomicUsize = AtomicUsize::new(0);
/// Whether a write was in progress at the last tick, and none has ended since.
static IS_STUCK: AtomicBool = AtomicBool::new(false);

fn on_signal(signal: c_int) {
    SIGNAL.store(signal, SeqCst);
    let is_repeated = INTERRUPTED.swap(true, SeqCst);
    let insists = is_repeated && signal == SIGINT && !RUNS_PROGRAMS.load(SeqCst);
    if insists || IS_WAITING.load(SeqCst) {
        low_level::exit(exit_status().into());
    }
    if !is_repeated {
        system::start_ticks(on_tick);
    }
}

fn on_tick() {
    if WRITES.load(SeqCst) > 0 && IS_STUCK.swap(true, SeqCst) {
        low_level::exit(exit_status().into());
    }
}

/// If the handler is refused, the signal keeps its default and ends the program.
fn handle(signal: c_int) {
    LazyLock::force(&INTERRUPTED);
    // SAFETY: With the flag made, the handler only uses atomics, `_exit` and `alarm`, which are async-signal-safe.
    // On Windows it starts a thread, but there it runs on an ordinary thread of its own.
    let _ = unsafe { low_level::register(signal, move || on_signal(signal)) };
}

fn install_handlers() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        system::prepare_ticks(on_tick);
        [SIGINT, SIGTERM].into_iter().chain(system::hangup()).for_each(handle);
    });
}

#[cfg(unix)]
mod system {
    use std::ffi::c_int;
    use std::io::IsTerminal;
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

    use signal_hook::consts::{SIGALRM, SIGHUP};
    use signal_hook::low_level;

    static IS_TICKING: AtomicBool = AtomicBool::new(false);

    /// Ticks come from `alarm`, since a handler cannot start a thread, and one started beforehand would slow every run.
    pub fn prepare_ticks(tick: fn()) {
        let on_alarm = move || {
            if IS_TICKING.load(SeqCst) {
                tick();
                start_ticks(tick);
            } else {
                // The alarm is someone else's, such as a judge's time limit.
                let _ = low_level::emulate_default_handler(SIGALRM);
            }
        };
        // SAFETY: The handler and `tick` only use atomics and async-signal-safe calls.
        let _ = unsafe { low_level::register(SIGALRM, on_alarm) };
    }

    pub fn start_ticks(_: fn()) {
        IS_TICKING.store(true, SeqCst);
        // SAFETY: `alarm` has no preconditions.
        unsafe { libc::alarm(super::TICK_SECONDS) };
    }

    /// SIGHUP, unless `nohup` has asked for it to be ignored, which a handler would undo. Only Linux tells that safely;
    /// but `nohup` never leaves standard error on a terminal.
    pub fn hangup() -> Option<c_int> {
        let is_heeded = || {
            let status = std::fs::read_to_string("/proc/self/status").ok()?;
            let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
            let ignored = u128::from_str_radix(mask.trim(), 16).ok()?;
            Some(ignored & (1 << (SIGHUP - 1)) == 0)
        };
        is_heeded().unwrap_or_else(|| std::io::stderr().is_terminal()).then_some(SIGHUP)
    }
}

#[cfg(not(unix))]
mod system {
    pub fn prepare_ticks(_: fn()) {}

    pub fn start_ticks(tick: fn()) {
        let _ = std::thread::Builder::new().spawn(move || {
            loop {
                std::thread::sleep(std::time::Duration::from_secs(super::TICK_SECONDS.into()));
                tick();
            }
        });
    }

    pub fn hangup() -> Option<std::ffi::c_int> {
        None
    }
}

/// Makes a write past `ulimit -f` fail, where it would end the program.
pub fn outlive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// The flag that the signals set. The first call installs the handlers.
pub fn flag() -> Arc<AtomicBool> {
    install_handlers();
    INTERRUPTED.clone()
}

/// The flag for a verb that runs other programs. They are in process groups of their own, where the terminal's signals
/// do not reach them. So neither a second Ctrl-C nor SIGQUIT may end this process before it has ended them.
pub fn flag_for_programs() -> Arc<AtomicBool> {
    RUNS_PROGRAMS.store(true, SeqCst);
    let flag = flag();
    #[cfg(unix)]
    handle(signal_hook::consts::SIGQUIT);
    flag
}

pub fn happened() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// The exit status of an interrupted run.
pub fn exit_status() -> u8 {
    (SIGNAL_STATUS_BASE + SIGNAL.load(SeqCst)) as u8
}

/// Runs a call that may block for good, unless a signal came first. All output must have been flushed.
pub fn while_waiting<T>(wait: impl FnOnce() -> T) -> Option<T> {
    install_handlers();
    IS_WAITING.store(true, SeqCst);
    let result = (!happened()).then(wait);
    IS_WAITING.store(false, SeqCst);
    result
}

/// Runs a write to standard output or standard error. If it is stuck after a signal, the program ends.
pub fn while_writing<T>(write: impl FnOnce() -> T) -> T {
    WRITES.fetch_add(1, SeqCst);
    let result = write();
    WRITES.fetch_sub(1, SeqCst);
    IS_STUCK.store(false, SeqCst);
    result
}
