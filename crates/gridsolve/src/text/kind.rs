//! What a reader has to say, as data.
//!
//! `Display` gives the English. Each error serializes as its type's tag, its variant and its fields, from which the
//! programs find and fill its translation.

use serde::{Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};
use thiserror::Error;
use unicode_width::UnicodeWidthStr;

/// What an error or a warning is about.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "read", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and its fields mean")]
pub enum Kind {
    #[error("expected {expected}, found {found}")]
    Unexpected { expected: Expected, found: Found },
    #[error("expected {expected}, but the input is empty")]
    Empty { expected: Expected },
    #[error("expected {expected}, but the input ends here")]
    EndedEarly { expected: Expected },
    #[error("expected text, found {found}; this looks like a binary file")]
    Binary { found: Found },
    #[error("expected a line of at most {most} bytes, found a longer one")]
    LongLine { most: usize },
    #[error("cannot read: {reason}")]
    Unreadable { reason: String },
    #[error("expected one case, but a second starts here")]
    SecondCase,
    #[error("expected one case, found none")]
    NoCase,
    #[error("the rest looks like the expected output, not like another case")]
    ExpectedOutput,
    #[error("expected one character in each cell, since this row separates its cells")]
    JoinedCells,
    #[error("expected one character in each cell, since other rows separate their cells")]
    JoinedRow,
    #[error("expected a row of {expected} cells, found {found}")]
    RowLength { expected: usize, found: usize },

    #[error(
        "expected column {number} of {of}, found the end of the line: \
         a move count stands alone on its line, or with its whole board"
    )]
    SplitCase { number: usize, of: usize },
    #[error("expected the end of the level after {columns} columns, found another column")]
    ExtraColumn { columns: usize },
    #[error("expected the closing 0: {most} rows are the limit")]
    TallColumn { most: usize },
    #[error("expected at most {most} rows")]
    TooManyRows { most: usize },
    #[error("expected at most {most} columns")]
    TooManyColumns { most: usize },
    #[error("expected at most {most} colours, found one more")]
    TooManyColours { most: usize },
    #[error("expected `name:`, `rules:`, `moves:` or a row of the board")]
    UnknownSetting,
    #[error("expected one `{key}:` line for a level")]
    RepeatedSetting { key: String },
    #[error("expected `mayan`, `move-the-box` or `panel-de-pon`")]
    UnknownRules,
    #[error("expected a row or a blank line; settings go above their level's rows")]
    SettingBelowRows,
    #[error("expected `.` for an empty cell, as elsewhere in this level, found a space")]
    SpaceForDot,
    #[error("expected a board at rest, found floating blocks at {}", list(cells))]
    Floating {
        #[serde(rename = "value")]
        cells: Vec<(usize, usize)>,
    },
    #[error("expected a board at rest, found a run of three or more at {}", list(cells))]
    Run {
        #[serde(rename = "value")]
        cells: Vec<(usize, usize)>,
    },
    #[error("the board was read as follows, where only `.` is an empty cell:\n{rows}")]
    BoardAsRead { rows: String },
    #[error(
        "this board could have {narrow} columns, or {wide} with the empty fields at its right; \
         to say which, write `.` in each of its empty cells"
    )]
    TwoWidths { narrow: usize, wide: usize },
    #[error(
        "this level has both `.` and `0`, so `0` could be an empty cell or a colour; \
         write `.` for each empty cell, and a letter for such a colour"
    )]
    ZerosAndDots,
    #[error("this {count} could be the move count or the top row; write `moves: {count}`, or dots beside the blocks")]
    CountOrBlock { count: u32 },
    #[error("these spaces could be empty cells or only separate cells; write `.` for each empty cell, or no spaces")]
    SpacesAsCells,

    #[error("expected a file of at most {most} bytes, found a longer one")]
    LongFile { most: usize },
    #[error("expected the JSON of a Panel Attack file: {problem}")]
    BadJson { problem: String },
    #[error("expected {expected}")]
    WrongValue { expected: Expected },
    #[error("expected the key `{key}` in this object")]
    MissingKey { key: String },
    #[error("expected Panel Attack puzzles, found none")]
    NoPuzzles,
    #[error("no puzzle in this file can be used; the first is `{name}`: {why}")]
    AllSkipped { name: Box<str>, why: OutOfScope },

    #[error("expected a board of at most {most} cells")]
    TooManyCells { most: usize },
    #[error("expected a board's size or the closing 0, found a row too many")]
    ExtraRow,
    #[error("this could be a row of empty cells or a gap; write `.` in empty cells")]
    GapOrRow,
    #[error("expected as many `0` as `1`, or one more, found {zeros} and {ones}")]
    StoneCounts { zeros: usize, ones: usize },

    #[error("skipped this title above the data")]
    TitleSkipped,
    #[error("took this line for a row of blocks; if it is a title, put `name:` before it")]
    RowLikeTitle,
    #[error("skipped this line as a comment, though it looks like a row; `#` cannot be a cell")]
    CommentLikeRow,
    #[error("this name is garbled, since the file is not UTF-8; save it as UTF-8")]
    NotUtf8,
    #[error("skipped `{name}`: {why}")]
    PuzzleSkipped { name: Box<str>, why: OutOfScope },
}

