//! `solve` and `hint`.

use std::io;

use clap::Args;
use gridsolve::mayan::long::Problem;
use gridsolve::mayan::{Level, Outcome, Solver};
use gridsolve::text::{Case, Format};
use gridsolve_api::mayan::words::spoken;
use gridsolve_api::mayan::{self, Mayan, Solution, Wanted};
use gridsolve_api::verb::Query;
use gridsolve_api::{Error, Message, msg};

use super::flags::{Levels, Overrides};
use super::output::Named;
use crate::batch::{Job, Sink};
use crate::console::json_line;
use crate::draw::mayan as draw;
use crate::journal::JournalOption;
use crate::options::SearchOptions;
use crate::status::Status;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Levels,
    #[arg(long, conflicts_with_all = ["any", "at_most"], help = "help-mayan-shortest")]
    shortest: bool,
    #[arg(long, conflicts_with = "at_most", help = "help-mayan-any")]
    any: bool,
    #[command(flatten)]
    overrides: Overrides,
    #[arg(long, conflicts_with = "json", help = "help-mayan-steps")]
    steps: bool,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    journal: JournalOption,
    #[command(flatten)]
    pub search: SearchOptions,
}

fn write_for_judge(out: &mut dyn Sink, solution: &Solution, sentence: Message) -> io::Result<()> {
    // A stopped answer's sentence, which is told below, has its caveat already.
    if let Some(caveat) = solution.caveat().filter(|_| !matches!(solution.answer.outcome, Outcome::Stopped { .. })) {
        out.explain(caveat);
    }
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

impl Job<Mayan> for Solve {
    fn check(&self, level: &Level) -> Result<(), Error> {
        self.request().check(level)?;
        self.journal.check()
    }

    fn is_paragraph(&self, case: &Case<Level>) -> bool {
        !self.json && (self.steps || case.format == Format::Picture)
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Level>, out: &mut dyn Sink) -> io::Result<Status> {
        let level = &case.value;
        let request = self.request();
        let problem = Problem { board: level.board, question: request.question(level) };
        self.journal.around(&problem, solver, |solver| self.write(case, &request.answer(solver, level, None)?, out))
    }
}

impl Solve {
    fn request(&self) -> mayan::Solve {
        let goal = match (self.any, self.shortest) {
            (true, _) => Wanted::Any,
            (_, true) => Wanted::Shortest,
            _ => Wanted::First,
        };
        mayan::Solve { goal, overrides: self.overrides.request() }
    }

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
        Ok(Status::stopped_if(mayan::Solve::is_stopped(solution)))
    }
}

#[derive(Args)]
pub struct Hint {
    #[command(flatten)]
    pub input: Levels,
    #[command(flatten)]
    overrides: Overrides,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Hint {
    fn request(&self) -> mayan::Hint {
        mayan::Hint { overrides: self.overrides.request() }
    }
}

impl Job<Mayan> for Hint {
    fn check(&self, level: &Level) -> Result<(), Error> {
        self.request().check(level)
    }

    fn is_paragraph(&self, case: &Case<Level>) -> bool {
        !self.json && case.format == Format::Picture
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Level>, out: &mut dyn Sink) -> io::Result<Status> {
        let level = &case.value;
        let hint = self.request().answer(solver, level, None)?;
        if self.json {
            json_line(out, &Named { answer: &hint, name: &level.name })?;
        } else if self.is_paragraph(case) {
            draw::title(out, level)?;
            writeln!(out, "{}", hint.sentence())?;
        } else {
            write_for_judge(out, &hint.start, hint.sentence())?;
        }
        Ok(Status::stopped_if(mayan::Hint::is_stopped(&hint)))
    }
}
