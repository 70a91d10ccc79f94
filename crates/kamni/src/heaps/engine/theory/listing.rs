//! The winning moves of one heap after another, in machine words. [`Theory::choices`] is the plain twin.

use std::ops::Range;

use super::moves::MOST_SPLITS;
use super::options::{Cut, Options};
use super::period::Period;
use super::sequence::Theory;
use super::theorem::TheoremKind;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Result;
use crate::heaps::rules::HeapGame;

/// A shorter run of heaps is read through, not searched.
const SHORT_RUN: i64 = 4;

/// What a move leaves: two heaps, ascending, or one heap and 0. These sort as the positions do.
pub(crate) type Parts = [i64; 2];

pub(crate) struct Listing {
    game: HeapGame,
    options: Options,
    is_nim: bool,
    values: Vec<u32>,
    period: Option<Period>,
    /// The heaps whose listed value is 0.
    losses: Vec<u32>,
    /// It has no limit: the steps are foreseen, since an answer must not stop halfway.
    meter: Meter,
}

impl Listing {
    /// Takes the values of a theory that covers `largest`.
    pub fn new(theory: &mut Theory, largest: i64) -> Result<Self> {
        let settled =
            |values: &[u32]| (values.to_vec(), Some(Period { preperiod: values.len() - 1, length: 1 }));
        let (values, period) = match theory.theorem.kind {
            TheoremKind::Nim => settled(&[0, 1]),
            TheoremKind::MisereNim => settled(&[1, 0, 1]),
            _ => (std::mem::take(&mut theory.theorem.values), theory.theorem.period),
        };
        let game = theory.game.rules.bind(&[]);
        let mut options = Options::new(&game, &theory.theorem.family);
        options.prepare(&game, largest, largest, &theory.meter)?;
        Ok(Self {
            game,
            options,
            is_nim: theory.theorem.kind == TheoremKind::Nim,
            losses: (0..).zip(&values).filter(|(_, value)| **value == 0).map(|(heap, _)| heap).collect(),
            values,
            period,
            meter: Meter::new(&Budget::default().max_steps(u64::MAX)),
        })
    }

    /// As [`Theorem::value`](super::Theorem::value).
    #[inline]
    pub fn value(&self, heap: i64) -> u64 {
        if self.is_nim { heap as u64 } else { self.values[(heap - self.shift(heap)) as usize].into() }
    }

    /// The whole periods that bring a heap among the listed ones.
    #[inline]
    fn shift(&self, heap: i64) -> i64 {
        match (heap - self.values.len() as i64, self.period) {
            (past @ 0.., Some(Period { length, .. })) => past - past % length as i64 + length as i64,
            _ => 0,
        }
    }

    fn turn_to(&mut self, heap: i64) {
        let is_sound = self.options.turn_to(&self.game, heap, &self.meter);
        // Only the interpreter can judge an empty heap, which has no move if it has a value.
        assert!(heap == 0 || matches!(is_sound, Ok(true)), "a heap that has a value has no faulty move");
    }

    pub fn has_move(&mut self, heap: i64) -> bool {
        if self.options.takes_from(heap).is_empty() {
            self.turn_to(heap);
            let (options, batches) = (&self.options, &self.options.batches);
            return !(batches.singles.is_empty() && batches.runs.is_empty())
                || batches
                    .cuts
                    .iter()
                    .any(|cut| cut.smaller.clone().any(|part| options.allows_split(cut, part)))
                || batches.lines.iter().any(|line| line.ks.clone().any(|k| options.allows(line, k)));
        }
        true
    }

    /// The length of play from each heap up to `largest`, in a game without splits. `None` at a long run of moves,
    /// which a sweep does better.
    pub fn plies(&mut self, largest: i64, meter: &Meter) -> Result<Option<Vec<u32>>> {
        let mut plies = Vec::with_capacity(largest as usize + 1);
        // Whether the player to move from each heap loses.
        let mut loses = Vec::with_capacity(plies.capacity());
        for heap in 0..=largest {
            self.turn_to(heap);
            let (options, batches) = (&self.options, &self.options.batches);
            if batches.runs.iter().any(|run| run.end - run.start > SHORT_RUN) {
                return Ok(None);
            }
            let (mut fastest, mut slowest, mut steps) = (u32::MAX, 0, 1);
            let mut leave = |left: i64| {
                let length = plies[left as usize] + 1;
                fastest = fastest.min(if loses[left as usize] { length } else { u32::MAX });
                (slowest, steps) = (slowest.max(length), steps + 1);
            };
            options.each_scattered(heap, &mut leave);
            batches.runs.iter().cloned().flatten().for_each(leave);
            meter.spend(
                steps + batches.lines.iter().map(|line| line.ks.end.abs_diff(line.ks.start)).sum::<u64>(),
            )?;
            plies.push(if fastest == u32::MAX { slowest } else { fastest });
            loses.push(self.value(heap) == 0);
        }
        Ok(Some(plies))
    }

