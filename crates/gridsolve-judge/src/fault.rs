//! What can be wrong with a run or an output.

use std::fmt;

/// The kind of a failure, as a judge reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output is well formed, but is not the answer.
    WrongAnswer,
    /// The output cannot be read as an answer.
    MalformedOutput,
    /// The program was killed by a signal, or ended with a status other than 0.
    Crash,
    /// The program did not end in time.
    TooSlow,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::MalformedOutput => "malformed-output",
            Verdict::Crash => "crash",
            Verdict::TooSlow => "too-slow",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name().replace('-', " "))
    }
}

/// The cause of a verdict, in the game's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A move that the rules do not allow.
    IllegalMove,
    /// Mayan: the moves do not empty the board.
    BlocksLeft,
    /// Mayan: the board is empty before the last move.
    ClearedEarly,
    /// Mayan: `-1` for a board that has a solution.
    MissedSolution,
    /// A solution or a best move, but not the first.
    NotFirst,
    /// Stake: the cell has a stone.
    TakenCell,
    /// Stake: a best move with another margin than its own.
    WrongMargin,
    /// Stake: a move that gives away some of the margin.
    WorseMove,
    /// A line that is no answer, or too few or too many lines.
    Format,
    /// Output without end.
    Flood,
    /// A signal, or a status other than 0.
    Exit,
    /// The time limit.
    Timeout,
}

impl Reason {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Reason::IllegalMove => "illegal-move",
            Reason::BlocksLeft => "blocks-left",
            Reason::ClearedEarly => "cleared-early",
            Reason::MissedSolution => "missed-solution",
            Reason::NotFirst => "not-first",
            Reason::TakenCell => "taken-cell",
            Reason::WrongMargin => "wrong-margin",
            Reason::WorseMove => "worse-move",
            Reason::Format => "format",
            Reason::Flood => "flood",
            Reason::Exit => "exit",
            Reason::Timeout => "timeout",
        }
    }

    pub(crate) fn because(self, message: impl Into<String>) -> Fault {
        Fault { reason: self, message: message.into() }
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Its cause.
    pub reason: Reason,
    /// One line for a person, safe to print.
    pub message: String,
}

impl Fault {
    /// What a judge would call it.
    pub fn verdict(&self) -> Verdict {
        match self.reason {
            Reason::Format | Reason::Flood => Verdict::MalformedOutput,
            Reason::Exit => Verdict::Crash,
            Reason::Timeout => Verdict::TooSlow,
            _ => Verdict::WrongAnswer,
        }
    }
}

/// "1 move", "2 moves".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
