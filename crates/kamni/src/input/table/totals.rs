//! Lines of totals and means, which are no part of the row.

use std::sync::LazyLock;

use super::amount::Amount;
use super::cell::number;
use super::remarks::is_comment;
use super::schema::Schema;
use crate::base::number::{MOST_PLACES, Number};
use crate::input::bulk::Digest;
use crate::input::gaps::Gaps;
use crate::input::records::Record;

/// A `*` stands for any text. These are summaries even with no value.
const SURE: [&str; 22] = [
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
    "total for *",
    "closing balance*",
    "ending balance*",
    "итого *",
    "всего *",
    "исходящий остаток*",
    "* total",
    "* subtotal",
    "* итог",
    "* итого",
];
/// These may as well be names, as `Total Recall` is.
const LIKELY: [&str; 20] = [
    "total *",
    "total, *",
    "totals *",
    "grand total *",
    "subtotal *",
    "sum of *",
    "общая сумма*",
    "итог *",
    "итого, *",
    "всего, *",
    "итоговая сумма",
    "mean",
    "mean *",
    "average *",
    "avg",
    "* average",
    "среднее *",
    "в среднем*",
    "средний балл",
    "* среднее",
];
const FLOAT_NOISE_PLACES: usize = 10;
const MEANS: [&str; 4] = ["mean", "average", "avg", "средн"];

/// What a record's label says of it.
#[derive(Clone, Copy)]
pub(super) struct Caption {
    column: usize,
    pub is_sure: bool,
}

#[inline]
pub(super) fn caption(record: &Record) -> Option<Caption> {
    let captions = record.cells().enumerate().filter_map(|(column, cell)| Some((column, sureness(cell)?)));
    captions.min_by_key(|&(_, is_sure)| !is_sure).map(|(column, is_sure)| Caption { column, is_sure })
}

pub(super) fn is_caption(cell: &str) -> bool {
    sureness(cell).is_some()
}

/// None for a cell that is no caption.
fn sureness(cell: &str) -> Option<bool> {
    let patterns = || SURE.iter().chain(&LIKELY);
    static PAIRS: LazyLock<[Pairs; 2]> = LazyLock::new(|| {
        let patterns = || SURE.iter().chain(&LIKELY);
        let endings = patterns().filter_map(|pattern| pattern.strip_prefix('*'));
        [Pairs::of(patterns().map(|word| word.chars())), Pairs::of(endings.map(|word| word.chars().rev()))]
    });
    let cell = cell.trim_end_matches([':', ' ']);
    let lowercase = || cell.chars().map(lower);
    if !PAIRS[0].may_hold(lowercase()) && !PAIRS[1].may_hold(lowercase().rev()) {
        return None;
    }
    let fits = |pattern: &&str| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(ending), _) => {
            let mut letters = lowercase().rev();
            ending.chars().rev().all(|letter| letters.next() == Some(letter))
        }
        (_, Some(opening)) => {
            let mut letters = lowercase();
            opening.chars().all(|letter| letters.next() == Some(letter))
        }
        _ => lowercase().eq(pattern.chars()),
    };
    patterns().position(fits).map(|at| at < SURE.len())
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

/// Some numbers, added up in the finest units. Sums are only compared, so they may wrap.
#[derive(Clone, Copy, Default)]
struct Part {
    sum: i128,
    count: u64,
}

impl Part {
    fn since(self, start: Self) -> Self {
        Self { sum: self.sum.wrapping_sub(start.sum), count: self.count - start.count }
    }
}

impl Caption {
    /// Whether `value`, written as `amount`, is what the caption says of some part. The first is the largest.
    /// A mean may be rounded.
    fn holds(self, record: &Record, value: Number, amount: Amount, parts: &[Part]) -> bool {
        let label = record.cell(self.column).to_lowercase();
        let is_mean = label.split(' ').any(|word| MEANS.iter().any(|mean| word.starts_with(mean)));
        let is_sum = !is_mean || ["total", "итог", "всего", "sum"].iter().any(|word| label.contains(word));
        let written = amount.figure.rsplit_once(['.', ',']).map_or(0, |(_, fraction)| fraction.len());
        // Three digits may be thousands.
        let written = if written == 3 && value.places() == 0 { 0 } else { written };
        let places = (written + if amount.unit == Some("%") { 2 } else { 0 }).max(value.places().into());
        // A name must not pass for a summary by chance, so it needs an exact value and more than one number.
        let may_be_name = !self.is_sure && label.contains(' ');
        let half_unit = match may_be_name && places == 0 {
            true => 0,
            false => 10_u128.pow(usize::from(MOST_PLACES).saturating_sub(places) as u32) / 2,
        };
        let is_enough = |part: &&Part| self.is_sure || part.count > 0 && (!may_be_name || parts[0].count > 1);
        let averages = |part: &Part| {
            let error = value.finest().wrapping_mul(part.count.into()).wrapping_sub(part.sum);
            part.count > 0 && error.unsigned_abs() <= half_unit * u128::from(part.count)
        };
        // A script's total may carry the noise of floats, as 0.30000000000000004 does.
        let noise = if places > FLOAT_NOISE_PLACES {
            value.finest().unsigned_abs() / 10_u128.pow(FLOAT_NOISE_PLACES as u32)
        } else {
            0
        };
        let adds_up = |part: &Part| part.sum.abs_diff(value.finest()) <= noise;
        // Further along a record, `average` is likelier a grade.
        let is_mean = is_mean && record.first_filled() == Some(self.column);
        parts.iter().filter(is_enough).any(|part| is_mean && averages(part) || is_sum && adds_up(part))
    }
}

