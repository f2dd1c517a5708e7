//! The options that both games spell the same way.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use gridsolve::text::Format;
use gridsolve::{CpuPath, Limits, Stats};

use crate::{console, interrupt};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatName {
    /// The contest's own format
    Judge,
    /// Rows of cells, for people
    Picture,
}

#[derive(Args)]
pub struct Files {
    /// Files of any number of cases; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub paths: Vec<PathBuf>,
    /// Read this format, instead of recognising it
    #[arg(long, value_name = "FORMAT")]
    input: Option<FormatName>,
}

impl Files {
    pub fn format(&self) -> Option<Format> {
        self.input.map(|name| if name == FormatName::Judge { Format::Judge } else { Format::Picture })
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum CpuChoice {
    /// The fastest path that the processor supports
    #[default]
    Auto,
    /// No special instructions
    Portable,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Search limits")]
pub struct SearchOptions {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Limits::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Stop each case after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Cap the tables at this size, such as 64M or 4G
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, default_value = "1G")]
    pub memory: usize,
    /// The instructions to search with
    #[arg(long, value_name = "PATH", env = "GRIDSOLVE_CPU", default_value = "auto")]
    cpu: CpuChoice,
    /// Print nodes, time, nodes a second and the CPU path to standard error
    #[arg(long)]
    stats: bool,
}

impl SearchOptions {
    /// For a verb that does not search, and takes its cases one by one.
    pub fn in_order() -> SearchOptions {
        SearchOptions { threads: Some(1), ..SearchOptions::default() }
    }

    pub fn threads(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    pub fn report(&self, stats: Stats) {
        if self.stats {
            console::stats(stats);
        }
    }

    pub fn limits(&self) -> Limits {
        Limits::default()
            .threads(self.threads())
            .time(self.time_limit)
            .memory(self.memory)
            .cpu(if self.cpu == CpuChoice::Auto { CpuPath::detect() } else { CpuPath::Portable })
            .cancel_on(interrupt::flag())
            .on_progress(console::progress)
    }
}

#[derive(Args)]
pub struct Series {
    /// How many to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
    /// The same seed gives the same output everywhere [default: random, and printed to standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The output format [default: the judge's where the board fits it]
    #[arg(long)]
    pub format: Option<FormatName>,
}

impl Series {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            console::note(format_args!("seed: {seed}"));
            seed
        })
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("expected a number of seconds above 0")
}

pub fn parse_memory(text: &str) -> Result<usize, &'static str> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text).ok().filter(|&bytes| bytes > 0);
    bytes.and_then(|bytes| bytes.try_into().ok()).ok_or("expected a size such as 512K, 64M or 4G")
}
