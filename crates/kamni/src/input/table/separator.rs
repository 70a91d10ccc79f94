//! Whether a text is a table or a list, and what separates its cells.

use super::amount::{Amount, is_amount, is_one_value};
use super::cell::is_number;
use super::remarks::{is_comment, is_comment_line};
use super::{SAMPLE_RECORDS, sample};
use crate::input::columns::usual_words;
use crate::input::faults::LONGEST_WORD;
use crate::input::layout::{opening_bracket, sample_lines};
use crate::input::numeral;
use crate::input::numeral::{Numeral, is_blank};
use crate::input::records::{declared_separator, same_name, sniff};
use crate::input::settings::{Decimal, Settings};
use crate::input::thousands::is_grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    List,
    /// With its separator, unless it has one column.
    Table(Option<u8>),
}

impl Form {
    /// `head` is the start of the text, or all of it.
    pub fn of(head: &str, is_whole: bool, settings: &Settings) -> Self {
        if let Some((separator, _)) = declared_separator(head) {
            return Self::Table(Some(separator));
        }
        let is_remark = |line: &&str| is_comment_line(line.trim());
        let (comments, rest): (Vec<_>, Vec<_>) = head.split_inclusive(['\n', '\r']).partition(is_remark);
        let rest = rest.concat();
        let lines = sample_lines(&rest, is_whole);
        let is_named = |name: &str| comments.iter().any(|line| same_name(line, name));
        if settings.column.as_deref().is_some_and(is_named) {
            return Self::Table(None);
        }
        if settings.names_columns() {
            let found = separator(head, &lines, settings);
            let is_spaced = found.is_none_or(|mark| mark == b',' && has_spaced_numbers(&lines))
                && spaces_separate(&lines, settings);
            return Self::Table(if is_spaced { Some(b' ') } else { found });
        }
        let is_pasted = opening_bracket(head).is_some_and(|(start, _)| {
            let first =
                head[start..].split(|c: char| !c.is_alphanumeric() && c != '/').next().unwrap_or_default();
            !first.starts_with(char::is_alphabetic) || !has_words(first)
        });
        let wordy = || lines.iter().filter(|line| has_words(line)).count();
        if !comments.is_empty()
            && !lines.is_empty()
            && lines.iter().all(|line| is_number(line) && !line.contains(','))
        {
            return Self::Table(None);
        }
        if is_pasted || lines.len() < 2 || wordy() == 0 {
            return Self::List;
        }
        let separator = separator(head, &lines, settings);
        let is_even = usual_words(&lines).is_some_and(|(_, count)| count == lines.len());
        if separator.is_none() && is_even && has_spaced_numbers(&lines) && spaces_separate(&lines, settings) {
            return Self::Table(Some(b' '));
        }
        let is_column = || lines.iter().all(|line| is_number(line));
        let is_table = match separator {
            Some(_) => has_words(lines[0]) || 2 * wordy() >= lines.len(),
            None => has_words(lines[0]) && lines[1..].iter().any(|line| is_amount(line)) || is_column(),
        };
        if is_table { Self::Table(separator) } else { Self::List }
    }
}

/// Whether the line holds something that a list may not.
pub(crate) fn has_words(line: &str) -> bool {
    let words = line.split([' ', '\t', '\n', '\r', ',', ';', '\x1a']).map(|word| word.trim_matches(is_blank));
    words.take(1000).any(|word| word.len() > LONGEST_WORD || numeral::parse(word) == Numeral::Invalid)
}

fn separator(head: &str, lines: &[&str], settings: &Settings) -> Option<u8> {
    let separator = sniff(head, |separator, source| {
        let (mut records, mark) = (Vec::new(), char::from(separator));
        if !head.contains(mark) {
            return 0;
        }
        match sample(source, SAMPLE_RECORDS, &mut records) {
            Ok(_) => records
                .iter()
                .filter(|record| record.len() > 1 && !is_comment(record) && record.cells().any(is_amount))
                .count(),
            // A stray quote must not hide the separator. It is reported if this one is chosen.
            Err(_) => {
                lines.iter().filter(|line| line.contains(mark) && line.split(mark).any(is_amount)).count()
            }
        }
    })?;
    (separator != b',' || commas_separate(lines, settings)).then_some(separator)
}

/// Whether most lines are several numbers with nothing but spaces between them.
fn has_spaced_numbers(lines: &[&str]) -> bool {
    let is_bare = |word: &str| is_number(word) && !word.starts_with(',') && !word.ends_with(',');
    let is_spaced = |line: &&&str| line.contains(' ') && line.split_ascii_whitespace().all(is_bare);
    2 * lines.iter().filter(is_spaced).count() > lines.len()
}

/// False where the lines may as well be one column with its thousands marked, and nothing says otherwise.
fn spaces_separate(lines: &[&str], settings: &Settings) -> bool {
    let column = settings.column.as_deref().unwrap_or("1");
    let lines = settings.below_sizes(lines);
    let is_one_column = match column.trim() {
        "1" => {
            let spaced = || lines.iter().filter(|line| line.contains(' ') && !has_words(line));
            2 * spaced().filter(|line| is_number(line)).count() > spaced().count() && settings.label.is_none()
        }
        name => lines.iter().any(|line| same_name(line, name) && !is_number(line)),
    };
    let is_aligned = 2 * lines.iter().filter(|line| line.contains("  ")).count() > lines.len();
    (usual_words(lines).is_some() || is_aligned) && !is_one_column
}

/// False where the lines may as well be one column of fractions, and nothing says otherwise.
fn commas_separate(lines: &[&str], settings: &Settings) -> bool {
    let Some(first) = lines.iter().position(|line| is_one_value(line)) else { return true };
    let (above, data) = lines.split_at(first);
    if data.iter().any(|line| line.contains(',') && !is_one_value(line)) {
        return true;
    }
    let header = above.last().copied().unwrap_or_default();
    let column = settings.column.as_deref();
    if column.is_some_and(|name| same_name(header, name)) || !data.iter().any(|line| line.contains(',')) {
        return false;
    }
    let is_parted = header.contains(',') && !header.starts_with('"') || header.contains("\",");
    let needs_columns = column.is_some_and(|name| name.trim() != "1") || settings.label.is_some();
    match settings.decimal {
        Some(Decimal::Comma) => false,
        Some(Decimal::Point) => {
            let marks_thousands = |line: &&str| !line.contains(',') || is_grouped(Amount::of(line).figure);
            is_parted || needs_columns || !data.iter().all(marks_thousands)
        }
        None => is_parted || column.is_some() && (needs_columns || header.is_empty()),
    }
}
