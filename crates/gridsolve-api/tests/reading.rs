//! The library's errors as messages, in both languages and for both front ends.

use std::io;

use gridsolve::text::{ReadError, Remedy};
use gridsolve::{mayan, stake};
use gridsolve_api::reading::{FrontEnd, InputError, advice, show};
use gridsolve_api::{Language, Message};
use strum::VariantArray;

fn mayan_error(text: &str) -> ReadError {
    text.parse::<mayan::Level>().unwrap_err()
}

#[test]
fn a_translation_is_filled_from_the_errors_fields() {
    let too_wide = mayan::RecipeError::Width { least: 6 };
    let cases = [
        (mayan_error("2\n16 0").kind().into(), "此处应为颜色或结尾的 0（0 到 15 的整数），却读到数字 16"),
        (mayan_error("a?").kind().into(), "此处应为字母、数字、`*` 或点号 `.`，却读到字符 `?`"),
        (mayan_error("2\n\u{200b} 0").kind().into(), "却读到不可见字符 U+200B"),
        (mayan_error(r#"{"A": [["=", 1]]}"#).kind().into(), "第一个是 `A #1`：它含有干扰方块（garbage），目前不支持"),
        (mayan_error("a.\n.b").kind().into(), "但 (0,1) 处的方块悬空"),
        (Message::from(&mayan::BoardError::Floating(vec![(0, 1), (2, 3)])), "但 (0,1) (2,3) 处的方块悬空"),
        (Message::from(&mayan::BoardError::Colour(16)), "颜色应在 1 到 15 之间，实际为 16"),
        (Message::from(&mayan::GenerateError::Recipe(too_wide)), "关卡的列数应在 6 到 8 之间"),
        (Message::from(&stake::GenerateError::Recipe(stake::RecipeError::Size)), "棋盘应有 1 到 128 格"),
        (Message::from(&stake::BoardError::Counts { zeros: 3, ones: 1 }), "实际分别有 3 个和 1 个"),
        (Message::from(&stake::IllegalMove::Taken(stake::Cell::new(1, 2))), "(1,2) 已有棋子"),
        (Message::from(&io::Error::from(io::ErrorKind::NotFound)), "文件或目录不存在"),
    ];
    for (message, ending) in cases {
        let text = message.text(Language::Zh);
        assert!(text.ends_with(ending), "{text}");
    }
    assert_eq!(Message::from(&too_wide).text(Language::En), too_wide.to_string());
}

#[test]
fn a_board_that_is_not_at_rest_is_drawn_before_any_remedy() {
    let error = mayan_error("xxx1\nxxx1.1");
    let drawn = "\
f:2:1: expected a board at rest, found a run of three or more at (0,0) (0,1) (1,0) (1,1) (2,0) (2,1)
  2 | xxx1.1
    | ^
the board was read as follows, where only `.` is an empty cell:
    xxx1..
    xxx1.1";
    let remedy =
        "if this is the board that you meant, --settle lets it fall and clear first, which makes it another level";
    let message = show(&error, "f", FrontEnd::CommandLine);
    assert_eq!(message.text(Language::En), format!("{drawn}\n{remedy}"));
    assert!(
        message.text(Language::Zh).contains("^\n读到的棋盘如下，其中只有 `.` 是空位：\n    xxx1..\n    xxx1.1\n如果")
    );
    let InputError { problem, place } = error.into();
    assert_eq!(problem.at(&place, "f").text(Language::En), drawn);
}

#[test]
fn only_the_command_line_names_flags() {
    for &remedy in Remedy::VARIANTS {
        assert!(!remedy.to_string().contains("--"), "{remedy}");
        for language in Language::ALL {
            assert!(!advice(remedy, FrontEnd::Page).text(language).contains("--"), "{remedy}");
        }
    }
    let error = "11\n..".parse::<stake::Board>().unwrap_err();
    let shown = show(&error, "f", FrontEnd::CommandLine).to_string();
    assert!(shown.contains("found 0 and 2; --to-move says whose turn it is\n"), "{shown}");
}
