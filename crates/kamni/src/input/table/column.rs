//! Holds each record to the schema, and hands its value to the collector.

use std::num::NonZeroU64;

use super::schema::{self, Dialect, Schema};
use super::totals::{Totals, Verdict};
use super::{SAMPLE_RECORDS, cell, dates, remarks, totals};
use crate::base::error::{Error, Result};
use crate::input::bulk::Digest;
use crate::input::collector::Collector;
use crate::input::faults::{LONGEST_WORD, too_long};
use crate::input::numeral::Numeral;
use crate::input::records::{Kind, LONGEST_RECORD, Record};
use crate::input::settings::Settings;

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

pub(super) struct Column<'a, 'b> {
    schema: Schema,
    settings: &'a Settings,
    pub collector: &'a mut Collector<'b>,
    buffer: String,
    totals: Totals,
    left_out: Occurrences,
    kept: Occurrences,
    short: Occurrences,
    undated: Occurrences,
    commented: Occurrences,
    /// Small print, unless data follow.
    pending: Vec<Record>,
    placeholders: Occurrences,
    first_placeholder: Option<Record>,
    rounded: u64,
    /// Of the last value, and of the last record of any kind.
    last_line: u64,
    line_above: u64,
}

impl<'a, 'b> Column<'a, 'b> {
    pub fn new(
        schema: Schema,
        totals: Totals,
        settings: &'a Settings,
        collector: &'a mut Collector<'b>,
    ) -> Self {
        Self {
            schema,
            settings,
            collector,
            buffer: String::new(),
            totals,
            left_out: Occurrences::default(),
            kept: Occurrences::default(),
            short: Occurrences::default(),
            undated: Occurrences::default(),
            commented: Occurrences::default(),
            pending: Vec::new(),
            placeholders: Occurrences::default(),
            first_placeholder: None,
            rounded: 0,
            last_line: 0,
            line_above: 0,
        }
    }

    pub fn take(&mut self, record: &Record) -> Result<()> {
        let Schema { column, width, .. } = self.schema;
        let is_apart = std::mem::replace(&mut self.line_above, record.line) + 1 < record.line;
        if remarks::is_comment(record) {
            if width > 1
                && record.len() == width
                && cell::is_number(record.cell(column))
                && self.schema.header.as_ref().is_none_or(|header| header.line < record.line)
            {
                self.commented.add(record);
            }
            return Ok(());
        }
        let is_small_print = if self.pending.is_empty() {
            // Most records have a number, and are told apart at once.
            let has_figure = record.cell(column).ends_with(|last: char| last.is_ascii_digit());
            (is_apart || !has_figure || record.len() != width)
                && self.last_line > 0
                && remarks::opens_small_print(record, column, width, is_apart)
                && totals::caption(record).is_none_or(|caption| !caption.is_sure)
        } else {
            let bytes: usize = self.pending.iter().map(Record::bytes).sum();
            self.pending.len() < SAMPLE_RECORDS
                && bytes < LONGEST_RECORD
                && remarks::may_be_small_print(record, column)
        };
        if is_small_print && !self.settings.na.has_word(record.cell(column)) {
            self.pending.push(record.clone());
            return Ok(());
        }
        std::mem::take(&mut self.pending).iter().try_for_each(|above| self.take_data(above))?;
        self.take_data(record)
    }

    /// Whether the next records may be read in bulk.
    pub fn is_settled(&self) -> bool {
        self.pending.is_empty()
    }

    /// Counts in what was read in bulk from `line` on.
    pub fn pass(&mut self, line: u64, stretch: &Digest) {
        self.totals.sums.add_stretch(stretch);
        self.last_line = line + stretch.lines_before_last;
        self.line_above = self.last_line;
    }

    fn take_data(&mut self, record: &Record) -> Result<()> {
        let alignment = self.schema.alignment.as_ref().filter(|_| record.len() < self.schema.width);
        let spread = alignment.and_then(|alignment| alignment.spread(record));
        let record = spread.as_ref().unwrap_or(record);
        self.check_shape(record)?;
        self.take_value(record).map_err(|error| match self.collector.stopped_by_solver {
            true => error,
            false => error.at(record.place(&self.settings.name, self.schema.column)),
        })
    }

