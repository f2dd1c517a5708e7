//! `analyze`: the margin of each move.

use gridsolve::stake::{Board, Cell, FullBoard, MoveEstimate, MoveValue, Outcome, Solver};
use serde::{Deserialize, Serialize};

use super::game::Stake;
use crate::error::{Code, Error};
use crate::session::Session;
use crate::verb::Query;

/// The request for the margins of moves.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeAnalyze"))]
pub struct Analyze {
    /// The moves to analyse; all of them if it is empty.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Cell[]"))]
    pub only: Vec<Cell>,
}

/// What is proved of each move, and perfect play from the best.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StakeAnalysis"))]
pub struct Analysis {
    /// The best of the moves.
    #[cfg_attr(test, ts(type = "StakeOutcome"))]
    pub best: Outcome,
    /// The moves that were asked about, in reading order.
    #[cfg_attr(test, ts(type = "MoveValue[]"))]
    pub moves: Vec<MoveValue>,
    /// Perfect play to the end, unless a limit ended the search.
    #[cfg_attr(test, ts(type = "Cell[] | null"))]
    pub line: Option<Vec<Cell>>,
    /// A guess for each move whose margin is not proved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(optional, type = "{ move: Cell, estimate: number }[]"))]
    pub estimates: Vec<MoveEstimate>,
}

impl Query<Stake> for Analyze {
    type Reply = Analysis;

    fn check(&self, board: &Board) -> Result<(), Error> {
        FullBoard::check(board)?;
        self.only
            .iter()
            .try_for_each(|&cell| board.play(cell).map(drop))
            .map_err(|why| Error::new(Code::IllegalMove, &why))
    }

    fn answer(&self, solver: &mut Solver, board: &Board, session: Option<&Session>) -> Result<Analysis, Error> {
        let cells = if self.only.is_empty() { &board.empty_cells() } else { &self.only };
        let report = |value| {
            if let Some(session) = session {
                session.send_value(value);
            }
        };
        let found = solver.analyze_only(board, cells, report).map_err(|why| Error::new(Code::IllegalMove, &why))?;
        let found = found.expect("a board that is not full has a move");
        Ok(Analysis { best: found.outcome, moves: found.moves, line: found.line, estimates: found.estimates })
    }

    fn is_stopped(analysis: &Analysis) -> bool {
        analysis.line.is_none()
    }
}

impl Analysis {
    /// The command line's JSON, with one `status` for the whole: *stopped* if any part was.
    pub fn flat(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Flat<'a> {
            #[serde(flatten)]
            outcome: Outcome,
            moves: &'a [MoveValue],
            line: &'a Option<Vec<Cell>>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            estimates: &'a [MoveEstimate],
        }
        let outcome = match self.best {
            Outcome::Solved { best, margin } if Analyze::is_stopped(self) => {
                Outcome::Stopped { guess: best, at_least: margin, at_most: margin }
            }
            outcome => outcome,
        };
        Flat { outcome, moves: &self.moves, line: &self.line, estimates: &self.estimates }
    }
}
