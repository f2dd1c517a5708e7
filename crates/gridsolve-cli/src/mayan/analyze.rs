//! `analyze`.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

use clap::Args;
use gridsolve::mayan::long::Problem;
use gridsolve::mayan::{Level, Move, Solver};
use gridsolve::text::Case;
use gridsolve_api::mayan::words::{allowance, spoken};
use gridsolve_api::mayan::{self, Analysis, Mayan};
use gridsolve_api::verb::Query;
use gridsolve_api::{Error, json, msg};

use super::flags::{Levels, Overrides};
use super::output::Named;
use crate::batch::{Job, Sink};
use crate::draw::mayan as draw;
use crate::journal::JournalOption;
use crate::options::SearchOptions;
use crate::status::Status;

const MOVES_ON_A_LINE: usize = 6;

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub input: Levels,
    #[arg(long, help = "help-mayan-all")]
    all: bool,
    #[command(flatten)]
    overrides: Overrides,
    #[arg(long, help = "help-json")]
    json: bool,
    #[command(flatten)]
    journal: JournalOption,
    #[command(flatten)]
    pub search: SearchOptions,
}

impl Analyze {
    /// The reply lists no solutions, since `--all` writes each as it is found.
    fn request(&self) -> mayan::Analyze {
        mayan::Analyze { within_count: true, list: 0, overrides: self.overrides.request() }
    }

    fn analyze(&self, solver: &mut Solver, level: &Level, out: &mut dyn Sink) -> io::Result<Status> {
        let analysis = self.request().answer(solver, level, None)?;
        let lists_all = self.all && analysis.solutions.is_some();
        let mut report = Report { out, solver, level, analysis, lists_all };
        if self.json { report.write_json() } else { report.write_text() }?;
        Ok(Status::stopped_if(mayan::Analyze::is_stopped(&report.analysis)))
    }
}

impl Job<Mayan> for Analyze {
    fn check(&self, level: &Level) -> Result<(), Error> {
        self.request().check(level)?;
        self.journal.check()
    }

    fn is_paragraph(&self, _: &Case<Level>) -> bool {
        !self.json
    }

    fn answer(&self, solver: &mut Solver, case: &Case<Level>, out: &mut dyn Sink) -> io::Result<Status> {
        let level = &case.value;
        let problem = Problem { board: level.board, question: self.request().overrides.question(level) };
        self.journal.around(&problem, solver, |solver| self.analyze(solver, level, out))
    }
}

/// Words each move only once, since there may be millions of solutions to list.
#[derive(Default)]
struct MoveWords(HashMap<Move, String>);

impl MoveWords {
    fn list(&mut self, moves: &[Move]) -> String {
        let mut word = |played| self.0.entry(played).or_insert_with(|| spoken(played).to_string()).clone();
        moves.iter().map(|&played| word(played)).collect::<Vec<_>>().join(", ")
    }

    fn write_indented(&mut self, out: &mut dyn Write, moves: &[Move]) -> io::Result<()> {
        moves.chunks(MOVES_ON_A_LINE).try_for_each(|moves| writeln!(out, "  {}", self.list(moves)))
    }
}

/// One level's analysis on its way out.
struct Report<'a> {
    out: &'a mut dyn Write,
    solver: &'a mut Solver,
    level: &'a Level,
    analysis: Analysis,
    lists_all: bool,
}

/// Writes one solution, which has a number from 1.
type WriteSolution<'a> = dyn FnMut(&mut dyn Write, u64, &[Move]) -> io::Result<()> + 'a;

impl Report<'_> {
    /// Writes every shortest solution, and tells whether a limit ended the list.
    fn write_all(&mut self, write: &mut WriteSolution) -> io::Result<bool> {
        let mut number = 0;
        let mut written = Ok(());
        let is_stopped = self.analysis.each_shortest(self.solver, &self.level.board, &mut |moves| {
            number += 1;
            written = write(self.out, number, moves);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        written.map(|()| is_stopped)
    }

    /// The list comes first, since the status depends on whether it ends.
    fn write_json(&mut self) -> io::Result<()> {
        write!(self.out, "{{")?;
        if self.lists_all {
            write!(self.out, r#""all":["#)?;
            self.write_all(&mut |out, number, moves| {
                let separator = if number > 1 { "," } else { "" };
                write!(out, "{separator}{}", json::to_string(&moves))
            })?;
            write!(self.out, "],")?;
        }
        let object = json::to_string(&Named { answer: self.analysis.flat(), name: &self.level.name });
        writeln!(self.out, "{}", object.trim_start_matches('{'))
    }

    /// The figures come first, then the first moves, and last the solutions, which may be many.
    fn write_text(&mut self) -> io::Result<()> {
        let mut words = MoveWords::default();
        let Report { out, analysis, .. } = self;
        draw::title(*out, self.level)?;
        let Some(first) = analysis.shortest.answer.outcome.moves() else {
            writeln!(out, "{}", analysis.shortest.sentence())?;
            return words.write_indented(*out, analysis.shortest.moves());
        };
        writeln!(out, "{}", analysis.shortest.with_caveat(msg!("mayan-shortest", moves = first.len())))?;
        let count = match analysis.solutions {
            Some(1) => msg!("mayan-unique"),
            Some(solutions) => msg!("mayan-solutions", solutions),
            None => msg!("mayan-uncounted"),
        };
        writeln!(out, "{count}")?;
        if let Some(distinct) = analysis.distinct.filter(|_| analysis.solutions != Some(1)) {
            writeln!(out, "{}", msg!("mayan-distinct", distinct))?;
        }
        if let Some(difficulty) = analysis.difficulty {
            writeln!(out, "{}", msg!("mayan-difficulty", difficulty))?;
        }

        let goal = analysis.question.goal;
        let allowed = allowance(goal.moves().unwrap_or(first.len() as u32), goal);
        let good = analysis.first_moves.len();
        writeln!(out, "{}", msg!("mayan-first-moves", allowed, good, all = analysis.legal_moves))?;
        words.write_indented(*out, &analysis.first_moves)?;
        if !analysis.undecided_moves.is_empty() {
            writeln!(out, "{}", msg!("mayan-undecided", moves = words.list(&analysis.undecided_moves)))?;
        }

        if !self.lists_all {
            return writeln!(out, "{}", msg!("mayan-first", moves = words.list(first)));
        }
        writeln!(out, "{}", msg!("mayan-all"))?;
        if self.write_all(&mut |out, number, moves| writeln!(out, "{number:>3}. {}", words.list(moves)))? {
            writeln!(self.out, "{}", msg!("mayan-list-stopped"))?;
        }
        Ok(())
    }
}
