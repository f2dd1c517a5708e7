//! Each kind of evidence, on a right program with a slip put in. Without the compiler, a test says so and passes.

mod sources;

use std::fs;
use std::process::Command;
use std::sync::atomic::Ordering::SeqCst;

use gridsolve::Rng;
use gridsolve_api::{Language, Message};
use tempfile::TempDir;

use super::*;
use crate::bug_variant::BugVariant;
use crate::mayan::Mayan;
use crate::run::{Interrupted, MEMORY_LIMIT, Setup, Streams, Usage};
use crate::stake::Stake;
use crate::tester::Tester;

const STAKE: &str = include_str!("stake.c");
/// This one has a class, a lambda and a macro that holds a test.
const STAKE_IN_CPP: &str = include_str!("stake.cpp");
const MAYAN: &str = include_str!("mayan.cpp");
/// No test is to run out of time, however slow the machine is.
const AMPLE_TIME: Duration = Duration::from_secs(600);
/// Every slip here shows on one of the first so many cases of a stress test.
const ROUNDS: usize = 60;

/// A built program, and its first failure.
struct Submission<C: Contest> {
    text: String,
    program: Program,
    setup: Setup,
    counterexample: Option<Counterexample<C>>,
    _folder: TempDir,
}

impl<C: Contest> Submission<C> {
    /// The game's program with each of `slips` put in, as a Chinese Windows saves it.
    fn new(slips: &[(&str, &str)]) -> Option<Submission<C>> {
        Submission::of(if C::NAME == "stake" { STAKE } else { MAYAN }, slips)
    }

    fn of(right: &str, slips: &[(&str, &str)]) -> Option<Submission<C>> {
        let (name, compiler) = if right == STAKE { ("a.c", "gcc") } else { ("a.cpp", "g++") };
        Command::new(compiler).output().inspect_err(|_| eprintln!("skipped, for want of {compiler}")).ok()?;
        let mut text = right.replace('\r', "");
        for (old, new) in slips {
            assert!(text.contains(old), "{old}");
            text = text.replacen(old, new, 1);
        }
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0).unwrap();
        let limits = Usage { time: Duration::from_secs(1), memory: MEMORY_LIMIT };
        let setup = Setup { streams: Streams::Either(C::NAME.into()), limits, sanitizes: false, stop: <_>::default() };
        let program = Program::new(&[path.into()], setup.clone()).unwrap();

        let mut tester = Tester::<C>::new(&program);
        let mut rng = Rng::new(1);
        let counterexample = (0..ROUNDS).find_map(|round| {
            let case = tester.jury.case(&mut rng, round).unwrap();
            tester.attempt(case).unwrap()
        });
        Some(Submission { text, program, setup, counterexample, _folder: folder })
    }

    fn suspects_given(&mut self, heavy_tests: &[C::Input]) -> Vec<Suspect> {
        let mut suspects = Vec::new();
        let saved = fs::read(self.program.source().unwrap()).unwrap();
        let mut tests = || Ok(heavy_tests.to_vec());
        find_suspects(&self.program, self.counterexample.as_mut(), &mut tests, AMPLE_TIME, &mut |_| {}, &mut suspects)
            .unwrap();
        assert_eq!(fs::read(self.program.source().unwrap()).unwrap(), saved);
        suspects
    }

    fn suspects(&mut self) -> Vec<Suspect> {
        self.suspects_given(&[])
    }

    /// The suspect on the first line that holds `code`.
    fn accused<'a>(&self, suspects: &'a [Suspect], code: &str) -> &'a Suspect {
        let line = self.text.lines().position(|line| line.contains(code)).unwrap() + 1;
        suspects.iter().find(|suspect| suspect.line == line).unwrap_or_else(|| panic!("not {line}: {suspects:#?}"))
    }
}

fn says(message: &Message, words: &str) -> bool {
    message.text(Language::En).contains(words)
}

fn new_lines(suspect: &Suspect) -> Vec<&str> {
    suspect.edit.iter().flatten().map(|hunk| hunk.after.trim()).collect()
}

#[test]
fn a_right_program_has_no_suspects() {
    let Some(mut submission) = Submission::<Stake>::new(&[]) else { return };
    assert!(submission.counterexample.is_none());
    assert_eq!(submission.suspects(), []);
}

#[test]
fn the_argument_of_a_loop_macro_is_mended() {
    let Some(mut submission) = Submission::<Stake>::new(&[("rep(cell, 0,", "rep(cell, 1,")]) else { return };
    let suspects = submission.suspects();
    assert_eq!(submission.accused(&suspects, "rep(cell, 1,"), &suspects[0]);
    assert_eq!(new_lines(&suspects[0]), ["rep(cell, 0, n * n - 1) {"]);
}

#[test]
fn the_body_of_a_macro_is_mended_for_all_its_uses() {
    let Some(mut submission) = Submission::<Stake>::of(STAKE_IN_CPP, &[("x >= 0", "x > 0")]) else { return };
    let suspects = submission.suspects();
    assert_eq!(new_lines(submission.accused(&suspects, "#define")), ["#define INSIDE(x) (x >= 0 && x < side)"]);
}

