//! Any output is judged, and only the right answer passes. Any input file is validated.

#![no_main]

use std::cell::RefCell;

use gridsolve_judge::Contest;
use gridsolve_judge::check::check;
use gridsolve_judge::mayan::Mayan;
use gridsolve_judge::stake::Stake;

thread_local! {
    static CONTESTS: RefCell<(Mayan, Stake)> = RefCell::default();
}

fn judge<C: Contest>(contest: &mut C, input: &str, output: &[u8]) {
    let input = C::read(input.as_bytes()).unwrap();
    if check(contest, &input, output).unwrap().is_none() {
        let digits =
            |bytes: &[u8]| bytes.iter().copied().filter(|byte| (b'1'..=b'9').contains(byte)).collect::<Vec<_>>();
        let is_utf16 = output.starts_with(b"\xff\xfe") || output.starts_with(b"\xfe\xff");
        assert!(is_utf16 || digits(output) == digits(contest.answer(&input).unwrap().as_bytes()));
    }
    if C::violations(output).is_empty() {
        C::read(output).expect("a valid input file is read");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CONTESTS.with_borrow_mut(|(mayan, stake)| match bytes.len() % 3 {
        0 => judge(mayan, "2\n0\n0\n0\n1 1 0\n1 0\n", bytes),
        1 => judge(mayan, "1\n1 0\n0\n0\n0\n1 1 0\n", bytes),
        _ => judge(stake, "1\n.\n2\n0.\n..\n0\n", bytes),
    });
});
