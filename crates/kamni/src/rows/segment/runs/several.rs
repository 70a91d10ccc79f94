//! K disjoint runs with the greatest total.
//!
//! One pass gives the best totals of k runs on every prefix from those of k − 1. The runs themselves are found by
//! halving K, as in Hirschberg's method, so the time is O(nK) and the memory O(n).

use std::ops::Range;

use super::{Finder, Found, Mark, Question, Terms, bytes_of, rescale_each};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::overflow;
use crate::rows::monotonic_queue::MonotonicQueue;
use crate::rows::sums_fit;

/// A term's copy in reverse, three rows of totals, and its place in the window.
const WORKING_BYTES: u64 = 96;

pub(super) struct Several<'a> {
    question: &'a Question,
    meter: &'a Meter,
    terms: Vec<i128>,
    /// Where the row begins, and then where a run ends at each term.
    marks: Vec<Mark>,
}

struct Search<'a> {
    shortest: usize,
    longest: usize,
    meter: &'a Meter,
}

impl<'a> Several<'a> {
    pub fn new(question: &'a Question, meter: &'a Meter) -> Self {
        Self { question, meter, terms: Vec::new(), marks: Vec::new() }
    }
}

impl Search<'_> {
    /// The best total of `count` runs on each prefix that has room for them. `watch` sees the whole row's for each count.
    fn totals(&self, terms: &[i128], count: usize, mut watch: impl FnMut(i128)) -> Result<Vec<i128>> {
        let (mut fewer, mut best) = (vec![0; terms.len() + 1], vec![0; terms.len() + 1]);
        let window = (self.longest < terms.len()).then(|| self.longest.saturating_sub(self.shortest) + 1);
        for runs in 1..=count {
            self.meter.spend(terms.len() as u64)?;
            std::mem::swap(&mut fewer, &mut best);
            let mut starts = MonotonicQueue::new();
            let earliest = (runs - 1) * self.shortest;
            // The sums of the terms from `earliest` to a run's latest start, and to its end.
            let (mut to_start, mut to_end) = (0, terms[earliest..][..self.shortest - 1].iter().sum::<i128>());
            let mut most = i128::MIN;
            for start in earliest..=terms.len() - self.shortest {
                let (end, lowest) =
                    (start + self.shortest, starts.slide(start, to_start - fewer[start], window));
                (to_start, to_end) = (to_start + terms[start], to_end + terms[end - 1]);
                most = most.max(to_end - lowest);
                best[end] = most;
            }
            watch(most);
        }
        Ok(best)
    }

    /// Adds the best `count` runs of `terms[within]`, which has room for them, in order.
    fn place(
        &self,
        terms: &[i128],
        within: Range<usize>,
        count: usize,
        runs: &mut Vec<Range<usize>>,
    ) -> Result<()> {
        let (part, on_the_left) = (&terms[within.clone()], count.div_ceil(2));
        let left = self.totals(part, on_the_left, |_| ())?;
        if count == 1 {
            let end =
                self.shortest + left[self.shortest..].partition_point(|&total| total < left[part.len()]);
            let mut sum = 0;
            let is_its_start = |&start: &usize| {
                sum += part[start];
                end - start >= self.shortest && sum == left[end]
            };
            let start = (0..end).rev().find(is_its_start).expect("the best total is that of a run");
            runs.push(within.start + start..within.start + end);
            return Ok(());
        }
        let on_the_right = count - on_the_left;
        let right = self.totals(&Vec::from_iter(part.iter().rev().copied()), on_the_right, |_| ())?;
        let cuts = on_the_left * self.shortest..=part.len() - on_the_right * self.shortest;
        let cut = cuts.min_by_key(|&cut| -left[cut] - right[part.len() - cut]).expect("there is room");
        drop((left, right));
        self.place(terms, within.start..within.start + cut, on_the_left, runs)?;
        self.place(terms, within.start + cut..within.end, on_the_right, runs)
    }
}