#[test]
fn a_record_that_is_taken_for_a_number_does_not_end_the_search() {
    let header = ("#include <vector>", "#include <map>\n#include <vector>\nstruct Known { int margin; };");
    let table = ("holes, memo(59049, 99);", "holes; std::map<int, Known> memo;");
    let lookup = (
        "if (memo[key] != 99) return memo[key];",
        "auto it = memo.find(key); if (it != memo.end()) { Known known = it->second; return known.margin; }",
    );
    let slips =
        [header, table, lookup, ("return memo[key] =", "return memo[key].margin ="), ("size > most", "size < most")];
    let Some(mut submission) = Submission::<Stake>::of(STAKE_IN_CPP, &slips) else { return };
    let suspects = submission.suspects();
    assert_eq!(submission.accused(&suspects, "size < most"), &suspects[0]);
}

#[test]
fn a_harmless_read_outside_an_array_does_not_withhold_the_edit_of_a_method() {
    let harmless = ("!INSIDE(r) || !INSIDE(c) || seen[r][c]", "seen[r][c] || !INSIDE(r) || !INSIDE(c)");
    let slips = [harmless, ("size > most", "size < most")];
    let Some(mut submission) = Submission::<Stake>::of(STAKE_IN_CPP, &slips) else { return };
    let suspects = submission.suspects();
    assert_eq!(submission.accused(&suspects, "size < most"), &suspects[0]);
    assert!(suspects[0].edit.is_some(), "{suspects:#?}");
}

#[test]
fn a_missing_undo_is_found_among_containers_and_file_streams() {
    let Some(mut submission) = Submission::<Mayan>::new(&[("        path.pop_back();\n", "")]) else { return };
    let suspects = submission.suspects();
    let edit = new_lines(submission.accused(&suspects, "search(cleared(next)")).concat();
    assert!(edit.ends_with("path.pop_back();"), "{suspects:#?}");
}

#[test]
fn garbage_is_reported_and_no_known_fault_is_named_beside_it() {
    let slips =
        [("int most = 0;", "int most[1];"), ("> most) most =", "> most[0]) most[0] ="), ("n most;", "n -most[0];")];
    let Some(mut submission) = Submission::<Stake>::new(&slips) else { return };
    let bug = <Stake as Contest>::BugVariant::all()[0];
    submission.counterexample.as_mut().unwrap().bugs = vec![bug];
    assert!(has_memory_error(&submission.program, submission.counterexample.as_ref().unwrap()).unwrap());
    let suspects = submission.suspects();
    assert!(says(&submission.accused(&suspects, "int most[1];").message, "`most` gets no initial value"));
    assert_eq!(submission.counterexample.unwrap().bugs, []);
}

#[test]
fn a_short_array_is_found_even_if_the_program_passes() {
    let Some(mut submission) = Submission::<Stake>::new(&[("hole[10]", "hole[7]")]) else { return };
    submission.counterexample = None;
    let suspects = submission.suspects();
    assert!(new_lines(submission.accused(&suspects, "hole[7]"))[0].contains("hole[12]"), "{suspects:#?}");
    let message = &submission.accused(&suspects, "hole[holes++]").message;
    assert!(says(message, "was 7 here, but `hole` has only the indices 0 to 6"), "{message}");
}

#[test]
fn the_loop_that_never_ends_is_named() {
    let slip = (
        "    return most;",
        "    for (volatile int left = most; left != -1;) left = left * left % 7;\n    return most;",
    );
    let Some(mut submission) = Submission::<Stake>::new(&[slip]) else { return };
    let suspects = submission.suspects();
    assert!(says(&submission.accused(&suspects, "volatile").message, "still running"), "{suspects:#?}");
}

#[test]
fn every_stray_print_is_a_suspect() {
    let slips =
        [("holes = 0;", "holes = 0; puts(\"next\");"), ("    known[key] = 1;", "    known[key] = 1; putchar('#');")];
    let Some(mut submission) = Submission::<Stake>::new(&slips) else { return };
    let suspects = submission.suspects();
    assert_eq!(new_lines(submission.accused(&suspects, "putchar")), ["known[key] = 1;", "holes = 0;"]);
    assert!(says(&submission.accused(&suspects, "puts").message, "prints too"));
}

#[test]
fn an_edit_that_fails_a_heavy_test_is_not_shown_and_warnings_are() {
    let second_bug = (
        "return memo[key] = best;",
        "if (n == 8);\n    return memo[key] = best + (n == 8 && depth == 0 && key + holes == 10 && board[7][7] == '.' && board[7][6] == '.' && board[7][0] == '.');",
    );
    let Some(mut submission) = Submission::<Stake>::new(&[("size > most", "size < most"), second_bug]) else { return };
    let heavy = format!("8\n{}010101..\n........\n0\n", "01010101\n".repeat(6));
    let suspects = submission.suspects_given(&[Stake::read(heavy.as_bytes()).unwrap()]);
    assert!(suspects.iter().all(|suspect| suspect.edit.is_none()), "{suspects:#?}");
    assert!(says(&submission.accused(&suspects, "if (n == 8);").message, "nothing to do"));
}

#[test]
fn an_interruption_keeps_what_was_found() {
    let Some(mut submission) = Submission::<Stake>::new(&[("size > most", "size < most")]) else { return };
    let mut interrupt = || {
        submission.setup.stop.store(true, SeqCst);
        Ok(Vec::new())
    };
    let mut suspects = Vec::new();
    let counterexample = submission.counterexample.as_mut();
    let outcome =
        find_suspects(&submission.program, counterexample, &mut interrupt, AMPLE_TIME, &mut |_| {}, &mut suspects);
    assert!(outcome.unwrap_err().is::<Interrupted>());
    assert_eq!(submission.accused(&suspects, "size < most").edit, None);
}
