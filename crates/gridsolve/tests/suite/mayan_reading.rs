use gridsolve::Rng;
use gridsolve::mayan::*;
use gridsolve::text::{Format, ReadError};

use crate::saved_forms;

const JUDGE: &str = "2\n1 0\n0\n2 10 0\n2 1 2 0\n1 10 10 0\n1\n0\n0\n0\n3 3 0\n3 0\n";
const PICTURE: &str = "name: One\nrules: move-the-box\nmoves: 2\n..a....\n.ababb.\n\nb\nbb.ccdc\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Level>, ReadError> {
    Reader::new(bytes.as_ref(), ReadOptions::default()).map(|case| Ok(case?.value)).collect()
}

#[test]
fn saved_forms_read_like_the_clean_text() {
    for clean in [JUDGE, PICTURE] {
        assert_eq!(read(clean).unwrap().len(), 2);
        saved_forms::of(clean).iter().for_each(|form| assert_eq!(read(form), read(clean), "{form:?}"));
    }
    let titled = [
        format!("Sample Input\n{JUDGE}"),
        format!("输入样例#1：\n\n{JUDGE}"),
        format!("mayan.in\n{}", JUDGE.replace('\n', " ")),
    ];
    for form in titled.iter().chain(&[JUDGE.replace('\n', "\n\n"), JUDGE.replace('\n', " "), JUDGE.replace(' ', ",")]) {
        assert_eq!(read(form), read(JUDGE), "{form:?}");
    }
    let first = Reader::new(titled[0].as_bytes(), ReadOptions::default()).next().unwrap().unwrap();
    assert_eq!((first.format, first.warnings.len()), (Format::Judge, 1));
}

#[test]
fn spreadsheets_and_spaces_give_the_same_picture() {
    let forms = [
        "moves: 2\n. . a . . .\n. a b a b b\n",
        "moves: 2,,,,,,,\n,,a,,,,,\n,a,b,a,b,b,,\n,,,,,,,\n",
        "sep=;\nmoves:;2\n.;.;a\n0;a;b;a;b;b;\n",
        "moves: 2\n\t\ta\n\ta\tb\ta\tb\tb\t\t\n",
        "\"moves: 2\"\n\"\",\"\",\"a\"\n\"\",\"a\",\"b\",\"a\",\"b\",\"b\"\n",
        "moves: 2\n  a     \n ababb\n",
        "  Moves : 2\n  ..a...\n  .ababb\n",
        "moves: 2\n\n00a\n0ababb\n",
    ];
    forms.iter().for_each(|form| assert_eq!(read(form), read("moves: 2\n..a\n.ababb"), "{form:?}"));
    assert_eq!(read("\"name: pack 1, \"\"two\"\"\",,\na,a").unwrap()[0].name.as_deref(), Some("pack 1, \"two\""));
}

