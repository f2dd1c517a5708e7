//! What can be wrong with a run or an output.

use gridsolve_api::{Message, msg};
use strum::IntoStaticStr;

/// The kind of a failure, as a judge reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// The output is well formed, but is not the answer.
    WrongAnswer,
    /// The output cannot be read as an answer.
    MalformedOutput,
    /// The program was killed by a signal, or ended with a status other than 0.
    Crash,
    /// The program did not end in time.
    TooSlow,
    /// The program took too much memory.
    OutOfMemory,
    /// The program wrote too much to files.
    WroteTooMuch,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The letters that judges show for it.
    pub fn letters(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "WA",
            Verdict::MalformedOutput => "PE",
            Verdict::Crash => "RE",
            Verdict::TooSlow => "TLE",
            Verdict::OutOfMemory => "MLE",
            Verdict::WroteTooMuch => "OLE",
        }
    }

    /// Its name for a person.
    pub fn words(self) -> Message {
        match self {
            Verdict::WrongAnswer => msg!("failure-verdict-wrong-answer"),
            Verdict::MalformedOutput => msg!("failure-verdict-malformed-output"),
            Verdict::Crash => msg!("failure-verdict-crash"),
            Verdict::TooSlow => msg!("failure-verdict-too-slow"),
            Verdict::OutOfMemory => msg!("failure-verdict-out-of-memory"),
            Verdict::WroteTooMuch => msg!("failure-verdict-wrote-too-much"),
        }
    }
}

/// The cause of a verdict, in the game's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    /// The rules do not allow the move.
    IllegalMove,
    /// Mayan: the moves do not empty the board.
    BlocksLeft,
    /// Mayan: the board is empty before the last move.
    ClearedEarly,
    /// Mayan: the output is `-1`, and the board has a solution.
    MissedSolution,
    /// The output is a solution or a best move, but not the first.
    NotFirst,
    /// Stake: the cell has a stone.
    TakenCell,
    /// Stake: the move is a best one, but has another margin.
    WrongMargin,
    /// Stake: the move gives away some of the margin.
    WorseMove,
    /// A line is no answer, or there are too few or too many lines.
    Format,
    /// The output has no end.
    Flood,
    /// The program ended by a signal, or with a status other than 0.
    Exit,
    /// The program passed the time limit.
    Timeout,
    /// The program passed the memory limit.
    Memory,
    /// The program passed the limit on what it writes to files.
    Disk,
}

impl Reason {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn because(self, message: Message) -> Failure {
        Failure { reason: self, message }
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// Its cause.
    pub reason: Reason,
    /// The particulars, which display as one line that is safe to print.
    pub message: Message,
}

impl Failure {
    /// What a judge would call it.
    pub fn verdict(&self) -> Verdict {
        match self.reason {
            Reason::Format | Reason::Flood => Verdict::MalformedOutput,
            Reason::Exit => Verdict::Crash,
            Reason::Timeout => Verdict::TooSlow,
            Reason::Memory => Verdict::OutOfMemory,
            Reason::Disk => Verdict::WroteTooMuch,
            Reason::IllegalMove
            | Reason::BlocksLeft
            | Reason::ClearedEarly
            | Reason::MissedSolution
            | Reason::NotFirst
            | Reason::TakenCell
            | Reason::WrongMargin
            | Reason::WorseMove => Verdict::WrongAnswer,
        }
    }
}
