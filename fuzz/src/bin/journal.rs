//! Any journal is read or refused, one that was read can be appended to, and its true claims change no answer.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    gridsolve_fuzz::journal::check(bytes);
});
