//! Which of a game's numbers vary, how far, and which follow them.

use std::ops::{Range, RangeInclusive};

use crate::base::error::Result;
use crate::heaps::rules::source::{Entry, Key, Source};
use crate::heaps::rules::syntax::words::canonical;
use crate::heaps::rules::syntax::{Parser, Role, literals};

/// A smaller number, as in `x == 0` or `max >= 2`, is part of the rule and not its size.
const LEAST_SIZE: i64 = 5;
/// Leaves room for the ends of its range.
const GREATEST_NUMBER: i64 = 1 << 60;
/// With nothing else varied, the size must have a value for each pupil.
const WIDE_RANGE: i64 = 40;
const MOST_VARIED_HEAPS: usize = 4;
const LETTERS: [&str; 12] = ["N", "K", "M", "L", "P", "Q", "R", "T", "U", "V", "W", "G"];

/// How far variants may stray from the original. Each allows all that those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Freedom {
    Near,
    Wide,
    Moves,
    Far,
}

impl Freedom {
    pub const RISING: [Self; 4] = [Self::Near, Self::Wide, Self::Moves, Self::Far];
}

#[derive(Clone)]
struct Number {
    line: usize,
    key: Key,
    role: Role,
    value: i64,
    place: Range<usize>,
}

/// A template in the making.
struct Draft {
    numbers: Vec<Number>,
    freedom: Freedom,
    unused_letters: Vec<&'static str>,
    varied: Vec<(&'static str, RangeInclusive<i64>)>,
    replaced: Vec<(Number, String)>,
}

/// The game with `vary` lines and their letters in it, unless it has no number to vary.
pub(super) fn vary_numbers(game: &str, freedom: Freedom, is_russian: bool) -> Result<Option<String>> {
    let mut source = Source::default();
    source.add_text("", game)?;
    let entries = source.entries()?;
    let mut draft = Draft::new(&entries, freedom)?;
    draft.vary_sizes();
    if freedom >= Freedom::Moves {
        draft.vary_moves();
    }
    Ok((!draft.varied.is_empty()).then(|| draft.text(&entries, is_russian)))
}

impl Draft {
    fn new(entries: &[&Entry], freedom: Freedom) -> Result<Self> {
        let (mut numbers, mut unused_letters) = (Vec::new(), LETTERS.to_vec());
        for (line, Entry { key, value, .. }) in entries.iter().enumerate() {
            if matches!(key, Key::Players | Key::Thing | Key::Octal) {
                continue;
            }
            for name in Parser::names(value) {
                unused_letters.retain(|letter| !letter.eq_ignore_ascii_case(&canonical(&name)));
            }
            let found = literals(value)?.into_iter().filter(|each| each.value < GREATEST_NUMBER);
            numbers.extend(found.map(|each| Number {
                line,
                key: *key,
                role: each.role,
                value: each.value,
                place: each.place,
            }));
        }
        Ok(Self { numbers, freedom, unused_letters, varied: Vec::new(), replaced: Vec::new() })
    }

    fn find(&self, keys: &[Key], roles: &[Role]) -> Vec<Number> {
        let is_wanted = |number: &&Number| keys.contains(&number.key) && roles.contains(&number.role);
        self.numbers.iter().filter(is_wanted).cloned().collect()
    }

    /// Puts a new letter in the number's place.
    fn vary(&mut self, number: &Number, values: RangeInclusive<i64>) -> Option<&'static str> {
        let letter = (!self.unused_letters.is_empty()).then(|| self.unused_letters.remove(0))?;
        self.varied.push((letter, values));
        self.replaced.push((number.clone(), letter.to_owned()));
        Some(letter)
    }

    fn is_replaced(&self, number: &Number) -> bool {
        self.replaced.iter().any(|(other, _)| (other.line, &other.place) == (number.line, &number.place))
    }

    fn around(&self, value: i64, is_size: bool) -> RangeInclusive<i64> {
        let low = (value - value / 3).max(1);
        let high = (value + value / 2).max(value + 3);
        match self.freedom {
            Freedom::Far if is_size => low..=(3 * value).max(low + 2 * WIDE_RANGE),
            Freedom::Wide | Freedom::Moves if is_size => low..=high.max(low + WIDE_RANGE),
            _ => low..=high,
        }
    }

