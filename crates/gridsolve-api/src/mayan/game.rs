//! Mayan as a [`Game`].

use std::io::Read;

use gridsolve::mayan::{Level, ReadOptions, Reader, Solver};
use gridsolve::{Limits, Stats};

use super::record::Record;
use super::words::caption;
use crate::error::Error;
use crate::game::{Body, Cases, Game};
use crate::session::Session;
use crate::svg::{self, Picture};
use crate::wording::Language;

/// Mayan, Move the Box and Panel de Pon.
pub struct Mayan;

impl Game for Mayan {
    const NAME: &str = "mayan";

    type Board = Level;
    type Solver = Solver;
    type ReadOptions = ReadOptions;
    type Record = Record;

    fn solver(limits: Limits) -> Solver {
        Solver::new(limits)
    }

    fn stats(solver: &Solver) -> Stats {
        solver.stats()
    }

    fn read(input: &mut dyn Read, options: ReadOptions) -> Cases<'_, Level> {
        Box::new(Reader::new(input, options))
    }

    fn body(record: Record) -> Result<Body<Level>, Error> {
        Ok(Body { board: record.level()?, seconds: record.seconds, request: record.request })
    }

    fn picture(level: &Level, language: Language) -> Picture {
        svg::mayan(level, caption(level).text(language))
    }
}

/// Readies `solver` for a further search of the same request. A solver gives each search its whole time limit, while
/// a session has one limit for them all.
pub(super) fn keep_to_session(solver: &mut Solver, session: Option<&Session>) {
    if let Some(session) = session {
        *solver = Solver::new(session.limits());
    }
}
