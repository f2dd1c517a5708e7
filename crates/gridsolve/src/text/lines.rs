//! Bytes to numbered lines, however they were saved, in constant memory.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::decode::{Decoder, decoder};
use super::{Document, Expected, Kind, Line, ReadError, Row, Warning};

const MAX_LINE_BYTES: usize = 1 << 16;
/// A JSON text is read whole, and may be on one line.
const MAX_DOCUMENT_BYTES: usize = 2 << 20;
/// It is zeroed before the first read, which counts in a run of one small case.
const BUFFER_BYTES: usize = 1 << 14;
const COMMENTS_KEPT: usize = 32;

pub(crate) struct Lines<R> {
    input: BufReader<Decoder<R>>,
    ahead: VecDeque<Line>,
    count: usize,
    after_cr: bool,
    /// Carriage returns that were read past, and proved to be line ends of their own.
    blank_lines_due: usize,
    /// A terminal would wait again after its end of input.
    ended: bool,
    last_data: Line,
    /// The latest comments that could be rows which start with a `#` cell.
    comments: VecDeque<Row>,
}

/// The limit for a line that starts so.
fn most_bytes(start: &[u8]) -> usize {
    if start.trim_ascii_start().starts_with(b"{") { MAX_DOCUMENT_BYTES } else { MAX_LINE_BYTES }
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Lines<R> {
        Lines {
            input: BufReader::with_capacity(BUFFER_BYTES, decoder(input)),
            ahead: VecDeque::new(),
            count: 0,
            after_cr: false,
            blank_lines_due: 0,
            ended: false,
            last_data: Line::new(1, ""),
            comments: VecDeque::new(),
        }
    }

    /// The next line that is not a comment. It reads nothing past that line's end.
    pub(crate) fn next(&mut self) -> Result<Option<Line>, ReadError> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The next line that is not blank either.
    pub(crate) fn next_data(&mut self) -> Result<Option<Line>, ReadError> {
        while let Some(line) = self.next()? {
            if !line.is_blank() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The line that `next` will give after `skip` others.
    pub(crate) fn peek(&mut self, skip: usize) -> Result<Option<&Line>, ReadError> {
        while self.ahead.len() <= skip {
            let Some(line) = self.read()? else { return Ok(None) };
            // A long gap means no more than a short one, so looking past it takes no memory.
            let in_long_gap =
                self.ahead.len() > 256 && line.is_blank() && self.ahead.back().is_some_and(Line::is_blank);
            if line.is_comment() {
                self.comments.extend(Row::of_comment(line));
                self.comments.drain(..self.comments.len().saturating_sub(COMMENTS_KEPT));
            } else if !in_long_gap {
                self.ahead.push_back(line);
            }
        }
        Ok(self.ahead.get(skip))
    }

    /// All that is left, with any line further on that would pass for a comment.
    pub(crate) fn rest(&mut self) -> Result<Document, ReadError> {
        let mut document = Document::default();
        while let Some(line) = self.ahead.pop_front().map_or_else(|| self.read(), |line| Ok(Some(line)))? {
            document.push(&line);
            if document.text.len() > MAX_DOCUMENT_BYTES {
                return Err(line.error(0, Kind::LongFile { most: MAX_DOCUMENT_BYTES }));
            }
        }
        Ok(document)
    }

    /// The next line, if it has been read already.
    pub(crate) fn peek_buffered(&self) -> Option<&Line> {
        self.ahead.front()
    }

    /// Makes the rest of `line`, from index `start`, the next line.
    pub(crate) fn put_back(&mut self, mut line: Line, start: usize) {
        line.chars[..start].fill(' ');
        self.ahead.push_front(line);
    }

    /// The first line from `skip` on that is not blank, with its own number of lines to skip.
    pub(crate) fn peek_data(&mut self, mut skip: usize) -> Result<Option<(usize, Line)>, ReadError> {
        while let Some(line) = self.peek(skip)? {
            if !line.is_blank() {
                return Ok(Some((skip, line.clone())));
            }
            skip += 1;
        }
        Ok(None)
    }

    /// Drops lines that have been peeked at.
    pub(super) fn skip(&mut self, count: usize) {
        self.ahead.drain(..count);
    }

    /// Warnings for the comments that touch `rows` and look like one of them.
    pub(crate) fn comments_among(&self, rows: &[Row]) -> Vec<Warning> {
        let numbers = || rows.iter().map(|row| row.line.number);
        let near = numbers().min().unwrap_or(1) - 1..=numbers().max().unwrap_or(0) + 1;
        let fits = |comment: &&Row| {
            let is_as_wide = rows.iter().any(|row| row.cells.len() == comment.cells.len());
            near.contains(&comment.line.number)
                && (is_as_wide || comment.contains('.') || comment.line.has_cell_fields())
        };
        self.comments.iter().filter(fits).map(|row| row.line.error(row.line.indent(), Kind::CommentLikeRow)).collect()
    }

    /// An error just past the last data that was read.
    pub(crate) fn ended_early(&self, expected: Expected) -> ReadError {
        let kind = if self.last_data.is_blank() { Kind::Empty { expected } } else { Kind::EndedEarly { expected } };
        self.last_data.error(self.last_data.end(), kind)
    }

    fn read(&mut self) -> Result<Option<Line>, ReadError> {
        let unreadable = |number, reason| Line::new(number, "").error(0, Kind::Unreadable { reason });
        let bytes = self.read_bytes().map_err(|error| unreadable(self.count + 1, error.to_string()))?;
        let Some(bytes) = bytes else { return Ok(None) };
        self.count += 1;
        let text = String::from_utf8_lossy(&bytes);
        let line = Line { is_garbled: matches!(text, Cow::Owned(_)), ..Line::new(self.count, &text) };
        if let Some(at) = line.chars.iter().position(|&c| c < '\u{9}') {
            return Err(line.error(at, Kind::Binary { found: line.chars[at].into() }));
        }
        if bytes.len() > most_bytes(&bytes) {
            return Err(line.error(0, Kind::LongLine { most: most_bytes(&bytes) }));
        }
        if !line.is_blank() && !line.is_comment() {
            self.last_data.clone_from(&line);
        }
        Ok(Some(line))
    }

    /// The next line without its end, or enough of it to show that it is too long.
    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::take(&mut self.after_cr) {
            self.finish_line_end()?;
        }
        let mut bytes = Vec::new();
        if self.blank_lines_due > 0 {
            self.blank_lines_due -= 1;
            return Ok(Some(bytes));
        }
        while bytes.len() <= most_bytes(&bytes) {
            let buffer = self.buffer()?;
            let Some(end) = buffer.iter().position(|byte| matches!(byte, b'\r' | b'\n')) else {
                let length = buffer.len();
                if length == 0 {
                    break;
                }
                bytes.extend_from_slice(buffer);
                self.input.consume(length);
                continue;
            };
            bytes.extend_from_slice(&buffer[..end]);
            self.after_cr = buffer[end] == b'\r';
            self.input.consume(end + 1);
            return Ok(Some(bytes));
        }
        Ok((!bytes.is_empty()).then_some(bytes))
    }

    /// A line feed and all the carriage returns before it are one line end: each conversion to CRLF adds one.
    fn finish_line_end(&mut self) -> io::Result<()> {
        while self.buffer()?.first() == Some(&b'\r') {
            self.input.consume(1);
            self.blank_lines_due += 1;
        }
        if self.buffer()?.first() == Some(&b'\n') {
            self.input.consume(1);
            self.blank_lines_due = 0;
        }
        Ok(())
    }

    /// Empty only at the end of the input.
    fn buffer(&mut self) -> io::Result<&[u8]> {
        while !self.ended && self.input.buffer().is_empty() {
            match self.input.fill_buf() {
                Ok(buffer) => self.ended = buffer.is_empty(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.input.buffer())
    }
}
