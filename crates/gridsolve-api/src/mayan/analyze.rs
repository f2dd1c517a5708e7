//! `analyze`: a level's shortest solutions, and its good first moves.

use std::ops::ControlFlow;

use gridsolve::mayan::{Answer, Board, Goal, Level, Move, Outcome, Question, Solver};
use serde::{Deserialize, Serialize, Serializer};

use super::caveat::Caveat;
use super::game::{Mayan, keep_to_session};
use super::overrides::Overrides;
use super::solve::Solution;
use crate::error::Error;
use crate::session::Session;
use crate::verb::Query;

/// The request for an analysis.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanAnalyze"))]
pub struct Analyze {
    /// Whether to keep within the level's move count, as a player must. Otherwise the count only decides `solvable`,
    /// which suits a designer who has yet to choose it.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "boolean"))]
    pub within_count: bool,
    /// The most shortest solutions to list in the reply.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "number"))]
    pub list: usize,
    /// Changes to the level's question.
    #[serde(flatten)]
    pub overrides: Overrides,
}

/// The shortest solutions, and the first moves that still solve the level. A number is absent if it is not known.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanAnalysis"))]
pub struct Analysis {
    /// The first shortest solution, whatever became of the rest.
    pub shortest: Solution,
    /// How many solutions have its length. In JSON it is a decimal string, since a number would be rounded.
    #[serde(serialize_with = "in_decimal")]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub solutions: Option<u128>,
    /// How many of those differ by more than their order.
    pub distinct: Option<u64>,
    /// How hard it is to hit on one.
    pub difficulty: Option<u32>,
    /// Whether the level's move count can be met, if the analysis does not keep within it.
    solvable: Option<bool>,
    /// The moves after which the level can still be solved.
    #[cfg_attr(test, ts(type = "Move[]"))]
    pub first_moves: Vec<Move>,
    /// The moves that a limit left unjudged.
    #[cfg_attr(test, ts(type = "Move[]"))]
    pub undecided_moves: Vec<Move>,
    /// The shortest solutions that were asked for.
    #[cfg_attr(test, ts(type = "Move[][]"))]
    listed: Vec<Vec<Move>>,
    /// Whether a limit cut any part short.
    stopped: bool,
    /// What the first moves were judged by.
    #[serde(skip)]
    pub question: Question,
    /// How many moves are legal.
    #[serde(skip)]
    pub legal_moves: usize,
}

fn in_decimal<S: Serializer>(count: &Option<u128>, serializer: S) -> Result<S::Ok, S::Error> {
    count.map(|count| count.to_string()).serialize(serializer)
}

impl Query<Mayan> for Analyze {
    type Reply = Analysis;

    fn check(&self, _: &Level) -> Result<(), Error> {
        self.overrides.check()
    }

    fn answer(&self, solver: &mut Solver, level: &Level, session: Option<&Session>) -> Result<Analysis, Error> {
        let mut question = self.overrides.question(level);
        let mut solvable = None;
        if !self.within_count && level.moves.is_some() {
            solvable = solver.is_solvable(&level.board, question);
            question = self.overrides.question(&Level::new(level.board, level.rules, None));
            keep_to_session(solver, session);
        }
        let mut analysis = Analysis { solvable, ..Analysis::find(solver, level, question, session) };
        if self.list > 0 && analysis.solutions.is_some() {
            keep_to_session(solver, session);
            let mut listed = Vec::new();
            analysis.each_shortest(solver, &level.board, &mut |moves| {
                listed.push(moves.to_vec());
                if listed.len() < self.list { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            analysis.listed = listed;
        }
        Ok(analysis)
    }

    fn is_stopped(analysis: &Analysis) -> bool {
        analysis.stopped
    }
}

impl Analysis {
    fn find(solver: &mut Solver, level: &Level, question: Question, session: Option<&Session>) -> Analysis {
        let found = solver.analyze(&level.board, question);
        let judged =
            |solves| found.first_moves.iter().filter(move |first| first.solves == solves).map(|first| first.played);
        let mut answer = Answer::from(found.shortest.clone());
        answer.reason = found.reason;
        answer.best = found.best.clone();
        Analysis {
            shortest: Solution::new(answer, Goal::Shortest(question.goal.moves()), level, session),
            solutions: found.solutions,
            distinct: found.distinct,
            difficulty: found.difficulty,
            solvable: None,
            first_moves: judged(Some(true)).collect(),
            undecided_moves: judged(None).collect(),
            listed: Vec::new(),
            stopped: !found.is_complete(),
            question,
            legal_moves: found.first_moves.len(),
        }
    }

    /// Shows `visit` each shortest solution of the analysed board as it is found, since there may be millions. Tells
    /// whether a limit ended the list, which makes the whole analysis stopped.
    pub fn each_shortest(
        &mut self,
        solver: &mut Solver,
        board: &Board,
        visit: &mut dyn FnMut(&[Move]) -> ControlFlow<()>,
    ) -> bool {
        let mut last_visit = ControlFlow::Continue(());
        let is_whole = solver.each_shortest(board, self.question, |moves| {
            last_visit = visit(moves);
            last_visit
        });
        let is_stopped = !is_whole && last_visit.is_continue();
        self.stopped |= is_stopped;
        is_stopped
    }

    /// The command line's JSON, with one `status` for the whole: *stopped* if any part was.
    pub fn flat(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Flat<'a> {
            #[serde(flatten)]
            answer: Answer,
            #[serde(flatten)]
            caveat: Option<Caveat>,
            shortest: Option<usize>,
            solutions: Option<u128>,
            distinct: Option<u64>,
            difficulty: Option<u32>,
            first_moves: &'a [Move],
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            undecided_moves: &'a [Move],
        }
        let mut answer = self.shortest.answer.clone();
        let first = self.shortest.answer.outcome.moves();
        if let Some(first) = first.filter(|_| self.stopped) {
            answer.outcome = Outcome::Stopped { none_within: first.len().saturating_sub(1) as u32 };
            answer.best = Some(first.to_vec());
        }
        Flat {
            answer,
            caveat: self.shortest.caveat,
            shortest: first.map(<[_]>::len),
            solutions: self.solutions,
            distinct: self.distinct,
            difficulty: self.difficulty,
            first_moves: &self.first_moves,
            undecided_moves: &self.undecided_moves,
        }
    }
}
