//! `solve`: a solution.

use gridsolve::mayan::{Answer, Goal, Level, Move, Outcome, Question, Reason, Solver};
use serde::{Deserialize, Serialize};

use super::caveat::Caveat;
use super::game::{Mayan, keep_to_session};
use super::overrides::Overrides;
use super::padding::pad;
use super::words;
use crate::error::Error;
use crate::msg;
use crate::session::Session;
use crate::verb::Query;
use crate::wording::Message;

/// Which solution to find within the moves allowed.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Wanted {
    /// The first, as the level's rules define it.
    #[default]
    First,
    /// The first of the shortest.
    Shortest,
    /// Any, quickly.
    Any,
    /// Any, quickly, and under an exact count one of just that length.
    Padded,
}

/// The request for a solution.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanSolve"))]
pub struct Solve {
    /// Which solution.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<Wanted>"))]
    pub goal: Wanted,
    /// Changes to the level's question.
    #[serde(flatten)]
    pub overrides: Overrides,
}

impl Solve {
    /// What it asks of `level`.
    pub fn question(&self, level: &Level) -> Question {
        let question = self.overrides.question(level);
        question.with_goal(match self.goal {
            Wanted::First => question.goal,
            Wanted::Shortest => Goal::Shortest(question.goal.moves()),
            Wanted::Any | Wanted::Padded => Goal::Any(question.goal.moves()),
        })
    }

    /// Brings a shorter solution up to an exact count. Only if it cannot be padded does the count get its own search.
    fn meet_count(&self, answer: Answer, solver: &mut Solver, level: &Level, session: Option<&Session>) -> Answer {
        let question = self.overrides.question(level);
        let (Goal::Exactly(count), Some(moves)) = (question.goal, answer.outcome.moves()) else { return answer };
        if let Some(moves) = pad(&level.board, question, moves, count as usize - moves.len()) {
            return Outcome::Solved { moves }.into();
        }
        keep_to_session(solver, session);
        solver.answer(&level.board, question)
    }
}

impl Query<Mayan> for Solve {
    type Reply = Solution;

    fn check(&self, _: &Level) -> Result<(), Error> {
        self.overrides.check()
    }

    fn answer(&self, solver: &mut Solver, level: &Level, session: Option<&Session>) -> Result<Solution, Error> {
        let question = self.question(level);
        let report = |moves: &[Move]| {
            if let Some(session) = session {
                session.send_found(moves);
            }
        };
        let mut answer = solver.answer_reporting(&level.board, question, &report);
        if matches!(self.goal, Wanted::Padded) {
            answer = self.meet_count(answer, solver, level, session);
        }
        Ok(Solution::new(answer, question.goal, level, session))
    }

    fn is_stopped(solution: &Solution) -> bool {
        matches!(solution.answer.outcome, Outcome::Stopped { .. })
    }
}

/// An answer, and the goal that it answers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MayanSolution", type = "MayanOutcome"))]
pub struct Solution {
    /// What was found.
    #[serde(flatten)]
    pub answer: Answer,
    #[serde(flatten)]
    pub(super) caveat: Option<Caveat>,
    /// The reason and the caveat in words, for a client of the routes, which has no symbols for the colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    #[serde(skip)]
    goal: Goal,
    /// How the level writes the colour that the reason is about.
    #[serde(skip)]
    symbol: Option<char>,
}

impl Solution {
    /// Adds to an answer about `level` what a reply says beside it.
    pub fn new(answer: Answer, goal: Goal, level: &Level, session: Option<&Session>) -> Solution {
        let symbol = match answer.reason {
            Some(Reason::TooFew { colour, .. }) => Some(level.symbol(Some(colour))),
            _ => None,
        };
        let caveat = Caveat::of(&answer, level);
        let why = session.and_then(|session| {
            let sentences = [answer.reason.map(|reason| words::why(reason, None)), caveat.map(Caveat::sentence)];
            let lines = Vec::from_iter(sentences.iter().flatten().map(|sentence| sentence.text(session.language)));
            (!lines.is_empty()).then(|| lines.join("\n"))
        });
        Solution { answer, caveat, why, goal, symbol }
    }

    /// The solution that was asked for, or else the best that a stopped search has found, or else no moves.
    pub fn moves(&self) -> &[Move] {
        self.answer.outcome.moves().or(self.answer.best.as_deref()).unwrap_or_default()
    }

    /// One sentence on it, and on lines of their own its reason or its best solution's length, and its caveat.
    pub fn sentence(&self) -> Message {
        let more = match (&self.answer.outcome, self.answer.reason, &self.answer.best) {
            (_, Some(reason), _) => words::why(reason, self.symbol),
            (Outcome::Stopped { none_within }, _, Some(best)) => {
                msg!("mayan-best", least = none_within + 1, moves = best.len())
            }
            _ => return self.with_caveat(self.verdict()),
        };
        self.with_caveat(msg!("mayan-two-lines", first = self.verdict(), second = more))
    }

    /// `first`, and below it how the answer may not hold in the game itself, if it may not.
    pub fn with_caveat(&self, first: Message) -> Message {
        match self.caveat {
            Some(caveat) => msg!("mayan-two-lines", first, second = caveat.sentence()),
            None => first,
        }
    }

    /// How the answer may not hold in the game itself, if it may not.
    pub fn caveat(&self) -> Option<Message> {
        self.caveat.map(Caveat::sentence)
    }

    pub(super) fn verdict(&self) -> Message {
        match (&self.answer.outcome, self.goal) {
            (Outcome::Solved { moves }, Goal::Shortest(_)) => msg!("mayan-solved-shortest", moves = moves.len()),
            (Outcome::Solved { moves }, Goal::Any(_)) => msg!("mayan-solved-any", moves = moves.len()),
            (Outcome::Solved { moves }, _) => msg!("mayan-solved", moves = moves.len()),
            (Outcome::Unsolvable { impossible: true }, _) => msg!("mayan-impossible"),
            (Outcome::Unsolvable { .. }, goal) => {
                msg!("mayan-unsolvable", allowed = words::allowance(goal.moves().unwrap_or(0), goal))
            }
            (Outcome::Stopped { none_within }, _) => {
                msg!("mayan-stopped", allowed = words::allowance(*none_within, Goal::AtMost(*none_within)))
            }
        }
    }
}
