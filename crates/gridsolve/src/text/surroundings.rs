//! What is pasted around the data: titles, and a sample's output.
//!
//! Letters are Mayan's blocks too, so a title is told from a row by its words.

use super::error::{ReadError, Warning};
use super::kind::Kind;
use super::line::Line;
use super::lines::Lines;

/// The most lines of a title, and of the paragraph below it that are looked at.
const PARAGRAPH_LINES: usize = 16;

impl Lines<'_> {
    /// Skips a title, with a warning, if judge data follows it.
    ///
    /// `ends_picture` sees a line and those above it, and tells whether a blank line after it would close a picture,
    /// which must then be answered without waiting. `starts_data` sees a line and the number of lines to skip to it.
    pub(crate) fn skip_judge_title(
        &mut self,
        may_be_title: impl Fn(&Line) -> bool,
        ends_picture: impl Fn(&Line, &[Line]) -> bool,
        starts_data: impl Fn(&mut Lines, usize, &Line) -> Result<bool, ReadError>,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), ReadError> {
        let mut title: Vec<Line> = Vec::new();
        let mut skip = 0;
        while let Some((at, line)) = self.peek_data(skip)? {
            if let Some(first) = title.first()
                && starts_data(self, at, &line)?
            {
                warnings.push(first.error(first.indent(), Kind::TitleSkipped));
                self.skip(at);
                break;
            }
            if title.len() == PARAGRAPH_LINES
                || !may_be_title(&line)
                || ends_picture(&line, &title) && self.peek(at + 1)?.is_none_or(Line::is_blank)
            {
                break;
            }
            title.push(line);
            skip = at + 1;
        }
        Ok(())
    }

    /// Skips the title of the next picture, with a warning for each line.
    ///
    /// `is_printed_row` sees a line and the rows below it, and tells whether they are exactly as a level is printed.
    /// Such a line is kept, so that whatever was saved reads back whole.
    pub(crate) fn skip_picture_title(
        &mut self,
        is_printed_row: impl Fn(&Line, &[Line]) -> bool,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), ReadError> {
        for _ in 0..PARAGRAPH_LINES {
            let Some((at, line)) = self.peek_data(0)?.filter(|(_, line)| may_be_picture_title(line)) else { break };
            let rows = self.peek_rows(at + 1)?;
            let is_title = if line.is_garbled { rows.is_empty() } else { line.is_foreign_to(&rows) };
            if !is_title {
                break;
            }
            let is_printed = is_printed_row(&line, &rows) && !(line.has_word() && line.is_file_name());
            if is_printed || self.peek_data(at + 1)?.is_none() {
                warnings.push(line.error(line.indent(), Kind::RowLikeTitle));
                break;
            }
            warnings.push(line.error(line.indent(), Kind::TitleSkipped));
            self.skip(at + 1);
        }
        Ok(())
    }

    /// A warning if a sample's output comes next, with or without a heading.
    pub(crate) fn output_ahead(&mut self, is_answer: fn(&Line) -> bool) -> Result<Option<Warning>, ReadError> {
        let Some((at, line)) = self.peek_data(0)? else { return Ok(None) };
        let is_heading =
            (line.has_word() || line.is_file_name()) && line.setting().is_none_or(|(_, value)| value.is_empty());
        let is_output =
            is_answer(&line) || is_heading && self.peek_data(at + 1)?.is_some_and(|(_, next)| is_answer(&next));
        Ok(is_output.then(|| line.error(line.indent(), Kind::ExpectedOutput)))
    }

    /// The lines from `skip` on, up to a blank line or a setting.
    pub(crate) fn peek_rows(&mut self, skip: usize) -> Result<Vec<Line>, ReadError> {
        let mut rows = Vec::new();
        while rows.len() < PARAGRAPH_LINES
            && let Some(row) = self.peek(skip + rows.len())?.filter(|row| !row.is_blank() && row.setting().is_none())
        {
            rows.push(row.clone());
        }
        Ok(rows)
    }
}

/// A misspelt setting or a spoilt row must not pass for a title.
fn may_be_picture_title(line: &Line) -> bool {
    let is_setting = line.sets(&["name", "rules", "moves"])
        || line.setting().is_some_and(|(key, value)| !key.contains(' ') && !value.is_empty());
    !is_setting && !line.has_cell_fields() && (line.is_garbled || line.has_word() || line.is_file_name())
}
