//! Ctrl-C. During a search it sets a flag, so that what has been proved is still printed. While the program waits for
//! input, and the second time, it ends the program at once.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;

pub const EXIT_STATUS: u8 = 130;

struct Flags {
    interrupted: Arc<AtomicBool>,
    exit_at_once: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { interrupted: Arc::default(), exit_at_once: Arc::default() };
    // If a handler is refused, Ctrl-C keeps its default, which also ends the program.
    let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, EXIT_STATUS.into(), flags.exit_at_once.clone());
    let _ = signal_hook::flag::register(SIGINT, flags.interrupted.clone());
    let _ = signal_hook::flag::register(SIGINT, flags.exit_at_once.clone());
    flags
});

/// The flag that Ctrl-C sets. The first call installs the handler.
pub fn flag() -> Arc<AtomicBool> {
    FLAGS.interrupted.clone()
}

pub fn happened() -> bool {
    FLAGS.interrupted.load(SeqCst)
}

/// Runs a call that may block for good, unless Ctrl-C came first. All output must have been flushed.
pub fn while_waiting<T>(wait: impl FnOnce() -> T) -> Option<T> {
    FLAGS.exit_at_once.store(true, SeqCst);
    let result = (!happened()).then(wait);
    FLAGS.exit_at_once.store(happened(), SeqCst);
    result
}
