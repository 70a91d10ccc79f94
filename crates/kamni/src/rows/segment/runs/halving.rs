//! The textbook halving of a row, step by step, with Kamni's rule for ties.

use super::best_run::BestRun;
use super::{Finder, Found, Observer, Question, Runs, Segment, Terms, search};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::Number;
use crate::input::{Block, Row};
use crate::rows::stored::StoredRow;
use crate::rows::summary::{Run, Summary};

/// A row of up to this many numbers shows every step; a longer one, the parts that hold the answer.
const LONGEST_WHOLE: usize = 16;
/// The running sums that are shown on each side of a middle.
const FARTHEST_SHOWN: u64 = LONGEST_WHOLE as u64 / 2;
/// The most numbers that are widened at once.
const LONGEST_BUFFERED: u64 = 2048;

#[derive(Clone, Debug)]
pub(crate) struct Halving {
    /// Each number with its index, for a row that shows every step. A change has its later level's index.
    pub values: Option<Vec<(u64, Number)>>,
    /// Halves come before their whole, so the last step is the whole row's.
    pub steps: Vec<Step>,
    /// How many numbers are halved.
    pub count: u64,
    /// The step whose middle the answer crosses, unless the answer is a single number.
    pub origin: Option<usize>,
    /// For the origin, and for the whole of a short row.
    pub crossings: Vec<Crossing>,
}

/// How one step finds the best run across its middle.
#[derive(Clone, Debug)]
pub(crate) struct Crossing {
    pub step: usize,
    /// Leftwards and rightwards.
    pub sides: [Outward; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Outward {
    /// From the middle on: an index, its number, and the sum so far.
    pub sums: Vec<(u64, Number, Number)>,
    /// The half goes on past these.
    pub is_cut: bool,
}

/// A run, by the indices that the user sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Stretch {
    #[serde(serialize_with = "crate::document::json::exact")]
    pub sum: Number,
    pub first: u64,
    pub last: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Candidate {
    Left,
    Right,
    Crossing,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    /// How many halvings lead to this part.
    pub depth: u32,
    pub part: Stretch,
    /// The part's ends among the numbers that were kept.
    positions: (u64, u64),
    /// The best run of each half, and the best that crosses the middle, in the order of [`Candidate`].
    pub candidates: [Stretch; 3],
    /// The crossing run's pieces: the left half's best suffix and the right half's best prefix.
    pub suffix: Stretch,
    pub prefix: Stretch,
    pub chosen: Candidate,
}

impl Step {
    pub fn best(&self) -> Stretch {
        self.candidates[self.chosen as usize]
    }

    /// Whether the rule for ties made the choice.
    pub fn is_tied(&self) -> bool {
        self.candidates.iter().filter(|run| run.sum == self.best().sum).count() > 1
    }
}

/// A position among the numbers that were kept, and its index, after each gap of skipped values.
#[derive(Default)]
struct Gaps {
    restarts: Vec<(u64, u64)>,
    kept: u64,
    next_index: u64,
}

impl Gaps {
    fn note(&mut self, block: &Block) {
        for offset in 0..block.units.len() {
            let index = block.spot(offset).index;
            if index != self.next_index {
                self.restarts.push((self.kept, index));
            }
            (self.kept, self.next_index) = (self.kept + 1, index + 1);
        }
    }

    fn index(&self, position: u64) -> u64 {
        let earlier = &self.restarts[..self.restarts.partition_point(|&(start, _)| start <= position)];
        earlier.last().map_or(position, |&(start, index)| index + (position - start))
    }
}

/// Finds the best run, and keeps the row to halve it afterwards.
struct Keeper<'a> {
    best: BestRun,
    stored: &'a mut StoredRow<'static>,
}

impl Finder for Keeper<'_> {
    fn rescale(&mut self, more_places: u8) -> Result<()> {
        self.best.rescale(more_places)
    }

    fn take(&mut self, terms: Terms) -> Result<()> {
        self.best.merge(&terms)?;
        self.stored.push(terms.into_block());
        Ok(())
    }

    fn bytes(&self) -> u64 {
        self.stored.bytes
    }

    fn finish(self) -> Result<Vec<Found>> {
        self.best.finish()
    }
}

