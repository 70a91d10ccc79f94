//! The questions that `segment` answers. Each has a [`Finder`], which sees the row once, block by block,
//! and always looks for great sums: `terms` turns the other questions into that one.

mod best_run;
#[cfg(test)]
mod brute_force;
mod circular;
mod constrained;
#[cfg(test)]
mod float_tests;
pub(crate) mod halving;
mod mark;
mod maximal;
mod part;
mod question;
mod segment;
mod several;
mod starts;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use mark::Mark;
pub(crate) use part::Part;
pub(crate) use question::Question;
pub use question::Ties;
pub use segment::Segment;
pub(super) use terms::Terms;

use self::best_run::BestRun;
use self::halving::{Halving, explained_run};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::Number;
use crate::input::{Block, Reading, Row};
use crate::rows::rescale_each;

/// Sees each block as it was read, before any sign is turned or difference taken.
pub(crate) type Observer<'a> = Option<&'a mut dyn FnMut(&Block) -> Result<()>>;

#[derive(Clone, Debug)]
pub(crate) struct Runs {
    pub segments: Vec<Segment>,
    /// Of a set number of runs, where there is a way to choose them.
    pub total: Option<Number>,
    pub halving: Option<Halving>,
    pub reading: Reading,
}

/// A run of terms, its sum in units of the latest block.
pub(super) struct Found {
    pub sum: i128,
    pub first: Mark,
    pub last: Mark,
    pub length: u64,
}

pub(super) trait Finder {
    /// Makes every sum that it holds finer, ahead of a block with more decimal places.
    fn rescale(&mut self, more_places: u8) -> Result<()>;

    fn take(&mut self, terms: Terms) -> Result<()>;

    /// The memory that grows with the row, labels aside.
    fn bytes(&self) -> u64 {
        0
    }

    fn finish(self) -> Result<Vec<Found>>;
}

pub(crate) fn find_runs(row: Row, question: &Question, meter: &Meter, observer: Observer) -> Result<Runs> {
    question.check()?;
    let mut runs = if question.explain {
        explained_run(row, question, meter, observer)
    } else if question.circular {
        search(circular::Circular::default(), row, question, meter, observer)
    } else if question.runs.is_some() {
        search(several::Several::new(question, meter), row, question, meter, observer)
    } else if question.lists_runs() {
        search(maximal::Maximal::new(question.top), row, question, meter, observer)
    } else if question.is_constrained() {
        search(constrained::Constrained::new(question), row, question, meter, observer)
    } else {
        search(BestRun::default(), row, question, meter, observer)
    }?;
    if question.allow_empty {
        let zero = Number::default();
        runs.segments.retain(|run| if question.least { run.sum() < zero } else { run.sum() > zero });
    }
    runs.reading.notes.extend(question.note());
    Ok(runs)
}

/// The one place where a row is read for `segment`.
pub(super) fn search(
    mut finder: impl Finder,
    row: Row,
    question: &Question,
    meter: &Meter,
    mut observer: Observer,
) -> Result<Runs> {
    let (mut source, mut scale) = (terms::Source::new(question), 0);
    let reading = row.read(meter, &mut |block| {
        observer.as_mut().map_or(Ok(()), |observe| observe(&block))?;
        let more_places = block.scale - scale;
        scale = block.scale;
        if more_places > 0 {
            finder.rescale(more_places)?;
        }
        if let Some(terms) = source.terms(block, more_places)? {
            finder.take(terms)?;
        }
        meter.fit(finder.bytes() + source.labels.bytes())
    })?;
    let segment =
        |run: Found| Ok(Segment::new(question.true_sum(run.sum, scale)?, &run.first, &run.last, run.length));
    let found = finder.finish()?;
    let has_total = question.runs.is_some() && (question.allow_empty || !found.is_empty());
    let total =
        has_total.then(|| question.true_sum(found.iter().map(|run| run.sum).sum(), scale)).transpose()?;
    let segments = found.into_iter().map(segment).collect::<Result<_>>()?;
    Ok(Runs { segments, total, halving: None, reading })
}

fn bytes_of<T>(count: usize) -> u64 {
    count as u64 * size_of::<T>() as u64
}
