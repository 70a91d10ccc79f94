//! One line of a table.

use std::ops::{Range, RangeInclusive};

use crate::base::error::Place;
use crate::input::numeral::is_blank;

/// How a cell was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "spreadsheets"), allow(dead_code))]
pub(crate) enum Kind {
    Text,
    /// A workbook's number, written with a decimal point.
    Number,
    /// The same, cut to the digits that a spreadsheet shows.
    RoundedNumber,
    /// A formula's 0, in a workbook that asks to be calculated when it is opened.
    Placeholder,
}

/// A workbook's cell that is merged with those below it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "spreadsheets"), allow(dead_code))]
pub(super) struct Merged {
    pub column: usize,
    pub lines: RangeInclusive<u64>,
    pub text: String,
}

/// Its buffers are reused, so reading a record allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// Where it starts, from 1.
    pub line: u64,
    /// The cells, end to end.
    pub(super) cells: String,
    pub(super) ends: Vec<usize>,
    /// Empty in a text file.
    pub(super) kinds: Vec<Kind>,
    /// In a text file, the record as it was written. In a workbook, the sheet's name.
    pub(super) source: String,
    /// None in a workbook.
    pub(super) separator: Option<u8>,
    /// The merged cells that reach down into it, and whether one of its own takes several columns.
    pub(super) merged: Vec<Merged>,
    pub has_wide_cell: bool,
}

impl Record {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The cell without the spaces around it. Cells past the last are empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        trim_cell(&self.cells[start..end])
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.cell(column))
    }

    /// The cell, or the one above that is merged with it. A value counts once, so only labels reach down.
    #[inline]
    pub fn label(&self, column: usize) -> &str {
        let merged = self.merged.iter().find(|merged| merged.column == column);
        merged.map_or_else(|| self.cell(column), |merged| &merged.text)
    }

    pub fn is_merged_with(&self, line: u64) -> bool {
        self.merged.iter().any(|merged| merged.lines.contains(&line))
    }

    /// The record as it stands in a text file. Empty in a workbook.
    #[inline]
    pub fn written(&self) -> &str {
        if self.separator.is_some() { &self.source } else { "" }
    }

    /// Whether runs of spaces separate its cells.
    pub fn is_spaced(&self) -> bool {
        self.separator == Some(b' ')
    }

    /// A record of `width` cells, with these cells in the rising `columns`.
    pub fn spread(&self, columns: &[usize], width: usize) -> Self {
        let filled = |column| columns.partition_point(|&filled| filled <= column);
        let end = |column| filled(column).checked_sub(1).map_or(0, |last| self.ends[last]);
        Self { ends: (0..width).map(end).collect(), ..self.clone() }
    }

    /// For a record whose cells are separated by spaces.
    pub fn drop_first_cell(&mut self) {
        let length = self.ends.remove(0);
        self.source = self.source.replacen(self.cells.drain(..length).as_str(), &" ".repeat(length), 1);
        self.ends.iter_mut().for_each(|end| *end -= length);
    }

    pub fn first_filled(&self) -> Option<usize> {
        self.cells().position(|cell| !cell.is_empty())
    }

    pub fn kind(&self, column: usize) -> Kind {
        self.kinds.get(column).copied().unwrap_or(Kind::Text)
    }

    /// How many cells are not empty.
    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().all(str::is_empty)
    }

    pub fn bytes(&self) -> usize {
        self.cells.len()
            + self.source.len()
            + size_of_val(&self.ends[..])
            + self.merged.iter().map(|merged| size_of::<Merged>() + merged.text.len()).sum::<usize>()
    }

    /// Where a cell stands in the input called `origin`.
    pub fn place(&self, origin: &str, column: usize) -> Place {
        let Some(separator) = self.separator else { return self.place_in_sheet(origin, column) };
        let range = self.written_range(separator, column);
        let before = &self.source[..range.start];
        let start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let rest = &self.source[range.start..];
        let end = range.start + rest.find(['\n', '\r']).unwrap_or(rest.len());
        Place {
            origin: origin.to_owned(),
            line: Some(self.line + line_ends(before)),
            text: self.source[start..end].to_owned(),
            columns_before: 0,
            is_cell: false,
            range: range.start - start..range.end.min(end) - start,
        }
    }

    fn written_range(&self, separator: u8, column: usize) -> Range<usize> {
        let mut parser = parser(separator);
        let mut unquoted = vec![0; self.source.len() + 1];
        let mut range = 0..0;
        let mut start = 0;
        // An empty cell between spaces is not written.
        let gaps = self.cells().take(column).filter(|cell| separator == b' ' && cell.is_empty()).count();
        for _ in gaps..=column {
            if separator == b' ' {
                start = self.source.len() - self.source[start..].trim_start_matches(' ').len();
            }
            let (result, read, _) = parser.read_field(&self.source.as_bytes()[start..], &mut unquoted);
            let has_separator = read > 0 && matches!(result, csv_core::ReadFieldResult::Field { .. });
            range = start..start + read - usize::from(has_separator);
            start += read;
        }
        range
    }

    fn place_in_sheet(&self, origin: &str, column: usize) -> Place {
        let before: String = (0..column).map(|column| format!("{} | ", self.cell(column))).collect();
        let after: String = self.cells().skip(column + 1).map(|cell| format!(" | {cell}")).collect();
        let address = format!("{}!{}{}", self.source, column_letters(column), self.line);
        Place {
            origin: if origin.is_empty() { address } else { format!("{origin}, {address}") },
            line: Some(self.line),
            text: format!("{before}{}{after}", self.cell(column)),
            columns_before: 0,
            is_cell: true,
            range: before.len()..before.len() + self.cell(column).len(),
        }
    }
}

#[inline(always)]
pub(crate) fn trim_cell(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(|character| is_blank(character) || character == '\x1a'),
    }
}

/// `A` for 0, `AA` for 26.
fn column_letters(column: usize) -> String {
    let mut letters = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}

/// The bare parser of the csv crate, whose reader cannot bound a record's length or count lines that
/// end in a lone carriage return.
pub(super) fn parser(separator: u8) -> csv_core::Reader {
    csv_core::ReaderBuilder::new().delimiter(separator).build()
}

pub(super) fn line_ends(text: &str) -> u64 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u64
}
