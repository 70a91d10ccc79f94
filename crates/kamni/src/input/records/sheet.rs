//! The records of one sheet, streamed cell by cell.

use std::fmt::{self, Display, Write};
use std::io::Cursor;

use calamine::{
    DataRef, Dimensions, ExcelDateTime, ExcelDateTimeType, Xlsx, XlsxCellFormula, XlsxCellReader,
};

use super::record::Merged;
use super::{Kind, LONGEST_RECORD, Record, Records, record_too_long};
use crate::base::error::{Error, Result};

/// Spreadsheets show 15 significant digits. The rest is the noise of binary fractions.
const SHOWN_DIGITS: usize = 15;
const MOST_COLUMNS: usize = 1 << 14;
/// In characters: more than a label keeps.
const LONGEST_MERGED: usize = 200;

pub(super) type Bytes<'a> = Cursor<&'a [u8]>;

pub(super) fn damaged(reason: impl Display) -> Error {
    Error::bad_input(msg!("input-damaged", reason = reason)).hint(msg!("input-hint-not-text"))
}

pub(super) struct SheetReader<'a, 'b> {
    name: &'a str,
    cells: XlsxCellReader<'a, Bytes<'b>>,
    /// The first cell that no record has taken.
    ahead: Option<XlsxCellFormula<'a>>,
    /// The merged ranges that are yet to come, the topmost last.
    ranges: Vec<Dimensions>,
    /// Those that have begun.
    merged: Vec<Merged>,
    awaits_calculation: bool,
    has_results: bool,
}

impl<'a, 'b> SheetReader<'a, 'b> {
    pub fn open(workbook: &'a mut Xlsx<Bytes<'b>>, name: &'a str) -> Result<Self> {
        let cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let mut sheet = Self {
            name,
            cells,
            ahead: None,
            ranges: Vec::new(),
            merged: Vec::new(),
            awaits_calculation: false,
            has_results: false,
        };
        sheet.advance()?;
        Ok(sheet)
    }

    /// Adds what the workbook says of the sheet outside its cells.
    pub fn with(mut self, mut ranges: Vec<Dimensions>, awaits_calculation: bool) -> Self {
        ranges.sort_unstable_by_key(|range| std::cmp::Reverse(range.start));
        (self.ranges, self.awaits_calculation) = (ranges, awaits_calculation);
        self
    }

    fn note_merges(&mut self, record: &mut Record, row: u32) {
        self.merged.retain(|merged| merged.lines.contains(&record.line));
        record.merged.clone_from(&self.merged);
        record.has_wide_cell = false;
        while let Some(Dimensions { start, end }) = self.ranges.pop_if(|range| range.start.0 <= row) {
            let column = start.1 as usize;
            if start.0 == row && !record.cell(column).is_empty() {
                record.has_wide_cell |= end.1 > start.1;
                if end.0 > row && self.merged.len() < MOST_COLUMNS {
                    let text = record.cell(column).chars().take(LONGEST_MERGED).collect();
                    self.merged.push(Merged { column, lines: record.line..=u64::from(end.0) + 1, text });
                }
            }
        }
    }

    fn advance(&mut self) -> Result<()> {
        loop {
            self.ahead = self.cells.next_cell_with_formula().map_err(damaged)?;
            if self.ahead.as_ref().is_none_or(|cell| cell.value != DataRef::Empty || cell.formula.is_some()) {
                return Ok(());
            }
        }
    }
}

