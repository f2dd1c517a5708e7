//! The words for the readers' errors and warnings.

use gridsolve::text::{Expected, Found, Kind, OutOfScope, Place, ReadError, Remedy};

use crate::{Message, msg};

/// Where a user would ask for a remedy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    /// With the command line's options.
    #[default]
    CommandLine,
    /// With the page's controls.
    Page,
}

/// An error in an input file, for a verb that has no option to read the file in another way.
#[derive(Clone, Debug)]
pub struct InputError {
    /// What is wrong.
    pub problem: Message,
    /// Where it is.
    pub place: Place,
}

impl From<ReadError> for InputError {
    fn from(error: ReadError) -> InputError {
        InputError { problem: problem(error.kind()), place: error.place().clone() }
    }
}

/// What is wrong and how to mend it, without the place.
pub fn word(error: &ReadError, front_end: FrontEnd) -> Message {
    match error.remedy() {
        Some(remedy) => {
            msg!("reading-with-remedy", problem = problem(error.kind()), remedy = advice(remedy, front_end))
        }
        None => problem(error.kind()),
    }
}

/// [`ReadError::show`] as a message, in the front end's terms.
pub fn show(error: &ReadError, source: &str, front_end: FrontEnd) -> Message {
    word(error, front_end).at(error.place(), source)
}

/// What is wrong, without a remedy.
pub fn problem(kind: &Kind) -> Message {
    match kind {
        Kind::Unexpected { expected, found } => {
            msg!("reading-unexpected", expected = expectation(expected), found = finding(found))
        }
        Kind::Empty { expected } => msg!("reading-empty", expected = expectation(expected)),
        Kind::EndedEarly { expected } => msg!("reading-ended-early", expected = expectation(expected)),
        Kind::Binary { found } => msg!("reading-binary", found = finding(found)),
        Kind::LongLine { most } => msg!("reading-long-line", most),
        Kind::Unreadable { reason } => msg!("reading-unreadable", reason),
        Kind::SecondCase => msg!("reading-second-case"),
        Kind::NoCase => msg!("reading-no-case"),
        Kind::ExpectedOutput => msg!("reading-output"),
        Kind::JoinedCells => msg!("reading-joined-cells"),
        Kind::JoinedRow => msg!("reading-joined-row"),
        Kind::RowLength { expected, found } => msg!("reading-row-length", expected, found),
        Kind::SplitCase { number, of } => msg!("reading-split-case", number, of),
        Kind::TallColumn { most } => msg!("reading-tall-column", most),
        Kind::TooManyRows { most } => msg!("reading-too-many-rows", most),
        Kind::TooManyColumns { most } => msg!("reading-too-many-columns", most),
        Kind::TooManyColours { most } => msg!("reading-too-many-colours", most),
        Kind::UnknownSetting => msg!("reading-unknown-setting"),
        Kind::RepeatedSetting { key } => msg!("reading-repeated-setting", key),
        Kind::UnknownRules => msg!("reading-unknown-rules"),
        Kind::SettingBelowRows => msg!("reading-setting-below-rows"),
        Kind::SpaceForDot => msg!("reading-space-for-dot"),
        Kind::Floating { cells } => msg!("reading-floating", cells = list(cells)),
        Kind::Run { cells } => msg!("reading-run", cells = list(cells)),
        Kind::LongFile { most } => msg!("reading-long-file", most),
        Kind::BadJson { problem } => msg!("reading-bad-json", problem),
        Kind::WrongValue { expected } => msg!("reading-wrong-value", expected = expectation(expected)),
        Kind::MissingKey { key } => msg!("reading-missing-key", key),
        Kind::NoPuzzles => msg!("reading-no-puzzles"),
        Kind::AllSkipped { name, why } => msg!("reading-all-skipped", name = name.to_string(), why = scope(why)),
        Kind::PuzzleSkipped { name, why } => msg!("reading-puzzle-skipped", name = name.to_string(), why = scope(why)),
        Kind::TooManyCells { most } => msg!("reading-too-many-cells", most),
        Kind::ExtraRow => msg!("reading-extra-row"),
        Kind::GapOrRow => msg!("reading-gap-or-row"),
        Kind::StoneCounts { zeros, ones } => msg!("reading-stone-counts", zeros, ones),
        Kind::TitleSkipped => msg!("reading-title-skipped"),
        Kind::RowLikeTitle => msg!("reading-row-like-title"),
        Kind::CommentLikeRow => msg!("reading-comment-like-row"),
        Kind::CountOrBlock { count } => msg!("reading-count-or-block", count),
        Kind::SpacesAsCells => msg!("reading-spaces-as-cells"),
        Kind::NotUtf8 => msg!("reading-not-utf8"),
        Kind::ZerosAndDots => msg!("reading-zeros-and-dots"),
        _ => Message::verbatim(kind),
    }
}

