//! `show`, for either game.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use clap::Args;
use gridsolve::text::Case;
use gridsolve_api::svg::{self, Picture};
use gridsolve_api::{Error, Game, Language};

use crate::batch::{self, Input, Job, Sink};
use crate::console::Answers;
use crate::options::SearchOptions;
use crate::status::Status;

/// Draws a board with its caption for a terminal.
type Draw<G> = fn(&mut dyn Write, &<G as Game>::Board) -> io::Result<()>;

#[derive(Args)]
pub struct Show<I: Input> {
    #[command(flatten)]
    input: I,
    #[arg(long, help = "help-svg")]
    svg: bool,
}

impl<I: Input> Show<I> {
    pub fn run(&self, draw: Draw<I::Game>) -> Result<Status> {
        let job = Drawing::<I::Game> { draw: (!self.svg).then_some(draw), pictures: Mutex::default() };
        let status = batch::run(&self.input, &job, &SearchOptions::in_order())?;
        let pictures = job.pictures.into_inner().unwrap_or_else(PoisonError::into_inner);
        if !pictures.is_empty() {
            write!(Answers, "{}", svg::document(&pictures))?;
            Answers.flush()?;
        }
        Ok(status)
    }
}

struct Drawing<G: Game> {
    /// How to draw each board at once; `None` if they go into one SVG file at the end.
    draw: Option<Draw<G>>,
    pictures: Mutex<Vec<Picture>>,
}

impl<G: Game> Job<G> for Drawing<G> {
    fn check(&self, _: &G::Board) -> Result<(), Error> {
        Ok(())
    }

    fn is_paragraph(&self, _: &Case<G::Board>) -> bool {
        self.draw.is_some()
    }

    fn answer(&self, _: &mut G::Solver, case: &Case<G::Board>, out: &mut dyn Sink) -> io::Result<Status> {
        if let Some(draw) = self.draw {
            draw(out, &case.value)?;
        } else {
            let picture = G::picture(&case.value, Language::current());
            self.pictures.lock().unwrap_or_else(PoisonError::into_inner).push(picture);
        }
        Ok(Status::Answered)
    }
}
