//! The best run of a row whose parts are read apart, even on different machines, and then joined.

use serde::{Deserialize, Serialize};

use super::terms::Source;
use super::{Mark, Question, Runs, Segment};
use crate::base::budget::{Meter, Progress};
use crate::base::error::Result;
use crate::base::number::MOST_PLACES;
use crate::input::{Block, Converter, Feed, Missing, Piece, Present, Spot, Tally, with_floats, with_units};
use crate::rows::kernels::{Columns, FloatTerms, Level};
use crate::rows::summary::{Run, Summary};
use crate::rows::{rescale_each, subtract};

/// So many that finding the ends of their runs takes little of the time.
const FLOATS_AT_ONCE: usize = 1 << 20;

/// All that the rest of a row needs to know of one part, which may be empty. Joining is associative.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Part {
    tally: Tally,
    numbers: Option<Numbers>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Numbers {
    count: u64,
    scale: u8,
    /// The first and the last number, each with its index.
    ends: [(i128, u64); 2],
    /// The same runs twice: by the positions of their terms, which give lengths, and by indices, which count
    /// skipped values too. Both orders agree, so both merges choose alike. A lone level has no terms.
    runs: Option<[Summary; 2]>,
}

impl Part {
    pub fn read(feed: Feed, missing: Missing, question: &Question, meter: &Meter) -> Result<Self> {
        let part = Self::read_below(None, Level::new(), feed, missing, question, meter)?;
        Ok(part.expect("only a bound is given up at"))
    }

    /// With a `bound`, gives up at floats that come near it or are too large for the lanes.
    pub fn read_below(
        bound: Option<f64>,
        level: Level,
        mut feed: Feed,
        missing: Missing,
        question: &Question,
        meter: &Meter,
    ) -> Result<Option<Self>> {
        let (mut whole, shift, &Question { least, changes, .. }) = (Self::default(), feed.shift, question);
        let converter = Converter::new(shift);
        let lanes_bound = converter.bound().min(bound.unwrap_or(f64::INFINITY));
        let terms = FloatTerms { level, converter, bound: lanes_bound, least, changes };
        let plainly = |piece: &Piece| Self::of_piece(piece, shift, missing, question, meter);
        while let Some(piece) = feed.next()? {
            let Piece::Floats(floats) = &piece else {
                whole = whole.join(plainly(&piece)?, question)?;
                continue;
            };
            for some in floats.chunks(FLOATS_AT_ONCE) {
                let part = match with_floats!(&some, floats => Self::of_floats(floats, missing, &terms)) {
                    Some(part) => part,
                    None if bound.is_some() => return Ok(None),
                    None => plainly(&Piece::Floats(some))?,
                };
                whole = whole.join(part, question)?;
                meter.report(Progress::Numbers(whole.tally.seen))?;
                if whole.tally.is_refused(missing) {
                    return Ok(Some(whole));
                }
            }
        }
        Ok(Some(whole))
    }

    fn of_piece(
        piece: &Piece,
        shift: i32,
        missing: Missing,
        question: &Question,
        meter: &Meter,
    ) -> Result<Self> {
        let mut numbers = None;
        let tally = Tally::read(piece, shift, missing, meter, &mut |block| {
            numbers = Numbers::join_any(numbers, Some(Numbers::of(block, question)?), question)?;
            Ok(())
        })?;
        Ok(Self { tally, numbers })
    }

    /// Gives `None` where a float is too large for the lanes.
    fn of_floats<T: Columns>(floats: &[T], missing: Missing, terms: &FloatTerms) -> Option<Self> {
        let summarised = |present| Some((terms.summary(&present)?, present));
        let ((summary, rounded), present) = summarised(Present::all(floats))
            .or_else(|| summarised(Present::without_gaps(terms.level, floats, missing != Missing::Zero)))?;
        let index = |position: u64| present.offset(position as usize) as u64;
        let end = |position: usize| {
            (terms.converter.units(terms.level, &[present.floats[position]]).0[0], index(position as u64))
        };
        let by_index = |Run { sum, first, last }| Run {
            sum,
            first: index(first),
            last: index(last + u64::from(terms.changes)),
        };
        let numbers = present.floats.len().checked_sub(1).map(|last| Numbers {
            count: present.floats.len() as u64,
            scale: MOST_PLACES,
            ends: [0, last].map(end),
            runs: summary.map(|by_position| [by_position, by_position.map(by_index)]),
        });
        Some(Self { tally: Tally::of_floats(&present, rounded), numbers })
    }