#[test]
fn width_is_the_longest_row_and_case_matters() {
    let shape = |text| read(text).map(|levels| (levels[0].board.width(), levels[0].board.blocks())).unwrap();
    assert_eq!(shape("aA"), (5, 2));
    assert_eq!(shape("aaAa...."), (8, 4));
    assert_eq!(shape("rules: move-the-box\na"), (7, 1));
    assert_eq!(shape("..1\n112"), (5, 4), "a row of digits under another row is not judge data");
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let cases = [
        ("", 1, 1, "empty"),
        ("2\n1 0\n0\n", 3, 2, "column 3 of 5"),
        ("2\n1 0\n1 2\n0\n0\n0\n0\n", 3, 4, "the 0 that closes"),
        ("2\n1 0\n0\n0\n0\n0\n2 1 0\n", 7, 6, "stands alone"),
        ("2\n1 x 0\n", 2, 3, "found `x`"),
        ("2\n1\u{200b} 0\n", 2, 2, "zero-width space"),
        ("2\n99999999999999999999999 0\n", 2, 1, "too large"),
        ("2\n16 0\n", 2, 1, "0 to 15"),
        ("61\n", 1, 1, "1 to 60"),
        ("1\n1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 0\n", 2, 33, "16 rows"),
        ("1\n0\n2 1 1 1 0\n0\n0\n0\n", 3, 3, "(1,1) (1,2) (1,3)"),
        ("a.\n.b\n", 1, 1, "floating"),
        ("abababab.\n", 1, 9, "8 columns"),
        ("abcdefgh\nijklmnop\n", 2, 8, "15 colours"),
        ("1 10 2\n", 1, 4, "one character"),
        (" a.\nbab\n", 1, 1, "found a space"),
        ("move: 2\naa.a\n", 1, 1, "`moves:`"),
        ("moves:\naa.a\n", 1, 7, "a move count"),
        ("aa.a\nmoves: 1\n\nbb.b", 2, 1, "above"),
        ("rules: chess\na", 1, 8, "move-the-box"),
        ("\u{7f}ELF\u{2}\u{1}", 1, 5, "binary"),
    ];
    for (text, line, column, words) in cases {
        let error = read(text).unwrap_err();
        assert!(error.message().contains(words), "{text:?}: {error}");
        assert_eq!((error.place().line(), error.place().column()), (line, column), "{text:?}: {error}");
    }
    assert!(read("a\nb\n".repeat(9)).unwrap_err().message().contains("16 rows"));
    let endless = Reader::new(std::io::repeat(b'1'), ReadOptions::default()).next().unwrap().unwrap_err();
    assert!(endless.message().contains("65536 bytes") && endless.show("-").len() < 300);
}

#[test]
fn settling_lets_blocks_fall_and_clear() {
    let mut options = ReadOptions::default();
    options.settle = true;
    let level = Reader::new("b.a\n...\naa.".as_bytes(), options).next().unwrap().unwrap().value;
    assert_eq!(level.to_picture(), "b....\n");
}

#[test]
fn a_typed_case_is_returned_without_waiting() {
    for text in [
        "1\n0\n0\n0\n3 3 0\n3 0\n",
        "1\r0\r0\r0\r3 3 0\r3 0\r",
        "1 0 0 0 3 3 0 3 0\n",
        "aa.a\n\n",
        "moves: 1\nb\nbb\n\n",
        "b\nbb\n\n",
    ] {
        assert_eq!(
            Reader::new(saved_forms::typed(text), ReadOptions::default()).next().unwrap().unwrap().value.board.blocks(),
            3
        );
    }
}

#[test]
fn no_bytes_cause_a_panic_and_what_is_read_prints_back() {
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    for round in 0..30_000 {
        let bytes = saved_forms::damaged([JUDGE, PICTURE, "name:,x\n,a,\nb,b,1\n"][round % 3], &mut rng);
        for case in Reader::new(&bytes[..], ReadOptions::default()) {
            match case {
                Ok(case) => {
                    assert_eq!(case.value.to_picture().parse::<Level>().unwrap().board, case.value.board, "{bytes:?}")
                }
                Err(error) => assert!(error.show("file").ends_with('^')),
            }
            accepted += 1;
        }
    }
    assert!(accepted > 30_000);
}

#[test]
fn printing_then_reading_gives_the_same_level() {
    let mut rng = Rng::new(2);
    for _ in 0..2000 {
        let rules = [Rules::Mayan, Rules::MoveTheBox][rng.below(2)];
        let (width, mut options) = (rules.width() + rng.below(2), ReadOptions::default());
        let columns: Vec<Vec<u8>> =
            (0..width).map(|_| (0..rng.below(17)).map(|_| 1 + rng.below(15) as u8).collect()).collect();
        let level = Level::new(Grid::new(&columns).unwrap().settle(), rules, Some(1 + rng.below(60) as u32));
        assert_eq!(level.to_picture().parse(), Ok(level.clone()));
        options.rules = Some(rules);
        if let Some(text) = level.to_judge() {
            let mut read = Reader::new(text.as_bytes(), options).next().unwrap().unwrap().value;
            assert_eq!((read.board, read.moves.take()), (level.board, level.moves));
            assert_eq!(read.to_picture().parse::<Level>().unwrap().board, level.board);
        }
    }
}