#[derive(Default)]
pub(super) struct Sums {
    all: Part,
    last: i128,
}

impl Sums {
    /// None is a missing value.
    #[inline]
    pub fn add(&mut self, number: Option<Number>) {
        self.last = number.map_or(0, Number::finest);
        self.all.sum = self.all.sum.wrapping_add(self.last);
        self.all.count += u64::from(number.is_some());
    }

    pub fn add_stretch(&mut self, stretch: &Digest) {
        self.last = stretch.last;
        self.all.sum = self.all.sum.wrapping_add(stretch.sum);
        self.all.count += stretch.count;
    }

    /// Whether the last number is the sum of enough others to look like a total.
    pub fn end_in_a_total(&self) -> bool {
        self.all.count > 3 && self.last != 0 && self.all.sum == self.last.wrapping_mul(2)
    }
}

pub(super) enum Verdict {
    Data,
    /// It is labelled as a summary, but its value is none.
    Kept,
    LeftOut,
}

#[derive(Default)]
pub(super) struct Totals {
    pub sums: Sums,
    /// False where the data open with a caption that sums up nothing: it is a category's name.
    pub are_expected: bool,
    /// The line of that caption, unless most records have one.
    doubtful_line: Option<u64>,
    /// The lines that sum up numbers below them.
    leading: Vec<u64>,
    /// The numbers above the last group that was summed up, and above the present one.
    groups: [Part; 2],
}

/// Whether the data open with a caption that most records lack.
pub(super) fn may_lead(data: &[Record]) -> bool {
    caption(&data[0]).is_some_and(|Caption { column, .. }| {
        let alike = data.iter().filter(|record| record.cell(column) == data[0].cell(column));
        2 * alike.count() <= data.len()
    })
}

impl Totals {
    /// `is_whole` tells whether `data` are all the table's.
    pub fn of(data: &[Record], is_whole: bool, schema: &Schema, gaps: &Gaps) -> Self {
        let may_lead = may_lead(data);
        let leading =
            if may_lead || is_whole { leading_lines(data, may_lead, schema, gaps) } else { Vec::new() };
        let is_led = leading.first() == Some(&data[0].line);
        Self {
            are_expected: is_led || caption(&data[0]).is_none_or(|caption| !caption.is_sure),
            doubtful_line: may_lead.then_some(data[0].line),
            leading,
            ..Self::default()
        }
    }

    #[inline]
    pub fn judge(
        &mut self,
        record: &Record,
        value: Option<Number>,
        amount: Amount,
        is_blank: bool,
    ) -> Verdict {
        if !self.are_expected {
            return if self.doubtful_line == Some(record.line) { Verdict::Kept } else { Verdict::Data };
        }
        let Some(caption) = caption(record) else { return Verdict::Data };
        if is_blank && caption.is_sure {
            return Verdict::LeftOut;
        }
        let (all, Some(value)) = (self.sums.all, value) else { return Verdict::Data };
        let present = all.since(self.groups[1]);
        // A total and a mean may follow one group.
        let group = if present.count == 0 { all.since(self.groups[0]) } else { present };
        if self.leading.binary_search(&record.line).is_err()
            && !caption.holds(record, value, amount, &[all, present, group])
        {
            return Verdict::Kept;
        }
        self.groups = [all.since(group), all];
        Verdict::LeftOut
    }
}

/// The captioned records that sum up all the others, or, where a caption leads the data, those down to the
/// next one.
fn leading_lines(data: &[Record], is_led: bool, schema: &Schema, gaps: &Gaps) -> Vec<u64> {
    let (mut sums, mut group_end, mut at_caption) = (Sums::default(), Part::default(), Part::default());
    let (mut captions, mut buffer) = (Vec::new(), String::new());
    for record in data.iter().rev().filter(|record| !is_comment(record)) {
        let Ok((numeral, amount)) = schema.value(record, gaps, &mut buffer) else { continue };
        let value = number(numeral).filter(|&value| !gaps.has_number(value));
        let Some(caption) = caption(record) else {
            sums.add(value);
            continue;
        };
        if sums.all.count > at_caption.count {
            group_end = std::mem::replace(&mut at_caption, sums.all);
        }
        captions.extend(value.map(|value| (record, caption, value, amount, sums.all.since(group_end))));
    }
    captions.retain(|&(record, caption, value, amount, group)| match is_led {
        true => caption.holds(record, value, amount, &[sums.all, group]),
        false => caption.is_sure && sums.all.count > 1 && caption.holds(record, value, amount, &[sums.all]),
    });
    captions.iter().rev().map(|(record, ..)| record.line).collect()
}
