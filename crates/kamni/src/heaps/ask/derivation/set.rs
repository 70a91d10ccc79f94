//! Sets of values of the unknown, as unions of intervals.

use std::collections::BTreeSet;

use crate::heaps::rules::Interval;

/// Stands for "and so on without end".
pub(super) const TOP: i64 = 1 << 60;
/// A condition that interval arithmetic cannot settle in this many halvings is no plain inequality.
const MOST_HALVINGS: usize = 1500;
/// Fewer evenly spaced values are as short written out.
const SHORTEST_PROGRESSION: usize = 6;
const SHORTEST_RUN: usize = 4;
const LONGEST_STRIDE: i64 = 36;

/// Ascending runs within `0..=TOP`, with gaps between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Set(Vec<(i64, i64)>);

impl FromIterator<i64> for Set {
    fn from_iter<I: IntoIterator<Item = i64>>(values: I) -> Self {
        Self::of(values.into_iter().map(|value| (value, value)))
    }
}

impl Set {
    pub fn between(low: i64, high: i64) -> Self {
        Self::of([(low, high)])
    }

    pub fn of(runs: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let clipped = runs.into_iter().map(|(low, high)| (low.max(0), high.min(TOP)));
        let mut runs: Vec<_> = clipped.filter(|(low, high)| low <= high).collect();
        runs.sort_unstable();
        runs.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1 + 1;
            if touches {
                kept.1 = kept.1.max(next.1);
            }
            touches
        });
        Self(runs)
    }

    /// Where a condition holds, up to `top`. `truth` judges a whole interval, or declines, and then its halves are tried.
    pub fn solving(top: i64, truth: impl Fn(Interval) -> Option<bool>) -> Option<Self> {
        let (mut waiting, mut runs) = (vec![(0, top)], Vec::new());
        for _ in 0..MOST_HALVINGS {
            let Some((low, high)) = waiting.pop() else { return Some(Self::of(runs)) };
            match truth(Interval::point(low).hull(Interval::point(high))) {
                Some(holds) => runs.extend(holds.then_some((low, high))),
                None if low == high => return None,
                None => {
                    // Exam numbers are small, so the first cuts go by orders of magnitude.
                    let middle = (low + (high - low) / 2).min(low.saturating_mul(4).saturating_add(256));
                    waiting.extend([(middle + 1, high), (low, middle)]);
                }
            }
        }
        None
    }

    pub fn runs(&self) -> &[(i64, i64)] {
        &self.0
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.0.iter().flat_map(|&(low, high)| low..=high)
    }

    /// A small set as progressions: the first value, the last and the stride.
    pub fn progressions(&self) -> Vec<(i64, i64, i64)> {
        let (mut left, mut all) = (BTreeSet::from_iter(self.values()), Vec::new());
        while let Some(&first) = left.first() {
            let length = |stride| (0..).take_while(|n| left.contains(&(first + n * stride))).count();
            let least = |stride| if stride == 1 { SHORTEST_RUN } else { SHORTEST_PROGRESSION };
            let stride = (1..=LONGEST_STRIDE).find(|&stride| length(stride) >= least(stride));
            let (length, stride) = stride.map_or((1, 1), |stride| (length(stride), stride));
            (0..length as i64).for_each(|n| _ = left.remove(&(first + n * stride)));
            all.push((first, first + (length as i64 - 1) * stride, stride));
        }
        all
    }

    pub fn len(&self) -> i64 {
        self.0.iter().map(|(low, high)| high - low + 1).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, value: i64) -> bool {
        self.0.get(self.0.partition_point(|run| run.1 < value)).is_some_and(|run| run.0 <= value)
    }

    pub fn covers(&self, other: &Self) -> bool {
        other.without(self).is_empty()
    }

    pub fn complement(&self) -> Self {
        let lows = [0].into_iter().chain(self.0.iter().map(|run| run.1 + 1));
        Self::of(lows.zip(self.0.iter().map(|run| run.0 - 1).chain([TOP])))
    }

    pub fn or(&self, other: &Self) -> Self {
        Self::of(self.0.iter().chain(&other.0).copied())
    }

    pub fn and(&self, other: &Self) -> Self {
        self.without(&other.complement())
    }

    pub fn without(&self, other: &Self) -> Self {
        self.complement().or(other).complement()
    }

    pub fn union<'a>(sets: impl IntoIterator<Item = &'a Self>) -> Self {
        Self::of(sets.into_iter().flat_map(|set| set.0.iter().copied()))
    }
}

/// A few of `items` whose sets cover as much of `target` as all of them do, the most useful first.
pub(super) fn cover<T>(mut target: Set, mut items: Vec<T>, set: impl Fn(&T) -> Set) -> Vec<T> {
    let mut chosen = Vec::new();
    // Of equals the first is taken, and a set that reaches further beyond the target is the stronger.
    let gain = |item: &T, target: &Set| (set(item).and(target).len(), set(item).len());
    while let Some(best) = (0..items.len()).rev().max_by_key(|&at| gain(&items[at], &target))
        && gain(&items[best], &target).0 > 0
    {
        target = target.without(&set(&items[best]));
        chosen.push(items.remove(best));
    }
    chosen
}
