//! A number as accounts write it: `$5`, `5%`, `(5)` and `5-`.

use super::cell::is_number;
use super::dates::is_period;
use crate::input::faults::LONGEST_WORD;
use crate::input::numeral::MINUSES;

/// One that starts another comes after it.
const UNITS: [&str; 12] = ["%", "$", "€", "£", "¥", "₽", "₹", "₴", "₸", "руб.", "руб", "р."];

#[derive(Clone, Copy)]
pub(super) struct Amount<'a> {
    /// With its own sign, unless that was taken off.
    pub figure: &'a str,
    pub is_negated: bool,
    pub unit: Option<&'static str>,
}

impl<'a> Amount<'a> {
    /// Any other cell is its own figure.
    #[inline]
    pub fn of(cell: &'a str) -> Self {
        let bare = Self { figure: cell, is_negated: false, unit: None };
        match cell.as_bytes() {
            [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9'] | [b'-', b'0'..=b'9', .., b'0'..=b'9'] => bare,
            _ => bare.unwrapped().unwrap_or(bare),
        }
    }

    /// Takes off at most one sign and one unit, in either order.
    fn unwrapped(mut self) -> Option<Self> {
        self.take_unit();
        let text = self.figure;
        let in_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let negated = in_brackets.or(text.strip_prefix(MINUSES)).or(text.strip_suffix(MINUSES));
        self.is_negated = negated.is_some();
        self.figure = negated.or(text.strip_prefix('+')).unwrap_or(text).trim();
        self.take_unit();
        let is_unsigned = self.figure.starts_with(|first: char| first.is_ascii_digit() || first == '.');
        (is_unsigned && is_number(self.figure)).then_some(self)
    }

    fn take_unit(&mut self) {
        let text = self.figure;
        let without = |unit| Some((unit, text.strip_suffix(unit).or(text.strip_prefix(unit))?));
        if self.unit.is_none()
            && let Some((unit, rest)) = UNITS.into_iter().find_map(without)
        {
            (self.unit, self.figure) = (Some(if unit.starts_with('р') { "₽" } else { unit }), rest.trim());
        }
    }

    /// Whether it is a number other than zero, which is the same in every unit.
    pub fn shows_unit(self) -> bool {
        self.figure.contains(|digit| ('1'..='9').contains(&digit)) && is_number(self.figure)
    }

    /// The value as a word of a list, given the figure without the marks between its thousands.
    pub fn word(self, plain: &str) -> Option<String> {
        let sign = if self.is_negated { "-" } else { "" };
        let power = if self.unit == Some("%") { "e-2" } else { "" };
        (self.is_negated || !power.is_empty()).then(|| format!("{sign}{plain}{power}"))
    }
}

/// Whether the text is one number, however it is written.
pub(super) fn is_one_value(text: &str) -> bool {
    is_number(Amount::of(text).figure)
}

/// A number, perhaps with a unit: `$5`, `5 руб.`, `(5)`. Such a column is never passed over as text.
pub(super) fn is_amount(cell: &str) -> bool {
    let is_sign = |character| "$€£¥₽%()+ \u{a0}".contains(character) || MINUSES.contains(&character);
    let is_unit = |character: char| character.is_alphabetic() || character == '.' || is_sign(character);
    let bare = || cell.trim_start_matches(is_sign).trim_end_matches(is_unit);
    cell.len() <= LONGEST_WORD && (is_one_value(cell) || is_number(bare()) && !is_period(cell))
}
