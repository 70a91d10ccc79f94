//! Opens an xlsx workbook within its limits, and picks a sheet.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::sheet::{Bytes, SheetReader, damaged};
use super::{Record, Records, numbered_names, other_format, same_name};
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::input::faults::{no_numbers, unreadable};

/// An archive's index is at its end, so the file is held in memory.
const MOST_PACKED: u64 = 128 << 20;
const MOST_UNPACKED: u64 = 512 << 20;
/// A short string takes about three times as much memory as XML.
const MEMORY_PER_XML_BYTE: u64 = 3;

/// Calls `read` with the records of the sheet that has this name or number, or else of the only visible
/// sheet with a record that `is_data`.
pub(crate) fn with_sheet<T>(
    archive: impl Read,
    sheet: Option<&str>,
    is_data: fn(&Record) -> bool,
    meter: &Meter,
    read: impl FnOnce(&mut dyn Records) -> Result<T>,
) -> Result<T> {
    let mut bytes = Vec::new();
    archive.take(MOST_PACKED.min(meter.room()) + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    let mut lease = meter.lease(bytes.len() as u64)?;
    if bytes.len() as u64 > MOST_PACKED {
        return Err(too_large());
    }
    lease.grow(MEMORY_PER_XML_BYTE * check_parts(&bytes, meter.room() / MEMORY_PER_XML_BYTE)?)?;
    let mut workbook = Xlsx::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    let name = match sheet {
        Some(wanted) => named_sheet(&workbook.sheet_names(), wanted)?,
        None => only_sheet(&mut workbook, is_data)?,
    };
    let ranges = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
    lease.grow(size_of_val(&ranges[..]) as u64)?;
    read(&mut SheetReader::open(&mut workbook, &name)?.with(ranges, awaits_calculation(&bytes)))
}

/// Programs that write formulas but cannot calculate them, such as XlsxWriter, set `fullCalcOnLoad`.
fn awaits_calculation(bytes: &[u8]) -> bool {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    let Ok(part) = archive.by_name("xl/workbook.xml") else { return false };
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(part)), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.local_name().as_ref() == "calcPr" => {
                let flag = tag.try_get_attribute("fullCalcOnLoad").ok().flatten();
                return flag.is_some_and(|flag| matches!(&*flag.value, "1" | "true"));
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

fn too_large() -> Error {
    let cause = msg!("input-large-workbook", packed = MOST_PACKED >> 20, unpacked = MOST_UNPACKED >> 20);
    Error::limit(cause).hint(msg!("input-hint-large-workbook"))
}

/// Refuses other archives and absurd sizes. Gives the size of the XML that is in memory at once, if that is within
/// `most_held`, and else a greater one: the strings, the styles, and the longest piece of a streamed part.
fn check_parts(bytes: &[u8], most_held: u64) -> Result<u64> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut unpacked, mut held, mut is_xlsx) = (0_u64, 0, false);
    for at in 0..archive.len() {
        let part = archive.by_index_raw(at).map_err(damaged)?;
        let name = part.name_raw().to_ascii_lowercase();
        if name == b"content.xml" || name.ends_with(b"workbook.bin") {
            return Err(other_format(msg!("input-ods")));
        }
        is_xlsx |= name.ends_with(b"workbook.xml");
        if name.ends_with(b"sharedstrings.xml") || name.ends_with(b"styles.xml") {
            held = part.size().saturating_add(held);
        }
        unpacked = unpacked.saturating_add(part.size());
    }
    if !is_xlsx {
        return Err(other_format(msg!("input-archive")));
    }
    if unpacked > MOST_UNPACKED {
        return Err(too_large());
    }
    let (room, mut longest) = (most_held.saturating_sub(held), 0);
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(damaged)?;
        let (stated, is_picture) = (part.size(), part.name_raw().starts_with(b"xl/media/"));
        let mut part = part.take(stated + 1);
        if stated > room && !is_picture {
            longest = longest_piece(&mut part, room).max(longest);
        }
        // The index may understate a size.
        io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if part.limit() == 0 {
            return Err(damaged(io::Error::from(io::ErrorKind::InvalidData)));
        }
    }
    Ok(held + longest)
}

/// The longest tag, text or cell, each of which the reader holds whole, and with it the formulas for ranges of
/// cells, which it keeps. Stops at the first piece that is longer than `most`.
fn longest_piece(xml: impl Read, most: u64) -> u64 {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(xml).take(most + 1));
    reader.config_mut().check_end_names = false;
    reader.config_mut().allow_unmatched_ends = true;
    let (mut buffer, mut longest, mut formulas) = (Vec::new(), 0, 0);
    let (mut is_in_cell, mut is_kept) = (false, false);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        let length = most + 1 - reader.get_ref().limit();
        longest = longest.max(length);
        match event {
            Ok(Event::Start(tag)) if tag.local_name().as_ref() == "c" => is_in_cell = true,
            Ok(Event::End(tag)) if tag.local_name().as_ref() == "c" => is_in_cell = false,
            Ok(Event::Start(tag)) if tag.local_name().as_ref() == "f" => {
                is_kept |= matches!(tag.try_get_attribute("ref"), Ok(Some(_)));
            }
            Ok(Event::Eof) | Err(_) => return longest + formulas,
            Ok(_) => {}
        }
        if !is_in_cell && longest <= most {
            formulas += if std::mem::take(&mut is_kept) { length } else { 0 };
            reader.get_mut().set_limit(most + 1);
        }
    }
}

/// A name comes before a number, since sheets are often called `1` or `2024`.
fn named_sheet(names: &[String], wanted: &str) -> Result<String> {
    let by_number = || names.get(wanted.trim().parse::<usize>().ok()?.checked_sub(1)?);
    let by_name = names.iter().find(|name| *name == wanted);
    let by_name = by_name.or_else(|| names.iter().find(|name| same_name(name, wanted)));
    by_name.or_else(by_number).cloned().ok_or_else(|| {
        let sheets = numbered_names(names.iter().map(String::as_str).enumerate());
        Error::bad_input(msg!("input-no-sheet", name = wanted, sheets = sheets))
            .hint(msg!("input-hint-sheet"))
    })
}

fn has_data(mut sheet: SheetReader, is_data: fn(&Record) -> bool) -> Result<bool> {
    let mut record = Record::default();
    while sheet.next(&mut record)? {
        if is_data(&record) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn only_sheet(workbook: &mut Xlsx<Bytes>, is_data: fn(&Record) -> bool) -> Result<String> {
    let mut filled = Vec::new();
    for (at, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        let is_shown = sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
        if is_shown && has_data(SheetReader::open(workbook, &sheet.name)?, is_data)? {
            filled.push((at, sheet.name));
        }
    }
    match &filled[..] {
        [] => Err(no_numbers()),
        [(_, name)] => Ok(name.clone()),
        _ => {
            let sheets = numbered_names(filled.iter().map(|(at, name)| (*at, name.as_str())));
            Err(Error::bad_input(msg!("input-several-sheets", sheets = sheets))
                .hint(msg!("input-hint-sheet")))
        }
    }
}
