//! The numbers and words that stand for a missing value.

use super::block::Units;
use super::numeral::{self, Numeral};
use crate::base::number::{Number, rescale};

/// Those that the user named.
#[derive(Clone, Debug, Default)]
pub(super) struct Gaps {
    numbers: Vec<Number>,
    /// In lower case.
    words: Vec<String>,
}

impl Gaps {
    pub fn add(&mut self, value: &str) {
        match numeral::parse(value.trim()) {
            Numeral::Exact(number) | Numeral::Rounded(number) => self.numbers.push(number),
            _ => self.words.push(value.trim().to_lowercase()),
        }
    }

    /// By value, so `-999` is also `-999.0`.
    #[inline]
    pub fn has_number(&self, number: Number) -> bool {
        self.numbers.contains(&number)
    }

    pub fn numbers(&self) -> &[Number] {
        &self.numbers
    }

    /// Whether any of `units`, which have `scale` decimal places, is one of the numbers.
    pub fn are_among(&self, units: &Units, scale: u8) -> bool {
        let as_units = |number: &Number| rescale(number.units(), scale.checked_sub(number.places())?).ok();
        let mut gaps = self.numbers.iter().filter_map(as_units);
        gaps.any(|gap| match units {
            Units::I32(units) => gap.try_into().is_ok_and(|gap| units.contains(&gap)),
            Units::I64(units) => gap.try_into().is_ok_and(|gap| units.contains(&gap)),
            Units::I128(units) => units.contains(&gap),
        })
    }

    /// In any letter case.
    pub fn has_word(&self, word: &str) -> bool {
        !self.words.is_empty() && self.words.contains(&word.to_lowercase())
    }
}