pub(super) fn explained_run(
    row: Row,
    question: &Question,
    meter: &Meter,
    mut observer: Observer,
) -> Result<Runs> {
    let (mut stored, mut gaps) = (StoredRow::default(), Gaps::default());
    let gap_bytes = |gaps: &Gaps| (gaps.restarts.capacity() * size_of::<(u64, u64)>()) as u64;
    let mut note_gaps = |block: &Block| {
        gaps.note(block);
        meter.fit(gap_bytes(&gaps))?;
        observer.as_mut().map_or(Ok(()), |observe| observe(block))
    };
    let keeper = Keeper { best: BestRun::default(), stored: &mut stored };
    let mut runs = search(keeper, row, question, meter, Some(&mut note_gaps))?;
    meter.fit(stored.bytes + gap_bytes(&gaps))?;
    let Some(answer) = runs.segments.first() else { return Ok(runs) };
    let is_whole = stored.len <= question.longest_whole.unwrap_or(LONGEST_WHOLE);
    let mut halver = Halver {
        units: stored.units(),
        scale: stored.scale,
        question,
        gaps: &gaps,
        followed: (!is_whole).then_some(answer),
        steps: Vec::new(),
        meter,
    };
    halver.halve(0, stored.len as u64 - 1, 0)?;
    let indexed = |(position, units): (u64, Result<i128>)| halver.indexed(position, units?);
    let values =
        is_whole.then(|| (0..).zip(stored.units()).map(indexed).collect::<Result<_>>()).transpose()?;
    let (steps, whole) = (&halver.steps, halver.steps.len().checked_sub(1));
    let origin = steps.iter().position(|step| {
        step.chosen == Candidate::Crossing && Some(step.best()) == steps.last().map(Step::best)
    });
    let mut shown = Vec::from_iter(origin.or(whole.filter(|_| !is_whole).map(|_| 0)));
    shown.extend(whole.filter(|_| is_whole && whole != origin));
    let crossings = shown.into_iter().map(|step| halver.crossing(step, &stored)).collect::<Result<_>>()?;
    runs.halving = Some(Halving { values, steps: halver.steps, count: stored.len as u64, origin, crossings });
    Ok(runs)
}

struct Halver<'a, Units> {
    /// The numbers not yet reached. The recursion meets them in order.
    units: Units,
    scale: u8,
    question: &'a Question,
    gaps: &'a Gaps,
    /// If set, only the parts that hold this run are recorded.
    followed: Option<&'a Segment>,
    steps: Vec<Step>,
    meter: &'a Meter,
}

impl<Units: Iterator<Item = Result<i128>>> Halver<'_, Units> {
    /// The indices of the numbers, or of the levels, at the ends of a run of terms.
    fn indices(&self, first: u64, last: u64) -> (u64, u64) {
        (self.gaps.index(first), self.gaps.index(last + u64::from(self.question.changes)))
    }

    fn stretch(&self, run: Run) -> Result<Stretch> {
        let (first, last) = self.indices(run.first, run.last);
        Ok(Stretch { sum: self.question.true_sum(run.sum, self.scale)?, first, last })
    }

    fn indexed(&self, position: u64, units: i128) -> Result<(u64, Number)> {
        let single = self.stretch(Summary::single(units, position).whole)?;
        Ok((single.last, single.sum))
    }

    fn crossing(&self, step: usize, stored: &StoredRow) -> Result<Crossing> {
        let (first, last) = self.steps[step].positions;
        let right = first.midpoint(last) + 1;
        let (from, to) =
            (first.max(right.saturating_sub(FARTHEST_SHOWN)), last.min(right + FARTHEST_SHOWN - 1));
        let near = (from..=to).zip(stored.units().skip(from as usize));
        let mut leftwards =
            near.map(|(position, units)| Ok((position, units?))).collect::<Result<Vec<_>>>()?;
        let rightwards = leftwards.split_off((right - from) as usize);
        leftwards.reverse();
        let outward = |numbers: Vec<(u64, i128)>, is_cut| {
            let mut sum = 0;
            let add_next = |(position, units)| {
                sum = crate::rows::add(sum, units)?;
                let (index, number) = self.indexed(position, units)?;
                Ok((index, number, self.question.true_sum(sum, self.scale)?))
            };
            numbers.into_iter().map(add_next).collect::<Result<_>>().map(|sums| Outward { sums, is_cut })
        };
        Ok(Crossing { step, sides: [outward(leftwards, first < from)?, outward(rightwards, to < last)?] })
    }

    fn halve(&mut self, first: u64, last: u64, depth: u32) -> Result<Summary> {
        let (from, to) = self.indices(first, last);
        let holds = |run: &Segment| from <= run.first() && run.last() <= to;
        let is_recorded = first < last && self.followed.is_none_or(holds);
        let length = last - first + 1;
        if !is_recorded && length <= LONGEST_BUFFERED {
            self.meter.spend(length)?;
            let units = self.units.by_ref().take(length as usize).collect::<Result<Vec<_>>>()?;
            return Summary::of(&units, first);
        }
        let middle = first.midpoint(last);
        let (left, right) = (self.halve(first, middle, depth + 1)?, self.halve(middle + 1, last, depth + 1)?);
        let merged = left.merge(right)?;
        if is_recorded {
            let crossing = left.suffix.join(right.prefix)?;
            self.steps.push(Step {
                depth,
                part: self.stretch(merged.whole)?,
                positions: (first, last),
                candidates: [self.stretch(left.best)?, self.stretch(right.best)?, self.stretch(crossing)?],
                suffix: self.stretch(left.suffix)?,
                prefix: self.stretch(right.prefix)?,
                chosen: match merged.best {
                    best if best == left.best => Candidate::Left,
                    best if best == right.best => Candidate::Right,
                    _ => Candidate::Crossing,
                },
            });
        }
        Ok(merged)
    }
}