fn expectation(expected: &Expected) -> Message {
    match expected {
        Expected::Level => msg!("reading-expected-level"),
        Expected::MoveCount { most } => msg!("reading-expected-move-count", most),
        Expected::Column { number, of } => msg!("reading-expected-column", number, of),
        Expected::Colour { most } => msg!("reading-expected-colour", most),
        Expected::ClosingZero => msg!("reading-expected-closing-zero"),
        Expected::EndAfterColumns { columns } => msg!("reading-expected-end-after-columns", columns),
        Expected::Rows => msg!("reading-expected-rows"),
        Expected::Block => msg!("reading-expected-block"),
        Expected::Position => msg!("reading-expected-position"),
        Expected::Size { most } => msg!("reading-expected-size", most),
        Expected::EndAfterSize => msg!("reading-expected-end-after-size"),
        Expected::Row { number, of } => msg!("reading-expected-row", number, of),
        Expected::Player => msg!("reading-expected-player"),
        Expected::Stone => msg!("reading-expected-stone"),
        Expected::JsonObject => msg!("reading-expected-object"),
        Expected::JsonList => msg!("reading-expected-list"),
        Expected::JsonText => msg!("reading-expected-text"),
        Expected::PuzzleVersion => msg!("reading-expected-version"),
        Expected::StackAndMoves => msg!("reading-expected-stack-and-moves"),
        Expected::MoveLimit { most } => msg!("reading-expected-move-limit", most),
        Expected::Panel => msg!("reading-expected-panel"),
        _ => Message::verbatim(expected),
    }
}

fn scope(why: &OutOfScope) -> Message {
    match why {
        OutOfScope::Type { name } => msg!("reading-scope-type", name = name.to_string()),
        OutOfScope::Garbage => msg!("reading-scope-garbage"),
        _ => Message::verbatim(why),
    }
}

fn finding(found: &Found) -> Message {
    let code = |&character: &char| format!("{:04X}", u32::from(character));
    match found {
        Found::Character { character } if character.is_ascii() => msg!("reading-found-character", character),
        Found::Character { character } => msg!("reading-found-foreign", character, code = code(character)),
        Found::Invisible { character } => {
            msg!("reading-found-invisible", code = code(character), english = found.to_string())
        }
        Found::BadBytes => msg!("reading-found-bad-bytes"),
        Found::Number { number } => msg!("reading-found-number", number),
        Found::HugeNumber => msg!("reading-found-huge-number"),
        Found::EndOfLine => msg!("reading-found-end-of-line"),
        _ => Message::verbatim(found),
    }
}

fn advice(remedy: Remedy, front_end: FrontEnd) -> Message {
    let (flag, control) = match remedy {
        Remedy::Settle => (msg!("reading-flag-settle"), msg!("reading-control-settle")),
        Remedy::BottomUp => (msg!("reading-flag-bottom-up"), msg!("reading-control-bottom-up")),
        Remedy::TopDown => (msg!("reading-flag-top-down"), msg!("reading-control-top-down")),
        Remedy::ToMove => (msg!("reading-flag-to-move"), msg!("reading-control-to-move")),
        Remedy::PictureFormat => (msg!("reading-flag-picture"), msg!("reading-control-picture")),
        Remedy::MoveTheBox => (msg!("reading-flag-move-the-box"), msg!("reading-control-move-the-box")),
        Remedy::Mayan => (msg!("reading-flag-mayan"), msg!("reading-control-mayan")),
        Remedy::Stake => (msg!("reading-flag-stake"), msg!("reading-control-stake")),
        _ => return Message::verbatim(remedy),
    };
    if front_end == FrontEnd::CommandLine { flag } else { control }
}

fn list(cells: &[(usize, usize)]) -> String {
    cells.iter().map(|(x, y)| format!("({x},{y})")).collect::<Vec<_>>().join(" ")
}
