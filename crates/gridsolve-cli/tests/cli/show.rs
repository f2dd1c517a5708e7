//! The `show` verbs.

use crate::common;

/// The exit status and standard output.
fn show(game: &str, options: &[&str], input: &str) -> (i32, String) {
    let (status, output, _) = common::run_with(&[&[game, "show"], options].concat(), input);
    (status, output)
}

#[test]
fn draws_levels_with_coordinates() {
    let expected = "\
Steps
Mayan, exactly 1 move.
 1  b  .  .  .  .
 0  a  b  .  .  .
    0  1  2  3  4

Move the Box, at most 2 moves.
 0  x  .  .  .  .  .  .
    0  1  2  3  4  5  6
";
    let input = "name: Steps\nmoves: 1\nb.\nab\n\nrules: move-the-box\nmoves: 2\nx\n";
    assert_eq!(show("mayan", &[], input), (0, expected.to_owned()));
}

#[test]
fn draws_a_position_with_its_largest_groups() {
    let expected = "\
Score 2 to 1, player 0 to move. The largest groups are in brackets.
     0   1   2
  0 [0] [0] [1]
  1  1   .   .
";
    assert_eq!(show("stake", &[], "001\n1..\n"), (0, expected.to_owned()));
    assert!(show("stake", &[], "01\n10\n").1.starts_with("Score 1 to 1, game over."));
}

#[test]
fn many_cases_make_one_svg_in_order() {
    let input: String = (0..40).map(|number| format!("name: level {number}.\nab\n\n")).collect();
    let (status, svg) = show("mayan", &["--svg"], &input);
    assert_eq!((status, svg.matches("<svg").count(), svg.matches("<use").count()), (0, 1, 80));
    assert_eq!(svg.matches(r#"id="block-1""#).count(), 1);
    assert!((0..40).map(|number| svg.find(&format!("level {number}.")).unwrap()).is_sorted());
}

#[test]
fn a_name_stays_text_in_svg() {
    let (_, svg) = show("mayan", &["--svg"], "name: <script>&\u{1b}\u{ffff}</script>\nab\n");
    assert!(svg.contains(">&lt;script&gt;&amp;\u{fffd}\u{fffd}&lt;/script&gt;</text>"), "{svg}");
}

#[test]
fn bad_input_draws_nothing() {
    assert_eq!(show("stake", &["--svg"], "0x\n"), (2, String::new()));
}
