//! Address space that is reserved at once and costs memory only as it is used, so that a table can grow in place.

use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use system::Reservation;

const PAGE: usize = 4096;
/// What is left for the rest of the process when the system is short of address space.
const HEADROOM: usize = if cfg!(target_family = "wasm") { 0 } else { 24 << 20 };

/// The most, up to `bytes`, that the system would grant now and still have some to spare.
pub(crate) fn grantable(mut bytes: usize) -> usize {
    while bytes > PAGE && Reservation::new(bytes.saturating_add(HEADROOM)).is_none() {
        bytes /= 2;
    }
    bytes
}

/// Atomic words, which are zero when they come into use.
pub(crate) struct Pages {
    reservation: Reservation,
    capacity: usize,
    in_use: AtomicUsize,
}

impl Pages {
    /// Reserves `bytes`, or as much of it as the system grants. No word is in use yet.
    pub(crate) fn reserve(mut bytes: usize) -> Pages {
        loop {
            bytes = grantable(bytes);
            if let Some(reservation) = Reservation::new(bytes) {
                return Pages { reservation, capacity: bytes / 8, in_use: AtomicUsize::new(0) };
            }
            if bytes <= PAGE {
                out_of_memory();
            }
            bytes /= 2;
        }
    }

    /// The most words that can be in use.
    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    /// Brings the first `words` into use, if the system has the memory. One thread at a time may call it.
    pub(crate) fn extend_to(&self, words: usize) -> bool {
        let in_use = self.in_use.load(Acquire);
        let is_granted = words <= in_use || words <= self.capacity && self.reservation.commit(8 * in_use..8 * words);
        if is_granted {
            self.in_use.fetch_max(words, Release);
        }
        is_granted
    }

    #[force_inline]
    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: these words are aligned, committed, initialised and alive for as long as `self`, and they are only
        // ever reached through these atomics.
        unsafe { std::slice::from_raw_parts(self.reservation.start().cast(), self.in_use.load(Acquire)) }
    }
}

pub(crate) fn out_of_memory() -> ! {
    std::alloc::handle_alloc_error(std::alloc::Layout::new::<[u8; PAGE]>())
}

#[cfg(unix)]
mod system {
    pub(super) struct Reservation(memmap2::MmapRaw);

    impl Reservation {
        pub(super) fn new(bytes: usize) -> Option<Reservation> {
            memmap2::MmapMut::map_anon(bytes).ok().map(|map| Reservation(map.into()))
        }

        /// The system supplies zeroed pages as they are touched.
        pub(super) fn commit(&self, _bytes: std::ops::Range<usize>) -> bool {
            // Huge pages spare a large table its page faults. The first 2 MiB keep small ones, so short runs zero less.
            #[cfg(target_os = "linux")]
            if _bytes.contains(&(1 << 20)) && self.0.len() > 2 << 20 {
                // Only a hint: the table works the same if it is declined.
                let _ = self.0.advise_range(memmap2::Advice::HugePage, 2 << 20, self.0.len() - (2 << 20));
            }
            true
        }

        #[force_inline]
        pub(super) fn start(&self) -> *mut u8 {
            self.0.as_mut_ptr()
        }
    }
}

/// Windows charges a whole mapping to the page file, but a reservation only as it is committed.
#[cfg(windows)]
mod system {
    use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

    use windows_sys::Win32::System::Memory::{
        MEM_COMMIT, MEM_RELEASE, MEM_RESERVE, PAGE_READWRITE, VirtualAlloc, VirtualFree,
    };

    pub(super) struct Reservation(AtomicPtr<u8>);

    impl Reservation {
        pub(super) fn new(bytes: usize) -> Option<Reservation> {
            // SAFETY: it asks for fresh address space, and touches none that is in use.
            let start = unsafe { VirtualAlloc(std::ptr::null(), bytes, MEM_RESERVE, PAGE_READWRITE) };
            (!start.is_null()).then(|| Reservation(AtomicPtr::new(start.cast())))
        }

        pub(super) fn commit(&self, bytes: std::ops::Range<usize>) -> bool {
            let start = self.start().wrapping_add(bytes.start);
            // SAFETY: the range is within the reservation. New pages are zeroed, and committed ones are unchanged.
            !unsafe { VirtualAlloc(start.cast(), bytes.len(), MEM_COMMIT, PAGE_READWRITE) }.is_null()
        }

        #[force_inline]
        pub(super) fn start(&self) -> *mut u8 {
            self.0.load(Relaxed)
        }
    }

    impl Drop for Reservation {
        fn drop(&mut self) {
            // SAFETY: this is the start of the reservation, and nothing borrows it any longer.
            unsafe { VirtualFree(self.start().cast(), 0, MEM_RELEASE) };
        }
    }
}

/// WebAssembly has only its heap. A browser backs the part that is written.
#[cfg(not(any(unix, windows)))]
mod system {
    use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

    pub(super) struct Reservation {
        start: AtomicPtr<u8>,
        _owner: Vec<u64>,
    }

    impl Reservation {
        pub(super) fn new(bytes: usize) -> Option<Reservation> {
            let mut owner = Vec::<u64>::new();
            owner.try_reserve_exact(bytes.div_ceil(8)).ok()?;
            Some(Reservation { start: AtomicPtr::new(owner.as_mut_ptr().cast()), _owner: owner })
        }

        pub(super) fn commit(&self, bytes: std::ops::Range<usize>) -> bool {
            // SAFETY: the range is within the owner's capacity, and beyond every word that has been lent out.
            unsafe { self.start().add(bytes.start).write_bytes(0, bytes.len()) };
            true
        }

        #[force_inline]
        pub(super) fn start(&self) -> *mut u8 {
            self.start.load(Relaxed)
        }
    }
}
