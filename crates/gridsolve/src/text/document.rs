//! A text that has to be read whole, and places in it.

use super::error::{Place, ReadError, Warning};
use super::kind::Kind;
use super::line::Line;

#[derive(Default)]
pub(crate) struct Document {
    /// The lines, each ended by a line feed.
    pub(crate) text: String,
    /// Each line's offset in the text, and its number.
    starts: Vec<(usize, usize)>,
    /// A warning about the first bytes that were not text.
    pub(crate) garbling: Option<Warning>,
}

impl Document {
    pub(super) fn push(&mut self, line: &Line) {
        self.starts.push((self.text.len(), line.number));
        // A Markdown fence has only spaces for its plain characters, and is left out.
        if line.chars.iter().any(|&c| c != ' ') {
            self.text += &line.text;
        }
        self.text.push('\n');
        self.garbling = self.garbling.take().or_else(|| line.warn_if_garbled());
    }

    pub(crate) fn place(&self, offset: usize) -> Place {
        let offset = offset.min(self.text.len().saturating_sub(1));
        let Some(index) = self.starts.partition_point(|&(start, _)| start <= offset).checked_sub(1) else {
            return Place::start();
        };
        let (start, number) = self.starts[index];
        let end = self.starts.get(index + 1).map_or(self.text.len(), |&(next_start, _)| next_start);
        let line = &self.text[start..end - 1];
        let before = line.get(..offset - start).map_or(0, |before| before.chars().count());
        Place::new(number, before + 1, line)
    }

    pub(crate) fn error(&self, offset: usize, kind: Kind) -> ReadError {
        ReadError::of(self.place(offset), kind)
    }
}
