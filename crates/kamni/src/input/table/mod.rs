//! Records to one column of numbers. The first records decide a `Schema`, and every record is held to it.

mod cell;
mod dates;
mod header;
mod parser;
mod schema;
mod separator;
#[cfg(test)]
mod tests;
mod totals;
#[cfg(all(test, feature = "spreadsheets"))]
mod workbook_tests;

use std::num::NonZeroU64;
use std::sync::Arc;

use self::parser::TableParser;
use self::schema::Schema;
use self::totals::Sums;
use super::collector::Collector;
use super::faults::{LONGEST_WORD, too_long};
use super::numeral;
use super::numeral::Numeral;
use super::records::{Kind, LONGEST_RECORD, Record, Records};
use super::settings::Settings;
use crate::base::error::{Error, Result};
pub(super) use cell::is_number;
pub(super) use schema::Dialect;
pub(super) use separator::{Form, has_words};

const SAMPLE_RECORDS: usize = 200;

fn sample(records: &mut dyn Records, sample: &mut Vec<Record>) -> Result<()> {
    let (mut record, mut bytes) = (Record::default(), 0);
    while sample.len() < SAMPLE_RECORDS && bytes < 4 * LONGEST_RECORD && records.next(&mut record)? {
        bytes += record.bytes();
        sample.push(std::mem::take(&mut record));
    }
    Ok(())
}

/// A formula counts too, since its value may not have been saved.
pub(super) fn has_numbers(record: &Record) -> bool {
    record.cells().any(|cell| cell::is_amount(cell) || cell.starts_with('='))
}

pub(super) fn read(
    records: &mut dyn Records,
    dialect: Dialect,
    settings: &Settings,
    collector: &mut Collector,
) -> Result<()> {
    let mut first = Vec::new();
    sample(records, &mut first)?;
    while let Some(top) = first.first().filter(|top| collector.sizes.would_take(top.cells())) {
        let place = |error: Error| error.at(top.place(&settings.name, 0));
        top.cells()
            .flat_map(str::split_whitespace)
            .try_for_each(|size| collector.word(size, None))
            .map_err(place)?;
        first.remove(0);
    }
    let schema = Schema::of(&first, dialect, settings, &mut collector.notes)?;
    let data = first.split_off(schema.skipped);
    collector.is_newest_first =
        schema.dates.or(schema.label).is_some_and(|column| dates::are_newest_first(&data, column));
    let mut column = Column {
        // Where the data open with the word, it is a category's name.
        expects_totals: totals::caption(&data[0]).is_none(),
        schema,
        origin: &settings.name,
        is_chosen: settings.column.is_some(),
        collector,
        buffer: String::new(),
        sums: Sums::default(),
        totals: Occurrences::default(),
        short: Occurrences::default(),
        undated: Occurrences::default(),
        rounded: 0,
        last_line: 0,
    };
    data.iter().try_for_each(|record| column.take(record))?;
    if let Some(parser) = TableParser::new(&column.schema, column.expects_totals) {
        records.parse_ahead(Arc::new(parser));
    }
    let mut record = Record::default();
    while records.next(&mut record)? {
        column.take(&record)?;
        if let Some((line, stretch)) = records.skim(column.collector)? {
            column.sums.add_stretch(&stretch);
            column.last_line = line + stretch.lines_before_last;
        }
    }
    column.finish();
    Ok(())
}

/// Records that need a note.
#[derive(Default)]
struct Occurrences {
    count: u64,
    first_line: u64,
}

impl Occurrences {
    fn add(&mut self, record: &Record) {
        if self.count == 0 {
            self.first_line = record.line;
        }
        self.count += 1;
    }
}

struct Column<'a, 'b> {
    schema: Schema,
    origin: &'a str,
    /// Whether the user named the column.
    is_chosen: bool,
    collector: &'a mut Collector<'b>,
    buffer: String,
    expects_totals: bool,
    sums: Sums,
    totals: Occurrences,
    short: Occurrences,
    undated: Occurrences,
    rounded: u64,
    last_line: u64,
}

impl Column<'_, '_> {
    fn take(&mut self, record: &Record) -> Result<()> {
        self.check_shape(record)?;
        self.take_value(record).map_err(|error| match self.collector.stopped_by_solver {
            true => error,
            false => error.at(record.place(self.origin, self.schema.column)),
        })
    }

