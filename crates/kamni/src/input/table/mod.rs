//! Records to one column of numbers. The first records decide a `Schema`, and every record is held to it.

mod aligned;
mod amount;
mod cell;
mod column;
mod dates;
mod header;
#[cfg(test)]
mod ordinary_tests;
mod parser;
mod remarks;
mod schema;
mod separator;
#[cfg(test)]
mod tests;
mod totals;
#[cfg(all(test, feature = "spreadsheets"))]
mod workbook_tests;

use std::sync::Arc;

use self::column::Column;
use self::parser::TableParser;
use self::schema::Schema;
use self::totals::Totals;
use super::collector::Collector;
use super::records::{LONGEST_RECORD, Record, Records};
use super::settings::Settings;
use crate::base::error::{Error, Result};
pub(super) use cell::is_number;
pub(super) use schema::Dialect;
pub(super) use separator::{Form, has_words};

const SAMPLE_RECORDS: usize = 200;
/// How far a total on the first line is checked against the numbers below it, which are held meanwhile.
const RECORDS_UNDER_TOTAL: usize = 50_000;

/// Adds up to `most` records, comments apart, and tells whether the table ended.
fn sample(records: &mut dyn Records, most: usize, sample: &mut Vec<Record>) -> Result<bool> {
    let (mut record, mut count, mut bytes) = (Record::default(), 0, 0);
    while count < most && bytes < 4 * LONGEST_RECORD {
        if !records.next(&mut record)? {
            return Ok(true);
        }
        bytes += record.bytes();
        count += usize::from(!remarks::is_comment(&record));
        sample.push(record.clone());
    }
    Ok(false)
}

/// A formula counts too, since its value may not have been saved.
pub(super) fn has_numbers(record: &Record) -> bool {
    record.cells().any(|cell| amount::is_amount(cell) || cell.starts_with('='))
}

pub(super) fn read(
    records: &mut dyn Records,
    dialect: Dialect,
    settings: &Settings,
    collector: &mut Collector,
) -> Result<()> {
    let mut first = Vec::new();
    let is_whole = sample(records, SAMPLE_RECORDS, &mut first)?;
    let wanted = [&settings.column, &settings.label].into_iter().filter_map(Option::as_deref);
    let names: Vec<_> = wanted.filter(|name| !cell::is_number(name)).collect();
    let comments = remarks::take_comments(&mut first, &names);
    while let Some(top) = first.first().filter(|top| collector.sizes.would_take(top.cells())) {
        let place = |error: Error| error.at(top.place(&settings.name, 0));
        top.cells()
            .flat_map(str::split_whitespace)
            .try_for_each(|size| collector.word(size, None))
            .map_err(place)?;
        first.remove(0);
    }
    let schema = Schema::of(&first, dialect, settings, &mut collector.notes)?;
    let mut data = first.split_off(schema.skipped);
    if schema.header.is_none() {
        collector.sizes.meet_top_line(data[0].cells());
    }
    collector.is_newest_first = schema::are_newest_first(&data, &schema);
    if !is_whole && totals::may_lead(&data) {
        sample(records, RECORDS_UNDER_TOTAL, &mut data)?;
    }
    let totals = Totals::of(&data, is_whole, &schema, &settings.na);
    let parser = TableParser::new(&schema, totals.are_expected);
    let mut column = Column::new(schema, totals, settings, collector);
    data.extend(comments);
    data.sort_by_key(|record| record.line);
    data.into_iter().try_for_each(|record| column.take(&record))?;
    if let Some(parser) = parser {
        records.parse_ahead(Arc::new(parser));
    }
    let mut record = Record::default();
    while records.next(&mut record)? {
        column.take(&record)?;
        if column.is_settled()
            && let Some((line, stretch)) = records.skim(column.collector)?
        {
            column.pass(line, &stretch);
        }
    }
    column.finish(records.has_results())
}
