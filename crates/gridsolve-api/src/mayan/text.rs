//! `read` and `show`: levels from text, and back.

use gridsolve::mayan::{ReadOptions, Rules};
use gridsolve::text::Format;
use serde::Deserialize;

use super::game::Mayan;
use super::record::{Record, Setup};
use crate::call::Call;
use crate::error::Error;
use crate::game::Game;
use crate::svg;
use crate::text::{self, CaseList, Drawing};

/// The request to read levels.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanRead", optional_fields))]
pub struct Read {
    /// What messages call the text.
    pub source: Option<String>,
    /// The format, if it is not to be recognised.
    #[cfg_attr(test, ts(optional, type = "Format"))]
    pub input: Option<Format>,
    /// The rules, in place of those that the text names.
    #[cfg_attr(test, ts(optional, type = "Rules"))]
    pub rules: Option<Rules>,
    /// Whether floating blocks fall and runs clear first.
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub settle: bool,
    /// Whether a picture's first row is the floor.
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub bottom_up: bool,
}

impl Read {
    /// What the library's reader takes.
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.input;
        options.rules = self.rules;
        options.settle = self.settle;
        options.bottom_up = self.bottom_up;
        options
    }
}

pub fn read(request: Read, call: &Call) -> Result<CaseList<Setup>, Error> {
    text::read::<Mayan, _>(call, request.options(), request.source.as_deref())
}

pub fn show(record: &Record, call: &Call) -> Result<Drawing, Error> {
    let mut level = record.level()?;
    // Neither format can say that no move is left.
    level.moves = level.moves.filter(|&left| left > 0);
    let svg = svg::document(&[Mayan::picture(&level, call.locale.language)]);
    Ok(Drawing {
        picture: level.to_picture(),
        judge: level.to_judge(),
        svg,
        needs_to_move: None,
        stack: level.to_stack(),
    })
}
