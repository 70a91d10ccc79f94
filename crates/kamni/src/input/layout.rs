//! What the start of a text says about the whole: whether it is a pasted list, and what its commas mean.

use std::ops::Range;

use super::columns::Verdict;
use super::numeral::{MINUSES, all_digits, is_blank};
use super::settings::{Decimal, Settings};
use super::{columns, comments, thousands};
use crate::base::error::Error;
use crate::base::message::Message;

/// Lines that the guesses look at.
const SAMPLE_LINES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Commas {
    Separate,
    Decimal,
    /// As in `1,5, 2,5`: one that ends a word separates.
    Both,
    /// As in `4,100`.
    Thousands,
    /// Nothing has shown which, so `1,5` is refused.
    Unsettled,
}

pub(super) struct Layout {
    /// The bytes before the first value, such as `values = [`.
    pub preamble: usize,
    pub closing_bracket: Option<char>,
    pub commas: Commas,
    /// Whether a long sample has one value a line, so that a later `1 234` is likely one number.
    pub is_column: bool,
    /// Other readings that the text allows.
    pub notes: Vec<Message>,
}

/// A text that cannot safely be read as a list, with the bytes that show it.
pub(super) type Doubt = (Error, Range<usize>);

impl Layout {
    /// `head` is the start of the text, or all of it. `is_typed` marks a list given as an argument.
    pub fn of(head: &str, is_whole: bool, is_typed: bool, settings: &Settings) -> Result<Self, Doubt> {
        let uncommented = comments::skip_leading(head);
        if let Some((preamble, closing)) = opening_bracket(uncommented) {
            return Ok(Self {
                preamble: head.len() - uncommented.len() + preamble,
                closing_bracket: Some(closing),
                commas: Commas::Separate,
                is_column: false,
                notes: Vec::new(),
            });
        }
        let lines = lines_but(head, is_whole, comments::is_comment);
        if let Some(marker) = first_item_number(&lines) {
            let error = Error::bad_input(msg!("input-numbered")).hint(msg!("input-hint-numbered"));
            return Err((error, range_in(head, marker)));
        }
        let mut notes = Vec::new();
        let commas = match is_typed {
            true => Commas::Separate,
            false => file_commas(head, &lines, is_whole, settings, &mut notes)?,
        };
        let is_one_value = |line: &&str| {
            !line.contains([' ', '\t', ';']) && (commas != Commas::Separate || !line.contains(','))
        };
        let is_column = !is_typed
            && settings.sizes.is_none()
            && lines.len() == SAMPLE_LINES
            && lines.iter().all(is_one_value);
        Ok(Self { preamble: 0, closing_bracket: None, commas, is_column, notes })
    }
}

/// Where the values of `[…]` or `name = […]` start, and the bracket that must end them.
pub(super) fn opening_bracket(head: &str) -> Option<(usize, char)> {
    let text = head.trim_start_matches(is_blank);
    let is_in_name = |character: char| character.is_alphanumeric() || " \t\u{a0}_:[]<>".contains(character);
    let list = match text.trim_start_matches(is_in_name).strip_prefix('=') {
        Some(list) if text.starts_with(char::is_alphabetic) => list.trim_start_matches(is_blank),
        _ => text,
    };
    let brackets = [('[', ']'), ('(', ')'), ('{', '}')];
    brackets.into_iter().find_map(|(open, close)| Some((head.len() - list.strip_prefix(open)?.len(), close)))
}

pub(super) fn sample_lines(head: &str, is_whole: bool) -> Vec<&str> {
    lines_but(head, is_whole, |_| false)
}

fn lines_but(head: &str, is_whole: bool, is_skipped: fn(&str) -> bool) -> Vec<&str> {
    let whole_lines = if is_whole { head } else { head.rfind(['\n', '\r']).map_or(head, |end| &head[..end]) };
    let is_filler = |character| is_blank(character) || character == ',' || character == ';';
    let lines = whole_lines.split(['\n', '\r']).filter(|line| !line.chars().all(is_filler));
    lines
        .map(|line| line.trim_matches(is_blank))
        .filter(|line| !is_skipped(line))
        .take(SAMPLE_LINES)
        .collect()
}

fn range_in(head: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - head.as_ptr().addr();
    start..start + part.len()
}

/// The first `1.` or `1)` of a numbered list. `1.` is also a number, so one line is no proof: it takes two
/// that start so, or a whole text such as `1. 5 2. -7`, where the values have no final point.
fn first_item_number<'a>(lines: &[&'a str]) -> Option<&'a str> {
    let is_marker =
        |word: &str| word.strip_suffix(['.', ')']).is_some_and(|n| !n.is_empty() && all_digits(n));
    let mut markers =
        lines.iter().filter_map(|line| Some(line.split_once(is_blank)?.0)).filter(|word| is_marker(word));
    let first = markers.next()?;
    let alternates = |line: &str| {
        let mut words = line.split(is_blank).filter(|word| !word.is_empty()).enumerate();
        words.all(|(at, word)| is_marker(word) == (at % 2 == 0))
    };
    (markers.next().is_some() || first == "1." && matches!(lines, [line] if alternates(line)))
        .then_some(first)
}

