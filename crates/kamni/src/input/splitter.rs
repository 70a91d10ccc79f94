//! The words of a list, and what the separators between them mean.

use std::num::NonZeroU64;
use std::ops::Range;

use super::bulk::Digest;
use super::collector::Collector;
use super::comments::is_comment;
use super::faults::{LONGEST_WORD, too_long};
use super::layout::{Commas, Layout, has_decimal_comma};
use super::numeral::is_blank;
use super::thousands;
use crate::base::error::Error;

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

pub(super) struct Splitter<'a, 'b> {
    pub collector: &'a mut Collector<'b>,
    classes: [Class; 256],
    commas: Commas,
    is_column: bool,
    is_typed: bool,
    pub awaited_bracket: Option<char>,
    is_closed: bool,
    is_in_comment: bool,
    pub line: u64,
    pub after_return: bool,
    /// Whether a separator (or the start) has come since the last value, on an earlier line.
    is_separated: bool,
    line_has_value: bool,
    /// Since the last value or the start of the line. Each after the first marks a missing value.
    separators: u64,
}

impl<'a, 'b> Splitter<'a, 'b> {
    pub fn new(layout: &Layout, collector: &'a mut Collector<'b>, is_typed: bool) -> Self {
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
            is_in_comment: false,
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

    /// Whether a number that came next would be taken as it stands.
    pub fn is_at_rest(&self) -> bool {
        let has_gap = self.separators + u64::from(self.is_separated) > 1;
        !(has_gap
            || self.is_closed
            || self.is_in_comment
            || self.after_return
            || self.is_column && self.line_has_value)
    }

    /// Moves past text that was read in bulk.
    pub fn pass(&mut self, stretch: &Digest) {
        self.line += stretch.lines;
        self.line_has_value = stretch.lines == stretch.lines_before_last;
        self.separators = u64::from(stretch.is_separated && self.line_has_value);
        self.is_separated = stretch.is_separated && !self.line_has_value;
    }

    /// The last word of a piece may go on in the next.
    pub fn end_of_whole_words(&self, text: &str) -> usize {
        text.bytes().rposition(|byte| self.class(byte) != Class::Word).map_or(0, |last| last + 1)
    }

    pub fn split(&mut self, text: &str, mut at: usize) -> Split {
        let bytes = text.as_bytes();
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            match self.class(byte) {
                class if self.is_in_comment && class != Class::LineEnd => {}
                Class::Word
                    if byte == b'#'
                        && !self.line_has_value
                        && self.separators == 0
                        && is_comment(&text[start..]) =>
                {
                    self.is_in_comment = true;
                }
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
        self.is_in_comment = false;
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
            Err(Error::bad_input(msg!("input-second-value")).hint(msg!("input-hint-thousands")))
        } else if word.len() > LONGEST_WORD {
            Err(too_long())
        } else if self.commas == Commas::Unsettled && word.bytes().any(|byte| byte == b',') {
            Err(unsettled_comma(word))
        } else if self.commas == Commas::Thousands && word.contains(',') {
            match thousands::is_grouped(word) {
                true => self.collector.word(&word.replace(',', ""), line),
                false => {
                    Err(Error::bad_input(msg!("input-ungrouped", word = word))
                        .hint(msg!("input-hint-brackets")))
                }
            }
        } else if has_fractions && (word.starts_with(',') || word.ends_with(',')) {
            Err(Error::bad_input(msg!("input-stray-comma", word = word)).hint(msg!("input-hint-stray-comma")))
        } else {
            self.collector.word(word, line)
        };
        taken.map_err(|error| (error, range))
    }
}

fn unsettled_comma(word: &str) -> Error {
    if thousands::is_grouped(word) {
        Error::bad_input(msg!("input-mark", word = word)).hint(msg!("input-hint-mark"))
    } else if has_decimal_comma(word) {
        Error::bad_input(msg!("input-comma", word = word)).hint(msg!("input-hint-comma"))
    } else {
        Error::bad_input(msg!("input-not-a-number", word = word)).hint(msg!("input-hint-comma"))
    }
}
