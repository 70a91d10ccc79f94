//! A chunk of records that keep to the schema, and need no note.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};

use super::cell::Role;
use super::schema::{Dialect, Schema};
use super::{cell, dates, remarks, totals};
use crate::input::bulk::{
    Batch, Chunk, FractionMarks, Fractions, ListParser, PADDING, Parser, Window, number_before, places_of,
};
use crate::input::faults::LONGEST_WORD;
use crate::input::numeral;
use crate::input::numeral::Numeral;
use crate::input::records::{Kind, NO_SEPARATOR, trim_cell};

pub(crate) struct TableParser {
    schema: Schema,
    separator: u8,
    marks: FractionMarks,
    expects_totals: bool,
    /// For each column, whether it is among the schema's undecided ones.
    is_undecided: Vec<bool>,
}

impl Parser for TableParser {
    fn is_cut(&self, byte: u8) -> bool {
        byte == b'\n'
    }

    fn parse(&self, level: Level, chunk: &Chunk, batch: &mut Batch) -> Option<()> {
        let column = ListParser {
            marks: self.marks,
            commas_separate: false,
            semicolons_separate: false,
            is_column: true,
        };
        let is_bare = self.schema.dialect == Dialect::OneColumn && self.schema.label.is_none();
        if !is_bare || column.parse(level, chunk, batch).is_none() {
            batch.clear();
            let padded = match chunk.encoding {
                Some(encoding) => encoding.decode_without_bom_handling(chunk.padded()).0,
                None => Cow::Borrowed(str::from_utf8(chunk.padded()).ok().filter(|text| text.is_ascii())?),
            };
            dispatch!(level, simd => self.read_records(simd, &padded, batch))?;
            batch.count();
        }
        dispatch!(level, _ => batch.add_up());
        Some(())
    }
}

impl TableParser {
    pub(super) fn new(schema: &Schema, expects_totals: bool) -> Option<Self> {
        let separator = match schema.dialect {
            Dialect::Separated(separator) if !b"\"\r\n".contains(&separator) => separator,
            Dialect::OneColumn => NO_SEPARATOR,
            _ => return None,
        };
        let fractions = |mark: u8, role| match (mark, role) {
            _ if mark == separator => Fractions::None,
            (b',', Role::Thousands | Role::Unknown) => Fractions::None,
            (b'.', _) if schema.assumes_point => Fractions::NotOfThreeDigits,
            (_, Role::Fraction) => Fractions::All,
            _ => Fractions::NotOfThreeDigits,
        };
        let marks = FractionMarks {
            point: fractions(b'.', schema.marks.point),
            comma: fractions(b',', schema.marks.comma),
        };
        let is_undecided = (0..schema.width).map(|column| schema.undecided.contains(&column)).collect();
        let is_within =
            [Some(schema.column), schema.label, schema.dates].iter().flatten().all(|&at| at < schema.width);
        (is_within && schema.unit.is_none()).then(|| Self {
            schema: schema.clone(),
            separator,
            marks,
            expects_totals,
            is_undecided,
        })
    }

    /// Quotes may only stand around a whole cell of one line.
    #[inline(always)]
    fn read_records<S: Simd>(&self, simd: S, padded: &str, batch: &mut Batch) -> Option<()> {
        let (bytes, mut buffer) = (padded.as_bytes(), String::new());
        let (mut start, mut column, mut quotes, mut returned) = (PADDING, 0, 0, 0);
        for (number, window) in Window::<S>::over(bytes).iter().enumerate() {
            let window = Window::new(simd, window);
            let (newlines, returns) = (window.equal(b'\n'), window.equal(b'\r'));
            if (returns << 1 | returned) & !newlines != 0 {
                return None;
            }
            returned = returns >> 63;
            for at in places_of(newlines | window.equal(self.separator) | window.equal(b'"'), number) {
                let ends_line = bytes[at] == b'\n';
                if bytes[at] == b'"' || quotes == 1 && !ends_line {
                    quotes += usize::from(bytes[at] == b'"');
                    continue;
                }
                let mut cell = start..at - usize::from(bytes[at - 1] == b'\r');
                let is_nothing = cell.is_empty() && (self.separator == b' ' || ends_line && column == 0);
                if quotes > 0 {
                    if quotes != 2 || bytes[cell.start] != b'"' || bytes[cell.end - 1] != b'"' {
                        return None;
                    }
                    (cell, quotes) = (cell.start + 1..cell.end - 1, 0);
                }
                if column == self.schema.column && !is_nothing {
                    let (units, places) = self.value(padded, cell.clone(), &mut buffer)?;
                    batch.push(units, places);
                } else if !is_nothing {
                    self.check_other(column, &padded[cell.clone()])?;
                }
                if Some(column) == self.schema.label && !is_nothing {
                    batch.labels.push(trim_cell(&padded[cell]));
                }
                (start, column) = (at + 1, column + usize::from(!is_nothing));
                if ends_line {
                    if column != 0 && column != self.schema.width {
                        return None;
                    }
                    batch.breaks.push(batch.len() as u32);
                    column = 0;
                }
            }
        }
        batch.settle()
    }

    #[inline(always)]
    fn value(&self, padded: &str, cell: Range<usize>, buffer: &mut String) -> Option<(i64, u8)> {
        match number_before(padded.as_bytes(), cell.end, self.marks) {
            Some((units, places, start)) if start == cell.start => Some((units, places)),
            _ => self.unusual_value(trim_cell(&padded[cell]), buffer),
        }
    }

    #[inline(never)]
    fn unusual_value(&self, cell: &str, buffer: &mut String) -> Option<(i64, u8)> {
        if cell.len() > LONGEST_WORD || self.schema.assumes_point && cell::has_doubtful_point(cell) {
            return None;
        }
        match numeral::parse(self.schema.marks.plain(cell, Kind::Text, buffer).ok()?) {
            Numeral::Exact(number) => Some((number.units().try_into().ok()?, number.places())),
            _ => None,
        }
    }

    /// Refuses a cell that would make its record a total, an undated one, a remark, or one with two numbers.
    #[inline(always)]
    fn check_other(&self, column: usize, written: &str) -> Option<()> {
        let cell = trim_cell(written);
        let is_figure = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
        let may_be_caption = !(is_figure(cell.as_bytes().first()) && is_figure(cell.as_bytes().last()));
        let stands_out = *self.is_undecided.get(column)? && cell::is_number(cell)
            || self.expects_totals && may_be_caption && totals::is_caption(cell)
            || column == 0 && (remarks::opens_comment(cell, self.separator == b' ') || remarks::is_credit(cell))
            || Some(column) == self.schema.dates && dates::stands_out(cell)
            // Between spaces an empty cell is none at all.
            || self.separator == b' ' && cell.is_empty();
        (!stands_out).then_some(())
    }
}
