//! `segment`: the maximum subarray.

mod halving_wording;
pub(crate) mod options;
mod outline;
mod plot;
pub(crate) mod range_queries;
mod range_tree;
mod run_table;
pub(crate) mod runs;
mod wording;

use self::options::SegmentOptions;
use self::outline::Outline;
use self::plot::Shown;
use self::runs::{Question, Runs, Segment};
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::base::number::Number;
use crate::document::answer::{Answer, Sealed};
use crate::document::{Document, Language, json, say};
use crate::input::{Block, Row};

/// The runs that were found. [`segment`] has an example.
#[derive(Clone, Debug)]
pub struct SegmentAnswer {
    pub(crate) question: Question,
    pub(crate) runs: Runs,
    pub(crate) outline: Option<Outline>,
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
    let mut outline = Outline::default();
    let mut draw = |block: &Block| {
        outline.add(block);
        Ok(())
    };
    let runs =
        runs::find_runs(row, &options.question, &Meter::new(budget), options.plot.then_some(&mut draw))?;
    Ok(SegmentAnswer { question: options.question.clone(), runs, outline: options.plot.then_some(outline) })
}

impl SegmentAnswer {
    /// The runs. The default options give exactly one.
    pub fn segments(&self) -> &[Segment] {
        &self.runs.segments
    }

    /// The sum of the runs that [`SegmentOptions::runs`] asked for, unless the row has no room for them.
    pub fn total(&self) -> Option<Number> {
        self.runs.total
    }

    /// The row with its runs marked, as an SVG picture, if [`SegmentOptions::plot`] asked for it.
    pub fn to_svg(&self, language: Language) -> Option<String> {
        self.plot(plot::USUAL_WIDTH, language)
    }

    pub(crate) fn plot(&self, width: usize, language: Language) -> Option<String> {
        let shown = if self.question.changes { Shown::Levels } else { Shown::Numbers };
        Some(plot::picture(self.outline.as_ref()?, self.segments(), shown, width, language))
    }
}

impl Sealed for SegmentAnswer {}

impl Answer for SegmentAnswer {
    fn document(&self, language: Language) -> Document {
        let mut document = wording::document(&self.runs, &self.question, language);
        if let Some(halving) = &self.runs.halving {
            halving_wording::add(&mut document, halving, &self.question, language);
        }
        document
    }

    fn to_json(&self) -> String {
        json::with_notes(wording::json(&self.runs, &self.question), &self.notes(Language::English))
    }

    fn notes(&self, language: Language) -> Vec<String> {
        let reading = &self.runs.reading;
        let order =
            (self.question.changes && reading.is_newest_first).then(|| msg!("input-note-newest-first"));
        reading.notes.iter().chain(&order).map(|note| say(language, note)).collect()
    }
}
