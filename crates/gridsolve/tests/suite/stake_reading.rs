//! Stake's judge format and pictures, as people write and save them.

use std::io::Read;

use gridsolve::Rng;
use gridsolve::stake::*;
use gridsolve::text::{Format, Kind, ReadError, Remedy};

use crate::saved_forms::{self, Diagnostic};

const JUDGE: &str = "3\n01.\n...\n.10\n2\n0.\n..\n0\n";
const PICTURE: &str = "01.\n...\n.10\n\n0.\n..\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Board>, ReadError> {
    Reader::new(bytes.as_ref(), ReadOptions::default()).map(|case| Ok(case?.value)).collect()
}

fn first_value(input: impl Read, options: ReadOptions) -> Board {
    Reader::new(input, options).next().unwrap().unwrap().value
}

fn read_all(bytes: impl AsRef<[u8]>) -> (Vec<Board>, Vec<Diagnostic>) {
    saved_forms::read_all(Reader::new(bytes.as_ref(), ReadOptions::default()))
}

fn separated(text: &str, separator: &str, line_end: &str) -> String {
    text.lines().map(|line| line.chars().map(String::from).collect::<Vec<_>>().join(separator) + line_end).collect()
}

#[test]
fn saved_forms_read_like_the_clean_text() {
    let boards = read(JUDGE).unwrap();
    assert_eq!(boards.iter().map(Board::to_move).collect::<Vec<_>>(), [Player::Zero, Player::One]);
    for clean in [JUDGE, PICTURE] {
        let spread = [(" ", "\n"), ("\t", "\t\n"), (",", ",,\r\n"), (";", "\n")]
            .map(|(between, end)| separated(clean, between, end));
        for form in saved_forms::of(clean).into_iter().chain(spread.map(String::into_bytes)) {
            assert_eq!(read(&form).unwrap(), boards, "{form:?}");
        }
    }
    let unclosed = JUDGE.strip_suffix("0\n").unwrap().to_owned();
    for form in [
        unclosed,
        JUDGE.replace('\n', "\n\n"),
        format!("Sample Input:\n{JUDGE}"),
        JUDGE.replace("\n2", "\n0\n\u{feff}2"),
    ] {
        assert_eq!(read(&form).unwrap(), boards, "{form:?}");
    }
    assert_eq!(read("0,1,\n1,,0\n"), read("01.\n1.0"));
}

#[test]
fn the_format_is_told_from_the_first_two_lines() {
    let format =
        |text: &str| Reader::new(text.as_bytes(), ReadOptions::default()).next().map(|case| case.unwrap().format);
    assert_eq!(format("1\n.\n"), Some(Format::Judge));
    assert_eq!(format("10\n..\n"), Some(Format::Picture));
    assert_eq!(format("0011\n....\n"), Some(Format::Picture));
    assert_eq!(format("0\n.\n"), Some(Format::Picture));
    assert_eq!(format(&format!("10\n{}", "..........\n".repeat(10))), Some(Format::Judge));
    assert_eq!(format("0\n"), None);
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let cases = [
        (" \n", 1, 1, "empty"),
        ("3\n01.\n...\n", 3, 4, "row 3 of 3"),
        ("3\n01\n...\n...\n", 2, 3, "3 cells, found 2"),
        ("2\n01\n...\n", 3, 3, "2 cells, found 3"),
        ("2\n0.\n..\n00\n", 4, 1, "a row too many"),
        ("01.\n..\n", 2, 3, "3 cells, found 2"),
        ("2\n0O\n..\n", 2, 2, "found `O`"),
        ("2\n0\u{200e}.\n..\n", 2, 2, "U+200E"),
        ("2\n11\n..\n", 1, 1, "whose turn"),
        ("12\n", 1, 1, "0 to 11"),
        ("98765432109876543210\n", 1, 1, "too large"),
        ("xo.\n.ox\n", 1, 1, "found `x`"),
        ("0,11,\n,,0\n", 1, 4, "one character"),
        ("0,1\n,\n1,0\n", 2, 1, "could be"),
        ("\0\0", 1, 1, "binary"),
    ];
    for (text, line, column, words) in cases {
        let error = read(text).unwrap_err();
        assert!(error.message().contains(words), "{text:?}: {error}");
        assert_eq!((error.place().line(), error.place().column()), (line, column), "{text:?}: {error}");
    }
    for too_large in [".".repeat(129), "............\n".repeat(11)] {
        assert!(read(too_large).unwrap_err().message().contains("128 cells"));
    }
}