/// What should have come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "expected", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each phrase says what its variant and its fields mean")]
pub enum Expected {
    #[error("a move count or a picture of a board")]
    Level,
    #[error("a move count from 1 to {most}")]
    MoveCount { most: usize },
    #[error("a move count from 0 to {most}")]
    MovesLeft { most: usize },
    #[error("column {number} of {of}")]
    Column { number: usize, of: usize },
    #[error("a colour or the closing 0, a number from 0 to {most}")]
    Colour { most: usize },
    #[error("the 0 that closes this column")]
    ClosingZero,
    #[error("the end of the line after {columns} columns")]
    EndAfterColumns { columns: usize },
    #[error("the rows of the board")]
    Rows,
    #[error("a letter, a digit, `*` or `.`")]
    Block,
    #[error("a board's size or its rows")]
    Position,
    #[error("a board's size or the closing 0, a number from 0 to {most}")]
    Size { most: usize },
    #[error("the end of the line after the board's size")]
    EndAfterSize,
    #[error("row {number} of {of}")]
    Row { number: usize, of: usize },
    #[error("`0`, `1` or `.`")]
    Stone,
    #[error("the player to move, 0 or 1")]
    Player,
    #[error("an object in `{{ }}`")]
    JsonObject,
    #[error("a list in `[ ]`")]
    JsonList,
    #[error("text in quotes")]
    JsonText,
    #[error("version 2 or 3")]
    PuzzleVersion,
    #[error("a puzzle as `[stack, moves]`")]
    StackAndMoves,
    #[error("a move count from 1 to {most}, or 0 for no limit")]
    MoveLimit { most: usize },
    #[error("a panel, a digit from 0 to 9")]
    Panel,
}

/// Why a puzzle of Panel Attack is not read.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "out-of-scope", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each phrase says what its variant and its fields mean")]
pub enum OutOfScope {
    #[error("its type is `{name}`, and only `moves` is supported")]
    Type { name: Box<str> },
    #[error("it has garbage blocks, which are not supported")]
    Garbage,
}

/// What came instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "found", content = "fields", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each phrase says what its variant and its fields mean")]
pub enum Found {
    #[error("{}", quoted(*character))]
    Character {
        #[serde(serialize_with = "serialize_quoted")]
        character: char,
    },
    #[error("{} ({})", code(*character), name(*character))]
    Invisible {
        #[serde(serialize_with = "serialize_code")]
        character: char,
    },
    #[error("bytes that are not UTF-8 or UTF-16 text")]
    BadBytes,
    #[error("{number}")]
    Number { number: usize },
    #[error("a number that is far too large")]
    HugeNumber,
    #[error("the end of the line")]
    EndOfLine,
}

/// Another way to read the text, under which it may make sense. A program says how its user asks for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Remedy {
    /// Let the blocks fall and clear first, which makes it another level.
    #[error("if this is the board that was meant, it can fall and clear first, which makes it another level")]
    Settle,
    /// Take the first row for the floor.
    #[error("it looks upside down")]
    BottomUp,
    /// Take the last row for the floor after all.
    #[error("its last row looks like the floor")]
    TopDown,
    /// Say whose turn it is.
    #[error("it must be said whose turn it is")]
    ToMove,
    /// Read it as a picture.
    #[error("this may be a row of a picture")]
    PictureFormat,
    /// Read it under the rules that have seven columns.
    #[error("a board of 7 columns needs the rules of Move the Box")]
    MoveTheBox,
    /// Read it as a Mayan level.
    #[error("this looks like a Mayan level")]
    Mayan,
    /// Read it as a Stake position.
    #[error("this looks like a Stake position")]
    Stake,
}

impl From<char> for Found {
    fn from(character: char) -> Found {
        let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
        if character == char::REPLACEMENT_CHARACTER {
            Found::BadBytes
        } else if character.is_control() || breaks_line || character.encode_utf8(&mut [0; 4]).width() == 0 {
            Found::Invisible { character }
        } else {
            Found::Character { character }
        }
    }
}

fn list(cells: &[(usize, usize)]) -> String {
    cells.iter().map(|(x, y)| format!("({x},{y})")).collect::<Vec<_>>().join(" ")
}

fn quoted(character: char) -> String {
    if character.is_ascii() { format!("`{character}`") } else { format!("`{character}` ({})", code(character)) }
}

fn serialize_quoted<S: Serializer>(character: &char, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&quoted(*character))
}

fn serialize_code<S: Serializer>(character: &char, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&code(*character))
}

fn code(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

fn name(invisible: char) -> &'static str {
    match invisible {
        '\u{1a}' => "Ctrl-Z",
        '\u{1b}' => "escape",
        '\u{ad}' => "soft hyphen",
        '\u{200b}' => "zero-width space",
        '\u{200c}' => "zero-width non-joiner",
        '\u{200d}' => "zero-width joiner",
        '\u{200e}' => "left-to-right mark",
        '\u{200f}' => "right-to-left mark",
        '\u{2060}' => "word joiner",
        '\u{feff}' => "byte-order mark",
        _ if invisible.is_control() => "control character",
        _ => "invisible character",
    }
}
