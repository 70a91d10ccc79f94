//! A row that is yet to be read, and how to read it.

use std::fmt;
use std::io::Read;

use super::block::Block;
use super::collector::{Collector, Reading};
use super::list;
use crate::budget::Meter;
use crate::error::Result;

/// A row of numbers: where it comes from, and how to read it. It is read once, as it is solved.
///
/// ```
/// use kamni::{Budget, Decimal, Missing, Row, SegmentOptions};
///
/// let file = "3\n1,5\nNaN\n2\n".as_bytes();
/// let row = Row::from_reader(file).name("sales.txt").count_first(true);
/// let row = row.decimal(Decimal::Comma).missing(Missing::Skip);
/// let answer = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?;
/// assert_eq!(answer.segments()[0].sum().to_string(), "3.5");
/// # Ok::<(), kamni::Error>(())
/// ```
pub struct Row<'a> {
    source: Source<'a>,
    settings: Settings,
}

enum Source<'a> {
    List(&'a str),
    Stream(Box<dyn Read + Send + 'a>),
    Integers(&'a [i64]),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    pub name: String,
    pub decimal: Option<Decimal>,
    pub missing: Missing,
    pub count_first: bool,
}

/// The mark between a number's whole part and its fraction. [`Row`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decimal {
    /// `1.5`; commas separate numbers.
    Point,
    /// `1,5`.
    Comma,
}

/// What to do with NaN, infinity or an empty place between two separators. [`Row`] has an example.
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

impl<'a> Row<'a> {
    fn new(source: Source<'a>) -> Self {
        Self { source, settings: Settings::default() }
    }

    /// A typed list such as `1, -2, 3.5` or `values = [1,2,3]`, in which commas always separate numbers.
    pub fn from_list(list: &'a str) -> Self {
        Self::new(Source::List(list))
    }

    /// A text file or stream of any length, in UTF-8, UTF-16 or Windows-1251. It needs no buffering.
    pub fn from_reader(reader: impl Read + Send + 'a) -> Self {
        Self::new(Source::Stream(Box::new(reader)))
    }

    /// Whole numbers in memory.
    pub fn from_integers(integers: &'a [i64]) -> Self {
        Self::new(Source::Integers(integers))
    }

    /// Sets what errors call the input, such as its file's name.
    #[must_use]
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.settings.name = name.into();
        self
    }

    /// Settles whether `1,5` in a file is one number or two.
    #[must_use]
    pub fn decimal(mut self, decimal: Decimal) -> Self {
        self.settings.decimal = Some(decimal);
        self
    }

    /// Sets what to do with missing values.
    #[must_use]
    pub fn missing(mut self, missing: Missing) -> Self {
        self.settings.missing = missing;
        self
    }

    /// Sets whether the first number is the count of the rest. A wrong count is then an error.
    #[must_use]
    pub fn count_first(mut self, count_first: bool) -> Self {
        self.settings.count_first = count_first;
        self
    }

    /// Hands the row to `sink` block by block. There is at least one block, or an error.
    pub(crate) fn read(self, meter: &Meter, sink: &mut dyn FnMut(Block) -> Result<()>) -> Result<Reading> {
        let mut collector = Collector::new(&self.settings, meter, sink);
        match self.source {
            Source::List(text) => list::read(&mut text.as_bytes(), true, &self.settings, &mut collector)?,
            Source::Stream(mut reader) => list::read(&mut reader, false, &self.settings, &mut collector)?,
            Source::Integers(integers) => {
                integers.iter().try_for_each(|&integer| collector.number(integer.into(), None))?;
            }
        }
        collector.finish()
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Row").field("settings", &self.settings).finish_non_exhaustive()
    }
}
