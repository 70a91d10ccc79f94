//! Splits a list of any length into words, keeping only a piece of it in memory.

use std::num::NonZeroU64;
use std::ops::Range;

use super::collector::Collector;
use super::encoding::Text;
use super::layout::{Commas, Layout, has_decimal_comma, is_blank};
use super::row::{Decimal, Settings};
use crate::error::{Error, Place, Result};

/// In bytes. The longest binary float, written out in full, takes 1,077.
pub(super) const LONGEST_WORD: usize = 2000;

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
    collector.notes.extend(layout.doubtful_width.map(|width| msg!("input-note-columns", n = width)));
    let mut splitter = Splitter::new(&layout, collector, is_typed);
    let mut from = layout.preamble;
    splitter.line = cursor.after(&text[..from]).line;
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
            return Err(error.mend(msg!("input-mend-unclosed")).at(cursor.place(text, end..end)));
        }
        cursor.line = splitter.line;
        cursor.column = cursor.column_after(&text[..end]);
        cursor.after_return = splitter.after_return;
        source.held.drain(..end);
        from = 0;
        source.read_more()?;
    }
}

pub(super) fn too_long() -> Error {
    Error::limit(msg!("input-too-long", n = LONGEST_WORD)).mend(msg!("input-mend-number"))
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Space,
    LineEnd,
    Separator,
    ClosingBracket,
}

/// A fault, and its bytes in the piece.
type Split = std::result::Result<(), (Error, Range<usize>)>;

struct Splitter<'a, 'b> {
    collector: &'a mut Collector<'b>,
    classes: [Class; 256],
    commas: Commas,
    is_column: bool,
    is_typed: bool,
    awaited_bracket: Option<char>,
    is_closed: bool,
    line: u64,
    after_return: bool,
    /// Whether a separator (or the start) has come since the last value, on an earlier line.
    is_separated: bool,
    line_has_value: bool,
    /// Since the last value or the start of the line. Each after the first marks a missing value.
    separators: u64,
}

impl<'a, 'b> Splitter<'a, 'b> {
    fn new(layout: &Layout, collector: &'a mut Collector<'b>, is_typed: bool) -> Self {
        let classes = std::array::from_fn(|byte| match byte as u8 {
            // 0x1a ends the text files of old programs.
            b' ' | b'\t' | 0x0b | 0x0c | 0x1a => Class::Space,
            b'\n' | b'\r' => Class::LineEnd,
            b';' => Class::Separator,
            b',' if layout.commas == Commas::Separate => Class::Separator,
            byte if layout.closing_bracket == Some(byte.into()) => Class::ClosingBracket,
            _ => Class::Word,
        });
        Self {
            collector,
            classes,
            commas: layout.commas,
            is_column: layout.is_column,
            is_typed,
            awaited_bracket: layout.closing_bracket,
            is_closed: false,
            line: 1,
            after_return: false,
            is_separated: true,
            line_has_value: false,
            separators: 0,
        }
    }

    fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }

    /// The last word of a piece may go on in the next.
    fn end_of_whole_words(&self, text: &str) -> usize {
        text.bytes().rposition(|byte| self.class(byte) != Class::Word).map_or(0, |last| last + 1)
    }

    fn split(&mut self, text: &str, mut at: usize) -> Split {
        let bytes = text.as_bytes();
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            match self.class(byte) {
                Class::Word => {
                    while bytes.get(at).is_some_and(|&byte| self.class(byte) == Class::Word) {
                        at += 1;
                    }
                    self.word(text, start..at)?;
                }
                Class::Space => {}
                Class::LineEnd if byte == b'\n' && self.after_return => {}
                Class::LineEnd => self.end_line(),
                Class::Separator => self.separators += 1,
                Class::ClosingBracket if self.is_closed => self.word(text, start..at)?,
                Class::ClosingBracket => (self.is_closed, self.awaited_bracket) = (true, None),
            }
            self.after_return = byte == b'\r';
        }
        Ok(())
    }

    /// Separators that end a line are padding, and a line of nothing else is an empty record.
    fn end_line(&mut self) {
        if self.line_has_value {
            self.is_separated = self.separators > 0;
        }
        self.line += 1;
        self.line_has_value = false;
        self.separators = 0;
    }

    #[inline]
    fn word(&mut self, text: &str, range: Range<usize>) -> Split {
        let mut word = &text[range.clone()];
        if !word.is_ascii() {
            word = word.trim_matches(is_blank);
            if word.is_empty() {
                return Ok(());
            }
        }
        // An empty record, in a text whose other commas may not be separators.
        if !self.line_has_value && word.bytes().all(|byte| byte == b',') {
            self.separators += word.len() as u64;
            return Ok(());
        }
        let line = NonZeroU64::new(self.line).filter(|_| !self.is_typed);
        for _ in 1..self.separators + u64::from(self.is_separated) {
            let before = text[..range.start].trim_end_matches([' ', '\t']).len();
            let gap = before - usize::from(text[..before].ends_with([',', ';']))..before;
            self.collector.missing(line).map_err(|error| (error, gap))?;
        }
        let breaks_column = self.is_column && self.line_has_value;
        (self.separators, self.is_separated, self.line_has_value) = (0, false, true);
        if let Some(bare) = word.strip_suffix(',').filter(|_| self.commas == Commas::Both) {
            (word, self.separators) = (bare, 1);
        }
        let has_fractions = matches!(self.commas, Commas::Decimal | Commas::Both);
        let taken = if self.is_closed {
            Err(Error::bad_input(msg!("input-after-bracket")))
        } else if breaks_column {
            Err(Error::bad_input(msg!("input-second-value")).mend(msg!("input-mend-thousands")))
        } else if word.len() > LONGEST_WORD {
            Err(too_long())
        } else if self.commas == Commas::Unsettled && word.bytes().any(|byte| byte == b',') {
            Err(unsettled_comma(word))
        } else if has_fractions && (word.starts_with(',') || word.ends_with(',')) {
            Err(Error::bad_input(msg!("input-stray-comma", word = word)).mend(msg!("input-mend-stray-comma")))
        } else {
            self.collector.word(word, line)
        };
        taken.map_err(|error| (error, range))
    }
}

fn unsettled_comma(word: &str) -> Error {
    if has_decimal_comma(word) {
        Error::bad_input(msg!("input-comma", word = word)).mend(msg!("input-mend-comma"))
    } else {
        Error::bad_input(msg!("input-not-a-number", word = word)).mend(msg!("input-mend-comma"))
    }
}
