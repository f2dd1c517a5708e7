//! Bytes to numbered lines, however they were saved, in constant memory.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::describe;
use super::{Line, ReadError};

const MAX_LINE_BYTES: usize = 1 << 16;
/// The most lines of title above judge data.
const MAX_TITLE_LINES: usize = 4;

pub(crate) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    ahead: VecDeque<Line>,
    count: usize,
    after_cr: bool,
    /// A terminal would wait again after its end of input.
    ended: bool,
    last_data: Line,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Lines<R> {
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Lines {
            input: BufReader::with_capacity(1 << 16, decoded),
            ahead: VecDeque::new(),
            count: 0,
            after_cr: false,
            ended: false,
            last_data: Line::new(1, ""),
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
            if !line.is_comment() && !in_long_gap {
                self.ahead.push_back(line);
            }
        }
        Ok(self.ahead.get(skip))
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

    /// Skips a title if judge data follows it, and then returns a warning.
    ///
    /// `ends_picture` sees a line with the number of lines above it, and tells whether a blank line after it would close
    /// a picture, which must then be answered without waiting. `starts_data` sees a line with the lines to skip to it.
    pub(crate) fn skip_title(
        &mut self,
        may_be_title: impl Fn(&Line) -> bool,
        ends_picture: impl Fn(&Line, usize) -> bool,
        starts_data: impl Fn(&mut Self, usize, &Line) -> Result<bool, ReadError>,
    ) -> Result<Option<ReadError>, ReadError> {
        let Some((mut at, title)) = self.peek_data(0)? else { return Ok(None) };
        let mut line = title.clone();
        for above in 0..MAX_TITLE_LINES {
            if !may_be_title(&line) || ends_picture(&line, above) && self.peek(at + 1)?.is_none_or(Line::is_blank) {
                break;
            }
            let Some(next) = self.peek_data(at + 1)? else { break };
            (at, line) = next;
            if starts_data(self, at, &line)? {
                self.ahead.drain(..at);
                return Ok(Some(title.error(title.indent(), "skipped this title above the data")));
            }
        }
        Ok(None)
    }

    /// An error just past the last data that was read.
    pub(crate) fn ended_early(&self, expected: &str) -> ReadError {
        let found = if self.last_data.is_blank() { "the input is empty" } else { "the input ends here" };
        self.last_data.error(self.last_data.end(), format!("expected {expected}, but {found}"))
    }

    fn read(&mut self) -> Result<Option<Line>, ReadError> {
        let mut bytes = Vec::new();
        let mut complete = false;
        while !complete && !self.ended {
            let buffer = match self.input.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(Line::new(self.count + 1, "").error(0, format!("cannot read: {error}"))),
            };
            self.ended = buffer.is_empty();
            let start = usize::from(std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n'));
            let end = buffer[start..].iter().position(|byte| matches!(byte, b'\r' | b'\n')).map(|end| start + end);
            bytes.extend_from_slice(&buffer[start..end.unwrap_or(buffer.len())]);
            (complete, self.after_cr) = (end.is_some(), end.is_some_and(|end| buffer[end] == b'\r'));
            let consumed = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(consumed);
            complete |= bytes.len() > MAX_LINE_BYTES;
        }
        if !complete && bytes.is_empty() {
            return Ok(None);
        }
        self.count += 1;
        let line = Line::new(self.count, &String::from_utf8_lossy(&bytes));
        if let Some(at) = line.chars.iter().position(|&c| c < '\u{9}') {
            let found = describe(line.chars[at]);
            return Err(line.error(at, format!("expected text, found {found}; this looks like a binary file")));
        }
        if bytes.len() > MAX_LINE_BYTES {
            return Err(line.error(0, format!("expected a line of at most {MAX_LINE_BYTES} bytes, found a longer one")));
        }
        if !line.is_blank() && !line.is_comment() {
            self.last_data.clone_from(&line);
        }
        Ok(Some(line))
    }
}