    fn check_shape(&mut self, record: &Record) -> Result<()> {
        let Schema { dialect, width, column, .. } = self.schema;
        let fault = |error: Error, column| Err(error.at(record.place(&self.settings.name, column)));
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
        let Schema { column, label, .. } = self.schema;
        let (cell, kind) = (record.cell(column), record.kind(column));
        if cell.len() > LONGEST_WORD {
            return Err(too_long());
        }
        let (numeral, amount) = self.schema.value(record, &self.settings.na, &mut self.buffer)?;
        let number = cell::number(numeral).filter(|&number| !self.settings.na.has_number(number));
        if amount.unit != self.schema.unit && number.is_some_and(|number| number.units() != 0) {
            let cause = msg!("input-mixed-units", word = cell, first = self.schema.unit_shown_by.as_str());
            return Err(Error::bad_input(cause).hint(msg!("input-hint-mixed-units")));
        }
        match self.totals.judge(record, number, amount, amount.figure.is_empty() || kind == Kind::Placeholder)
        {
            Verdict::Data => {}
            Verdict::Kept => self.kept.add(record),
            Verdict::LeftOut => {
                self.left_out.add(record);
                return Ok(());
            }
        }
        if numeral == Numeral::Invalid {
            let cause = match self.schema.name(column) {
                "" => msg!("input-bad-cell", word = cell, column = column + 1),
                name => msg!("input-bad-cell", word = cell, column = format!("`{name}`")),
            };
            let hint = match self.settings.column.is_some() {
                _ if cell.starts_with('=') => msg!("input-hint-formula"),
                true => msg!("input-hint-chosen-cell"),
                false => msg!("input-hint-cell"),
            };
            return Err(Error::bad_input(cause).hint(hint));
        }
        if self.schema.assumes_point && cell::has_doubtful_point(amount.figure) {
            self.schema.assumes_point = false;
            self.collector.notes.push(msg!("input-note-point", word = cell, line = record.line));
        }
        if self.schema.dates.is_some_and(|dates| dates::stands_out(record.label(dates))) {
            self.undated.add(record);
        }
        if kind == Kind::Placeholder {
            self.placeholders.add(record);
            self.first_placeholder.get_or_insert_with(|| record.clone());
        }
        self.totals.sums.add(number);
        self.rounded += u64::from(kind == Kind::RoundedNumber);
        self.last_line = record.line;
        if let Some(label) = label {
            self.collector.label_next(record.label(label));
        }
        self.collector.numeral(numeral, cell, NonZeroU64::new(record.line))
    }

    /// `has_results` tells whether any formula of the sheet was saved with a value other than 0.
    pub fn finish(self, has_results: bool) -> Result<()> {
        if let Some(record) = self.first_placeholder.filter(|_| !has_results) {
            let error = Error::bad_input(msg!("input-uncalculated")).hint(msg!("input-hint-formula"));
            return Err(error.at(record.place(&self.settings.name, self.schema.column)));
        }
        if self.schema.header.is_some() || self.schema.width > 1 {
            self.collector.rule_out_count();
        }
        let notes = &mut self.collector.notes;
        if let Occurrences { count: n @ 1.., first_line: line } = self.placeholders {
            notes.push(msg!("input-note-uncalculated", n = n, line = line));
        }
        if self.short.count > 0 {
            notes.push(msg!("input-note-short", n = self.short.count, line = self.short.first_line));
        }
        if self.undated.count > 0 {
            notes.push(msg!("input-note-undated", n = self.undated.count, line = self.undated.first_line));
        }
        if self.commented.count > 0 {
            notes.push(msg!(
                "input-note-commented",
                n = self.commented.count,
                line = self.commented.first_line
            ));
        }
        if let Some(first) = self.pending.first() {
            notes.push(msg!("input-note-small-print", line = first.line));
        }
        if self.kept.count > 0 {
            notes.push(msg!("input-note-totals-kept", n = self.kept.count, line = self.kept.first_line));
        }
        if self.left_out.count > 0 {
            notes.push(msg!("input-note-totals", n = self.left_out.count, line = self.left_out.first_line));
        } else if self.totals.sums.end_in_a_total() {
            notes.push(msg!("input-note-last-is-sum", line = self.last_line));
        }
        if self.rounded > 0 {
            notes.push(msg!("input-note-shown-digits", n = self.rounded));
        }
        Ok(())
    }
}
