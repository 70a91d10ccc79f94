//! Sends a file or stream to the reader of its form: a list, a text table or a workbook.

use std::io::Read;

use super::collector::Collector;
use super::comments::is_comment;
use super::encoding::Text;
use super::layout::{Layout, sample_lines};
use super::records::{Content, Delimited, LONGEST_RECORD};
use super::settings::Settings;
use super::table::{Dialect, Form};
use super::{list, records, settings, table};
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
    match Content::of(reader, settings.tuning, settings.encoding.as_deref())? {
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
        Form::Table(_) if is_annotated_list(&text, settings) => list::read(text, false, settings, collector),
        Form::Table(separator) => {
            let dialect = separator.map_or(Dialect::OneColumn, Dialect::Separated);
            table::read(&mut Delimited::new(text, separator, &settings.name), dialect, settings, collector)
        }
    }
}

/// Whether a text that looks like a table has no words but comments and those named as missing values.
fn is_annotated_list(text: &Text, settings: &Settings) -> bool {
    let lines = sample_lines(&text.held, text.is_whole);
    let is_gap = |word: &str| settings.na.has_word(word);
    let is_annotated = lines.iter().any(|line| is_comment(line) || settings::words(line).any(is_gap));
    let data = Vec::from_iter(lines.into_iter().filter(|line| !is_comment(line)));
    let is_plain = |line: &&str| settings::words(line).all(|word| is_gap(word) || !table::has_words(word));
    // `# Profit` above `1 234` or `1,5` is a header, and the table's rules read those.
    let may_be_column =
        data.iter().any(|line| line.contains([' ', ','])) && data.iter().all(|line| table::is_number(line));
    let is_list = || {
        Layout::of(&text.held, text.is_whole, false, settings).is_ok_and(|layout| {
            layout.closing_bracket.is_some() || !may_be_column && data.iter().all(is_plain)
        })
    };
    is_annotated && !settings.names_columns() && is_list()
}
