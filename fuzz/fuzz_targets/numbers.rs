//! The number reader: the fast way, forwards and from the end, against the plain one.
//!
//! An input is three bytes of settings, then `HEAD~RECORD~REST`. The record is repeated to fill the start of the
//! text, which only the plain reader sees, so that the rest reaches the vector parser.

#![no_main]

use std::fs::File;
use std::io::{Seek, Write};
use std::sync::LazyLock;

use kamni::internal::{in_chunks, plainly, row_entries, row_fault};
use kamni::{Answer, Budget, Decimal, Language, Missing, Row, RowOptions};

const START_BYTES: usize = 1000;
const TAKES: [&str; 4] = ["1..3", "2, 5", "1..40", "2.."];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [flags, chunk, way, pattern @ ..] = input else { return };
    let text = expand(pattern);
    if mixes_encodings(&text) {
        return;
    }
    let plain = || plainly(with_flags(Row::from_reader(&text[..]), *flags));
    let fast = |row| in_chunks(with_flags(row, *flags), 1 + 2 * usize::from(*chunk), usize::from(*way));

    let expected = row_entries(plain()).map_err(|error| {
        assert!(!error.render(Language::Russian).is_empty());
        row_fault(error)
    });
    assert_eq!(row_entries(fast(Row::from_reader(&text[..]))).map_err(row_fault), expected);

    let takes = TAKES[usize::from(way >> 2) % TAKES.len()];
    assert_eq!(play(fast(saved(&text)), takes), play(plain(), takes));
});

fn expand(pattern: &[u8]) -> Vec<u8> {
    match pattern.splitn(3, |&byte| byte == b'~').collect::<Vec<_>>()[..] {
        [head, record, rest] if !record.is_empty() => {
            [head, &record.repeat(START_BYTES / record.len() + 1), rest].concat()
        }
        _ => pattern.to_vec(),
    }
}

/// The encoding is guessed from the first stretch that is not ASCII, so UTF-8 with other bytes after it is read
/// by how long that stretch is.
fn mixes_encodings(text: &[u8]) -> bool {
    text.utf8_chunks().next().is_some_and(|start| !start.valid().is_ascii() && !start.invalid().is_empty())
}

fn with_flags(row: Row, flags: u8) -> Row {
    let row = match flags & 3 {
        1 => row.decimal(Decimal::Point),
        2 => row.decimal(Decimal::Comma),
        _ => row.count_first(flags & 3 == 3),
    };
    let row = match flags >> 2 & 3 {
        1 => row.missing(Missing::Skip),
        2 => row.missing(Missing::Zero),
        _ => row,
    };
    let row = match flags >> 4 & 3 {
        0 => row,
        column => row.column(column.to_string()),
    };
    match flags >> 6 {
        0 => row,
        column => row.label(column.to_string()),
    }
}

fn saved(text: &[u8]) -> Row<'_> {
    static FILE: LazyLock<File> = LazyLock::new(|| tempfile::tempfile().unwrap());
    let mut file = FILE.try_clone().unwrap();
    file.rewind().and_then(|()| file.write_all(text)).unwrap();
    file.set_len(text.len() as u64).and_then(|()| file.rewind()).unwrap();
    Row::from_file(file)
}

fn play(row: Row, takes: &str) -> Result<(String, Vec<String>), String> {
    let answer =
        kamni::row(row, &RowOptions::default().take(takes), &Budget::default()).map_err(row_fault)?;
    Ok((answer.to_json(), answer.notes(Language::English)))
}
