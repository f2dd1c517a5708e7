//! The `serve` command.

use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridsolve::Limits;
use gridsolve_api::{Message, msg};
use gridsolve_web::{Server, Settings};

use crate::console::{self, Answers};
use crate::options::{between, parse_memory, parse_seconds};

pub const DEFAULT_PORT: u16 = 3317;
const SEARCHES_AT_ONCE: usize = 4;

#[derive(Args)]
pub struct Serve {
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT, help = "help-serve-port")]
    port: u16,
    #[arg(long, help = "help-serve-no-open")]
    no_open: bool,
    #[arg(long, value_name = "N", value_parser = between(1, Limits::MAX_THREADS), help = "help-serve-threads")]
    threads: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true, default_value = "60", help = "help-serve-time-limit")]
    time_limit: Duration,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory, default_value = "1G", help = "help-serve-memory")]
    memory: usize,
}

impl Serve {
    pub fn run(&self) -> Result<ExitCode> {
        let port = self.port;
        let server = Server::bind(port).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => msg!("cli-port-in-use", port),
            _ => msg!("cli-cannot-listen", port, why = Message::from(&error)),
        })?;
        let url = server.url();
        writeln!(Answers, "{url}")?;
        console::note(msg!("cli-serving"));
        if !self.no_open {
            // Some launchers last as long as the browser does.
            std::thread::spawn(move || {
                if open::that(url).is_err() {
                    console::warning(msg!("cli-no-browser"));
                }
            });
        }
        let spare_cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        let threads = self.threads.unwrap_or_else(spare_cores);
        let limits = Limits::default().threads(threads).memory(self.memory / SEARCHES_AT_ONCE);
        server.run(Settings { limits, time: self.time_limit, searches: SEARCHES_AT_ONCE })?;
        Ok(ExitCode::SUCCESS)
    }
}
