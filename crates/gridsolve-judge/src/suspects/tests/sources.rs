//! What is done with a source before it is compiled. None, however odd, may cause a panic or take long.

use gridsolve::Rng;

use super::{MAYAN, STAKE, STAKE_IN_CPP};
use crate::suspects::edits::{Aim, Kind, Patch, accused_lines, edits, redeclarations};
use crate::suspects::harness::Schemata;
use crate::suspects::source::{Code, Source, Syntax};

const SCRAPS: [&str; 24] = [
    "\"",
    "'",
    "\\",
    "\\\n",
    "/*",
    "//",
    "#",
    "##",
    "\n#define ",
    "\n#if 0\n",
    "\n#else\n",
    "\n#endif\n",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    ",",
    "汉",
    "\r",
    "\0",
    "9223372036854775807",
    "rep(",
];
const DAMAGED_SOURCES: usize = 40;
/// A damaged source is cut from so many lines, to keep the test quick.
const LINES: usize = 12;

/// Does all that is done with a source before it is compiled, and says whether it was read.
fn handle(text: &str) -> bool {
    let Some(source) = Source::parse(text, &[]) else { return false };
    let code = Code::new(&source);
    let edits = edits(&code, Aim::Speed);
    for patch in edits.iter().chain(&redeclarations(&code)).filter_map(|edit| Patch::new(&code, edit)) {
        patch.apply(&source);
        assert!(!patch.hunks(&source).is_empty());
    }
    assert!(Schemata::new(&code, &edits, true).text().contains("gs_run_main"));
    true
}

#[test]
fn damaged_sources_are_handled() {
    let mut rng = Rng::new(1);
    let mut read = 0;
    for _ in 0..DAMAGED_SOURCES {
        let lines: Vec<&str> = [MAYAN, STAKE, STAKE_IN_CPP][rng.below(3)].lines().collect();
        let start = rng.below(lines.len() - LINES);
        let mut text = [&lines[2..5], &["void f() {"], &lines[start..start + LINES], &["} f"]].concat().join("\n");
        for _ in 0..rng.below(4) {
            let (place, _) = text.char_indices().nth(rng.below(text.chars().count())).unwrap();
            text.insert_str(place, SCRAPS[rng.below(SCRAPS.len())]);
        }
        read += usize::from(handle(&text));
    }
    assert!(read > DAMAGED_SOURCES / 2, "{read}");
}

#[test]
fn sources_without_end_or_bottom_are_refused() {
    let doubling: String = (0..30).map(|level| format!("#define m{level} m{0} m{0}\n", level + 1)).collect();
    let deep = format!("int main() {{ return {}0{}; }}", "(".repeat(5000), ")".repeat(5000));
    for text in ["#define f(x) x(x)\nf(f)".to_owned(), doubling + "m0", deep, "a;".repeat(100_000)] {
        assert!(!handle(&text), "{}", &text[..20]);
    }
    for text in ["", "#", "#define", "#define f(", "#endif", "'", "/*", "#define a a\na", "int a["] {
        assert!(handle(text), "{text}");
    }
}

#[test]
fn a_loop_that_erases_what_it_tests_gets_a_copy_to_test() {
    let text = "int a[5][7];\nint main(){\nfor(int x=0;x<4;x++)\nif(a[x][0]==a[x+1][0])\na[x][0]=a[x+1][0]=0;\n}";
    let source = Source::parse(text, &[]).unwrap();
    let code = Code::new(&source);
    let edit = edits(&code, Aim::Answers).into_iter().find(|edit| edit.kind == Kind::Snapshot).unwrap();
    let edited = Patch::new(&code, &edit).unwrap().apply(&source);
    assert!(edited.contains("int old_a[5][7];") && edited.contains("if(old_a[x][0]==old_a[x+1][0])\na[x]"), "{edited}");
    assert_eq!(accused_lines(&code, &edit)[0], 5);
}

#[test]
fn a_macros_arguments_keep_their_places() {
    let text = "#define N 5\n#define rep(i,n) for(int i=0;i<n;i++)\n#ifdef LOCAL\nint x;\n#endif\nvoid f(){\nrep(k,\nN-1) g(k);}";
    let source = Source::parse(text, &[]).unwrap();
    let spelled = |kind| source.root().all(kind).into_iter().map(|node| source.span(node).map(|span| &text[span]));
    assert!(spelled("for_statement").eq([Some("rep(k,\nN-1) g(k);")]));
    assert!(spelled("binary_expression").eq([None, Some("N-1")]));
    assert!(spelled("number_literal").eq([None, Some("N"), Some("1")]));
    assert_eq!(source.line(source.root().all("call_expression")[0]), 8);
    assert_eq!(source.count("x"), 0);
}
