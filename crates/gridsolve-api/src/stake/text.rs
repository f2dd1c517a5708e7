//! `read` and `show`: positions from text, and back.

use gridsolve::stake::ReadOptions;
use gridsolve::text::Format;
use serde::Deserialize;

use super::game::Stake;
use super::record::{Mover, Record, Setup};
use crate::call::Call;
use crate::error::Error;
use crate::game::Game;
use crate::svg;
use crate::text::{self, CaseList, Drawing};

/// The request to read positions.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeRead", optional_fields))]
pub struct Read {
    /// What messages call the text.
    pub source: Option<String>,
    /// The format, if it is not to be recognised.
    #[cfg_attr(test, ts(optional, type = "Format"))]
    pub input: Option<Format>,
    /// Whose turn it is, if the numbers of stones are not to tell.
    #[cfg_attr(test, ts(as = "Option<u8>"))]
    pub to_move: Option<Mover>,
}

impl Read {
    /// What the library's reader takes.
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.input;
        options.to_move = self.to_move.map(|Mover(player)| player);
        options
    }
}

pub fn read(request: Read, call: &Call) -> Result<CaseList<Setup>, Error> {
    text::read::<Stake, _>(call, request.options(), request.source.as_deref())
}

pub fn show(record: &Record, call: &Call) -> Result<Drawing, Error> {
    let board = record.board()?;
    Ok(Drawing {
        picture: board.to_string(),
        judge: board.to_judge().map(|text| text + "0\n"),
        svg: svg::document(&[Stake::picture(&board, call.locale.language)]),
        needs_to_move: Some(Setup::from(&board).to_move.is_some()),
        stack: None,
    })
}
