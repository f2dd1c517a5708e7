//! Any output is judged, and only the right answer passes. Any input file is validated.

#![no_main]

use std::cell::RefCell;

use gridsolve_judge::check::check;
use gridsolve_judge::mayan::Mayan;
use gridsolve_judge::stake::Stake;
use gridsolve_judge::{BugVariant, Contest};

type Checker = Box<dyn FnMut(&[u8])>;

thread_local! {
    static CHECKERS: RefCell<[Checker; 3]> = RefCell::new([
        checker::<Mayan>("2\n0\n0\n0\n1 1 0\n1 0\n"),
        checker::<Mayan>("1\n1 0\n0\n0\n0\n1 1 0\n"),
        checker::<Stake>("1\n.\n2\n0.\n..\n0\n"),
    ]);
}

fn digits(text: &str) -> String {
    text.matches(|symbol| ('1'..='9').contains(&symbol)).collect()
}

/// Checks outputs for one input. Nearly all the time of `check` goes into predicting what each bug variant prints, which
/// does not depend on the output. So that is done once, and `check` runs only where a prediction fits.
fn checker<C: Contest + Default + 'static>(input: &str) -> Checker {
    let mut jury = C::default();
    let input = C::read(input.as_bytes()).unwrap();
    let answer = jury.answer(&input).unwrap();
    let variants = C::BugVariant::all();
    let predictions: Vec<_> = variants.iter().filter_map(|&variant| jury.imitate(&input, &[variant])).collect();
    Box::new(move |bytes| {
        let output = gridsolve::text::decode(bytes);
        let is_right = jury.judge(&input, &output).unwrap().is_none();
        if is_right {
            assert_eq!(digits(&output), digits(&answer));
        }
        if predictions.iter().any(|prediction| prediction.allows(&output)) {
            assert_eq!(check(&mut jury, &input, bytes).unwrap().is_none(), is_right);
        }
        if C::violations(bytes).is_empty() {
            C::read(bytes).expect("a valid input file is read");
        }
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    CHECKERS.with_borrow_mut(|checkers| checkers[bytes.len() % checkers.len()](bytes));
});
