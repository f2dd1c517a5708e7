//! `generate` and `pack`.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridsolve::Limits;
use gridsolve::mayan::Rules;
use gridsolve_api::mayan::{self, PackEntry};
use gridsolve_api::{Error, Message, msg};

use super::flags::parse_rules;
use super::output::{LevelFormat, Writer};
use crate::console::{Answers, json_line};
use crate::generating;
use crate::options::{SearchOptions, Seed, Series, between};
use crate::status::Status;

/// Without a limit, a request that is only very hard would look like a hang.
const DEFAULT_TIME_FOR_A_LEVEL: Duration = Duration::from_secs(15);
/// A pack is sorted in memory before it is written.
const MOST_LEVELS: usize = 10_000;

#[derive(Args)]
struct Shape {
    #[arg(long, value_name = "B", help = "help-mayan-generate-blocks")]
    blocks: Option<usize>,
    #[arg(long, value_name = "C", alias = "colors", help = "help-mayan-generate-colours")]
    colours: Option<usize>,
    #[arg(long, value_name = "RULES", value_parser = parse_rules, help = "help-mayan-generate-rules")]
    rules: Option<Rules>,
    #[arg(long, value_name = "W", help = "help-mayan-generate-width")]
    width: Option<usize>,
    #[arg(long, value_name = "I", default_value = "0", help = "help-mayan-generate-inert")]
    inert: Option<usize>,
}

impl Shape {
    fn rules(&self, format: Option<LevelFormat>) -> Rules {
        self.rules.unwrap_or(if format == Some(LevelFormat::PanelAttack) { Rules::PanelDePon } else { Rules::Mayan })
    }
}

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_name = "N", help = "help-mayan-generate-moves")]
    moves: u32,
    #[arg(long, help = "help-mayan-generate-unique")]
    unique: bool,
    #[command(flatten)]
    shape: Shape,
    #[command(flatten)]
    series: Series,
    #[arg(long, help = "help-format")]
    format: Option<LevelFormat>,
    #[command(flatten)]
    search: SearchOptions,
}

impl Generate {
    pub fn run(&self) -> Result<Status> {
        let request = mayan::Generate {
            moves: self.moves,
            blocks: self.shape.blocks,
            colours: self.shape.colours,
            unique: self.unique,
            rules: self.shape.rules(self.format),
            width: self.shape.width,
            inert: self.shape.inert,
            seed: self.series.seed.get(),
        };
        let mut generator = request.generator(limits(&self.search))?;
        let usual = if request.recipe().fits_contest_board() { LevelFormat::Judge } else { LevelFormat::Picture };
        let mut writer = Writer::new(self.format.unwrap_or(usual), format!("gridsolve {}", request.seed));
        let mut write_next = |_| writer.write(&generator.generate().map_err(Error::from)?, None);
        let end = generating::repeat(self.series.count, &mut write_next);
        writer.finish()?;
        self.search.report(generator.stats());
        generating::status(end, &|why| advice(why, &self.search))
    }
}

#[derive(Args)]
pub struct Pack {
    #[arg(long, value_name = "A..B", default_value = "2..6", value_parser = parse_range, help = "help-mayan-pack-moves")]
    moves: RangeInclusive<u32>,
    #[arg(long, value_name = "K", default_value = "20", value_parser = between(1, MOST_LEVELS), help = "help-count")]
    count: usize,
    #[command(flatten)]
    shape: Shape,
    #[command(flatten)]
    seed: Seed,
    #[arg(long, conflicts_with = "json", help = "help-mayan-pack-format")]
    format: Option<LevelFormat>,
    #[arg(long, help = "help-mayan-pack-json")]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

/// Parses `2..6`, which includes both ends, or one number.
fn parse_range(text: &str) -> Result<RangeInclusive<u32>, Message> {
    let (least, most) = ["..=", "..", "-"].into_iter().find_map(|dots| text.split_once(dots)).unwrap_or((text, text));
    match [least, most].map(|end| end.trim().parse()) {
        [Ok(least), Ok(most)] if least <= most => Ok(least..=most),
        _ => Err(msg!("usage-expected-lengths")),
    }
}

impl Pack {
    pub fn run(&self) -> Result<Status> {
        let request = mayan::Pack {
            least: *self.moves.start(),
            most: *self.moves.end(),
            count: self.count,
            blocks: self.shape.blocks,
            colours: self.shape.colours,
            rules: self.shape.rules(self.format),
            width: self.shape.width,
            inert: self.shape.inert,
            seed: self.seed.get(),
        };
        generating::status(self.write(request), &|why| advice(why, &self.search))
    }

    fn write(&self, request: mayan::Pack) -> Result<()> {
        let mut packer = request.packer(limits(&self.search))?;
        let (levels, shortfall) = request.levels(&mut packer, None);
        self.search.report(packer.stats());
        let format = self.format.unwrap_or(LevelFormat::Picture);
        let mut writer = Writer::new(format, format!("gridsolve pack {}", request.seed));
        for rated in &levels {
            if self.json {
                json_line(&mut Answers, &PackEntry::from(rated))?;
            } else {
                writer.write(&rated.level, Some(rated.difficulty))?;
            }
        }
        writer.finish()?;
        shortfall.map_or(Ok(()), |error| Err(error.into()))
    }
}

fn time_for_a_level(search: &SearchOptions) -> Duration {
    search.time_limit.unwrap_or(DEFAULT_TIME_FOR_A_LEVEL)
}

fn limits(search: &SearchOptions) -> Limits {
    search.limits().time(time_for_a_level(search))
}

/// Adds to `why` a level was stopped which limits to raise.
fn advice(why: Message, search: &SearchOptions) -> Message {
    let time = format!("{:?}", time_for_a_level(search));
    match search.nodes {
        Some(nodes) => msg!("cli-raise-limits", why, time, nodes),
        None => msg!("cli-raise-time-limit", why, time),
    }
}