impl Finder for Several<'_> {
    fn rescale(&mut self, more_places: u8) -> Result<()> {
        rescale_each(&mut self.terms, more_places)
    }

    fn take(&mut self, terms: Terms) -> Result<()> {
        terms.each(|position, term| {
            self.marks.extend((position == 0).then(|| terms.opening(position)));
            self.marks.push(terms.closing(position));
            self.terms.push(term);
            Ok(())
        })
    }

    fn bytes(&self) -> u64 {
        let held = bytes_of::<i128>(self.terms.capacity()) + bytes_of::<Mark>(self.marks.capacity());
        held + self.terms.len() as u64 * WORKING_BYTES
    }

    fn finish(self) -> Result<Vec<Found>> {
        let Self { question, meter, terms, marks } = self;
        if !sums_fit::<i128>(&terms) {
            return Err(overflow());
        }
        let size =
            |given: Option<u64>, usual| given.map_or(usual, |n| usize::try_from(n).unwrap_or(usize::MAX));
        let search = Search {
            shortest: size(question.min_len, 1),
            longest: size(question.max_len, usize::MAX),
            meter,
        };
        let room = if search.shortest > search.longest { 0 } else { terms.len() / search.shortest };
        let mut count = size(question.runs, 1);
        if question.allow_empty {
            count = count.min(room).min(terms.iter().filter(|&&term| term > 0).count());
            meter.foresee_steps((count as u64).saturating_mul(terms.len() as u64))?;
            let mut totals = vec![0];
            search.totals(&terms, count, |total| totals.push(total))?;
            count = (0..=count).min_by_key(|&runs| -totals[runs]).unwrap_or_default();
        }
        let mut runs = Vec::new();
        if (1..=room).contains(&count) {
            // Each halving goes over the whole row again, with half as many runs in each part.
            let passes: u64 = (0..=count.ilog2()).map(|depth| count as u64 >> depth).sum();
            meter.foresee_steps(passes.saturating_mul(terms.len() as u64))?;
            search.place(&terms, 0..terms.len(), count, &mut runs)?;
        }
        // A change begins at the level where the one before it ends.
        let found = |run: Range<usize>| Found {
            sum: terms[run.clone()].iter().sum(),
            first: marks[run.start + usize::from(!question.changes)].clone(),
            last: marks[run.end].clone(),
            length: run.len() as u64,
        };
        Ok(runs.into_iter().map(found).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::super::find_runs;
    use crate::base::budget::Meter;
    use crate::heaps::testing::seeded;
    use crate::{Budget, Row, SegmentOptions};

    fn every_choice_tried(terms: &[i64], count: usize, lengths: &RangeInclusive<usize>) -> Option<i64> {
        let Some(fewer) = count.checked_sub(1) else { return Some(0) };
        let with_a_run = |length| {
            let (run, rest) = terms.split_at_checked(length)?;
            Some(run.iter().sum::<i64>() + every_choice_tried(rest, fewer, lengths)?)
        };
        let skipping = every_choice_tried(terms.get(1..)?, count, lengths);
        lengths.clone().filter_map(with_a_run).max().max(skipping)
    }

    #[test]
    fn the_steps_of_every_halving_are_foreseen() {
        let steps_spent = |max_steps| {
            let (values, meter) = ([1; 1000], Meter::new(&Budget::default().max_steps(max_steps)));
            let options = SegmentOptions::default().runs(8);
            (find_runs(Row::from_integers(&values), &options.question, &meter, None).is_ok(), meter.spent())
        };
        assert_eq!([15_000, 14_999].map(steps_spent), [(true, 15_000), (false, 0)]);
    }

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn equals_trying_every_choice(
            values in vec(-6..=6_i64, 1..13),
            (count, shortest, longest) in (1..6_usize, 1..4_usize, prop_oneof![1..5_usize, Just(20)]),
            [least, changes, allow_empty] in any::<[bool; 3]>(),
        ) {
            let options = SegmentOptions::default().runs(count as u64).min_len(shortest as u64).max_len(longest as u64);
            let options = options.min(least).changes(changes).allow_empty(allow_empty);
            let answer = crate::segment(Row::from_integers(&values), &options, &Budget::default()).unwrap();
            let sign = if least { -1 } else { 1 };
            let terms = if changes { values.windows(2).map(|pair| pair[1] - pair[0]).collect() } else { values };
            let signed: Vec<_> = terms.iter().map(|term| sign * term).collect();
            let counts = if allow_empty { 0 } else { count }..=count;
            let best = counts.filter_map(|count| every_choice_tried(&signed, count, &(shortest..=longest))).max();
            prop_assert_eq!(answer.total(), best.map(|best| (sign * best).into()));
            let (mut free, mut total) = (0, 0);
            for run in answer.segments() {
                let range = run.first() as usize..run.last() as usize + usize::from(!changes);
                prop_assert!(free <= range.start && (shortest..=longest).contains(&range.len()));
                let sum: i64 = terms[range.clone()].iter().sum();
                prop_assert_eq!(run.sum(), sum.into());
                (free, total) = (range.end, total + sum);
            }
            prop_assert_eq!(sign * total, best.unwrap_or(0));
            let found = answer.segments().len();
            prop_assert!(found == count || found < count && (allow_empty || best.is_none()));
        }
    }
}
