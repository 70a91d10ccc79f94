//! Finds where the leading sums begin and end, by rescanning only the stretches that hold them.

use num_traits::PrimInt;

use super::lanes::STRETCH;
use super::leaders::{Leader, Leaders};
use crate::rows::summary::{Run, Summary};

impl Leaders {
    /// The summary of the `values` that gave these leaders, which start at position `first`.
    pub fn summary<T: Copy + Into<i64>>(&self, values: &[T], first: u64) -> Summary {
        let stretch =
            |number: usize| values[number * STRETCH..].iter().take(STRETCH).map(|&value| value.into());
        self.summary_by_stretch(values.len(), first, stretch)
    }
}

impl<W: PrimInt + Into<i128>> Leaders<W> {
    /// The same for `count` values, where `stretch` gives those of the stretch with a number.
    pub(super) fn summary_by_stretch<I: Iterator<Item = W>>(
        &self,
        count: usize,
        first: u64,
        stretch: impl Fn(usize) -> I,
    ) -> Summary {
        let run = |sum: W, start: usize, end: usize| Run {
            sum: sum.into(),
            first: first + start as u64,
            last: first + end as u64,
        };
        let (best_start, best_end) = self.best_ends(&stretch);
        Summary {
            whole: run(self.total, 0, count - 1),
            prefix: run(self.high.sum, 0, self.high.first_reached(&stretch)),
            suffix: run(self.total - self.low.sum, self.low.last_left(&stretch), count - 1),
            best: run(self.best.0.sum, best_start, best_end),
        }
    }

    fn best_ends<I: Iterator<Item = W>>(&self, stretch: &impl Fn(usize) -> I) -> (usize, usize) {
        let (best, low) = self.best;
        let (mut sum, mut start) = (best.base - low.sum, None);
        for (offset, value) in best.values(stretch) {
            if sum <= W::zero() {
                (sum, start) = (W::zero(), Some(offset));
            }
            sum = sum + value;
            if sum == best.sum {
                return (start.unwrap_or_else(|| low.last_left(stretch)), offset);
            }
        }
        unreachable!("the best run ends in its stretch")
    }
}

impl<W: PrimInt> Leader<W> {
    fn values<I: Iterator<Item = W>>(
        self,
        stretch: &impl Fn(usize) -> I,
    ) -> impl Iterator<Item = (usize, W)> {
        (self.stretch * STRETCH..).zip(stretch(self.stretch))
    }

    /// The first value that brings the total to this sum.
    fn first_reached<I: Iterator<Item = W>>(self, stretch: &impl Fn(usize) -> I) -> usize {
        let mut total = self.base;
        let found = self.values(stretch).find(|&(_, value)| {
            total = total + value;
            total == self.sum
        });
        found.expect("the prefix ends in its stretch").0
    }

    /// The last value before which the total is this sum.
    fn last_left<I: Iterator<Item = W>>(self, stretch: &impl Fn(usize) -> I) -> usize {
        let (mut total, mut found) = (self.base, None);
        for (offset, value) in self.values(stretch) {
            if total == self.sum {
                found = Some(offset);
            }
            total = total + value;
        }
        found.expect("the suffix begins in its stretch")
    }
}
