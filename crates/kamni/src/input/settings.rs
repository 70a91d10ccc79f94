//! How a row is to be read.

use super::bulk::Tuning;
use super::gaps::Gaps;

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub name: String,
    pub decimal: Option<Decimal>,
    pub missing: Missing,
    pub na: Gaps,
    pub count_first: bool,
    pub sizes: Option<String>,
    pub reverse: bool,
    pub encoding: Option<String>,
    pub column: Option<String>,
    pub label: Option<String>,
    pub sheet: Option<String>,
    pub tuning: Tuning,
}

impl Settings {
    /// How many numbers stand before the row.
    pub fn skipped_sizes(&self) -> usize {
        self.sizes.as_ref().map_or(self.count_first.into(), |names| words(names).count())
    }

    /// The lines from the first that holds no size.
    pub fn below_sizes<'a, 'b>(&self, lines: &'a [&'b str]) -> &'a [&'b str] {
        let mut awaited = self.skipped_sizes();
        let holds_sizes = |line: &&&str| {
            let before = awaited;
            awaited = awaited.saturating_sub(words(line).count());
            before > 0
        };
        &lines[lines.iter().take_while(holds_sizes).count()..]
    }

    pub fn names_columns(&self) -> bool {
        self.column.is_some() || self.label.is_some()
    }
}

/// The mark between a number's whole part and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decimal {
    /// `1.5`; commas separate numbers.
    Point,
    /// `1,5`.
    Comma,
}

/// What to do with NaN, infinity or an empty place between two separators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missing {
    /// Refuse the row.
    #[default]
    Error,
    /// Leave it out. The other numbers keep their indices.
    Skip,
    /// Read it as 0.
    Zero,
}

/// The words of a line of sizes, or of their names.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|mark: char| mark.is_whitespace() || mark == ',' || mark == ';')
        .filter(|word| !word.is_empty())
}
