//! Marks from 2 to 5.

use std::str::FromStr;

use crate::base::error::Error;

/// The least percentages for the marks 3, 4 and 5, read from a text such as `50,70,90`.
#[derive(Clone, Copy, Debug)]
pub struct Grades([usize; 3]);

impl FromStr for Grades {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = text.split(|mark: char| mark.is_whitespace() || ",;%".contains(mark));
        let numbers: Option<Vec<usize>> =
            words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
        match numbers.as_deref() {
            Some(&[three, four, five]) if 0 < three && three < four && four < five && five <= 100 => {
                Ok(Self([three, four, five]))
            }
            _ => Err(Error::bad_input(msg!("grades-form", text = text)).hint(msg!("grades-hint"))),
        }
    }
}

impl Grades {
    /// The share is not rounded, so 2 of 3 is short of 67%.
    pub(crate) fn of(self, score: usize, tasks: usize) -> u8 {
        2 + self.0.iter().map(|percent| u8::from(100 * score >= percent * tasks)).sum::<u8>()
    }
}
