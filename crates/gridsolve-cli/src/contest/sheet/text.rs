//! A class's results, for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridsolve::text::printable;
use gridsolve_api::{Message, msg};

use super::{PASSED, Sheet, diagnosis, figures};
use crate::console::paint;
use crate::contest::table::{Align, aligned};

/// So many columns come before the tests: the student, the score, the time and the memory.
const LEADING_COLUMNS: usize = 4;

impl Sheet<'_> {
    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let titles = [msg!("grade-student"), msg!("grade-score"), msg!("grade-seconds"), msg!("grade-megabytes")];
        let numbers = (1..=self.tests.len()).map(|number| number.to_string());
        let mut table = vec![titles.iter().map(Message::to_string).chain(numbers).collect()];
        for (student, row) in &self.rows {
            let marks = self.marks(row).into_iter().map(|mark| match mark {
                PASSED => ".",
                "" => "-",
                _ => mark,
            });
            let leading = [printable(&student.name)].into_iter().chain(figures(row));
            table.push(leading.chain(marks.map(str::to_owned)).collect());
        }
        let table = aligned(&table, |column| if column == 0 { Align::Left } else { Align::Right });
        for (index, cells) in table.iter().enumerate() {
            let (leading, marks) = cells.split_at(LEADING_COLUMNS);
            let colour = |mark: &String| match mark.trim() {
                _ if index == 0 => Style::new(),
                "." => AnsiColor::Green.on_default(),
                _ => AnsiColor::Red.on_default(),
            };
            let marks: Vec<String> = marks.iter().map(|mark| paint(colour(mark), mark)).collect();
            writeln!(out, "{}  {}", leading.join("  "), marks.join(" "))?;
        }
        writeln!(out, "\n{}", msg!("grade-legend"))?;
        for (student, row) in &self.rows {
            let remarks = diagnosis(row);
            if !remarks.is_empty() {
                writeln!(out, "\n{}", paint(Style::new().bold(), printable(&student.name)))?;
            }
            remarks.iter().try_for_each(|remark| writeln!(out, "  {remark}"))?;
        }
        Ok(())
    }
}