fn file_commas(
    head: &str,
    lines: &[&str],
    is_whole: bool,
    settings: &Settings,
    notes: &mut Vec<Message>,
) -> Result<Commas, Doubt> {
    let words = || lines.iter().flat_map(|line| line.split([' ', '\t', ';'])).take(50 * SAMPLE_LINES);
    let records = settings.below_sizes(lines);
    let has_cells = lines.iter().any(|line| line.trim_end_matches(';').contains([';', '\t']));
    let mut values = Vec::from_iter(records.iter().flat_map(|line| line.split([' ', '\t', ';'])));
    values.retain(|word| !word.is_empty());
    // The last word of a part may be cut.
    values.truncate(values.len().saturating_sub(usize::from(!is_whole)));
    let grouped_value = thousands::first_of_all(values.iter().copied())
        .filter(|_| has_cells || values.len() > 1 && !thousands::may_be_a_list(&values));
    let listed_fraction = listed_fraction(words()).filter(|_| lines.iter().any(|line| line.contains(", ")));
    let commas = match settings.decimal {
        Some(Decimal::Comma) if listed_fraction.is_some() => Commas::Both,
        Some(Decimal::Comma) => Commas::Decimal,
        Some(Decimal::Point) if grouped_value.is_some() => Commas::Thousands,
        Some(Decimal::Point) => Commas::Separate,
        None if words().any(|word| word.contains(',') && !has_decimal_comma(word)) => Commas::Separate,
        None if has_cells => Commas::Decimal,
        None => Commas::Unsettled,
    };
    let doubt = |cause, hint, line: &str| Err((Error::bad_input(cause).hint(hint), range_in(head, line)));
    if let Some(word) = listed_fraction.filter(|_| settings.decimal.is_none()) {
        return doubt(msg!("input-comma", word = word), msg!("input-hint-comma"), word);
    }
    let commas_are_stated = settings.decimal == Some(Decimal::Point);
    // Named sizes are checked against the row, which no guess can better.
    if settings.sizes.is_none() {
        let grouped =
            with_thousands(records, ' ').or(with_thousands(records, ',').filter(|_| !commas_are_stated));
        if let Some(line) = grouped.filter(|line| commas == Commas::Separate || line.contains(' ')) {
            let may_be_sizes = lines[1..].iter().all(|line| !line.contains(' ')) && line.contains(' ');
            let hint =
                if may_be_sizes { msg!("input-hint-first-line") } else { msg!("input-hint-thousands") };
            return doubt(msg!("input-thousands", text = line), hint, line);
        }
        let separators: &[char] =
            if commas == Commas::Separate && !commas_are_stated { &[';', '\t', ','] } else { &[';', '\t'] };
        let body = columns::below_count(lines);
        match columns::judge(body, separators) {
            Verdict::Table(width) => {
                let hint = if body.len() < lines.len() && !settings.count_first {
                    msg!("input-hint-counted-table")
                } else {
                    msg!("input-hint-table")
                };
                return doubt(msg!("input-table", n = width), hint, body[0]);
            }
            Verdict::MayBeTable(width) => notes.push(msg!("input-note-columns", n = width)),
            Verdict::List => {}
        }
    }
    notes.extend(grouped_value.and_then(|word| match (commas, settings.decimal) {
        (Commas::Thousands, _) if !has_cells => Some(msg!("input-note-joined-thousands", word = word)),
        (Commas::Separate, None) => Some(msg!("input-note-split-thousands", word = word)),
        (_, None) => thousands::note(values.iter().copied()),
        _ => None,
    }));
    // One mistyped line must not turn a column of fractions into twice as many whole numbers.
    let fractions = records.iter().filter(|line| has_decimal_comma(line) && !line.contains(' ')).count();
    let mostly_fractions =
        fractions > 1 && 2 * fractions > records.iter().filter(|line| line.contains(',')).count();
    let is_unsettled = commas == Commas::Separate && mostly_fractions && !commas_are_stated;
    Ok(if is_unsettled { Commas::Unsettled } else { commas })
}

/// The first word such as `1,5`, where every comma that does not end a word may be a decimal comma.
fn listed_fraction<'a>(words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut joined =
        words.map(|word| word.strip_suffix(',').unwrap_or(word)).filter(|word| word.contains(','));
    joined.next().filter(|first| has_decimal_comma(first) && joined.all(has_decimal_comma))
}

/// Whether `word` reads as one number such as `-1,5`, as well as two.
pub(super) fn has_decimal_comma(word: &str) -> bool {
    word.split_once(',').is_some_and(|(whole, fraction)| {
        whole.ends_with(|last: char| last.is_ascii_digit())
            && fraction.starts_with(|first: char| first.is_ascii_digit())
            && !whole.contains(['.', 'e', 'E'])
            && !fraction.contains(['.', ','])
    })
}

/// The first line such as `1 234.5`, where every line reads as one number with its thousands so marked.
fn with_thousands<'a>(lines: &[&'a str], mark: char) -> Option<&'a str> {
    let is_one_number = |line: &&str| {
        let unsigned = line.trim_start_matches(MINUSES);
        let (whole, fraction) =
            unsigned.split_once(|c| c != mark && (c == '.' || c == ',')).unwrap_or((unsigned, ""));
        let fits = |(at, group): (usize, &str)| {
            group.len() == 3 || at == 0 && ((1..3).contains(&group.len()) || group == whole)
        };
        all_digits(fraction) && whole.split(mark).all(all_digits) && whole.split(mark).enumerate().all(fits)
    };
    // A count above one line of three-digit values is a contest's input.
    let is_counted = matches!(lines, [count, values] if count.parse() == Ok(values.split(mark).count()));
    let is_column = lines.len() > 1 && !is_counted && lines.iter().all(is_one_number);
    lines.iter().copied().find(|line| is_column && line.contains(mark))
}
