//! The textbook halving of a row, step by step, with Kamni's rule for ties.

use super::best_run::{Segment, best_run_watched};
use super::stored::StoredRow;
use super::summary::{Run, Summary};
use crate::budget::Meter;
use crate::error::Result;
use crate::input::{Number, Reading, Row};

/// A row of up to this many numbers shows every step; a longer one, the parts that hold the answer.
const LONGEST_WHOLE: usize = 16;
/// The most numbers that are widened at once.
const LONGEST_BUFFERED: u64 = 2048;

#[derive(Clone, Debug)]
pub(crate) struct Halving {
    /// Each number with its index, for a row that shows every step.
    pub values: Option<Vec<(u64, Number)>>,
    /// Halves come before their whole, so the last step is the whole row's.
    pub steps: Vec<Step>,
}

/// A run, by the indices that the user sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub sum: Number,
    pub first: u64,
    pub last: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
struct Gaps(Vec<(u64, u64)>);

impl Gaps {
    fn index(&self, position: u64) -> u64 {
        let earlier = &self.0[..self.0.partition_point(|&(start, _)| start <= position)];
        earlier.last().map_or(position, |&(start, index)| index + (position - start))
    }
}

pub(crate) fn explained_run(row: Row, meter: &Meter) -> Result<(Segment, Reading, Halving)> {
    let (mut stored, mut gaps, mut next_index) = (StoredRow::default(), Gaps::default(), 0);
    let (answer, reading) = best_run_watched(row, meter, |block| {
        for offset in 0..block.units.len() {
            let index = block.spot(offset).index;
            if index != next_index {
                gaps.0.push(((stored.len + offset) as u64, index));
            }
            next_index = index + 1;
        }
        stored.push(block);
        meter.fit(stored.bytes + (gaps.0.capacity() * size_of::<(u64, u64)>()) as u64)
    })?;
    let is_whole = stored.len <= LONGEST_WHOLE;
    let mut halver = Halver {
        units: stored.units(),
        scale: stored.scale,
        gaps: &gaps,
        followed: (!is_whole).then_some(&answer),
        steps: Vec::new(),
        meter,
    };
    halver.halve(0, stored.len as u64 - 1, 0)?;
    let indexed = |(position, units): (u64, Result<i128>)| {
        Ok((gaps.index(position), Number::new(units?, stored.scale)))
    };
    let values =
        is_whole.then(|| (0..).zip(stored.units()).map(indexed).collect::<Result<_>>()).transpose()?;
    let steps = halver.steps;
    Ok((answer, reading, Halving { values, steps }))
}

struct Halver<'a, Units> {
    /// The numbers not yet reached. The recursion meets them in order.
    units: Units,
    scale: u8,
    gaps: &'a Gaps,
    /// If set, only the parts that hold this run are recorded.
    followed: Option<&'a Segment>,
    steps: Vec<Step>,
    meter: &'a Meter,
}

impl<Units: Iterator<Item = Result<i128>>> Halver<'_, Units> {
    fn halve(&mut self, first: u64, last: u64, depth: u32) -> Result<Summary> {
        let holds =
            |run: &Segment| self.gaps.index(first) <= run.first() && run.last() <= self.gaps.index(last);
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
            let stretch = |run: Run| Stretch {
                sum: Number::new(run.sum, self.scale),
                first: self.gaps.index(run.first),
                last: self.gaps.index(run.last),
            };
            self.steps.push(Step {
                depth,
                part: stretch(merged.whole),
                candidates: [left.best, right.best, left.suffix.join(right.prefix)?].map(stretch),
                suffix: stretch(left.suffix),
                prefix: stretch(right.prefix),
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
