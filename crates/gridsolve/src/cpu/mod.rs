//! What the searches need from the machine. All of the library's `unsafe` is here.
#![allow(unsafe_code)]

mod mask;
mod pages;
mod path;
mod plain;
#[cfg(test)]
mod tests;
mod traits;
#[cfg(any(test, not(target_arch = "x86_64")))]
mod vector128;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use mask::{Mask, ones};
pub(crate) use pages::{Pages, grantable, out_of_memory};
pub use path::CpuPath;
pub(crate) use plain::{Plain, Portable};
pub(crate) use traits::{BytePairs, Cpu, Lanes};

/// Forces the inlining of a closure, as `#[force_inline]` does for a function.
macro_rules! inlined {
    ($($closure:tt)*) => {{
        #[cfg_attr(optimized, inline(always))]
        $($closure)*
    }};
}
