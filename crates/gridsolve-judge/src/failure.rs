//! What can be wrong with a run or an output.

use gridsolve_api::{Message, msg};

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
    /// The program took too much memory.
    OutOfMemory,
    /// The program wrote too much to files.
    WroteTooMuch,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::MalformedOutput => "malformed-output",
            Verdict::Crash => "crash",
            Verdict::TooSlow => "too-slow",
            Verdict::OutOfMemory => "out-of-memory",
            Verdict::WroteTooMuch => "wrote-too-much",
        }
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
    /// The memory limit.
    Memory,
    /// The limit on what a program writes to files.
    Disk,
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
            Reason::Memory => "memory",
            Reason::Disk => "disk",
        }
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
    /// The particulars as a kind and its fields, which display as one line that is safe to print.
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
            _ => Verdict::WrongAnswer,
        }
    }
}