    /// Of too many splits, those that stand for all the rest.
    fn tried(&self, cut: &Cut) -> Range<i64> {
        let period = self.period.filter(|_| cut.smaller.end - 1 > MOST_SPLITS as i64);
        let end = period.map_or(i64::MAX, |period| (period.preperiod + period.length + 1) as i64);
        cut.smaller.start..cut.smaller.end.min(end)
    }

    /// At least how many steps [`Self::winning`] takes to find every move.
    pub fn least_steps(&mut self, heap: i64) -> u64 {
        if self.value(heap) == 0 {
            return 0;
        }
        let interpreted = self.options.survey(&self.game, heap);
        let batches = &self.options.batches;
        let ranges = batches.lines.iter().map(|line| line.ks.clone());
        let ranges = ranges.chain(batches.cuts.iter().map(|cut| self.tried(cut)));
        let listed_below = |heap: i64| self.losses.partition_point(|&loss| i64::from(loss) < heap);
        let losses = batches.runs.iter().map(|run| (listed_below(run.end) - listed_below(run.start)).max(1));
        let alone = batches.singles.len() + self.options.takes_from(heap).len() + losses.sum::<usize>();
        ranges.map(|range| range.end.abs_diff(range.start)).fold(interpreted, u64::saturating_add)
            + alone as u64
    }

    /// Fills `found` with what the first `most` winning moves leave, ascending. False if there may be others
    /// because the heap has too many splits.
    #[inline]
    pub fn winning(&mut self, heap: i64, most: usize, found: &mut Vec<Parts>) -> bool {
        found.clear();
        if self.value(heap) == 0 {
            return true;
        }
        self.turn_to(heap);
        let (options, batches) = (&self.options, &self.options.batches);
        let wins = |&[one, other]: &Parts| self.value(one) == if other == 0 { 0 } else { self.value(other) };
        let in_order = |[one, other]: Parts| match one.min(other) {
            0 => [one + other, 0],
            smaller => [smaller, one.max(other)],
        };
        batches.runs.iter().rev().for_each(|run| self.add_losses(run.clone(), found));
        found.extend(batches.singles.iter().copied().filter(wins).map(in_order));
        found.extend(
            options.takes_from(heap).iter().rev().map(|&take| [heap - i64::from(take), 0]).filter(wins),
        );
        for line in &batches.lines {
            let ks = line.ks.clone().filter(|&k| wins(&line.parts_at(k)) && options.allows(line, k));
            found.extend(ks.map(|k| in_order(line.parts_at(k))));
        }
        let mut is_whole = true;
        for cut in &batches.cuts {
            let splits = self.tried(cut).map(|smaller| [smaller, cut.rest - smaller]);
            found
                .extend(splits.filter(|parts| wins(parts) && options.allows_split(cut, parts[0])).take(most));
            is_whole &= self.tried(cut) == cut.smaller;
        }
        found.sort();
        found.dedup();
        found.truncate(most);
        let repeats =
            |period: Period| found.iter().any(|parts| parts[1] > 0 && parts[0] >= period.preperiod as i64);
        is_whole || !self.period.is_some_and(repeats)
    }

    #[inline]
    fn add_losses(&self, mut run: Range<i64>, found: &mut Vec<Parts>) {
        if run.end - run.start <= SHORT_RUN {
            return run.filter(|&heap| self.value(heap) == 0).for_each(|heap| found.push([heap, 0]));
        }
        let listed = self.values.len();
        let has_late_losses =
            |period: Period| self.losses.last().is_some_and(|&loss| loss as usize + period.length >= listed);
        while !run.is_empty() {
            let shift = self.shift(run.start);
            let first = self.losses.partition_point(|&loss| i64::from(loss) < run.start - shift);
            let losses = self.losses[first..].iter().map(|&loss| [shift.saturating_add(loss.into()), 0]);
            found.extend(losses.take_while(|parts| parts[0] < run.end));
            run.start = if self.period.is_some_and(has_late_losses) {
                shift.saturating_add(listed as i64)
            } else {
                run.end
            };
        }
    }
}
