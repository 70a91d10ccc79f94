//! A run as the caller gets it.

use std::ops::{Range, RangeInclusive};

use super::mark::Mark;
use crate::base::number::Number;
use crate::input::Spot;

/// A run of neighbouring numbers in a row.
///
/// ```
/// use kamni::{Budget, Row, SegmentOptions};
///
/// let row = Row::from_reader("Day,Profit\nMon,-1\nTue,3\nWed,2\nThu,-4".as_bytes()).label("day");
/// let answer = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?;
/// let best = &answer.segments()[0];
/// assert_eq!((best.sum(), best.first(), best.last(), best.range()), (5.into(), 1, 2, 1..3));
/// assert_eq!((best.lines(), best.labels()), (Some(3..=4), Some(("Tue", "Wed"))));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    sum: Number,
    first: Spot,
    last: Spot,
    labels: Option<Box<[Box<str>; 2]>>,
    /// How many numbers or changes it holds, skipped values left out.
    pub(crate) count: u64,
}

impl Segment {
    pub(crate) fn new(sum: Number, first: &Mark, last: &Mark, count: u64) -> Self {
        let labels = [first.label(), last.label()];
        let is_labelled = labels.iter().any(Option::is_some);
        let labels = is_labelled.then(|| Box::new(labels.map(|label| label.unwrap_or_default().into())));
        Self { sum, first: first.spot, last: last.spot, labels, count }
    }

    /// The sum of its numbers.
    pub fn sum(&self) -> Number {
        self.sum
    }

    /// The index of its first number, from 0.
    pub fn first(&self) -> u64 {
        self.first.index
    }

    /// The index of its last number. It is less than the first where a circular run wraps.
    pub fn last(&self) -> u64 {
        self.last.index
    }

    /// Its indices as a half-open range, for slicing the row. A circular run that wraps is no one slice: its
    /// range starts past its end, and slicing with it panics.
    pub fn range(&self) -> Range<usize> {
        let index = |index| usize::try_from(index).unwrap_or(usize::MAX);
        index(self.first())..index(self.last() + 1)
    }

    /// The lines, from 1, of its first and last numbers, where the row came from a file or stream.
    /// The start is past the end where a circular run wraps.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        Some(self.first.line?.get()..=self.last.line?.get())
    }

    /// The labels, such as dates, of its first and last numbers, where the row has labels.
    pub fn labels(&self) -> Option<(&str, &str)> {
        self.labels.as_deref().map(|[first, last]| (&**first, &**last))
    }
}
