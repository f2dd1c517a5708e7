//! Bytes to numbered lines, however they were saved, in constant memory.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::decode::{Decoder, decoder};
use super::document::Document;
use super::error::{ReadError, Warning};
use super::kind::{Expected, Kind};
use super::line::Line;
use super::row::Row;

const MAX_LINE_BYTES: usize = 1 << 16;
/// A JSON text is read whole, and may be on one line.
const MAX_DOCUMENT_BYTES: usize = 2 << 20;
/// The buffer is small because it is zeroed before the first read, which shows in the time for one small case.
const BUFFER_BYTES: usize = 1 << 14;
const COMMENTS_KEPT: usize = 32;
/// A longer gap means no more than one of this many lines, so looking past it takes no more memory.
const BLANK_LINES_KEPT: usize = 256;

/// A [`LineReader`] of any input, so that the code that reads lines is compiled once.
pub(crate) type Lines<'a> = LineReader<dyn Read + 'a>;

pub(crate) struct LineReader<R: ?Sized> {
    /// Lines that have been peeked at, without the comments.
    ahead: VecDeque<Line>,
    /// An error that `at_hand` met, which waits until its line is asked for.
    deferred: Option<ReadError>,
    /// The number of the last line that was read.
    count: usize,
    /// Whether the last line ended at a carriage return, which a line feed may still follow.
    after_cr: bool,
    /// Carriage returns that were read past, and proved to be line ends of their own.
    blank_lines_due: usize,
    /// Whether the input has ended. A terminal would wait again if it were asked once more.
    ended: bool,
    /// The last line that was neither blank nor a comment.
    last_data: Line,
    /// The latest comments that could be rows which start with a `#` cell.
    comments: VecDeque<Row>,
    input: BufReader<R>,
}

/// The most bytes of a line that begins with `start`.
fn most_bytes(start: &[u8]) -> usize {
    if start.trim_ascii_start().starts_with(b"{") { MAX_DOCUMENT_BYTES } else { MAX_LINE_BYTES }
}

impl<R: Read> LineReader<Decoder<R>> {
    pub(super) fn new(input: R) -> Self {
        LineReader {
            input: BufReader::with_capacity(BUFFER_BYTES, decoder(input)),
            ahead: VecDeque::new(),
            deferred: None,
            count: 0,
            after_cr: false,
            blank_lines_due: 0,
            ended: false,
            last_data: Line::new(1, ""),
            comments: VecDeque::new(),
        }
    }
}

impl Lines<'_> {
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
        while self.ahead.len() <= skip && self.fetch()? {}
        Ok(self.ahead.get(skip))
    }

    /// All the text that is left. Lines that have not been peeked at are kept even if they look like comments.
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

    /// The lines up to the next one of data, as far as they have begun to arrive. A pipe that feeds whole cases is
    /// never waited for.
    pub(crate) fn at_hand(&mut self) -> impl Iterator<Item = &Line> {
        while self.deferred.is_none()
            && self.ahead.iter().all(Line::is_blank)
            && !self.input.buffer().trim_ascii_start().is_empty()
        {
            self.deferred = self.fetch().err();
        }
        self.ahead.iter()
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
        let above = numbers().min().unwrap_or(1) - 1;
        let below = numbers().max().unwrap_or(0) + 1;
        let fits = |comment: &&Row| {
            let is_as_wide = rows.iter().any(|row| row.cells.len() == comment.cells.len());
            (above..=below).contains(&comment.line.number)
                && (is_as_wide || comment.contains('.') || comment.line.has_cell_fields())
        };
        self.comments.iter().filter(fits).map(|row| row.line.error(row.line.indent(), Kind::CommentLikeRow)).collect()
    }

    /// An error just past the last data that was read.
    pub(crate) fn ended_early(&self, expected: Expected) -> ReadError {
        let kind = if self.last_data.is_blank() { Kind::Empty { expected } } else { Kind::EndedEarly { expected } };
        self.last_data.error(self.last_data.end(), kind)
    }

    /// Reads one more line ahead, and tells whether there was one.
    fn fetch(&mut self) -> Result<bool, ReadError> {
        let Some(line) = self.read()? else { return Ok(false) };
        let is_in_long_gap =
            self.ahead.len() > BLANK_LINES_KEPT && line.is_blank() && self.ahead.back().is_some_and(Line::is_blank);
        if line.is_comment() {
            self.comments.extend(Row::of_comment(line));
            self.comments.drain(..self.comments.len().saturating_sub(COMMENTS_KEPT));
        } else if !is_in_long_gap {
            self.ahead.push_back(line);
        }
        Ok(true)
    }

    fn read(&mut self) -> Result<Option<Line>, ReadError> {
        self.deferred.take().map_or(Ok(()), Err)?;
        let unreadable = |number, reason| Line::new(number, "").error(0, Kind::Unreadable { reason });
        let bytes = self.read_bytes().map_err(|error| unreadable(self.count + 1, error.to_string()))?;
        let Some(bytes) = bytes else { return Ok(None) };
        self.count += 1;
        let text = String::from_utf8_lossy(&bytes);
        let line = Line { is_garbled: matches!(text, Cow::Owned(_)), ..Line::new(self.count, &text) };
        if let Some(at) = line.chars.iter().position(|&c| c < '\t') {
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

    /// The bytes that come next, of which there are none only at the end of the input.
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
