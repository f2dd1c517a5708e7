//! `solve` and `hint`.

use std::io;

use clap::Args;
use gridsolve::mayan::long::Problem;
use gridsolve::mayan::{Level, Outcome, Solver};
use gridsolve::text::{Case, Format};
use gridsolve_api::mayan::words::spoken;
use gridsolve_api::mayan::{self, Solution, Wanted};
use gridsolve_api::{Message, msg};
use serde::Serialize;

use super::{Input, Reading, draw};
use crate::Status;
use crate::batch::{Job, Sink};
use crate::console::json_line;
use crate::journal::JournalOption;
use crate::options::SearchOptions;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    #[arg(long, conflicts_with_all = ["any", "at_most"], help = "help-mayan-shortest")]
    shortest: bool,
    #[arg(long, conflicts_with = "at_most", help = "help-mayan-any")]
    any: bool,
    #[command(flatten)]
    reading: Reading,
    #[arg(long, conflicts_with = "json", help = "help-mayan-steps")]
    steps: bool,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    journal: JournalOption,
    #[command(flatten)]
    pub search: SearchOptions,
}

/// An answer in JSON, under its level's name.
#[derive(Serialize)]
pub struct Named<'a, T> {
    #[serde(flatten)]
    pub answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: &'a Option<String>,
}

fn write_for_judge(out: &mut dyn Sink, solution: &Solution, sentence: Message) -> io::Result<()> {
    match &solution.answer.outcome {
        Outcome::Solved { moves } => moves.iter().try_for_each(|played| writeln!(out, "{played}")),
        Outcome::Unsolvable { .. } => writeln!(out, "-1"),
        Outcome::Stopped { .. } => {
            writeln!(out, "stopped")?;
            out.explain(sentence);
            Ok(())
        }
    }
}

impl Job<Input> for Solve {
    fn admit(&self, _: &Case<Level>) -> Result<(), Message> {
        self.journal.admit()
    }

    fn is_paragraph(&self, case: &Case<Level>) -> bool {
        !self.json && (self.steps || case.format == Format::Picture)
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Level>, out: &mut dyn Sink) -> io::Result<Status> {
        let level = &case.value;
        let wanted = match (self.any, self.shortest) {
            (true, _) => Wanted::Any,
            (_, true) => Wanted::Shortest,
            _ => Wanted::First,
        };
        let request = mayan::Solve { reading: self.reading.request(), wanted };
        let subject = Problem { board: level.board, question: request.question(level) };
        self.journal.around(&subject, solver, |solver| self.write(case, &request.answer(solver, level), out))
    }
}

impl Solve {
    fn write(&self, case: &Case<Level>, solution: &Solution, out: &mut dyn Sink) -> io::Result<Status> {
        let level = &case.value;
        if self.json {
            json_line(out, &Named { answer: solution, name: &level.name })?;
        } else if self.is_paragraph(case) {
            draw::title(out, level)?;
            writeln!(out, "{}", solution.sentence())?;
            let mut board = level.board;
            for (number, &played) in (1..).zip(solution.moves()) {
                if self.steps {
                    board = draw::one_move(out, level, &board, number, played)?;
                } else {
                    writeln!(out, "{number:>3}. {}", spoken(played))?;
                }
            }
        } else {
            write_for_judge(out, solution, solution.sentence())?;
            if let Some(best) = &solution.answer.best {
                out.explain(Message::join(best.iter().map(Message::verbatim), msg!("mayan-move-separator")));
            }
        }
        Ok(Status::stopped_if(solution.is_stopped()))
    }
}

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    reading: Reading,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Job<Input> for Hint {
    fn is_paragraph(&self, case: &Case<Level>) -> bool {
        !self.json && case.format == Format::Picture
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Level>, out: &mut dyn Sink) -> io::Result<Status> {
        let (level, hint) = (&case.value, mayan::hint(solver, &case.value, self.reading.request()));
        if self.json {
            json_line(out, &Named { answer: &hint, name: &level.name })?;
        } else if self.is_paragraph(case) {
            draw::title(out, level)?;
            writeln!(out, "{}", hint.sentence())?;
        } else {
            write_for_judge(out, &hint.start, hint.sentence())?;
        }
        Ok(Status::stopped_if(hint.start.is_stopped()))
    }
}