    pub fn join(self, next: Self, question: &Question) -> Result<Self> {
        let later = next.numbers.map(|numbers| numbers.with_indices_from(self.tally.seen));
        let numbers = Numbers::join_any(self.numbers, later, question)?;
        Ok(Self { tally: self.tally.join(next.tally), numbers })
    }

    /// The answer, where this part is the whole row.
    pub fn finish(self, missing: Missing, question: &Question, meter: &Meter) -> Result<Runs> {
        let reading = self.tally.finish(missing, meter)?;
        let mut segments = Vec::new();
        if let Some(Numbers { scale, runs: Some([by_position, by_index]), .. }) = self.numbers {
            let (Run { sum, first, last }, positions) = (by_index.best, by_position.best);
            let [first, last] = [first, last].map(|index| Mark::unlabelled(Spot { index, line: None }));
            if sum > 0 || !question.allow_empty {
                let length = positions.last - positions.first + 1;
                segments.push(Segment::new(question.true_sum(sum, scale)?, &first, &last, length));
            }
        }
        Ok(Runs { segments, total: None, halving: None, reading })
    }
}

impl Numbers {
    fn of(block: Block, question: &Question) -> Result<Self> {
        let (count, scale) = (block.units.len(), block.scale);
        let ends = [0, count - 1].map(|offset| (block.units.get(offset), block.spot(offset).index));
        let mut runs = None;
        if let Some(terms) = Source::new(question).terms(block, 0)? {
            let by_position = with_units!(terms.units(), units => Summary::of(units, 0))?;
            let by_index = by_position.map(|Run { sum, first, last }| Run {
                sum,
                first: terms.opening(first).spot.index,
                last: terms.closing(last).spot.index,
            });
            runs = Some([by_position, by_index]);
        }
        Ok(Self { count: count as u64, scale, ends, runs })
    }

    fn with_indices_from(mut self, start: u64) -> Self {
        self.ends = self.ends.map(|(units, index)| (units, start + index));
        self.runs = self.runs.map(|[by_position, by_index]| [by_position, moved(by_index, start)]);
        self
    }

    fn at_scale(mut self, scale: u8) -> Result<Self> {
        let more_places = scale - std::mem::replace(&mut self.scale, scale);
        rescale_each(self.ends.iter_mut().map(|(units, _)| units), more_places)?;
        for summary in self.runs.iter_mut().flatten() {
            *summary = summary.rescaled(more_places)?;
        }
        Ok(self)
    }

    fn join_any(left: Option<Self>, right: Option<Self>, question: &Question) -> Result<Option<Self>> {
        let Some((left, right)) = left.zip(right) else { return Ok(left.or(right)) };
        let scale = left.scale.max(right.scale);
        let (left, right) = (left.at_scale(scale)?, right.at_scale(scale)?);
        let mut runs = left.runs;
        if question.changes {
            let ((from, first), (to, last)) = (left.ends[1], right.ends[0]);
            let sum = if question.least { subtract(from, to) } else { subtract(to, from) }?;
            let across = Summary::single(sum, left.count - 1);
            runs = merge(runs, Some([across, across.map(|_| Run { sum, first, last })]))?;
        }
        let later = right.runs.map(|[by_position, by_index]| [moved(by_position, left.count), by_index]);
        let (count, ends) = (left.count + right.count, [left.ends[0], right.ends[1]]);
        Ok(Some(Self { count, scale, ends, runs: merge(runs, later)? }))
    }
}

fn moved(summary: Summary, by: u64) -> Summary {
    summary.map(|Run { sum, first, last }| Run { sum, first: first + by, last: last + by })
}

fn merge(left: Option<[Summary; 2]>, right: Option<[Summary; 2]>) -> Result<Option<[Summary; 2]>> {
    let Some((left, right)) = left.zip(right) else { return Ok(left.or(right)) };
    Ok(Some([left[0].merge(right[0])?, left[1].merge(right[1])?]))
}
