//! Standard output and standard error: buffered answers, messages, and progress on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use gridsolve::{Progress, Stats};
use gridsolve_api::{Message, json, msg};

use crate::progress_line::ProgressLine;
use crate::{interrupt, language};

const BUFFER_BYTES: usize = 1 << 15;
/// Shorter searches are over before anyone could read a progress line.
const PROGRESS_AFTER: Duration = Duration::from_millis(500);

struct Console {
    unwritten: Vec<u8>,
    progress: ProgressLine,
}

static CONSOLE: Mutex<Console> = Mutex::new(Console { unwritten: Vec::new(), progress: ProgressLine::HIDDEN });

fn console() -> MutexGuard<'static, Console> {
    CONSOLE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Console {
    fn flush(&mut self) -> io::Result<()> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        self.progress.hide();
        interrupt::while_writing(|| {
            let mut stdout = io::stdout().lock();
            stdout.write_all(&self.unwritten)?;
            self.unwritten.clear();
            stdout.flush()
        })
    }
}

/// Standard output. It is written out before any message, any wait for input, and early in any long search.
pub struct Answers;

impl Write for Answers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut console = console();
        console.unwritten.extend_from_slice(bytes);
        if console.unwritten.len() >= BUFFER_BYTES {
            console.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut console = console();
        console.progress.hide();
        console.flush()
    }
}

/// `text` in `style`, if standard output shows colours.
pub fn paint(style: Style, text: impl Display) -> String {
    static SHOWS_COLOUR: LazyLock<bool> =
        LazyLock::new(|| anstream::stdout().current_choice() == anstream::ColorChoice::AlwaysAnsi);
    if *SHOWS_COLOUR { format!("{style}{text}{style:#}") } else { text.to_string() }
}

/// Writes a line on standard error, after the answers so far. A closed stream is no reason to fail.
pub fn note(message: impl Display) {
    let _ = Answers.flush();
    let line = language::of_standard_error().during(|| format!("{message}\n"));
    let _ = interrupt::while_writing(|| anstream::stderr().write_all(line.as_bytes()));
}

/// A message for standard error, after a coloured label.
pub fn labelled(colour: AnsiColor, label: Message, message: impl Display) -> String {
    let style = colour.on_default().bold();
    language::of_standard_error().during(|| format!("{style}{label}{style:#}{message}"))
}

pub fn error(message: impl Display) {
    note(labelled(AnsiColor::Red, msg!("cli-error"), message));
}

pub fn warning(message: impl Display) {
    note(labelled(AnsiColor::Yellow, msg!("cli-warning"), message));
}

pub fn stats(Stats { nodes, elapsed, cpu, .. }: Stats) {
    let seconds = elapsed.as_secs_f64();
    let rate = nodes as f64 / elapsed.max(Duration::from_nanos(1)).as_secs_f64();
    note(msg!(
        "cli-stats",
        nodes,
        seconds = format!("{seconds:.6}"),
        rate = format!("{rate:.0}"),
        cpu = cpu.to_string()
    ));
}

/// Lets earlier answers out while a search runs, and shows a terminal how far it is.
pub fn progress(progress: &Progress) {
    let mut console = console();
    if console.flush().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        std::process::exit(0);
    }
    if interrupt::happened() {
        console.progress.hide();
    } else if progress.elapsed >= PROGRESS_AFTER && io::stderr().is_terminal() {
        console.progress.show(progress);
    }
}

pub fn json_line(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    out.write_all((json::to_string(value) + "\n").as_bytes())
}
