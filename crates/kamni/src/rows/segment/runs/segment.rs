//! A run as the caller gets it.

use std::ops::RangeInclusive;

use super::mark::Mark;
use crate::base::number::Number;
use crate::input::Spot;

/// A run of neighbouring numbers in a row.
///
/// ```
/// use kamni::{Budget, Row, SegmentOptions};
///
/// let row = Row::from_reader("-1\n3\n\n2\n-4\n".as_bytes());
/// let segment = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?.segments()[0].clone();
/// assert_eq!((segment.sum(), segment.first(), segment.last()), (5.into(), 1, 2));
/// assert_eq!(segment.lines(), Some(2..=4));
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
    ///
    /// ```
    /// let row = kamni::Row::from_list("-1, 3, -1, 2");
    /// let answer = kamni::segment(row, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.segments()[0].sum(), 4.into());
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn sum(&self) -> Number {
        self.sum
    }

    /// The index of its first number, from 0.
    ///
    /// ```
    /// let row = kamni::Row::from_list("-1, 3, -1, 2");
    /// let answer = kamni::segment(row, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.segments()[0].first(), 1);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn first(&self) -> u64 {
        self.first.index
    }

    /// The index of its last number. It is less than the first where a circular run wraps.
    ///
    /// ```
    /// let row = kamni::Row::from_list("-1, 3, -1, 2");
    /// let answer = kamni::segment(row, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.segments()[0].last(), 3);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn last(&self) -> u64 {
        self.last.index
    }

    /// The lines, from 1, of its first and last numbers, where the row came from a file or stream.
    /// The start is past the end where a circular run wraps.
    ///
    /// ```
    /// let row = kamni::Row::from_reader("-1\n3\n\n2".as_bytes());
    /// let answer = kamni::segment(row, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.segments()[0].lines(), Some(2..=4));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        Some(self.first.line?.get()..=self.last.line?.get())
    }

    /// The labels, such as dates, of its first and last numbers, where the row has labels.
    ///
    /// ```
    /// let row = kamni::Row::from_reader("Day,Profit\nMon,4\nTue,3".as_bytes()).label("1");
    /// let answer = kamni::segment(row, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.segments()[0].labels(), Some(("Mon", "Tue")));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn labels(&self) -> Option<(&str, &str)> {
        self.labels.as_deref().map(|[first, last]| (&**first, &**last))
    }
}