impl Records for SheetReader<'_, '_> {
    fn next(&mut self, record: &mut Record) -> Result<bool> {
        while let Some(row) = self.ahead.as_ref().map(|cell| cell.pos.0) {
            (record.line, record.separator) = (u64::from(row) + 1, None);
            self.name.clone_into(&mut record.source);
            record.cells.clear();
            record.ends.clear();
            record.kinds.clear();
            while let Some(cell) = self.ahead.as_ref().filter(|cell| cell.pos.0 <= row) {
                let column = cell.pos.1 as usize;
                if cell.pos.0 < row || !(record.len()..MOST_COLUMNS).contains(&column) {
                    return Err(damaged(format_args!("{}!R{}C{}", self.name, record.line, column + 1)));
                }
                record.ends.resize(column, record.cells.len());
                record.kinds.resize(column, Kind::Text);
                let start = record.cells.len();
                let kind = write_cell(cell, &mut record.cells).map_err(damaged)?;
                let is_formula = cell.formula.is_some() && cell.value != DataRef::Empty;
                let is_zero = &record.cells[start..] == "0";
                self.has_results |= is_formula && !is_zero && kind != Kind::Text;
                let is_placeholder = is_formula && is_zero && self.awaits_calculation;
                record.kinds.push(if is_placeholder { Kind::Placeholder } else { kind });
                record.ends.push(record.cells.len());
                if record.cells.len() > LONGEST_RECORD {
                    return Err(record_too_long().at(record.place("", column)));
                }
                self.advance()?;
            }
            self.note_merges(record, row);
            if !record.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_results(&self) -> bool {
        self.has_results
    }
}

fn write_cell(cell: &XlsxCellFormula, text: &mut String) -> std::result::Result<Kind, fmt::Error> {
    match &cell.value {
        DataRef::Int(whole) => return write!(text, "{whole}").map(|()| Kind::Number),
        DataRef::Float(number) => return write_number(*number, text),
        DataRef::SharedString(string) => text.push_str(string),
        DataRef::String(string) | DataRef::DateTimeIso(string) | DataRef::DurationIso(string) => {
            text.push_str(string);
        }
        DataRef::Bool(truth) => text.push_str(if *truth { "TRUE" } else { "FALSE" }),
        DataRef::DateTime(moment) => write_moment(moment, text)?,
        DataRef::Error(error) => write!(text, "{error}")?,
        // A formula saved without its value must not pass for an empty cell.
        DataRef::Empty => write!(text, "={}", cell.formula.as_deref().unwrap_or_default())?,
    }
    Ok(Kind::Text)
}

fn write_number(number: f64, text: &mut String) -> std::result::Result<Kind, fmt::Error> {
    let start = text.len();
    write!(text, "{number}")?;
    let digits = text[start..].trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
    if digits <= SHOWN_DIGITS || number.fract() == 0.0 {
        return Ok(Kind::Number);
    }
    text.truncate(start);
    write!(text, "{number:.*e}", SHOWN_DIGITS - 1)?;
    let shown: f64 = text[start..].parse().unwrap_or(number);
    text.truncate(start);
    write!(text, "{shown}").map(|()| Kind::RoundedNumber)
}

/// `2024-03-01`, `2024-03-01 09:30:00`, or `09:30:00` for a time or a duration.
fn write_moment(moment: &ExcelDateTime, text: &mut String) -> fmt::Result {
    if moment.is_duration() || moment.as_f64() < 1.0 {
        let sign = if moment.as_f64() < 0.0 { "-" } else { "" };
        let seconds = (moment.as_f64().abs() * 86_400.0).round() as u64;
        return write!(text, "{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = to_nearest_second(moment).to_ymd_hms_milli();
    write!(text, "{year:04}-{month:02}-{day:02}")?;
    if (hour, minute, second) == (0, 0, 0) {
        Ok(())
    } else {
        write!(text, " {hour:02}:{minute:02}:{second:02}")
    }
}

/// A sum of times often falls just short of a second, and so of midnight.
fn to_nearest_second(moment: &ExcelDateTime) -> ExcelDateTime {
    let at = |days, is_1904| ExcelDateTime::new(days, ExcelDateTimeType::DateTime, is_1904);
    // calamine tells a moment's epoch in no other way.
    let is_1904 = *moment == at(moment.as_f64(), true);
    // The quarter keeps the quotient from falling short again.
    at(((moment.as_f64() * 86_400.0).round() + 0.25) / 86_400.0, is_1904)
}
