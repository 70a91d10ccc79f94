//! Text in a table's file that is no part of the table: `#` comments, and small print below it.

use super::amount::is_amount;
use super::cell::{is_number, is_text};
use super::dates::is_date;
use super::has_numbers;
use crate::input::comments;
use crate::input::numeral::all_digits;
use crate::input::records::{Record, same_name};

/// These open small print even where a year follows them, as in `Source: Rosstat, 2024`.
const CREDITS: [&str; 4] = ["Source:", "Sources:", "Источник:", "©"];

/// Whether a line that starts with `cell` is a comment. Before a separator, `#tag`, `# 1` and `# of sales` are labels.
#[inline]
pub(super) fn opens_comment(cell: &str, is_only_cell: bool) -> bool {
    cell.starts_with('#') && comments::is_comment(cell) && {
        let rest = cell.trim_start_matches('#');
        is_only_cell
            || rest.starts_with(char::is_whitespace) && !all_digits(rest.trim()) && !rest.starts_with(" of ")
    }
}

pub(super) fn is_comment_line(line: &str) -> bool {
    let first = line.split([',', ';', '\t', '|']).next().unwrap_or_default();
    opens_comment(first.trim(), first.len() == line.len()) && !is_tagged_number(line)
}

/// Whether the line is such as `#north 5`, which is a record where spaces separate cells.
fn is_tagged_number(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    words.next().is_some_and(|tag| !tag.ends_with('#')) && words.next_back().is_some_and(is_number)
}

#[inline]
pub(super) fn is_comment(record: &Record) -> bool {
    record.written().trim_start_matches(' ').starts_with('#')
        && opens_comment(record.cell(0), record.len() == 1 || record.is_spaced())
        && !(record.is_spaced() && is_tagged_number(record.written()))
}

/// Takes the comments out of the first records, but for one above the table that serves as its header.
pub(super) fn take_comments(records: &mut Vec<Record>, names: &[&str]) -> Vec<Record> {
    let (above, rest) = records.split_at(records.iter().take_while(|record| is_comment(record)).count());
    let is_named = |record: &&Record| record.cells().any(|c| names.iter().any(|name| same_name(c, name)));
    let fits = |last: &&Record| {
        let is_over = |next: &Record| next.len() == last.len() && has_numbers(next);
        last.len() > 1 && !last.is_spaced() && !has_numbers(last) && rest.first().is_some_and(is_over)
    };
    let named = above.iter().rfind(is_named).filter(|_| !rest.iter().any(|record| is_named(&record)));
    let header = named.or(above.last().filter(fits)).map(|record| record.line);
    let width = rest.first().map_or(0, Record::len);
    let comments =
        records.extract_if(.., |record| is_comment(record) && Some(record.line) != header).collect();
    // Between spaces, the mark of `# x y` is no column's name.
    if let Some(top) =
        records.first_mut().filter(|top| header.is_some() && top.is_spaced() && top.len() == width + 1)
    {
        top.drop_first_cell();
    }
    comments
}

#[inline]
pub(super) fn is_credit(cell: &str) -> bool {
    CREDITS.iter().any(|credit| cell.starts_with(credit))
}

/// Whether the record has neither a value in `column` nor a date before it.
pub(super) fn may_be_small_print(record: &Record, column: usize) -> bool {
    let value = record.cell(column);
    let is_valued = !value.is_empty() && !is_text(value) || is_amount(value) || value.starts_with('=');
    !is_valued
        && record.first_filled().is_some_and(|at| is_text(record.cell(at)) && !is_date(record.cell(at)))
        || is_credit(record.cell(0))
}

/// Whether the record reads as prose, and not as data with a bad cell. `is_apart` tells of a blank line above.
pub(super) fn opens_small_print(record: &Record, column: usize, width: usize, is_apart: bool) -> bool {
    if is_credit(record.cell(0)) {
        return is_apart || !is_amount(record.cell(column));
    }
    let Some(at) = record.first_filled().filter(|_| may_be_small_print(record, column)) else { return false };
    let first = record.cell(at);
    let is_marked = first.starts_with('*') || first.contains(": ");
    let is_sentence = first.split_whitespace().count() > 2 || record.is_spaced() && record.len() > width + 1;
    let is_alone = record.filled() == 1;
    match is_apart {
        true => is_marked || is_sentence || is_alone && record.len() < width,
        false if record.len() == width => {
            is_alone && (is_marked && (at == column || is_sentence) || is_sentence && first.ends_with('.'))
        }
        false => is_marked && is_alone || is_sentence && !record.is_spaced(),
    }
}