    /// The size is the number that play heads for; failing that, the largest heap or the end of a range.
    fn vary_sizes(&mut self) {
        let largest = |numbers: Vec<Number>| numbers.into_iter().max_by_key(|number| number.value);
        let size = |key, roles| largest(self.find(&[key], roles)).filter(|number| number.value >= LEAST_SIZE);
        let goal = size(Key::End, &[Role::Compared]).or_else(|| size(Key::Limit, &[Role::Compared]));
        let range_end = size(Key::Range, &[Role::Bound, Role::Compared]);
        let heaps = self.find(&[Key::Heaps], &[Role::Item]);
        let has_goal = goal.is_some();
        let size = goal.or(range_end).or_else(|| largest(heaps.clone()).filter(|heap| heap.value > 0));
        let Some(size) = size else { return };
        let Some(letter) = self.vary(&size, self.around(size.value, true)) else { return };
        let mut starts = Vec::new();
        for heap in heaps {
            // A race from 0 or 1 stays one.
            let least = if has_goal && self.freedom < Freedom::Far { 2 } else { 1 };
            let may_vary =
                heap.value >= least && self.varied.len() <= MOST_VARIED_HEAPS && !self.is_replaced(&heap);
            let name = may_vary.then(|| self.vary(&heap, self.around(heap.value, false))).flatten();
            starts.push((heap.value, name));
        }
        if size.key != Key::Heaps {
            self.follow(size.value, letter, &starts, has_goal);
        }
    }

    /// Ties the ranges and the other thresholds to the size. Each formula gives the original number at the original size.
    fn follow(&mut self, size: i64, letter: &str, starts: &[(i64, Option<&str>)], has_goal: bool) {
        let shifted = |from: &str, by: i128| if by == 0 { from.to_owned() } else { format!("{from}{by:+}") };
        let with_size = |value: i64| shifted(letter, i128::from(value - size));
        let scaled =
            |value: i64| if value == size { letter.to_owned() } else { format!("{value}*{letter}//{size}") };
        let total: i128 = starts.iter().map(|(value, _)| i128::from(*value)).sum();
        // The first or last start at which play has not stopped: `N-1`, `N-K-1` or `(N-1)//K`.
        let edge = |value: i64| match starts {
            _ if !has_goal => None,
            [_, ..] if (i128::from(size - value) - total).abs() <= 1 => {
                let varied = starts.iter().filter_map(|(value, name)| Some((i128::from(*value), (*name)?)));
                let (text, taken) = varied.fold((letter.to_owned(), 0), |(text, sum), (value, name)| {
                    (format!("{text}-{name}"), sum + value)
                });
                Some(shifted(&text, i128::from(value - size) + taken))
            }
            _ if (size - value).abs() <= 2 => Some(with_size(value)),
            [(start, Some(name))] if (size - 1) / start == value => Some(format!("({letter}-1)//{name}")),
            _ => None,
        };
        let bounds = self.find(&[Key::Range], &[Role::Bound, Role::Compared]);
        let keys = [Key::End, Key::Limit, Key::Winner, Key::Move, Key::Take, Key::Ask];
        for number in bounds.iter().cloned().chain(self.find(&keys, &[Role::Compared])) {
            let value = number.value;
            let is_top = || !bounds.iter().any(|other| other.line == number.line && other.value > value);
            let formula = match number.key {
                _ if self.is_replaced(&number) || value < 2 => None,
                Key::Range => {
                    edge(value).or_else(|| (value >= LEAST_SIZE && is_top()).then(|| scaled(value)))
                }
                _ if value < LEAST_SIZE => None,
                Key::Ask => Some(scaled(value)),
                _ if value == size => Some(letter.to_owned()),
                Key::End if has_goal => Some(scaled(value)),
                Key::Limit | Key::Winner if has_goal && value > size => Some(with_size(value)),
                _ => None,
            };
            self.replaced.extend(formula.map(|formula| (number, formula)));
        }
    }

    /// Varies the largest step and the largest factor a little, and keeps each above the others of its kind.
    fn vary_moves(&mut self) {
        let steps = [
            self.find(&[Key::Move], &[Role::Step, Role::Bound]),
            self.find(&[Key::Take], &[Role::Item, Role::Bound]),
        ];
        for (mut numbers, least, reach) in
            [(steps.concat(), 1, 3), (self.find(&[Key::Move], &[Role::Factor]), 2, 1)]
        {
            numbers.sort_by_key(|number| number.value);
            // The 1 of `1..x` is no amount.
            let Some(largest) = numbers.pop().filter(|last| last.role != Role::Bound || last.value > 1)
            else {
                continue;
            };
            let above_others = numbers.last().map_or(least, |next| next.value + 1);
            let low = (largest.value - reach).max(above_others).min(largest.value);
            self.vary(&largest, low..=largest.value + reach);
        }
    }

    fn text(mut self, entries: &[&Entry], is_russian: bool) -> String {
        let (key, word) = if is_russian { ("менять", "из") } else { ("vary", "in") };
        let mut text = String::new();
        for (letter, values) in &self.varied {
            text += &format!("{key}: {letter} {word} {}..{}\n", values.start(), values.end());
        }
        let mut values: Vec<_> = entries.iter().map(|entry| entry.value.text().to_owned()).collect();
        self.replaced.sort_by_key(|(number, _)| number.place.start);
        for (number, formula) in self.replaced.into_iter().rev() {
            values[number.line].replace_range(number.place, &formula);
        }
        text.extend(
            entries.iter().zip(values).map(|(entry, value)| format!("{}: {value}\n", entry.typed_key())),
        );
        text
    }
}
