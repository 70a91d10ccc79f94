//! A column of dates: which it is, which way it runs, and which records stand out of it.

use crate::input::numeral::all_digits;
use crate::input::records::Record;

const MONTHS: [[&str; 3]; 12] = [
    ["january", "январь", "января"],
    ["february", "февраль", "февраля"],
    ["march", "март", "марта"],
    ["april", "апрель", "апреля"],
    ["may", "май", "мая"],
    ["june", "июнь", "июня"],
    ["july", "июль", "июля"],
    ["august", "август", "августа"],
    ["september", "сентябрь", "сентября"],
    ["october", "октябрь", "октября"],
    ["november", "ноябрь", "ноября"],
    ["december", "декабрь", "декабря"],
];
/// After a number these make an ordinal, as in `1 квартал`, and not an amount.
const PERIODS: [&str; 10] =
    ["квартал", "кв", "полугодие", "год", "месяц", "неделя", "день", "quarter", "month", "week"];
/// How dates written in digits alone start.
const YEARS: std::ops::RangeInclusive<u32> = 1700..=2199;
const LONGEST_DATE: usize = 60;

/// The year, the month, the day and the time.
type Moment = Vec<u32>;

fn month(word: &str) -> Option<u32> {
    let word = word.to_lowercase();
    let is_named = |names: &[&str; 3]| word.chars().count() > 2 && names.iter().any(|n| n.starts_with(&word));
    MONTHS.iter().position(is_named).map(|month| month as u32 + 1)
}

/// Whether the cell is such as `1 Jan` or `2 квартал`.
pub(super) fn is_period(cell: &str) -> bool {
    let word = cell.trim_start_matches(|first: char| first.is_ascii_digit()).trim_matches([' ', '-', '.']);
    month(word).is_some() || PERIODS.contains(&word.to_lowercase().as_str())
}

/// `is_day_first` says how to read `01/02/2024`.
fn moment(cell: &str, is_day_first: bool) -> Option<Moment> {
    if cell.len() > LONGEST_DATE {
        return None;
    }
    let groups = cell.split(|mark: char| !mark.is_ascii_digit()).filter(|group| !group.is_empty());
    let mut numbers: Moment = groups.map(|group| group.parse().ok()).collect::<Option<_>>()?;
    let words: Vec<_> =
        cell.split(|mark: char| !mark.is_alphabetic()).filter(|w| w.chars().count() > 2).collect();
    match (&words[..], &numbers[..]) {
        ([word], [] | [(32..)]) => numbers.extend([month(word)?, 1]),
        ([word], [_]) => numbers = vec![0, month(word)?, numbers[0]],
        ([word], _) => numbers.insert(1, month(word)?),
        ([], [1000..=2999, _]) if cell.contains(['-', '/']) => numbers.push(1),
        ([], [_, _, _, ..]) if starts_as_date(cell.as_bytes()) => {}
        _ => return None,
    }
    if numbers.len() == 2 {
        numbers.insert(0, 0);
    } else if (1..=31).contains(&numbers[0]) {
        numbers.swap(0, 2);
        if !is_day_first && words.is_empty() && !cell.contains('.') {
            numbers.swap(1, 2);
        }
    }
    ((1..=12).contains(&numbers[1]) && (1..=31).contains(&numbers[2])).then_some(numbers)
}

/// Digits, a mark and a digit.
#[inline]
fn starts_as_date(cell: &[u8]) -> bool {
    let digits = cell.iter().take_while(|byte| byte.is_ascii_digit()).count();
    digits > 0 && matches!(cell[digits..], [b'-' | b'.' | b'/', b'0'..=b'9', ..])
}

pub(super) fn is_date(cell: &str) -> bool {
    moment(cell, true).or_else(|| moment(cell, false)).is_some()
}

/// The label's column or else the first, apart from `values`, in which at least half the cells are dates.
pub(super) fn column(data: &[Record], label: Option<usize>, values: usize) -> Option<usize> {
    let holds_dates = |&column: &usize| {
        let dates = data.iter().filter(|record| is_date(record.label(column))).count();
        column != values && 2 * dates >= data.len()
    };
    label.into_iter().chain(0..data.first()?.len()).find(holds_dates)
}

/// Whether a cell of the column of dates is empty, or holds words that are no date.
#[inline]
pub(super) fn stands_out(cell: &str) -> bool {
    !starts_as_date(cell.as_bytes())
        && (cell.is_empty() || cell.contains(char::is_alphabetic) && !is_date(cell))
}

/// As `moment`, and also for what only the order of a column needs: `2024`, `20240301`, `Q1 2024`, Unix
/// time, and dates with further words, such as a weekday.
fn place_in_time(cell: &str, is_day_first: bool) -> Option<Moment> {
    if cell.len() > LONGEST_DATE {
        return None;
    }
    let number = |digits: &str| digits.parse::<u32>().ok();
    if all_digits(cell) {
        let pairs = (4..cell.len()).step_by(2).map(|at| number(cell.get(at..at + 2)?));
        let moment = [number(cell.get(..4)?)].into_iter().chain(pairs).collect::<Option<Moment>>();
        let fits =
            |parts: &Moment| parts[1..].iter().zip([12, 31]).all(|(part, most)| (1..=most).contains(part));
        return match cell.len() {
            10 | 13 if cell.starts_with('1') => Some(vec![number(&cell[..10])?]),
            _ => moment.filter(|parts| YEARS.contains(&parts[0]) && fits(parts)),
        };
    }
    let words = || cell.split(|mark: char| !mark.is_alphabetic());
    let groups = cell.split(|mark: char| !mark.is_ascii_digit()).filter(|group| !group.is_empty());
    let numbers: Moment = groups.map(number).collect::<Option<_>>()?;
    let has_month = words().any(|word| month(word).is_some());
    match numbers[..] {
        [year, part @ 1..=53] | [part @ 1..=53, year] if YEARS.contains(&year) && !has_month => {
            Some(vec![year, part])
        }
        [year]
            if YEARS.contains(&year)
                && words().any(|word| ["г", "год", "FY"].contains(&word))
                && !has_month =>
        {
            let quarter =
                ["I", "II", "III", "IV"].iter().position(|roman| words().any(|word| word == *roman));
            Some(vec![year, quarter.map_or(0, |at| at as u32 + 1)])
        }
        _ => {
            let others = words().filter(|word| word.chars().count() > 1 && month(word).is_none());
            moment(
                others
                    .fold(cell.to_owned(), |cell, word| cell.replacen(word, "", 1))
                    .trim_matches([' ', ',']),
                is_day_first,
            )
        }
    }
}

/// None unless at least half the cells are dates. Else whether they fall, and cannot be read as rising.
pub(super) fn fall(cells: &[&str]) -> Option<bool> {
    let readings = [true, false].map(|is_day_first| {
        cells.iter().filter_map(|cell| place_in_time(cell, is_day_first)).collect::<Vec<_>>()
    });
    let most = readings[0].len().max(readings[1].len());
    let fullest = || readings.iter().filter(|moments| moments.len() == most);
    let is_falling = fullest().any(|moments| moments.iter().rev().is_sorted());
    (2 * most >= cells.len()).then(|| is_falling && !fullest().any(|moments| moments.is_sorted()))
}
