//! `segment`: the maximum subarray.

use super::answer::{Answer, Sealed};
use crate::budget::{Budget, Meter};
use crate::error::Error;
use crate::input::{Reading, Row};
use crate::report::{self, Document, Language, say};
use crate::rows::{self, Segment};

/// Which run to look for. The default is the non-empty run with the greatest sum. [`segment`] has an
/// example.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SegmentOptions {}

/// The runs that were found. [`segment`] has an example.
#[derive(Clone, Debug)]
pub struct SegmentAnswer {
    segments: Vec<Segment>,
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
    let SegmentOptions {} = options;
    let (best, reading) = rows::best_run(row, &Meter::new(budget))?;
    Ok(SegmentAnswer { segments: vec![best], reading })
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
        report::segments::document(&self.segments, self.reading.count, language)
    }

    fn to_json(&self) -> String {
        report::segments::json(&self.segments, self.reading.count)
    }

    fn notes(&self, language: Language) -> Vec<String> {
        self.reading.notes.iter().map(|note| say(language, note)).collect()
    }
}
