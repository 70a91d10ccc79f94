//! The numbers and words that stand for a missing value.

use super::numeral::{self, Numeral};
use crate::base::number::Number;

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

    /// In any letter case.
    pub fn has_word(&self, word: &str) -> bool {
        !self.words.is_empty() && self.words.contains(&word.to_lowercase())
    }
}
