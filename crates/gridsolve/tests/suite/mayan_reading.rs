//! Mayan's judge format and pictures, as people write and save them.

use std::io::Read;

use gridsolve::Rng;
use gridsolve::mayan::*;
use gridsolve::text::{Format, Kind, ReadError, Remedy};

use crate::saved_forms::{self, Diagnostic};

const JUDGE: &str = "2\n1 0\n0\n2 10 0\n2 1 2 0\n1 10 10 0\n1\n0\n0\n0\n3 3 0\n3 0\n";
const PICTURE: &str = "name: One\nrules: move-the-box\nmoves: 2\n..a....\n.ababb.\n\nb\nbb.ccdc\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Level>, ReadError> {
    Reader::new(bytes.as_ref(), ReadOptions::default()).map(|case| Ok(case?.value)).collect()
}

fn first_value(input: impl Read, options: ReadOptions) -> Level {
    Reader::new(input, options).next().unwrap().unwrap().value
}

fn read_all(bytes: impl AsRef<[u8]>) -> (Vec<Level>, Vec<Diagnostic>) {
    saved_forms::read_all(Reader::new(bytes.as_ref(), ReadOptions::default()))
}

fn remedy(text: &str) -> Option<Remedy> {
    read_all(text).1.pop().unwrap().2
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
        "moves: 2,,,,,\n,,a,,,\n,a,b,a,b,b\n,,,,,\n",
        "moves: 2,,,,,,,\n.,.,a,.,.,.,,\n.,a,b,a,b,b,,\n",
        "moves: 2,,,,,,,,,\n,,a,,,,,,,\n,a,b,a,b,b,,,,\n",
        "sep=;\nmoves:;2\n0;0;a\n0;a;b;a;b;b;\n",
        "moves: 2\n\t\ta\n\ta\tb\ta\tb\tb\n",
        "\"moves: 2\"\n\"\",\"\",\"a\"\n\"\",\"a\",\"b\",\"a\",\"b\",\"b\"\n",
        "moves: 2\n  a     \n ababb\n",
        "  Moves : 2\n  ..a...\n  .ababb\n",
        "moves: 2\n\n00a\n0ababb\n",
    ];
    forms.iter().for_each(|form| assert_eq!(read(form), read("moves: 2\n..a\n.ababb"), "{form:?}"));
    assert_eq!(read(",1,\n2,1,2\n").unwrap(), read(".1\n212").unwrap());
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
        ("2\n1 0\n0\n0\n0\n0\n2 1 0\n", 7, 1, "another column"),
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
fn a_title_is_skipped_with_a_warning() {
    let pictures = ["moves: 1\nbb.b.\n", "bcbcbc\n", "3\n.b...\n.b.b.\n"];
    for title in ["第二关", "关卡 2", "Hard", "level 2", "STAGE 12", "Pack one, level 7:", "mayan3.in", "3.in"] {
        for (data, gap) in pictures.iter().chain(&[JUDGE]).flat_map(|data| [(data, "\n"), (data, "\n\n")]) {
            let text = format!("{title}{gap}{data}");
            assert_eq!(read_all(&text), (read(data).unwrap(), vec![(1, Kind::TitleSkipped, None)]), "{text:?}");
        }
    }
    let (levels, diagnostics) = read_all("第一关\nbb.b\n\n第二关\n\nc.cc\n");
    assert_eq!((levels, diagnostics.len()), (read("bb.b\n\nc.cc").unwrap(), 2));
    for title in ["第二关\n测试数据\n\n", "Mayan Puzzle\nSample Input\n\n", "第二关\n\n测试数据\n"] {
        assert_eq!(read_all(format!("{title}{JUDGE}")), (read(JUDGE).unwrap(), vec![(1, Kind::TitleSkipped, None)]));
    }
    assert_eq!(read_all(b"\xb9\xd8\xbf\xa8\nmoves: 1\nbb.b").1, [(1, Kind::TitleSkipped, None)]);
}

