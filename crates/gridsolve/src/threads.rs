//! The one place where the library starts threads.

use std::thread::{Builder, Scope};
use std::time::Duration;

/// Every search fits in this much stack, which is what Windows and WebAssembly give their main thread.
const STACK_BYTES: usize = 1 << 20;

/// Starts `work`, and tells whether the system granted a thread. No answer may depend on that.
pub(crate) fn start<'scope>(scope: &'scope Scope<'scope, '_>, work: impl FnOnce() + Send + 'scope) -> bool {
    // Boxing has the standard library's spawning code compiled once, and not for each search's word, key and CPU path.
    let work: Box<dyn FnOnce() + Send + 'scope> = Box::new(work);
    Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).is_ok()
}

/// Runs `work` once for each of `workers`, at the same time: the first on this thread. If the system grants fewer
/// threads, the other workers stay idle.
pub(crate) fn in_parallel<T: Send>(workers: &mut [T], work: impl Fn(&mut T) + Sync) {
    let Some((first, others)) = workers.split_first_mut() else { return };
    std::thread::scope(|scope| {
        let mut has_others = false;
        for worker in others {
            has_others |= start(scope, || work(worker));
        }
        if has_others {
            // A new thread is often queued behind this one for milliseconds. After a sleep this one wakes on an idle
            // core.
            std::thread::sleep(Duration::from_micros(1));
        }
        work(first);
    });
}
