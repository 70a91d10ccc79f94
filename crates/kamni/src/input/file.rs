//! Sends a file or stream to the reader of its form: a list, a text table or a workbook.

use std::io::Read;

use super::collector::Collector;
use super::encoding::Text;
use super::records::{Content, Delimited, LONGEST_RECORD};
use super::settings::Settings;
use super::table::{Dialect, Form};
use super::{list, records, table};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};

/// Enough to hold a title, a header and some data.
const FEWEST_LINES: usize = 8;

pub(super) fn read(
    reader: impl Read,
    settings: &Settings,
    meter: &Meter,
    collector: &mut Collector,
) -> Result<()> {
    match Content::of(reader, settings.tuning)? {
        Content::Archive(archive) => {
            records::with_sheet(archive, settings.sheet.as_deref(), table::has_numbers, meter, |sheet| {
                table::read(sheet, Dialect::Workbook, settings, collector)
            })
        }
        Content::Text(_) if settings.sheet.is_some() => Err(Error::bad_input(msg!("input-not-a-workbook"))),
        Content::Text(text) => read_text(text, settings, collector),
    }
}

fn read_text(mut text: Text, settings: &Settings, collector: &mut Collector) -> Result<()> {
    if settings.names_columns() || table::has_words(text.held.trim_end_matches('-')) {
        let is_short = |held: &str| {
            held.len() < 2 * LONGEST_RECORD && held.matches(['\n', '\r']).nth(FEWEST_LINES).is_none()
        };
        while !text.is_whole && is_short(&text.held) {
            text.read_more()?;
        }
    }
    match Form::of(&text.held, text.is_whole, settings) {
        Form::List => list::read(text, false, settings, collector),
        Form::Table(separator) => {
            let dialect = separator.map_or(Dialect::OneColumn, Dialect::Separated);
            table::read(&mut Delimited::new(text, separator, &settings.name), dialect, settings, collector)
        }
    }
}