#[test]
fn a_row_that_resembles_a_title_is_kept() {
    for (text, blocks) in [("红蓝\n蓝红红蓝", 6), ("rob\nbrobor", 9), ("Abe\neAbbeA", 9), ("face\nggkk", 8)] {
        let (levels, diagnostics) = read_all(text);
        assert_eq!((levels[0].board.blocks(), diagnostics), (blocks, vec![]), "{text:?}");
    }
    let (levels, diagnostics) = read_all("Tower\nbcbbc\n");
    assert_eq!((levels[0].board.blocks(), diagnostics), (10, vec![(1, Kind::RowLikeTitle, None)]));
    let mut options = ReadOptions::default();
    options.format = Some(Format::Picture);
    assert_eq!(first_value(&b"Hard\nbcbcbc"[..], options).board.blocks(), 10);
}

#[test]
fn a_number_above_a_picture_is_its_move_count() {
    let forms = [
        ("3\n..b..\n.bcbc\n", "moves: 3\n..b\n.bcbc"),
        ("12\n\n0020000\n0212100\n", "moves: 12\n..2....\n.2121"),
        ("1\nbb.b\n2\ncc.c\n\n3\ndd.d", "moves: 1\nbb.b\n\nmoves: 2\ncc.c\n\nmoves: 3\ndd.d"),
        ("name: x\n2\n.11.1\n", "name: x\nmoves: 2\n.11.1"),
        ("2,,,\nb,b,,b\n", "moves: 2\nbb.b"),
        ("1\n1....\n12.11\n", "moves: 1\n1\n12.11"),
    ];
    forms.iter().for_each(|(text, clean)| assert_eq!(read_all(text), (read(clean).unwrap(), vec![]), "{text:?}"));
    assert_eq!(read_all("2\n12120\n210\n").1, [(3, Kind::RowLength { expected: 5, found: 3 }, None)]);
}

#[test]
fn a_number_that_completes_its_colour_is_the_top_of_a_tower() {
    let tower = read("3....\n1....\n3311.").unwrap();
    for text in [
        "3,,,,\n1,,,,\n3,3,1,1,\n",
        "3,,,,\n1,.,.,.,.\n3,3,1,1,.\n",
        "3\t\t\t\t\n1\t\t\t\t\n3\t3\t1\t1\t\n",
        "3\n1\n3311\n",
    ] {
        assert_eq!(read_all(text), (tower.clone(), vec![]), "{text:?}");
    }
    assert_eq!(read("name: x\n12\n2121").unwrap(), read("name: x\n12...\n2121.").unwrap());
}

#[test]
fn an_ambiguous_picture_gives_no_level() {
    let cases = [
        (",a,,,,\nb,a,b,b,a,\n", 1, Kind::TwoWidths { narrow: 5, wide: 6 }),
        ("\ta\t\t\t\t\t\t\nb\ta\tb\tb\ta\tc\t\t\n", 1, Kind::TwoWidths { narrow: 6, wide: 8 }),
        ("moves: 2\n.1...\n01010\n", 3, Kind::ZerosAndDots),
        ("1\n1.1..\n", 1, Kind::CountOrBlock { count: 1 }),
        ("1,,,,\n1,2,1,1,\n", 1, Kind::CountOrBlock { count: 1 }),
        ("3,,,,\n,,,,\n1,,,,\n3,3,1,1,\n", 1, Kind::CountOrBlock { count: 3 }),
        ("a b a a\n", 1, Kind::SpacesAsCells),
    ];
    for (text, line, kind) in cases {
        assert_eq!(read_all(text), (vec![], vec![(line, kind, None)]), "{text:?}");
    }
    let width = |text| read(text).unwrap()[0].board.width();
    assert_eq!(width(".,a,.,.,.,\nb,a,b,b,a,\n"), 5);
    assert_eq!(width(".,a,.,.,.,.\nb,a,b,b,a,.\n"), 6);
    assert_eq!(width("rules: panel-de-pon\n,a,,,,\nb,a,b,b,a,\n"), 6);
}

