//! Divide and conquer for the maximum subarray, in linear time.
//!
//! The best run of two neighbouring stretches lies in the left one, in the right one, or crosses the
//! border, and then it is the left's best suffix with the right's best prefix. A stretch's summary keeps
//! those, so two merge in constant time. Merging is associative, ties included: the answer does not
//! depend on where the row is cut.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::kernels::{Leaders, Level, TILE};
use super::{add, rescale_each};
use crate::base::error::Result;

/// A width of numbers, with its kernel if it has one.
pub(crate) trait Unit: Copy + Into<i128> {
    fn summary_in_lanes(_level: Level, _values: &[Self], _first: u64) -> Option<Summary> {
        None
    }
}

impl Unit for i32 {
    fn summary_in_lanes(level: Level, values: &[Self], first: u64) -> Option<Summary> {
        Some(Leaders::of_i32(level, values).summary(values, first))
    }
}

impl Unit for i64 {
    fn summary_in_lanes(level: Level, values: &[Self], first: u64) -> Option<Summary> {
        Some(Leaders::of_i64(level, values)?.summary(values, first))
    }
}

impl Unit for i128 {}

/// The numbers from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub sum: i128,
    pub first: u64,
    pub last: u64,
}

impl Run {
    /// The greater sum, then the earlier end, then the shorter run.
    fn or_better(self, other: Self) -> Self {
        std::cmp::max_by_key(self, other, |run| (run.sum, Reverse(run.last), run.first))
    }

    pub fn join(self, next: Self) -> Result<Self> {
        Ok(Self { sum: add(self.sum, next.sum)?, first: self.first, last: next.last })
    }
}

/// All that the rest of the row needs to know of a non-empty stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub whole: Run,
    pub prefix: Run,
    pub suffix: Run,
    pub best: Run,
}

impl Summary {
    pub fn single(value: i128, position: u64) -> Self {
        let run = Run { sum: value, first: position, last: position };
        Self { whole: run, prefix: run, suffix: run, best: run }
    }

    /// The summary of this stretch followed by `right`.
    pub fn merge(self, right: Self) -> Result<Self> {
        let crossing = self.suffix.join(right.prefix)?;
        Ok(Self {
            whole: self.whole.join(right.whole)?,
            prefix: self.prefix.or_better(self.whole.join(right.prefix)?),
            suffix: right.suffix.or_better(self.suffix.join(right.whole)?),
            best: self.best.or_better(crossing).or_better(right.best),
        })
    }

    /// The summary of `values`, which are not empty and start at position `first`.
    pub fn of<T: Unit>(values: &[T], first: u64) -> Result<Self> {
        if values.len() < TILE {
            return Self::scan(values, first);
        }
        if values.len() <= Leaders::LONGEST {
            return T::summary_in_lanes(Level::new(), values, first)
                .map_or_else(|| Self::scan(values, first), Ok);
        }
        let (left, right) = values.split_at(values.len() / 2);
        Self::of(left, first)?.merge(Self::of(right, first + left.len() as u64)?)
    }

    /// Merges one value at a time, with the steps that a single value makes needless left out.
    pub(super) fn scan<T: Copy + Into<i128>>(values: &[T], first: u64) -> Result<Self> {
        let Self { mut whole, mut prefix, mut suffix, mut best } = Self::single(values[0].into(), first);
        for (&value, position) in values[1..].iter().zip(first + 1..) {
            let next = Run { sum: value.into(), first: position, last: position };
            whole = whole.join(next)?;
            suffix = if suffix.sum > 0 { suffix.join(next)? } else { next };
            if whole.sum > prefix.sum {
                prefix = whole;
            }
            if suffix.sum > best.sum {
                best = suffix;
            }
        }
        Ok(Self { whole, prefix, suffix, best })
    }

    pub fn map(self, change: impl FnMut(Run) -> Run) -> Self {
        let [whole, prefix, suffix, best] = [self.whole, self.prefix, self.suffix, self.best].map(change);
        Self { whole, prefix, suffix, best }
    }

    pub fn rescaled(mut self, more_places: u8) -> Result<Self> {
        let runs = [&mut self.whole, &mut self.prefix, &mut self.suffix, &mut self.best];
        rescale_each(runs.map(|run| &mut run.sum), more_places).map(|()| self)
    }
}
