//! A small table of texts, read whole from CSV, TSV or a workbook.

use std::io::Read;

use super::bulk::Tuning;
use super::encoding::{Text, decode};
use super::faults::unreadable;
use super::records;
use super::records::{Content, Delimited, Record, Records, declared_separator, sniff};
use crate::base::budget::{Lease, Meter};
use crate::base::error::{Error, Result};

const MOST_BYTES: u64 = 16 << 20;
const MOST_RECORDS: usize = 20_000;
/// A file's bytes, and its text in UTF-8.
const MEMORY_PER_BYTE: u64 = 3;
/// Besides its texts.
const MEMORY_PER_RECORD: u64 = 200;

/// Its wholly empty records are left out.
pub(crate) struct Grid {
    pub records: Vec<Record>,
    /// What the records take, in bytes.
    pub memory: u64,
}

fn too_large(name: &str) -> Error {
    Error::limit(msg!("grid-too-large", name = name, size = MOST_BYTES >> 20, n = MOST_RECORDS))
}

fn all(source: &mut dyn Records, name: &str, meter: &Meter) -> Result<Grid> {
    let (mut records, mut record, mut memory) = (Vec::new(), Record::default(), 0);
    while source.next(&mut record)? {
        memory += MEMORY_PER_RECORD + record.bytes() as u64;
        meter.fit(memory)?;
        if records.len() == MOST_RECORDS {
            return Err(too_large(name));
        }
        records.push(record.clone());
    }
    Ok(Grid { records, memory })
}

impl Grid {
    /// The whole file, and the memory to decode it.
    pub fn bytes<'a>(name: &str, file: impl Read, meter: &'a Meter) -> Result<(Vec<u8>, Lease<&'a Meter>)> {
        let mut bytes = Vec::new();
        file.take(MOST_BYTES.min(meter.room()) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(too_large(name));
        }
        meter.lease(MEMORY_PER_BYTE * bytes.len() as u64).map(|lease| (bytes, lease))
    }

    /// The separator is the first under which some record `is_header`, or else the first that parts most lines.
    pub fn read(
        name: &str,
        bytes: &[u8],
        sheet: Option<&str>,
        is_header: fn(&Record) -> bool,
        meter: &Meter,
    ) -> Result<Self> {
        match Content::of(bytes, Tuning::default(), None)? {
            Content::Archive(archive) => {
                return records::with_sheet(
                    archive,
                    sheet,
                    |record| record.filled() > 1,
                    meter,
                    |sheet| all(sheet, name, meter),
                );
            }
            Content::Text(_) if sheet.is_some() => {
                return Err(Error::bad_input(msg!("input-not-a-workbook")));
            }
            Content::Text(_) => {}
        }
        let text = decode(bytes);
        // A stray quote further down must not hide the separator.
        let has_header = |_, source: &mut Delimited| {
            let mut record = Record::default();
            (0..100).any(|_| source.next(&mut record).unwrap_or(false) && is_header(&record)).into()
        };
        let parts_most = |mark, _: &mut Delimited| {
            let lines = || text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
            (2 * lines().filter(|line| line.contains(char::from(mark))).count() > lines().count()).into()
        };
        let declared = declared_separator(&text).map(|(separator, _)| separator);
        let separator = declared.or_else(|| sniff(&text, has_header)).or_else(|| sniff(&text, parts_most));
        all(&mut Delimited::new(Text::whole(&text), separator.or(Some(b',')), name), name, meter)
    }

    /// The header and the records below it. What stands above it is a title.
    pub fn split_at(&self, is_header: fn(&Record) -> bool) -> Option<(&Record, &[Record])> {
        self.records[self.records.iter().position(is_header)?..].split_first()
    }
}
