//! Where a table's header is, and where its data start.

use super::amount::is_amount;
use super::cell::{is_number, is_text, starts_with_digit};
use super::dates::is_date;
use crate::input::gaps::Gaps;
use crate::input::records::{Record, same_name};

/// How far down a header may stand.
const MOST_TITLES: usize = 40;

/// The columns in which a fair share of the cells are numbers.
pub(super) fn numeric_columns(records: &[Record]) -> Vec<usize> {
    let mut counts = vec![(0, 0); records.iter().map(Record::len).max().unwrap_or(0)];
    for record in records.iter().skip_while(|record| !record.cells().any(is_amount)) {
        for (cell, (amounts, texts)) in record.cells().zip(&mut counts).filter(|(cell, _)| !cell.is_empty()) {
            if is_amount(cell) {
                *amounts += 1;
            } else if is_text(cell) {
                *texts += 1;
            }
        }
    }
    (0..counts.len())
        .filter(|&column| counts[column].0 > 0 && 3 * counts[column].0 >= counts[column].1)
        .collect()
}

/// The header's place among the first records. `name` is a column that the user asked for.
pub(super) fn find(records: &[Record], name: Option<&str>, gaps: &Gaps) -> Option<usize> {
    let guess = guess(records, gaps);
    let Some(name) = name else { return guess };
    // A mistyped column number must not make a header of the line of data that holds that number.
    let may_name = |at: usize| {
        !is_number(name)
            || guess.map_or_else(|| !records[..at].iter().any(super::has_numbers), |guess| at <= guess)
    };
    let has_name = |&at: &usize| may_name(at) && records[at].cells().any(|cell| same_name(cell, name));
    guess.filter(has_name).or_else(|| (0..records.len().min(MOST_TITLES)).find(has_name)).or(guess)
}

fn guess(records: &[Record], gaps: &Gaps) -> Option<usize> {
    let numeric = numeric_columns(records);
    let is_wide = is_wide(records);
    let mut header: Option<usize> = None;
    for (at, record) in records.iter().enumerate().take(MOST_TITLES) {
        let names_numbers = numeric.is_empty() || numeric.iter().any(|&column| names(record, column, gaps));
        if !names_numbers || is_wide && record.len() == 1 || resembles(record, records.get(at + 1)) {
            continue;
        }
        // A line of data with a bad cell must not turn the lines above it into a title.
        let is_set_apart =
            at > 0 && records[at - 1].line + 1 < record.line && header.is_none_or(|last| last + 1 == at);
        let is_title = |above: &Record| {
            let has_numbers = above.cells().any(is_number);
            let is_caption = above.filled() == 1 && !above.cells().any(is_amount);
            above.filled() < record.filled() && (header.is_none() || !has_numbers)
                || is_caption
                || is_set_apart && above.cells().next().is_some_and(is_name)
        };
        // Nor must a first value with words in it, such as `about 130`, take the place of the header.
        let is_mistyped = || {
            let has_digits = |&column: &usize| record.cell(column).contains(|c: char| c.is_ascii_digit());
            let follows = |last: usize| last + 1 == at && records[last].filled() >= record.filled();
            !is_set_apart && header.is_some_and(follows) && numeric.iter().any(has_digits)
        };
        if records[..at].iter().all(is_title) && !is_mistyped() {
            header = Some(at);
        }
    }
    header
}

/// Judged by the last line of data, since small print may follow it.
fn is_wide(records: &[Record]) -> bool {
    let is_data =
        |record: &&Record| record.len() > 1 && super::has_numbers(record) || is_number(record.cell(0));
    records.iter().rfind(is_data).or(records.last()).is_some_and(|record| record.len() > 1)
}

/// How many of the records `below` a header are further lines of it, such as tickers or units. A record with
/// a label like those of the data is none: `Mon,oops` is a bad cell.
pub(super) fn further_lines(header: &Record, below: &[Record], gaps: &Gaps) -> usize {
    let Some(edge) = header.first_filled().filter(|_| header.len() > 1) else { return 0 };
    let numeric = numeric_columns(below);
    let is_value = |cell: &str| is_amount(cell) || is_date(cell);
    let labels = || below.iter().filter(|record| super::has_numbers(record)).map(|record| record.cell(0));
    let has_value_labels = 2 * labels().filter(|label| is_value(label)).count() > labels().count();
    let continues = |&(at, record): &(usize, &Record)| {
        let is_merged = record.is_merged_with(header.line) && at + 1 < below.len()
            || at == 0 && header.has_wide_cell && record.cell(edge).is_empty() && !numeric.contains(&edge);
        let is_named = |&column: &usize| names(record, column, gaps);
        let is_unit = |&column: &usize| record.cell(column).starts_with(['(', '[']);
        let is_blank = |&column: &usize| record.cell(column).is_empty();
        // `2022, 2023` under one title, or under the same one twice.
        let year =
            |column: usize| record.cell(column).parse().ok().filter(|year: &u16| (1900..2100).contains(year));
        let parts_a_title = |pair: &[usize]| {
            let (title, next) = (header.cell(pair[0]), header.cell(pair[1]));
            (next.is_empty() || next == title)
                && year(pair[0]).zip(year(pair[1])).is_some_and(|(one, other)| one.abs_diff(other) == 1)
        };
        is_merged
            || at == 0 && below.len() > 1 && numeric.windows(2).any(parts_a_title)
            || (has_value_labels || record.cell(0).is_empty() || numeric.iter().any(is_unit))
                && !record.cells().any(|cell| is_value(cell) || starts_with_digit(cell))
                && (numeric.iter().any(is_named) || at > 0 && numeric.iter().all(is_blank))
    };
    below.iter().enumerate().take(MOST_TITLES).take_while(continues).count()
}

fn names(record: &Record, column: usize, gaps: &Gaps) -> bool {
    is_name(record.cell(column)) && !gaps.has_word(record.cell(column))
}

fn is_name(cell: &str) -> bool {
    is_text(cell) && !is_amount(cell) && !cell.starts_with('=') && !is_formula_error(cell) && {
        !starts_with_digit(cell) || cell.chars().filter(|character| character.is_alphabetic()).count() > 2
    }
}

fn is_formula_error(cell: &str) -> bool {
    cell.starts_with('#') && cell.ends_with(['!', '?'])
}

/// Whether the record starts with a number or a date, as the next one does.
fn resembles(record: &Record, next: Option<&Record>) -> bool {
    let is_value = |cell: &str| starts_with_digit(cell) && !is_name(cell);
    next.is_some_and(|next| is_value(record.cell(0)) && is_value(next.cell(0)))
}

/// The titles above a table without a header: lines of text that have no separator.
pub(super) fn titles(records: &[Record]) -> usize {
    let is_wide = is_wide(records);
    records.iter().take_while(|record| is_wide && record.len() == 1 && is_name(record.cell(0))).count()
}

/// Whether a first record that holds numbers may yet be a header, as `Region,2023,2024` is.
pub(super) fn may_be_header(record: &Record) -> bool {
    record.len() > 1 && (record.cell(0).is_empty() || is_name(record.cell(0)) && !is_date(record.cell(0)))
}