    fn check_shape(&mut self, record: &Record) -> Result<()> {
        let Schema { dialect, width, column, .. } = self.schema;
        let fault = |error: Error, column| Err(error.at(record.place(self.origin, column)));
        if dialect != Dialect::Workbook && record.len() != width {
            // An unquoted decimal comma may push an empty cell off the end.
            let is_padded =
                dialect != Dialect::Separated(b',') && record.cells().skip(width).all(str::is_empty);
            if record.len() < width {
                self.short.add(record);
            } else if !is_padded {
                let cause = msg!("input-ragged", cells = record.len(), n = width);
                return fault(Error::bad_input(cause).hint(msg!("input-hint-ragged")), width);
            }
        }
        match self
            .schema
            .undecided
            .iter()
            .find(|&&other| !record.cell(other).is_empty() && cell::is_number(record.cell(other)))
        {
            Some(&other) => {
                let columns = [column.min(other), column.max(other)];
                fault(
                    schema::several_columns(columns.map(|column| (column, self.schema.name(column)))),
                    other,
                )
            }
            None => Ok(()),
        }
    }

    fn take_value(&mut self, record: &Record) -> Result<()> {
        let Schema { column, label, marks, .. } = self.schema;
        let (cell, kind) = (record.cell(column), record.kind(column));
        if cell.len() > LONGEST_WORD {
            return Err(too_long());
        }
        let cell = if cell::is_dash(cell) { "" } else { cell };
        let word = marks.plain(cell, kind, &mut self.buffer)?;
        let numeral = numeral::parse(word);
        let number = match numeral {
            Numeral::Exact(number) | Numeral::Rounded(number) => Some(number),
            _ => None,
        };
        if let Some(caption) = totals::caption(record).filter(|_| self.expects_totals) {
            if !(cell.is_empty() || number.is_some_and(|total| self.sums.confirm(total))) {
                let cause = msg!("input-total", word = record.cell(caption));
                return Err(Error::bad_input(cause).hint(msg!("input-hint-total")));
            }
            self.totals.add(record);
            return Ok(());
        }
        if numeral == Numeral::Invalid {
            let cause = match self.schema.name(column) {
                "" => msg!("input-bad-cell", word = cell, column = column + 1),
                name => msg!("input-bad-cell", word = cell, column = format!("`{name}`")),
            };
            let hint = match self.is_chosen {
                _ if cell.starts_with('=') => msg!("input-hint-formula"),
                true => msg!("input-hint-chosen-cell"),
                false => msg!("input-hint-cell"),
            };
            return Err(Error::bad_input(cause).hint(hint));
        }
        if self.schema.assumes_point && cell::has_doubtful_point(cell) {
            self.schema.assumes_point = false;
            self.collector.notes.push(msg!("input-note-point", word = cell, line = record.line));
        }
        if self.schema.dates.is_some_and(|dates| dates::stands_out(record.cell(dates))) {
            self.undated.add(record);
        }
        self.sums.add(number.unwrap_or_default());
        self.rounded += u64::from(kind == Kind::RoundedNumber);
        self.last_line = record.line;
        if let Some(label) = label {
            self.collector.label_next(record.cell(label));
        }
        self.collector.numeral(numeral, cell, NonZeroU64::new(record.line))
    }

    fn finish(self) {
        if self.schema.header.is_some() || self.schema.width > 1 {
            self.collector.rule_out_count();
        }
        let notes = &mut self.collector.notes;
        if self.short.count > 0 {
            notes.push(msg!("input-note-short", n = self.short.count, line = self.short.first_line));
        }
        if self.undated.count > 0 {
            notes.push(msg!("input-note-undated", n = self.undated.count, line = self.undated.first_line));
        }
        if self.totals.count > 0 {
            notes.push(msg!("input-note-totals", n = self.totals.count, line = self.totals.first_line));
        } else if self.sums.end_in_a_total() {
            notes.push(msg!("input-note-last-is-sum", line = self.last_line));
        }
        if self.rounded > 0 {
            notes.push(msg!("input-note-shown-digits", n = self.rounded));
        }
    }
}
