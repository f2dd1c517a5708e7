//! The options that both games spell the same way.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Args, ValueEnum};
use gridsolve::text::Format;
use gridsolve::{CpuPath, Limits, Stats};
use gridsolve_api::batch::Budget;
use gridsolve_api::wording::Field;
use gridsolve_api::{Message, msg};

use crate::{console, interrupt};

/// A random seed is below this, so that it is easy to type again.
const RANDOM_SEEDS: u64 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatName {
    #[value(help = "help-format-judge")]
    Judge,
    #[value(help = "help-format-picture")]
    Picture,
}

#[derive(Args)]
pub struct Files {
    #[arg(value_name = "FILE", help = "help-files")]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "FORMAT", help = "help-input")]
    input: Option<FormatName>,
}

impl Files {
    pub fn format(&self) -> Option<Format> {
        self.input.map(|name| if name == FormatName::Judge { Format::Judge } else { Format::Picture })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum CpuChoice {
    #[value(help = "help-cpu-auto")]
    #[default]
    Auto,
    #[value(help = "help-cpu-portable")]
    Portable,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "help-search-limits")]
pub struct SearchOptions {
    #[arg(long, value_name = "N", value_parser = between(1, Limits::MAX_THREADS), help = "help-threads")]
    threads: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true, help = "help-time-limit")]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = between(1, u64::MAX), help = "help-nodes")]
    pub nodes: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, default_value = "1G", help = "help-memory")]
    pub memory: usize,
    #[arg(long, value_name = "PATH", env = "GRIDSOLVE_CPU", default_value = "auto", help = "help-cpu")]
    cpu: CpuChoice,
    #[arg(long, help = "help-stats")]
    stats: bool,
}

impl SearchOptions {
    /// The options of a verb that does not search, and takes its cases one by one.
    pub fn in_order() -> SearchOptions {
        SearchOptions { threads: Some(1), ..SearchOptions::default() }
    }

    pub fn report(&self, stats: Stats) {
        if self.stats {
            console::stats(stats);
        }
    }

    pub fn budget(&self) -> Budget {
        let all_cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let cpu = if self.cpu == CpuChoice::Auto { CpuPath::detect() } else { CpuPath::Portable };
        Budget {
            threads: self.threads.unwrap_or_else(all_cores),
            time: self.time_limit,
            memory: self.memory,
            cancel: interrupt::flag(),
            others: Limits::default().nodes(self.nodes).cpu(cpu).on_progress(console::progress),
        }
    }

    pub fn limits(&self) -> Limits {
        self.budget().limits()
    }
}

#[derive(Args)]
pub struct Series {
    #[arg(long, value_name = "K", default_value = "1", value_parser = between(1, u64::MAX), help = "help-count")]
    pub count: u64,
    #[command(flatten)]
    pub seed: Seed,
}

#[derive(Args)]
pub struct Seed {
    #[arg(long, value_name = "S", help = "help-seed")]
    seed: Option<u64>,
}

impl Seed {
    pub fn get(&self) -> u64 {
        seed_or_random(self.seed)
    }
}

/// The seed that was given, or else a random one, which the user is told.
pub fn seed_or_random(given: Option<u64>) -> u64 {
    given.unwrap_or_else(|| {
        let seed = random_seed();
        console::note(msg!("cli-seed", seed));
        seed
    })
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % RANDOM_SEEDS
}

/// A parser of the integers from `least` to `most`. Unlike clap's own, it gives an error that can be translated.
pub fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: FromStr + PartialOrd + Copy + Into<Field>,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| msg!("usage-expected-range", least = least.into(), most = most.into()))
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or_else(|| msg!("usage-expected-seconds"))
}

pub fn parse_memory(text: &str) -> Result<usize, Message> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes.and_then(|bytes| bytes.try_into().ok()).ok_or_else(|| msg!("usage-expected-size"))
}
