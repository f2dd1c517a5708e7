use std::sync::atomic::AtomicU64;

/// Zeroed atomic words that cost nothing until they are touched, so a table can grow in place.
pub(crate) struct Pages(memmap2::MmapRaw);

impl Pages {
    /// Reserves `bytes`, or as much of it as the system grants.
    pub(crate) fn reserve(mut bytes: usize) -> Pages {
        loop {
            match memmap2::MmapMut::map_anon(bytes) {
                Ok(map) => return Pages(map.into()).with_huge_tail(),
                Err(_) if bytes > 4096 => bytes /= 2,
                Err(_) => std::alloc::handle_alloc_error(std::alloc::Layout::new::<[u8; 4096]>()),
            }
        }
    }

    /// Huge pages spare a large table its page faults; the head keeps small ones for the sake of short runs.
    fn with_huge_tail(self) -> Pages {
        #[cfg(target_os = "linux")]
        if let Some(tail) = self.0.len().checked_sub(2 << 20) {
            // Only a hint: the table works the same if it is declined.
            let _ = self.0.advise_range(memmap2::Advice::HugePage, 2 << 20, tail);
        }
        self
    }

    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is private, page-aligned, zeroed and alive for as long as `self`, and it is only ever
        // reached through these atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}
