//! `generate`.

use std::convert::identity;
use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};
use gridsolve::stake::Style;
use gridsolve_api::{Error, stake};

use crate::console::Answers;
use crate::generating;
use crate::options::{FormatName, SearchOptions, Series};
use crate::status::Status;

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    #[value(help = "help-stake-style-mixed")]
    Mixed,
    #[value(help = "help-stake-style-scattered")]
    Scattered,
    #[value(help = "help-stake-style-played")]
    Played,
}

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_name = "N", help = "help-stake-generate-size")]
    size: usize,
    #[arg(long, value_name = "E", help = "help-stake-generate-empty")]
    empty: usize,
    #[arg(long, help = "help-stake-generate-unique")]
    unique: bool,
    #[arg(long, default_value = "mixed", help = "help-stake-generate-style")]
    style: StyleName,
    #[command(flatten)]
    series: Series,
    #[arg(long, help = "help-format")]
    format: Option<FormatName>,
    #[command(flatten)]
    search: SearchOptions,
}

impl Generate {
    fn request(&self) -> stake::Generate {
        let style = match self.style {
            StyleName::Mixed => Style::Mixed,
            StyleName::Scattered => Style::Scattered,
            StyleName::Played => Style::Played,
        };
        let Generate { size, empty, unique, .. } = *self;
        stake::Generate { rows: size, cols: size, empty, unique, style, seed: self.series.seed.get() }
    }

    pub fn run(&self) -> Result<Status> {
        let mut generator = self.request().generator(self.search.limits())?;
        let for_judge = self.format != Some(FormatName::Picture);
        let mut has_written = false;
        let end = generating::repeat(self.series.count, &mut |_| {
            let board = generator.generate().map_err(Error::from)?;
            match board.to_judge().filter(|_| for_judge) {
                Some(text) => write!(Answers, "{text}")?,
                None if has_written => write!(Answers, "\n{board}")?,
                None => write!(Answers, "{board}")?,
            }
            has_written = true;
            Ok(())
        });
        if for_judge && has_written {
            // The judge's format ends with a size of 0.
            writeln!(Answers, "0")?;
        }
        self.search.report(generator.stats());
        generating::status(end, &identity)
    }
}
