//! Finds where the leading sums begin and end, by rescanning only the stretches that hold them.

use super::lanes::STRETCH;
use super::leaders::{Leader, Leaders};
use crate::rows::summary::{Run, Summary};

impl Leaders {
    /// The summary of the `values` that gave these leaders, which start at position `first`.
    pub fn summary<T: Copy + Into<i64>>(&self, values: &[T], first: u64) -> Summary {
        let run = |sum: i64, start: usize, end: usize| Run {
            sum: sum.into(),
            first: first + start as u64,
            last: first + end as u64,
        };
        let (best_start, best_end) = self.best_ends(values);
        Summary {
            whole: run(self.total, 0, values.len() - 1),
            prefix: run(self.high.sum, 0, self.high.first_reached(values)),
            suffix: run(self.total - self.low.sum, self.low.last_left(values), values.len() - 1),
            best: run(self.best.0.sum, best_start, best_end),
        }
    }

    fn best_ends<T: Copy + Into<i64>>(&self, values: &[T]) -> (usize, usize) {
        let (best, low) = self.best;
        let (mut sum, mut start) = (best.base - low.sum, None);
        for (offset, value) in best.values(values) {
            if sum <= 0 {
                (sum, start) = (0, Some(offset));
            }
            sum += value;
            if sum == best.sum {
                return (start.unwrap_or_else(|| low.last_left(values)), offset);
            }
        }
        unreachable!("the best run ends in its stretch")
    }
}

impl Leader {
    fn values<T: Copy + Into<i64>>(self, values: &[T]) -> impl Iterator<Item = (usize, i64)> {
        let start = self.stretch * STRETCH;
        (start..).zip(values[start..].iter().take(STRETCH).map(|&value| value.into()))
    }

    /// The first value that brings the total to this sum.
    fn first_reached<T: Copy + Into<i64>>(self, values: &[T]) -> usize {
        let mut total = self.base;
        let found = self.values(values).find(|&(_, value)| {
            total += value;
            total == self.sum
        });
        found.expect("the prefix ends in its stretch").0
    }

    /// The last value before which the total is this sum.
    fn last_left<T: Copy + Into<i64>>(self, values: &[T]) -> usize {
        let (mut total, mut found) = (self.base, None);
        for (offset, value) in self.values(values) {
            if total == self.sum {
                found = Some(offset);
            }
            total += value;
        }
        found.expect("the suffix begins in its stretch")
    }
}
