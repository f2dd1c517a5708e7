//! Stake Your Claim as a [`Game`].

use std::io::Read;

use gridsolve::stake::{Board, FullBoard, ReadOptions, Reader, Solver};
use gridsolve::{Limits, Stats};

use super::record::Record;
use super::words::caption;
use crate::error::{Code, Error};
use crate::game::{Body, Cases, Game};
use crate::svg::{self, Picture};
use crate::wording::Language;

/// Stake Your Claim.
pub struct Stake;

impl Game for Stake {
    const NAME: &str = "stake";

    type Board = Board;
    type Solver = Solver;
    type ReadOptions = ReadOptions;
    type Record = Record;

    fn solver(limits: Limits) -> Solver {
        Solver::new(limits)
    }

    fn stats(solver: &Solver) -> Stats {
        solver.stats()
    }

    fn read(input: &mut dyn Read, options: ReadOptions) -> Cases<'_, Board> {
        Box::new(Reader::new(input, options))
    }

    fn body(record: Record) -> Result<Body<Board>, Error> {
        Ok(Body { board: record.board()?, seconds: record.seconds, request: record.request })
    }

    fn picture(board: &Board, language: Language) -> Picture {
        svg::stake(board, caption(board).text(language))
    }
}

impl From<FullBoard> for Error {
    fn from(error: FullBoard) -> Error {
        Error::new(Code::FullBoard, &error)
    }
}
