//! Lines of totals, which are no part of the row.

use std::sync::LazyLock;

use crate::base::number::Number;
use crate::input::bulk::Digest;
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
const OPENINGS: [&str; 6] =
    ["total for ", "closing balance", "ending balance", "итого ", "всего ", "исходящий остаток"];
/// These may follow a group's name, as in `Jan Total`.
const ENDINGS: [&str; 4] = [" total", " subtotal", " итог", " итого"];

/// The cell that calls the record a total, if any.
#[inline]
pub(super) fn caption(record: &Record) -> Option<usize> {
    record.cells().position(is_caption)
}

pub(super) fn is_caption(cell: &str) -> bool {
    static STARTS: LazyLock<Pairs> =
        LazyLock::new(|| Pairs::of(WORDS.iter().chain(&OPENINGS).map(|word| word.chars())));
    static ENDS: LazyLock<Pairs> = LazyLock::new(|| Pairs::of(ENDINGS.iter().map(|word| word.chars().rev())));
    let cell = cell.trim_end_matches([':', ' ']);
    let lowercase = || cell.chars().map(lower);
    let opens = |opening: &&str| lowercase().take(opening.chars().count()).eq(opening.chars());
    let ends = |ending: &&str| lowercase().rev().take(ending.chars().count()).eq(ending.chars().rev());
    STARTS.may_hold(lowercase())
        && (WORDS.iter().any(|word| lowercase().eq(word.chars())) || OPENINGS.iter().any(opens))
        || ENDS.may_hold(lowercase().rev()) && ENDINGS.iter().any(ends)
}

/// Only for the letters of the words above, and much faster than `to_lowercase`.
fn lower(letter: char) -> char {
    match letter {
        'A'..='Z' | 'А'..='Я' => char::from_u32(u32::from(letter) + 0x20).unwrap_or(letter),
        _ => letter,
    }
}

/// The first two letters of some words, which rule out most cells at once.
struct Pairs([u64; 64]);

impl Pairs {
    fn key(mut word: impl Iterator<Item = char>) -> Option<(usize, u64)> {
        Some((word.next()? as usize % 64, 1 << (word.next()? as u32 % 64)))
    }

    fn of(words: impl Iterator<Item = impl Iterator<Item = char>>) -> Self {
        let mut pairs = [0; 64];
        words.filter_map(Self::key).for_each(|(first, second)| pairs[first] |= second);
        Self(pairs)
    }

    fn may_hold(&self, word: impl Iterator<Item = char>) -> bool {
        Self::key(word).is_some_and(|(first, second)| self.0[first] & second != 0)
    }
}

/// Sums in the finest units. They are only compared, so they may wrap.
#[derive(Default)]
pub(super) struct Sums {
    all: i128,
    at_last_total: i128,
    count: u64,
    last: i128,
}

impl Sums {
    #[inline]
    pub fn add(&mut self, number: Number) {
        self.last = number.finest();
        self.all = self.all.wrapping_add(self.last);
        self.count += 1;
    }

    pub fn add_stretch(&mut self, stretch: &Digest) {
        self.last = stretch.last;
        self.all = self.all.wrapping_add(stretch.sum);
        self.count += stretch.count;
    }

    /// Whether `total` is the sum of all the numbers, or of those since the last total.
    pub fn confirm(&mut self, total: Number) -> bool {
        let part = self.all.wrapping_sub(std::mem::replace(&mut self.at_last_total, self.all));
        [self.all, part].contains(&total.finest())
    }

    /// Whether the last number is the sum of enough others to look like a total.
    pub fn end_in_a_total(&self) -> bool {
        self.count > 3 && self.last != 0 && self.all == self.last.wrapping_mul(2)
    }
}
