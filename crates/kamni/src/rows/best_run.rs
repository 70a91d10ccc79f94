//! The best run of a row that streams past, in constant memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::summary::Summary;
use crate::budget::Meter;
use crate::error::Result;
use crate::input::{Block, Number, Reading, Row, Spot, with_units};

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
    /// How many numbers it holds, skipped values left out.
    pub(crate) count: u64,
}

impl Segment {
    /// The sum of its numbers.
    pub fn sum(&self) -> Number {
        self.sum
    }

    /// The index of its first number, from 0.
    pub fn first(&self) -> u64 {
        self.first.index
    }

    /// The index of its last number.
    pub fn last(&self) -> u64 {
        self.last.index
    }

    /// The lines, from 1, of its first and last numbers, where the row came from a file or stream.
    pub fn lines(&self) -> Option<RangeInclusive<u64>> {
        Some(self.first.line?.get()..=self.last.line?.get())
    }
}

pub(crate) fn best_run(row: Row, meter: &Meter) -> Result<(Segment, Reading)> {
    best_run_watched(row, meter, |_| Ok(()))
}

/// Passes each block on to `watch`.
pub(super) fn best_run_watched(
    row: Row,
    meter: &Meter,
    mut watch: impl FnMut(Block) -> Result<()>,
) -> Result<(Segment, Reading)> {
    let mut so_far: Option<Summary> = None;
    let mut scale = 0;
    // Where the few numbers stood that can still begin or end the best run.
    let mut spots = BTreeMap::new();
    let reading = row.read(meter, &mut |block| {
        let start = so_far.map_or(0, |summary| summary.whole.last + 1);
        let mut summary = with_units!(&block.units, units => Summary::of(units, start))?;
        if let Some(earlier) = so_far {
            summary = earlier.rescaled(block.scale - scale)?.merge(summary)?;
        }
        let ends = [summary.best.first, summary.best.last, summary.suffix.first];
        spots.retain(|position, _| ends.contains(position));
        for position in ends.into_iter().filter(|&position| position >= start) {
            spots.insert(position, block.spot((position - start) as usize));
        }
        (so_far, scale) = (Some(summary), block.scale);
        watch(block)
    })?;
    let best = so_far.expect("a row that was read has a block").best;
    let (first, last, count) = (spots[&best.first], spots[&best.last], best.last - best.first + 1);
    Ok((Segment { sum: Number::new(best.sum, scale), first, last, count }, reading))
}
