//! `segment`: the maximum subarray.

use super::answer::{Answer, Sealed};
use super::segment_options::SegmentOptions;
use crate::budget::{Budget, Meter};
use crate::error::Error;
use crate::input::Row;
use crate::report::{self, Document, Language, say};
use crate::rows::{self, Question, Runs, Segment};

/// The runs that were found. [`segment`] has an example.
#[derive(Clone, Debug)]
pub struct SegmentAnswer {
    question: Question,
    runs: Runs,
}

/// Finds the non-empty run with the greatest sum, in linear time and constant memory. Among equal sums
/// the earliest end wins, and then the shortest run. [`SegmentOptions`] asks other questions.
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
    let runs = rows::find_runs(row, &options.question, &Meter::new(budget), None)?;
    Ok(SegmentAnswer { question: options.question.clone(), runs })
}

impl SegmentAnswer {
    /// The runs. The default options give exactly one.
    pub fn segments(&self) -> &[Segment] {
        &self.runs.segments
    }
}

impl Sealed for SegmentAnswer {}

impl Answer for SegmentAnswer {
    fn document(&self, language: Language) -> Document {
        let mut document = report::segments::document(&self.runs, &self.question, language);
        if let Some(halving) = &self.runs.halving {
            report::halving::add(&mut document, halving, &self.question, language);
        }
        document
    }

    fn to_json(&self) -> String {
        report::segments::json(&self.runs)
    }

    fn notes(&self, language: Language) -> Vec<String> {
        self.runs.reading.notes.iter().map(|note| say(language, note)).collect()
    }
}
