//! The records of a CSV or TSV text of any length.

use std::sync::Arc;

use csv_core::ReadRecordResult;

use super::record::{line_ends, parser};
use super::{LONGEST_RECORD, Record, Records, record_too_long};
use crate::base::error::{Error, Result};
use crate::input::bulk;
use crate::input::bulk::{Digest, Parser};
use crate::input::collector::Collector;
use crate::input::encoding::Text;

/// No UTF-8 text holds this byte, so with it every line is one cell.
pub(crate) const NO_SEPARATOR: u8 = 0xff;

/// The likelier first: a comma is also a decimal mark, and common in text.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];

/// The likeliest separator among those that score more than half of the best. `score` is given a separator, and
/// the records of `text` under it.
pub(crate) fn sniff(text: &str, score: impl Fn(u8, &mut Delimited) -> usize) -> Option<u8> {
    let scores = SEPARATORS.map(|mark| score(mark, &mut Delimited::new(Text::whole(text), Some(mark), "")));
    let best = scores.into_iter().max()?;
    SEPARATORS.into_iter().zip(scores).find(|&(_, score)| 2 * score > best).map(|(mark, _)| mark)
}

/// The separator that Excel's `sep=;` line names, and the bytes before that line's end.
pub(crate) fn declared_separator(head: &str) -> Option<(u8, usize)> {
    let start = head.len() - head.trim_start().len();
    let line = head[start..].split(['\n', '\r']).next()?;
    let (word, rest) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = *rest.as_bytes().first()?;
    let is_alone = rest.bytes().all(|byte| byte == separator || b"\" ,;".contains(&byte));
    let is_declared = word.eq_ignore_ascii_case("sep=") && separator.is_ascii() && is_alone;
    is_declared.then_some((separator, start + line.len()))
}

pub(crate) struct Delimited<'a> {
    text: Text<'a>,
    origin: &'a str,
    /// The first byte of the held text that no record has taken.
    at: usize,
    line: u64,
    after_return: bool,
    separator: u8,
    parser: csv_core::Reader,
    cells: Vec<u8>,
    ends: Vec<usize>,
}

impl<'a> Delimited<'a> {
    /// Without a separator the table has one column. `origin` is what errors call the text.
    pub fn new(text: Text<'a>, separator: Option<u8>, origin: &'a str) -> Self {
        let at = declared_separator(&text.held).map_or(0, |(_, end)| end);
        let separator = separator.unwrap_or(NO_SEPARATOR);
        let line = 1 + line_ends(&text.held[..at]);
        let (cells, ends) = (vec![0; 256], vec![0; 16]);
        Self {
            text,
            origin,
            at,
            line,
            after_return: false,
            separator,
            parser: parser(separator),
            cells,
            ends,
        }
    }

    fn read_more(&mut self) -> Result<()> {
        self.text.held.drain(..std::mem::take(&mut self.at));
        self.text.read_more()
    }

    /// Tells whether a record follows.
    fn skip_line_ends(&mut self) -> Result<bool> {
        while !self.skip_held_line_ends() {
            if self.text.is_whole {
                return Ok(false);
            }
            self.read_more()?;
        }
        Ok(true)
    }

    /// Tells whether more is held.
    fn skip_held_line_ends(&mut self) -> bool {
        while let Some(&byte @ (b'\n' | b'\r')) = self.text.held.as_bytes().get(self.at) {
            self.line += u64::from(byte == b'\r' || !self.after_return);
            self.after_return = byte == b'\r';
            self.at += 1;
        }
        self.at < self.text.held.len()
    }

    fn parse(&mut self, record: &mut Record) -> Result<()> {
        let (mut read, mut written, mut count) = (0, 0, 0);
        while read <= LONGEST_RECORD {
            let input = &self.text.held.as_bytes()[self.at + read..];
            if input.is_empty() && !self.text.is_whole {
                self.read_more()?;
                continue;
            }
            let (result, more_read, more_written, more_cells) =
                self.parser.read_record(input, &mut self.cells[written..], &mut self.ends[count..]);
            (read, written, count) = (read + more_read, written + more_written, count + more_cells);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.cells.resize(2 * self.cells.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        let rest = &self.text.held[self.at..];
        (record.line, record.separator) = (self.line, Some(self.separator));
        record.source.clear();
        if read > LONGEST_RECORD {
            record.source.extend(rest.chars().take(100));
            return Err(record_too_long().at(record.place(self.origin, 0)));
        }
        record.source.push_str(rest[..read].trim_end_matches(['\n', '\r']));
        record.cells.clear();
        record.cells.push_str(&String::from_utf8_lossy(&self.cells[..written]));
        record.ends.clear();
        record.ends.extend(&self.ends[..count]);
        if self.separator == b' ' {
            // A run of spaces is one separator.
            record.ends.dedup();
            record.ends.retain(|&end| end > 0);
        }
        record.kinds.clear();
        self.at += record.source.len();
        self.after_return = false;
        if record.source.bytes().any(|byte| byte == b'\n' || byte == b'\r') {
            self.line += line_ends(&record.source);
            self.check_quotes(record)?;
        }
        Ok(())
    }

    /// The parser forgives a stray quote, which would swallow the lines below it.
    fn check_quotes(&self, record: &Record) -> Result<()> {
        let mut start = 0;
        for (column, &end) in record.ends.iter().enumerate() {
            let cell = &record.cells[std::mem::replace(&mut start, end)..end];
            let is_closed = || record.source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            if cell.contains(['\n', '\r']) && !is_closed() {
                let error = Error::bad_input(msg!("input-open-quote")).hint(msg!("input-hint-quote"));
                return Err(error.at(record.place(self.origin, column)));
            }
        }
        Ok(())
    }
}

impl Records for Delimited<'_> {
    fn next(&mut self, record: &mut Record) -> Result<bool> {
        while self.skip_line_ends()? {
            self.parse(record)?;
            // A table copied from a chat or a page comes between Markdown fences, with a rule in it.
            let is_fence = record.len() == 1 && record.source.starts_with("```");
            let is_rule = self.separator == b'|'
                && record.source.contains("--")
                && record.source.bytes().all(|byte| b"|-+: ".contains(&byte));
            if !record.is_empty() && !is_fence && !is_rule {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn parse_ahead(&mut self, parser: Arc<dyn Parser>) {
        self.text.parse_ahead(parser);
    }

    fn skim(&mut self, collector: &mut Collector) -> Result<Option<(u64, Digest)>> {
        if self.skip_held_line_ends() || self.after_return {
            return Ok(None);
        }
        let line = self.line;
        let Some(stretch) = bulk::skim(&mut self.text, line, collector)? else { return Ok(None) };
        self.line += stretch.lines;
        Ok(Some((line, stretch)))
    }
}