/// Each board as a spreadsheet's cells, with nothing in the empty ones.
#[test]
fn a_board_from_a_spreadsheet_is_read_right_or_refused_as_ambiguous() {
    let mut options = ReadOptions::default();
    options.to_move = Some(Player::Zero);
    let read_all = |text: &str| saved_forms::read_all(Reader::new(text.as_bytes(), options));
    for (side, delimiter) in [2, 3].into_iter().flat_map(|side| [",", "\t"].map(|delimiter| (side, delimiter))) {
        for code in 1..3_usize.pow(side * side) {
            let cell = |index| ['.', '0', '1'][code / 3_usize.pow(index) % 3];
            let clean: String =
                (0..side).flat_map(|row| (0..side).map(move |col| cell(row * side + col)).chain(['\n'])).collect();
            let board = read_all(&format!("{side}\n{clean}"));
            let pasted = separated(&clean, delimiter, "\n").replace('.', "");
            let padding = delimiter.repeat(side as usize - 1);
            assert_eq!(read_all(&format!("{side}{padding}\n{pasted}0{padding}\n")), board, "{pasted:?}");
            let outcome = read_all(&pasted);
            if clean.lines().any(|row| row.chars().all(|c| c == '.')) {
                assert!(outcome.0.is_empty() && outcome.1[0].1 == Kind::GapOrRow, "{pasted:?}: {outcome:?}");
            } else {
                assert_eq!(outcome, board, "{pasted:?}");
            }
        }
    }
}

#[test]
fn what_is_passed_over_is_reported() {
    for title in ["Title\n", "第一局\n\n", "stake.in\n\n", "Game 3:\n"] {
        for clean in [JUDGE, PICTURE] {
            assert_eq!(
                read_all(format!("{title}{clean}")),
                (read(clean).unwrap(), vec![(1, Kind::TitleSkipped, None)])
            );
        }
    }
    assert_eq!(read_all("#REF!,1,0\n0,,1\n").1, [(1, Kind::CommentLikeRow, None)]);
    assert!(read("about 0,1,0\n0,,1\n").is_err());
    assert_eq!(read_all("0..\n#.1\n.1.\n").1, [(2, Kind::CommentLikeRow, None)]);
    assert_eq!(read_all(b"name: \xb9\xd8\xbf\xa8\n0.\n").1, [(1, Kind::NotUtf8, None)]);
    for (clean, output) in [(JUDGE, "(0,2) 1\n"), (PICTURE, "Sample Output\n(0,2) 1\n")] {
        let diagnostics = vec![(clean.lines().count() + 2, Kind::ExpectedOutput, None)];
        assert_eq!(read_all(format!("{clean}\n{output}")), (read(clean).unwrap(), diagnostics));
    }
}

#[test]
fn a_board_with_a_row_too_many_gives_no_position() {
    let sound = "2\n0.\n..\n";
    let outcome = read_all(format!("{sound}{sound}.1\n0\n"));
    assert_eq!(outcome, (read(sound).unwrap(), vec![(7, Kind::ExtraRow, None)]));
    assert_eq!(read(format!("{sound}10\n{}", "..........\n".repeat(10))).unwrap().len(), 2);
}

#[test]
fn a_turn_line_says_who_moves() {
    let boards = read("name: x\nTurn: 1\n1\n.\n0\n\nturn: 0\n\n00.\n\n0.\n").unwrap();
    let shapes: Vec<_> = boards.iter().map(|board| (board.rows(), board.to_move())).collect();
    assert_eq!(shapes, [(3, Player::One), (1, Player::Zero), (1, Player::One)]);
    let mut options = ReadOptions::default();
    options.to_move = Some(Player::Zero);
    assert_eq!(first_value(&b"turn: 1\n.."[..], options).to_move(), Player::Zero);
    for bad in ["turn: 2\n..", "turn: 1\nturn: 1\n..", "turn: 1\n"] {
        assert!(read(bad).is_err(), "{bad:?}");
    }
}

#[test]
fn a_mayan_level_is_named() {
    for level in ["moves: 1\n11.1\n", "name: x\n.a..\nab.b\n", "3\n1 0\n2 1 0\n", "2\n2 1 0\n", "4\n0\n1 0\n"] {
        assert_eq!(read_all(level).1[0].2, Some(Remedy::Mayan), "{level:?}");
    }
    assert_eq!(read_all("3\n01\n").1[0].2, None);
}

#[test]
fn a_typed_case_is_returned_without_waiting() {
    for text in ["1\n.\n", "2\n01\n0.\n", "01\n0.\n\n", ".\n\n"] {
        assert_eq!(first_value(saved_forms::typed(text), ReadOptions::default()).empty_cells().len(), 1);
    }
}

#[test]
fn no_bytes_cause_a_panic_and_what_is_read_prints_back() {
    let mut rng = Rng::new(1);
    let mut printed = 0;
    for round in 0..30_000 {
        let bytes = saved_forms::damaged([JUDGE, PICTURE, "0,1,\n1,,0\n"][round % 3], &mut rng);
        for case in Reader::new(&bytes[..], ReadOptions::default()) {
            let Ok(case) = case.inspect_err(|error| assert!(error.show("file").contains('^'))) else { break };
            let mut options = ReadOptions::default();
            options.format = Some(Format::Picture);
            assert_eq!(first_value(case.value.to_string().as_bytes(), options), case.value);
            case.value.to_judge().iter().for_each(|text| assert_eq!(text.parse(), Ok(case.value)));
            printed += 1;
        }
    }
    assert!(printed > 3000, "{printed}");
}