#[test]
fn a_board_with_more_columns_gives_no_level_and_earlier_ones_are_kept() {
    let five = "1\n0\n0\n0\n3 3 0\n3 0\n";
    for extra in ["2 2 0\n2 0\n", "0", "\n# more\n0\n0\n"] {
        let (levels, diagnostics) = read_all(format!("{five}{five}{extra}"));
        assert_eq!(levels, read(five).unwrap(), "{extra:?}");
        assert!(matches!(diagnostics[..], [(_, Kind::ExtraColumn { columns: 5 }, _)]), "{diagnostics:?}");
    }
    // A column that arrives only after the level was returned gets the same error.
    let (levels, diagnostics) =
        saved_forms::read_all(Reader::new(five.as_bytes().chain(&b"0\n"[..]), ReadOptions::default()));
    assert_eq!((levels.len(), &diagnostics[0].1), (1, &Kind::ExtraColumn { columns: 5 }));
    let (levels, diagnostics) = read_all(format!("{five}\0"));
    assert!(levels.len() == 1 && matches!(diagnostics[..], [(7, Kind::Binary { .. }, _)]), "{diagnostics:?}");
}

#[test]
fn a_board_that_is_not_at_rest_is_drawn() {
    let drawing = |text| read(text).unwrap_err().note().cloned();
    let drawn = |rows: &str| Some(Kind::BoardAsRead { rows: rows.to_owned() });
    assert_eq!(drawing("2 2 5\n.b...\n.b.b.\n"), drawn("    225..\n    .b...\n    .b.b."));
    assert_eq!(drawing("1\n1 0\n1 0\n1 12 0\n0\n0\n"), drawn("    ..C..\n    111.."));
}

#[test]
fn what_may_have_been_misread_is_reported() {
    assert_eq!(read_all("cc.c.\n#d.dd\n").1, [(2, Kind::CommentLikeRow, None)]);
    assert_eq!(read_all("#,d,d\nc,c,d\n").1, [(1, Kind::CommentLikeRow, None)]);
    for comment in ["# two", "#####", "#first", "# 1", "#3"] {
        assert_eq!(read_all(format!("{comment}\ncc.c..\n")).1, [], "{comment}");
    }
    assert_eq!(read_all(b"name: \xb9\xd8\xbf\xa8\ncc.c").1, [(1, Kind::NotUtf8, None)]);
    assert_eq!(read_all("name: \u{fffd}\ncc.c").1, []);
    for text in [",11,,\n3,3,4,3\n", "moves: 1\n10\t\t\n3\t4\t3\n", "moves: 1\n11\n3;4;3\n"] {
        assert_eq!(read_all(text).1.pop().unwrap().1, Kind::JoinedRow, "{text:?}");
    }
}

#[test]
fn the_expected_output_is_not_taken_for_a_case() {
    for case in ["1\n0\n0\n0\n3 3 0\n3 0\n", "cc.c\n"] {
        for output in ["3 0 -1\n", "-1\n", "0 0 up\n", "Sample Output\n3 0 -1\n", "输出样例：\n\n-1\n"] {
            let (levels, diagnostics) = read_all(format!("{case}\n{output}"));
            assert_eq!(
                (levels.len(), diagnostics),
                (1, vec![(case.lines().count() + 2, Kind::ExpectedOutput, None)]),
                "{output}"
            );
        }
    }
    assert!(read_all("cc.c\n\n2 1 1\n").1.contains(&(3, Kind::ExpectedOutput, None)), "it is a level too");
}

