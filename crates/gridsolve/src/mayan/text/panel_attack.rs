//! Panel Attack's puzzle files, in all three versions. They are JSON, but with trailing commas and with line breaks
//! inside strings.

use std::collections::VecDeque;

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};

use super::options::ReadOptions;
use super::values::board_at_rest;
use crate::mayan::level::{DIGITS, Level, PANEL_INERT};
use crate::mayan::limits::{INERT, MAX_MOVES};
use crate::mayan::rules::Rules;
use crate::text::{Case, Document, Expected, Format, Kind, Lines, OutOfScope, ReadError, Warning, printable};

/// How many `//` lines are looked past for the start of the JSON.
const MOST_OPENING_COMMENTS: usize = 100;
/// The characters that garbage blocks are written with.
const GARBAGE: &str = "[]{}=";

/// The file's puzzles in order, and then the error that ended it, if one did.
pub(super) type Puzzles = VecDeque<Result<Case<Level>, ReadError>>;

/// Whether such a file comes next.
pub(super) fn is_ahead(lines: &mut Lines) -> Result<bool, ReadError> {
    let mut skip = 0;
    while let Some((at, line)) = lines.peek_data(skip)? {
        let text = line.text.trim_start();
        if !text.starts_with("//") || at >= MOST_OPENING_COMMENTS {
            return Ok(text.starts_with('{'));
        }
        skip = at + 1;
    }
    Ok(false)
}

/// Reads the rest of the text.
pub(super) fn read(lines: &mut Lines, options: ReadOptions) -> Result<Puzzles, ReadError> {
    let document = lines.rest()?;
    let parsed = parse_to_ast(&document.text, &CollectOptions::default(), &ParseOptions::default())
        .map_err(|error| document.error(error.range().start, Kind::BadJson { problem: error.kind().to_string() }))?;
    let mut file =
        File { document: &document, options, puzzles: Vec::new(), warnings: Vec::from_iter(document.garbling.clone()) };
    let end = parsed.value.iter().try_for_each(|root| file.read_root(root));
    let File { mut puzzles, mut warnings, .. } = file;
    match puzzles.last_mut() {
        Some(last) => last.warnings.append(&mut warnings),
        None if end.is_ok() => return Err(nothing_to_read(&document, &warnings)),
        None => {}
    }
    Ok(puzzles.into_iter().map(Ok).chain(end.err().map(Err)).collect())
}

fn nothing_to_read(document: &Document, warnings: &[Warning]) -> ReadError {
    let first_skipped = warnings.iter().find_map(|warning| match warning.kind().clone() {
        Kind::PuzzleSkipped { name, why } => {
            Some(ReadError::of(warning.place().clone(), Kind::AllSkipped { name, why }))
        }
        _ => None,
    });
    first_skipped.unwrap_or_else(|| document.error(0, Kind::NoPuzzles))
}

struct File<'a> {
    document: &'a Document,
    options: ReadOptions,
    puzzles: Vec<Case<Level>>,
    /// The warnings that will come with the next puzzle.
    warnings: Vec<Warning>,
}

/// A key's value. Of repeated keys the game takes the last, and it takes `null` for none.
fn field<'a>(object: &'a Object<'a>, key: &str) -> Option<&'a Value<'a>> {
    let property = object.properties.iter().rfind(|property| property.name.as_str() == key);
    property.map(|property| &property.value).filter(|value| value.as_null_keyword().is_none())
}

fn whole_number(value: &Value) -> Option<u32> {
    let number: f64 = value.as_number_lit()?.value.parse().ok()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}

