//! What the Python package needs beyond the public face: rows in pieces and in parts.

use fearless_simd::Level;

use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::document::{Language, json, say};
pub use crate::input::{Feed, Floats, Piece, Stopped, Value, exact_number};
use crate::input::{Missing, Row, UNDERFLOW_BOUND};
use crate::rows::scoring::RowAnswer;
use crate::rows::segment::SegmentAnswer;
use crate::rows::segment::options::SegmentOptions;
use crate::rows::segment::range_queries::RangeQueries;
use crate::rows::segment::runs::Part;

/// A row that is handed over in pieces.
pub fn fed_row(feed: Feed<'_>) -> Row<'_> {
    Row::from_feed(feed)
}

/// Whether reading a row of floats cost any of them most of its digits.
#[derive(Clone, Copy, Debug)]
pub struct Rounding(bool);

impl Rounding {
    /// Refuses results that are all as small as the floats that were rounded.
    pub fn check(self, results: impl IntoIterator<Item = Number>) -> Result<(), Error> {
        if self.0 && results.into_iter().all(|result| result.to_f64().abs() < UNDERFLOW_BOUND) {
            return Err(Error::limit(msg!("feed-too-wide")).hint(msg!("feed-hint-too-wide")));
        }
        Ok(())
    }
}

/// [`Rounding::check`] on the runs' sums.
pub fn check_segment_precision(answer: &SegmentAnswer) -> Result<(), Error> {
    let has_no_fit = answer.segments().is_empty() && answer.question.is_constrained();
    if has_no_fit && !answer.question.allow_empty {
        return Ok(());
    }
    Rounding(answer.runs.reading.is_rounded).check(answer.segments().iter().map(|run| run.sum()))
}

/// [`Rounding::check`] on the margin.
pub fn check_row_precision(answer: &RowAnswer) -> Result<(), Error> {
    Rounding(answer.reading.is_rounded).check([answer.margin()])
}

/// As [`RangeQueries::new`], with the notes on reading the row.
pub fn noted_ranges(
    row: Row,
    language: Language,
    budget: &Budget,
) -> Result<(RangeQueries, Vec<String>, Rounding), Error> {
    let (ranges, reading) = RangeQueries::read(row, budget)?;
    Ok((ranges, reading.notes.iter().map(|note| say(language, note)).collect(), Rounding(reading.is_rounded)))
}

/// `segment` on a row in parts. It heeds only `min`, `changes` and `allow_empty`. A part's summary is a short
/// text, which only the same release can read.
#[derive(Debug)]
pub struct PartitionedSegment {
    /// The same for every part.
    pub options: SegmentOptions,
    /// The same for every part.
    pub missing: Missing,
}

impl PartitionedSegment {
    /// The summary of one part.
    pub fn summarise(&self, part: Feed, budget: &Budget) -> Result<String, Error> {
        Ok(json::to_string(&Part::read(part, self.missing, &self.options.question, &Meter::new(budget))?))
    }

    /// The summary of neighbouring parts together.
    pub fn join(&self, summaries: &[String]) -> Result<String, Error> {
        Ok(json::to_string(&self.joined(summaries)?))
    }

    /// The answer for the row of these parts.
    pub fn finish(&self, summaries: &[String]) -> Result<SegmentAnswer, Error> {
        self.answer(self.joined(summaries)?)
    }

    /// The answer for a row of one part. With floats, this is many times faster than [`crate::segment`]. With a
    /// `bound`, there is none where a float reaches it, and there may be none where all are smaller.
    pub fn solve(
        &self,
        row: Feed,
        bound: Option<f64>,
        budget: &Budget,
    ) -> Result<Option<SegmentAnswer>, Error> {
        let (question, meter) = (&self.options.question, Meter::new(budget));
        let whole = Part::read_below(bound, Level::new(), row, self.missing, question, &meter)?;
        whole.map(|whole| self.answer(whole)).transpose()
    }

    fn answer(&self, whole: Part) -> Result<SegmentAnswer, Error> {
        let (question, meter) = (self.options.question.clone(), Meter::new(&Budget::default()));
        let runs = whole.finish(self.missing, &question, &meter)?;
        let answer = SegmentAnswer { question, runs, outline: None };
        check_segment_precision(&answer).map(|()| answer)
    }

    fn joined(&self, summaries: &[String]) -> Result<Part, Error> {
        summaries.iter().try_fold(Part::default(), |whole, summary| {
            let part =
                serde_json::from_str(summary).map_err(|_| Error::bad_input(msg!("feed-other-release")))?;
            whole.join(part, &self.options.question)
        })
    }
}