#[test]
fn an_error_offers_the_reading_that_fits() {
    assert_eq!(remedy("b.\n.c"), Some(Remedy::Settle));
    assert_eq!(remedy("bcbc\n.b.."), Some(Remedy::BottomUp));
    assert_eq!(remedy("00100\n01100"), Some(Remedy::PictureFormat));
    for seven in [
        "2\n1 0\n0\n0\n0\n0\n1 1 0\n0\n",
        "2\n1 0\n0\n0\n0\n0\n0\n1 1 0\n",
        "2 1 0 2 1 0 0 0 0 1 0 2 2 0",
        "2\n1 0 0 0 0 0 1 0 1 0",
    ] {
        assert_eq!(remedy(seven), Some(Remedy::MoveTheBox), "{seven:?}");
    }
    for stake in ["..0\n1.1\n", "1.0\n...\n", "3\n0..\n.1.\n...\n0\n", "9\n0........\n"] {
        assert_eq!(remedy(stake), Some(Remedy::Stake), "{stake:?}");
    }
    assert_eq!(remedy("2\n1 2\n"), None);
}

#[test]
fn bottom_up_takes_the_first_row_for_the_floor() {
    let mut options = ReadOptions::default();
    options.bottom_up = true;
    let read_all = |text: &str| saved_forms::read_all(Reader::new(text.as_bytes(), options));
    assert_eq!(read_all("moves: 2\nb,c,b,c\n,b,,\n"), (read("moves: 2\n.b\nbcbc").unwrap(), vec![]));
    assert_eq!(read_all(JUDGE).0, read(JUDGE).unwrap());
    assert_eq!(read_all(".b\ncb").1, [(2, Kind::Floating { cells: vec![(0, 1)] }, Some(Remedy::TopDown))]);
}

#[test]
fn settling_lets_blocks_fall_and_clear() {
    let mut options = ReadOptions::default();
    options.settle = true;
    let level = first_value("b.a\n...\naa.".as_bytes(), options);
    assert_eq!(level.to_picture(), "b....\n");
}

#[test]
fn a_typed_case_is_returned_without_waiting() {
    for text in [
        "1\n0\n0\n0\n3 3 0\n3 0\n",
        "1\r0\r0\r0\r3 3 0\r3 0\r",
        "1 0 0 0 3 3 0 3 0\n",
        "1\r\n0\r\n0\r\n0\r\n3 3 0\r\n3 0\r\n\r\n# next\r\n",
        "aa.a\n\n",
        "moves: 1\nb\nbb\n\n",
        "b\nbb\n\n",
    ] {
        assert_eq!(first_value(saved_forms::typed(text), ReadOptions::default()).board.blocks(), 3);
    }
}

#[test]
fn no_bytes_cause_a_panic_and_what_is_read_prints_back() {
    let mut rng = Rng::new(1);
    let mut accepted = 0;
    for round in 0..30_000 {
        let bytes = saved_forms::damaged([JUDGE, PICTURE, "name:,x\n,a,\nb,b,1\n"][round % 3], &mut rng);
        for case in Reader::new(&bytes[..], ReadOptions::default()) {
            match case {
                Ok(case) => {
                    assert_eq!(case.value.to_picture().parse::<Level>().unwrap().board, case.value.board, "{bytes:?}")
                }
                Err(error) => assert!(error.show("file").contains('^')),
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
        let width = rules.width() + rng.below(2);
        let columns: Vec<Vec<u8>> =
            (0..width).map(|_| (0..rng.below(17)).map(|_| 1 + rng.below(15) as u8).collect()).collect();
        let level = Level::new(Grid::new(&columns).unwrap().settle(), rules, Some(rng.below(61) as u32));
        assert_eq!(level.to_picture().parse(), Ok(level.clone()));
        let mut options = ReadOptions::default();
        options.rules = Some(rules);
        if let Some(text) = level.to_judge() {
            let read = first_value(text.as_bytes(), options);
            assert_eq!((read.board, read.moves), (level.board, level.moves));
            assert_eq!(read.to_picture().parse::<Level>().unwrap().board, level.board);
        }
    }
}