impl File<'_> {
    fn refuse(&self, value: &impl Ranged, expected: Expected) -> ReadError {
        self.document.error(value.start(), Kind::WrongValue { expected })
    }

    fn object<'a>(&self, value: &'a Value<'a>) -> Result<&'a Object<'a>, ReadError> {
        value.as_object().ok_or_else(|| self.refuse(value, Expected::JsonObject))
    }

    fn list<'a>(&self, value: Option<&'a Value<'a>>) -> Result<&'a [Value<'a>], ReadError> {
        match value {
            Some(Value::Array(array)) => Ok(&array.elements),
            // The game writes an empty list either way.
            Some(Value::Object(object)) if object.properties.is_empty() => Ok(&[]),
            Some(value) => Err(self.refuse(value, Expected::JsonList)),
            None => Ok(&[]),
        }
    }

    fn text<'a>(&self, value: &'a Value<'a>) -> Result<&'a str, ReadError> {
        match value {
            Value::StringLit(string) => Ok(&string.value),
            Value::NumberLit(number) => Ok(number.value),
            _ => Err(self.refuse(value, Expected::JsonText)),
        }
    }

    fn read_root(&mut self, root: &Value) -> Result<(), ReadError> {
        let root = self.object(root)?;
        match (field(root, "Version").filter(|version| version.as_array().is_none()), field(root, "Puzzle Sets")) {
            (Some(version), _) if !matches!(whole_number(version), Some(2 | 3)) => {
                Err(self.refuse(version, Expected::PuzzleVersion))
            }
            (None, None) => root.properties.iter().try_for_each(|set| self.read_old_set(set.name.as_str(), &set.value)),
            (_, sets) => self.list(sets)?.iter().try_for_each(|set| self.read_set("", set)),
        }
    }

    fn read_old_set(&mut self, name: &str, set: &Value) -> Result<(), ReadError> {
        for (number, puzzle) in (1..).zip(self.list(Some(set))?) {
            let Some([stack, moves, ..]) = puzzle.as_array().map(|array| &array.elements[..]) else {
                return Err(self.refuse(puzzle, Expected::StackAndMoves));
            };
            self.add(numbered(name, number), puzzle, stack, Some(moves))?;
        }
        Ok(())
    }

    fn read_set(&mut self, outer_name: &str, set: &Value) -> Result<(), ReadError> {
        let set = self.object(set)?;
        let own_name = field(set, "Set Name").map_or(Ok(""), |name| self.text(name))?;
        let name = [outer_name, own_name].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" / ");
        let puzzles = field(set, "Puzzles");
        let inner_sets = field(set, "Puzzle Sets");
        if puzzles.or(inner_sets).is_none() {
            return Err(self.document.error(set.start(), Kind::MissingKey { key: "Puzzles".into() }));
        }
        for (number, puzzle) in (1..).zip(self.list(puzzles)?) {
            self.read_puzzle(numbered(&name, number), puzzle)?;
        }
        self.list(inner_sets)?.iter().try_for_each(|inner| self.read_set(&name, inner))
    }

    fn read_puzzle(&mut self, name: String, puzzle: &Value) -> Result<(), ReadError> {
        let fields = self.object(puzzle)?;
        let kind = field(fields, "Puzzle Type").map_or(Ok("moves"), |kind| self.text(kind))?;
        if !kind.trim().eq_ignore_ascii_case("moves") {
            self.skip(name, puzzle, OutOfScope::Type { name: printable(kind).into() });
            return Ok(());
        }
        let missing = || self.document.error(puzzle.start(), Kind::MissingKey { key: "Stack".into() });
        self.add(name, puzzle, field(fields, "Stack").ok_or_else(missing)?, field(fields, "Moves"))
    }

    fn skip(&mut self, name: String, puzzle: &Value, why: OutOfScope) {
        let name = printable(&name).into();
        self.warnings.push(self.document.error(puzzle.start(), Kind::PuzzleSkipped { name, why }));
    }

    fn add(&mut self, name: String, puzzle: &Value, stack: &Value, moves: Option<&Value>) -> Result<(), ReadError> {
        let cells = self.cells(stack)?;
        if cells.iter().any(|&(_, cell)| GARBAGE.contains(cell)) {
            self.skip(name, puzzle, OutOfScope::Garbage);
            return Ok(());
        }
        let count = |moves| {
            let count = whole_number(moves).filter(|&count| count <= MAX_MOVES);
            count.ok_or_else(|| self.refuse(moves, Expected::MoveLimit { most: MAX_MOVES as usize }))
        };
        let moves = moves.map(count).transpose()?.filter(|&moves| moves > 0);
        let rules = self.options.rules.unwrap_or(Rules::PanelDePon);
        let width = Rules::PanelDePon.width();
        let mut columns = vec![Vec::new(); width.max(rules.width())];
        // A stack ends at the bottom right, and so is read backwards.
        for (index, &(at, cell)) in cells.iter().rev().enumerate() {
            let wrong = || self.document.error(at, Kind::Unexpected { expected: Expected::Panel, found: cell.into() });
            let colour = cell.to_digit(10).ok_or_else(wrong)? as u8;
            if index / width < Rules::PANEL_ROWS {
                columns[width - 1 - index % width].push(if colour == PANEL_INERT { INERT } else { colour });
            } else if colour != 0 {
                return Err(self.document.error(at, Kind::TooManyRows { most: Rules::PANEL_ROWS }));
            }
        }
        let place = |x: usize, y: usize| {
            let (at, _) = cells[cells.len() + x - (y + 1) * width];
            self.document.place(at)
        };
        let board = board_at_rest(&columns, &DIGITS, self.options.settle, place)?;
        let value = Level { name: Some(name), rules, moves, board, symbols: DIGITS };
        let warnings = std::mem::take(&mut self.warnings);
        self.puzzles.push(Case {
            value,
            format: Format::Picture,
            place: self.document.place(puzzle.start()),
            warnings,
        });
        Ok(())
    }

    /// A stack's characters, each with its offset in the text, or with the stack's own if it has escapes.
    fn cells(&self, stack: &Value) -> Result<Vec<(usize, char)>, ReadError> {
        let text = self.text(stack)?;
        let first = self.document.text[stack.start()..stack.end()].find(text);
        let offset = |at: usize| stack.start() + first.map_or(0, |first| first + at);
        Ok(text.char_indices().filter(|(_, c)| !c.is_whitespace()).map(|(at, c)| (offset(at), c)).collect())
    }
}

fn numbered(set: &str, number: usize) -> String {
    format!("{set} #{number}").trim_start().to_owned()
}
