//! Reads a list of any length, keeping only a piece of it in memory.

use std::ops::Range;
use std::sync::Arc;

use super::bulk;
use super::bulk::{FractionMarks, Fractions, ListParser};
use super::collector::Collector;
use super::encoding::Text;
use super::faults::{LONGEST_WORD, too_long};
use super::layout::{Commas, Layout};
use super::settings::{Decimal, Settings};
use super::sizes;
use super::splitter::Splitter;
use crate::base::error::{Error, Place, Result};

/// `is_typed` marks a list given as an argument rather than a file.
pub(super) fn read(
    mut source: Text,
    is_typed: bool,
    settings: &Settings,
    collector: &mut Collector,
) -> Result<()> {
    let (text, is_last) = (source.held.as_str(), source.is_whole);
    let mut cursor = Cursor { name: &settings.name, is_typed, line: 1, column: 0, after_return: false };
    let layout = Layout::of(text, is_last, is_typed, settings)
        .map_err(|(error, range)| error.at(cursor.place(text, range)))?;
    if settings.decimal == Some(Decimal::Comma) && layout.commas == Commas::Separate {
        collector.notes.push(msg!("input-note-commas"));
    }
    collector.notes.extend(layout.notes.iter().cloned());
    collector.sizes.holds_tests = !is_typed && sizes::holds_tests(&text[layout.preamble..], is_last);
    let mut splitter = Splitter::new(&layout, collector, is_typed);
    let mut from = layout.preamble;
    splitter.line = cursor.after(&text[..from]).line;
    if !is_typed {
        source.parse_ahead(Arc::new(parser(&layout)));
    }
    loop {
        let (text, is_last) = (source.held.as_str(), source.is_whole);
        let end = if is_last { text.len() } else { splitter.end_of_whole_words(text).max(from) };
        if let Err((error, range)) = splitter.split(&text[..end], from) {
            let is_local = !splitter.collector.stopped_by_solver;
            return Err(if is_local { error.at(cursor.place(text, range)) } else { error });
        }
        if text.len() - end > LONGEST_WORD {
            return Err(too_long().at(cursor.place(text, end..text.len())));
        }
        if is_last {
            let Some(bracket) = splitter.awaited_bracket else { return Ok(()) };
            let end = text.trim_end().len();
            let error = Error::bad_input(msg!("input-unclosed", bracket = bracket));
            return Err(error.hint(msg!("input-hint-unclosed")).at(cursor.place(text, end..end)));
        }
        cursor.line = splitter.line;
        cursor.column = cursor.column_after(&text[..end]);
        cursor.after_return = splitter.after_return;
        source.held.drain(..end);
        from = 0;
        if source.held.is_empty()
            && splitter.is_at_rest()
            && let Some(stretch) = bulk::skim(&mut source, splitter.line, splitter.collector)?
        {
            splitter.pass(&stretch);
            cursor.line = splitter.line;
            cursor.column = stretch.column + if stretch.lines == 0 { cursor.column } else { 0 };
        }
        if !source.is_whole {
            source.read_more()?;
        }
    }
}

fn parser(layout: &Layout) -> ListParser {
    let comma = if layout.commas == Commas::Decimal { Fractions::All } else { Fractions::None };
    ListParser {
        marks: FractionMarks { point: Fractions::All, comma },
        commas_separate: layout.commas == Commas::Separate,
        semicolons_separate: true,
        is_column: layout.is_column,
    }
}

/// Where a piece of the text starts.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    name: &'a str,
    is_typed: bool,
    line: u64,
    /// Characters of the line in earlier pieces.
    column: u64,
    after_return: bool,
}

impl Cursor<'_> {
    fn column_after(&self, text: &str) -> u64 {
        let (earlier, rest) =
            text.rfind(['\n', '\r']).map_or((self.column, text), |end| (0, &text[end + 1..]));
        earlier + rest.chars().count() as u64
    }

    fn after(mut self, text: &str) -> Self {
        self.column = self.column_after(text);
        for byte in text.bytes() {
            self.line += u64::from(byte == b'\r' || byte == b'\n' && !self.after_return);
            self.after_return = byte == b'\r';
        }
        self
    }

    fn place(&self, piece: &str, range: Range<usize>) -> Place {
        let start = piece[..range.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let end = piece[range.end..].find(['\n', '\r']).map_or(piece.len(), |length| range.end + length);
        let here = self.after(&piece[..start]);
        Place {
            origin: self.name.to_owned(),
            line: Some(here.line).filter(|&line| line > 1 || !self.is_typed),
            text: piece[start..end].to_owned(),
            columns_before: here.column,
            is_cell: false,
            range: range.start - start..range.end - start,
        }
    }
}
