//! `segment`: the maximum subarray.

use super::answer::{Answer, Sealed};
use crate::budget::{Budget, Meter};
use crate::error::Error;
use crate::input::{Reading, Row};
use crate::report::{self, Document, Language, say};
use crate::rows::{self, Halving, Segment};

/// Which run to look for. The default is the non-empty run with the greatest sum. [`segment`] has an
/// example.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SegmentOptions {
    explain: bool,
}

impl SegmentOptions {
    /// Sets whether to add the halving to the document and the JSON. It is about a page long for any
    /// row, but the row is then held in memory.
    ///
    /// ```
    /// use kamni::{Answer, Budget, Row, SegmentOptions};
    ///
    /// let options = SegmentOptions::default().explain(true);
    /// let answer = kamni::segment(Row::from_integers(&[13, -3]), &options, &Budget::default())?;
    /// assert!(answer.to_json().contains(r#""crossing":{"sum":10,"first":0,"last":1}"#));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    #[must_use]
    pub fn explain(mut self, explain: bool) -> Self {
        self.explain = explain;
        self
    }
}

/// The runs that were found. [`segment`] has an example.
#[derive(Clone, Debug)]
pub struct SegmentAnswer {
    segments: Vec<Segment>,
    halving: Option<Halving>,
    reading: Reading,
}

/// Finds the non-empty run with the greatest sum, in linear time and constant memory. Among equal sums
/// the earliest end wins, and then the shortest run.
///
/// ```
/// use kamni::{Budget, Row, SegmentOptions};
///
/// let row = Row::from_integers(&[-2, 1, -3, 4, -1, 2, 1, -5, 4]);
/// let answer = kamni::segment(row, &SegmentOptions::default(), &Budget::default())?;
/// let best = &answer.segments()[0];
/// assert_eq!((best.sum(), best.first(), best.last()), (6.into(), 3, 6));
/// # Ok::<(), kamni::Error>(())
/// ```
pub fn segment(row: Row<'_>, options: &SegmentOptions, budget: &Budget) -> Result<SegmentAnswer, Error> {
    let meter = Meter::new(budget);
    if options.explain {
        let (best, reading, halving) = rows::explained_run(row, &meter)?;
        return Ok(SegmentAnswer { segments: vec![best], halving: Some(halving), reading });
    }
    let (best, reading) = rows::best_run(row, &meter)?;
    Ok(SegmentAnswer { segments: vec![best], halving: None, reading })
}

impl SegmentAnswer {
    /// The runs. The default options give exactly one.
    pub fn segments(&self) -> &[Segment] {
        &self.segments
    }
}

impl Sealed for SegmentAnswer {}

impl Answer for SegmentAnswer {
    fn document(&self, language: Language) -> Document {
        let mut document = report::segments::document(&self.segments, self.reading.count, language);
        if let Some(halving) = &self.halving {
            report::halving::add(&mut document, halving, language);
        }
        document
    }

    fn to_json(&self) -> String {
        report::segments::json(&self.segments, self.reading.count, self.halving.as_ref())
    }

    fn notes(&self, language: Language) -> Vec<String> {
        self.reading.notes.iter().map(|note| say(language, note)).collect()
    }
}
