//! Bytes to records of cell texts with their line numbers. Nothing here knows what the cells mean.

mod delimited;
mod record;
#[cfg(feature = "spreadsheets")]
mod sheet;
#[cfg(feature = "spreadsheets")]
mod workbook;

use std::io::{self, Read};
use std::sync::Arc;

pub(crate) use delimited::{Delimited, NO_SEPARATOR, declared_separator, sniff};
pub(crate) use record::{Kind, Record, trim_cell};
#[cfg(feature = "spreadsheets")]
pub(super) use workbook::with_sheet;

use super::bulk::{Digest, Parser, Tuning};
use super::collector::Collector;
use super::encoding::Text;
use super::faults::unreadable;
use crate::base::error::{Error, Result};

/// In bytes.
pub(super) const LONGEST_RECORD: usize = 1 << 20;

/// A table, read from the top.
pub(super) trait Records {
    /// Overwrites `record` with the next one that is not wholly empty, and tells whether there was one.
    fn next(&mut self, record: &mut Record) -> Result<bool>;

    /// Whether any formula so far was saved with a value other than 0.
    fn has_results(&self) -> bool {
        false
    }

    /// Tells how later records may be read in bulk.
    fn parse_ahead(&mut self, _parser: Arc<dyn Parser>) {}

    /// Hands `collector` what can be read in bulk from here. Gives the line where that started.
    fn skim(&mut self, _collector: &mut Collector) -> Result<Option<(u64, Digest)>> {
        Ok(None)
    }
}

/// What a stream holds, by its content.
pub(crate) enum Content<'a> {
    Text(Text<'a>),
    /// A zip archive, as every xlsx workbook is.
    Archive(Box<dyn Read + 'a>),
}

impl<'a> Content<'a> {
    pub(crate) fn of(mut reader: impl Read + 'a, tuning: Tuning, encoding: Option<&str>) -> Result<Self> {
        let mut start = Vec::new();
        reader.by_ref().take(4).read_to_end(&mut start).map_err(unreadable)?;
        // A terminal tells its end once: asked again, it waits for more typing.
        let rest = reader.take(if start.len() < 4 { 0 } else { u64::MAX });
        let whole = Box::new(io::Cursor::new(start.clone()).chain(rest));
        match &start[..] {
            b"PK\x03\x04" => Ok(Self::Archive(whole)),
            b"\xd0\xcf\x11\xe0" => Err(other_format(msg!("input-xls"))),
            [0x1f, 0x8b, ..] | b"Rar!" | b"7z\xbc\xaf" => Err(other_format(msg!("input-archive"))),
            b"%PDF" => Err(other_format(msg!("input-not-text"))),
            _ => match Text::open(whole, tuning, encoding)? {
                text if text.held.contains('\0') => Err(other_format(msg!("input-not-text"))),
                text => Ok(Self::Text(text)),
            },
        }
    }
}

#[cfg(not(feature = "spreadsheets"))]
pub(super) fn with_sheet<T>(
    _archive: impl Read,
    _sheet: Option<&str>,
    _is_data: fn(&Record) -> bool,
    _meter: &crate::base::budget::Meter,
    _read: impl FnOnce(&mut dyn Records) -> Result<T>,
) -> Result<T> {
    Err(Error::bad_input(msg!("input-no-spreadsheets")))
}

fn other_format(cause: crate::base::message::Message) -> Error {
    Error::bad_input(cause).hint(msg!("input-hint-not-text"))
}

fn record_too_long() -> Error {
    Error::limit(msg!("input-long-record", n = LONGEST_RECORD >> 20)).hint(msg!("input-hint-quote"))
}

/// Whether two names of a column or sheet differ only in letter case, spacing and the dots of `ё`.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| {
        let name = name.trim_matches('"').to_lowercase().replace('ё', "е");
        name.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    plain(one) == plain(other)
}

/// ``1 `Date`, 2 `Price` ``, for places from 0. A long list is cut short.
pub(crate) fn numbered_names<'a>(names: impl IntoIterator<Item = (usize, &'a str)>) -> String {
    const MOST: usize = 12;
    let entry = |(count, (at, name)): (usize, (usize, &str))| match name {
        _ if count == MOST => "…".to_owned(),
        "" => (at + 1).to_string(),
        _ => format!("{} `{name}`", at + 1),
    };
    names.into_iter().take(MOST + 1).enumerate().map(entry).collect::<Vec<_>>().join(", ")
}
