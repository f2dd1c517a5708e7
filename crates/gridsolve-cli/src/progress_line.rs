//! The line on a terminal that shows how far a search is.

use std::io::{self, Write};

use gridsolve::Progress;
use gridsolve_api::mayan::words::allowance;
use gridsolve_api::msg;
use indicatif::HumanCount;
use terminal_size::{Width, terminal_size_of};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{interrupt, language};

/// A terminal echoes Ctrl-C after the line. Without room for that it would wrap, and leave the line behind.
const ECHO: &str = "^C^C";
const USUAL_COLUMNS: usize = 80;
const SPINNER: [char; 4] = ['|', '/', '-', '\\'];

pub struct ProgressLine {
    /// The columns that the line has covered; 0 while it is hidden.
    width: usize,
    ticks: usize,
}

impl ProgressLine {
    pub const HIDDEN: ProgressLine = ProgressLine { width: 0, ticks: 0 };

    pub fn show(&mut self, progress: &Progress) {
        let nodes = HumanCount(progress.nodes).to_string();
        let effort = msg!("cli-progress", seconds = progress.elapsed.as_secs(), nodes);
        let message = match (progress.none_within, progress.margins) {
            (Some(moves), _) => {
                let allowed = allowance(moves, gridsolve::mayan::Goal::AtMost(moves));
                match progress.best {
                    Some(best) => msg!("cli-progress-best", effort, least = moves + 1, best),
                    None => msg!("cli-progress-moves", effort, allowed),
                }
            }
            (_, Some((low, high))) => msg!("cli-progress-margins", effort, low, high),
            _ => effort,
        };
        self.ticks += 1;
        let text = format!("{} {}", SPINNER[self.ticks % SPINNER.len()], message.text(language::of_standard_error()));
        let columns = terminal_size_of(io::stderr()).map_or(USUAL_COLUMNS, |(Width(columns), _)| columns.into());
        let mut used = ECHO.len();
        let fits = |character: &char| {
            used += character.width().unwrap_or(0);
            used < columns
        };
        self.overwrite(&text.chars().take_while(fits).collect::<String>(), self.width, "");
    }

    pub fn hide(&mut self) {
        if self.width > 0 {
            self.overwrite("", self.width + ECHO.len(), "\r");
            *self = ProgressLine::HIDDEN;
        }
    }

    fn overwrite(&mut self, text: &str, width: usize, end: &str) {
        self.width = width.max(text.width());
        let line = format!("\r{text}{}{end}", " ".repeat(self.width - text.width()));
        let _ = interrupt::while_writing(|| io::stderr().write_all(line.as_bytes()));
    }
}
