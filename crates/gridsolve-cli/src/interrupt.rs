//! Ctrl-C, SIGTERM and SIGHUP. During a search they set a flag, so that what has been proved is still printed. While
//! the program waits for input they end it at once, and so does a second Ctrl-C. The other two often come in pairs.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::{register, register_conditional_shutdown, register_usize};

#[derive(Default)]
struct Flags {
    signal: Arc<AtomicUsize>,
    interrupted: Arc<AtomicBool>,
    waiting: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(Flags::default);

/// What a shell reports for a program that `signal` ended.
fn status_of(signal: c_int) -> c_int {
    128 + signal
}

/// The flags, with the handlers installed. If one is refused, its signal keeps its default and ends the program.
fn listening() -> &'static Flags {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let _ = register_conditional_shutdown(SIGINT, status_of(SIGINT), FLAGS.interrupted.clone());
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            let _ = register_conditional_shutdown(signal, status_of(signal), FLAGS.waiting.clone());
            let _ = register_usize(signal, FLAGS.signal.clone(), signal as usize);
            let _ = register(signal, FLAGS.interrupted.clone());
        }
    });
    &FLAGS
}

/// SIGHUP, unless `nohup` has asked for it to be ignored, which a handler would undo. Only Linux tells that safely;
/// but `nohup` never leaves standard error on a terminal.
#[cfg(unix)]
fn hangup() -> Option<c_int> {
    use std::io::IsTerminal;

    use signal_hook::consts::SIGHUP;

    let is_heeded = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
        Some(u128::from_str_radix(ignored.trim(), 16).ok()? & 1 << (SIGHUP - 1) == 0)
    };
    is_heeded().unwrap_or_else(|| std::io::stderr().is_terminal()).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hangup() -> Option<c_int> {
    None
}

/// Makes a write past `ulimit -f` fail, where it would end the program.
pub fn outlive_file_size_limit() {
    #[cfg(unix)]
    let _ = register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// The flag that the signals set. The first call installs the handlers.
pub fn flag() -> Arc<AtomicBool> {
    listening().interrupted.clone()
}

pub fn happened() -> bool {
    FLAGS.interrupted.load(SeqCst)
}

/// The exit status of an interrupted run: that of its signal, or else of Ctrl-C.
pub fn exit_status() -> u8 {
    match FLAGS.signal.load(SeqCst) {
        0 => status_of(SIGINT) as u8,
        signal => status_of(signal as c_int) as u8,
    }
}

/// Runs a call that may block for good, unless a signal came first. All output must have been flushed.
pub fn while_waiting<T>(wait: impl FnOnce() -> T) -> Option<T> {
    listening().waiting.store(true, SeqCst);
    let result = (!happened()).then(wait);
    FLAGS.waiting.store(false, SeqCst);
    result
}
