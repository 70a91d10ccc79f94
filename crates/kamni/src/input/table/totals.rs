//! Lines of totals, which are no part of the row.

use crate::input::number::{MOST_PLACES, Number};
use crate::input::records::Record;

const WORDS: [&str; 12] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "average",
    "итого",
    "итог",
    "общий итог",
    "всего",
    "сумма",
    "среднее",
];
/// These may go on, as in `Итого за март`.
const OPENINGS: [&str; 4] = ["total for ", "итого ", "всего за ", "всего по "];

/// The cell that calls the record a total, if any.
#[inline]
pub(super) fn caption(record: &Record) -> Option<usize> {
    record.cells().position(|cell| {
        cell.starts_with(char::is_alphabetic) && {
            let lowercase = || cell.trim_end_matches([':', ' ']).chars().flat_map(char::to_lowercase);
            let first = lowercase().next();
            let may_be = |word: &&&str| word.chars().next() == first;
            let opens = |opening: &&str| lowercase().take(opening.chars().count()).eq(opening.chars());
            WORDS.iter().filter(may_be).any(|word| lowercase().eq(word.chars()))
                || OPENINGS.iter().filter(may_be).any(opens)
        }
    })
}

/// Sums in the finest units. They are only compared, so they may wrap.
#[derive(Default)]
pub(super) struct Sums {
    all: i128,
    at_last_total: i128,
    count: u64,
    last: i128,
}

fn finest(number: Number) -> i128 {
    number.units().wrapping_mul(10_i64.pow((MOST_PLACES - number.places()).into()).into())
}

impl Sums {
    #[inline]
    pub fn add(&mut self, number: Number) {
        self.last = finest(number);
        self.all = self.all.wrapping_add(self.last);
        self.count += 1;
    }

    /// Whether `total` is the sum of all the numbers, or of those since the last total.
    pub fn confirm(&mut self, total: Number) -> bool {
        let part = self.all.wrapping_sub(std::mem::replace(&mut self.at_last_total, self.all));
        [self.all, part].contains(&finest(total))
    }

    /// Whether the last number is the sum of enough others to look like a total.
    pub fn end_in_a_total(&self) -> bool {
        self.count > 3 && self.last != 0 && self.all == self.last.wrapping_mul(2)
    }
}
