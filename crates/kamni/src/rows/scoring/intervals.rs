//! The scoring game from both ends, with any takes: the lead on every interval of the row.

use std::ops::{Add, Range, RangeInclusive, Sub};

use super::outcome::{Play, Side, TakeFrom, detail};
use super::takes::Takes;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::{Number, overflow};
use crate::rows::monotonic_queue::MonotonicQueue;
use crate::rows::stored::StoredRow;
use crate::rows::sums_fit;

/// A wider range of takes is searched by a sliding window, at a cost that does not depend on its width.
const WIDEST_TRIED: usize = 12;

pub(super) trait Sum:
    Copy + Ord + Default + Add<Output = Self> + Sub<Output = Self> + TryFrom<i128> + Into<i128>
{
}

impl Sum for i64 {}
impl Sum for i128 {}

pub(super) struct Intervals<T> {
    takes: Vec<RangeInclusive<usize>>,
    /// The sum of the stones before each index.
    totals: Vec<T>,
    /// `leads[end][start]` is what the mover can force on the stones `start..end`.
    leads: Vec<Vec<T>>,
}

impl<T: Sum> Intervals<T> {
    /// `None` if sums of the values might not fit `T`.
    pub fn new(values: &[i128], takes: &Takes, held: u64, meter: &Meter) -> Result<Option<Self>> {
        if !sums_fit::<T>(values) {
            return Ok(None);
        }
        let running = values.iter().scan(0, |total, value| Some(std::mem::replace(total, *total + value)));
        let totals = running.chain([values.iter().sum()]).map(|total| T::try_from(total).ok()).collect();
        let Some(totals) = totals else { return Ok(None) };
        let mut intervals = Self { takes: takes.up_to(values.len()), totals, leads: Vec::new() };
        intervals.fill(held, meter)?;
        Ok(Some(intervals))
    }

    fn fill(&mut self, held: u64, meter: &Meter) -> Result<()> {
        let (count, totals) = (self.totals.len() - 1, &self.totals);
        let (wide, narrow): (Vec<_>, Vec<_>) =
            self.takes.iter().cloned().partition(|takes| takes.end() - takes.start() >= WIDEST_TRIED);
        let tried: Vec<_> = narrow.into_iter().flatten().collect();
        let cells = (count as u64 + 1).saturating_mul(count as u64 + 2) / 2;
        let steps_per_cell = 2 * (tried.len() + wide.len()) as u64;
        let windows =
            (wide.len() as u64).saturating_mul(count as u64 * size_of::<MonotonicQueue<T>>() as u64);
        let held = cells.saturating_mul(size_of::<T>() as u64).saturating_add(held).saturating_add(windows);
        meter.fit(held)?;
        meter.foresee_steps(cells.saturating_mul(steps_per_cell))?;
        let mut from_back = vec![MonotonicQueue::new(); count * wide.len()];
        for end in 0..=count {
            meter.spend(end as u64 * steps_per_cell)?;
            let (mut leads, mut from_front) =
                (vec![T::default(); end + 1], vec![MonotonicQueue::new(); wide.len()]);
            for start in (0..end).rev() {
                let (stones, mut best) = (end - start, None);
                // What each move takes off the part of the lead that all moves from that end share.
                let front = |take: usize| leads[start + take] - totals[start + take];
                let back = |take: usize| totals[end - take] + self.leads[end - take][start];
                let mut offer = |front: T, back: T| {
                    best = best.max(Some((T::default() - totals[start] - front).max(totals[end] - back)));
                };
                for &take in tried.iter().take_while(|&&take| take <= stones) {
                    offer(front(take), back(take));
                }
                for (at, takes) in wide.iter().enumerate().take_while(|(_, takes)| *takes.start() <= stones) {
                    let window = (*takes.end() < count).then(|| takes.end() - takes.start() + 1);
                    offer(
                        from_front[at].slide(stones, front(*takes.start()), window),
                        from_back[start * wide.len() + at].slide(stones, back(*takes.start()), window),
                    );
                }
                leads[start] = best.unwrap_or_default();
            }
            self.leads.push(leads);
            meter.fit(held + from_back.iter().map(MonotonicQueue::bytes).sum::<u64>())?;
        }
        Ok(())
    }

    pub fn lead(&self, stones: &Range<usize>) -> i128 {
        self.leads[stones.end][stones.start].into()
    }

    fn sum(&self, stones: &Range<usize>) -> i128 {
        (self.totals[stones.end] - self.totals[stones.start]).into()
    }

    /// The smaller take first, and then the front.
    fn moves(&self, stones: Range<usize>) -> impl Iterator<Item = Move> {
        let Range { start, end } = stones;
        let takes = self.takes.iter().cloned().flatten().take_while(move |&take| take <= end - start);
        takes.flat_map(move |take| {
            [(Side::Front, start + take..end), (Side::Back, start..end - take)].map(|(side, left)| {
                let points = self.sum(&(start..end)) - self.sum(&left);
                Move { take, side, points, lead: points - self.lead(&left), left }
            })
        })
    }

    fn play(&self, scale: u8, wants_line: bool) -> Result<Play> {
        let (count, number) = (self.totals.len() - 1, |units| Number::new(units, scale));
        let best =
            |stones: Range<usize>| self.moves(stones.clone()).find(|made| made.lead == self.lead(&stones));
        let line: Vec<_> = std::iter::successors(best(0..count), |made| best(made.left.clone())).collect();
        let left = line.last().map_or(0..count, |made| made.left.clone());
        let score = |player| number(line.iter().skip(player).step_by(2).map(|made| made.points).sum());
        Ok(Play {
            stones: count,
            margin: number(self.lead(&(0..count))),
            scores: [0, 1].map(score),
            from: TakeFrom::Ends,
            openings: self.moves(0..count).map(|made| (made.take, number(made.lead))).collect(),
            leftover: (left.len(), number(self.sum(&left))),
            line: wants_line.then(|| line.iter().map(|made| made.take).collect()),
            sides: wants_line.then(|| line.iter().map(|made| made.side).collect()),
            detailed_moves: detail(line.iter().filter(|_| wants_line).map(|made| Ok(made.points)), scale)?,
        })
    }
}

struct Move {
    take: usize,
    side: Side,
    points: i128,
    lead: i128,
    left: Range<usize>,
}

/// Quadratic time and memory.
pub(super) fn play(row: &StoredRow, takes: &Takes, wants_line: bool, meter: &Meter) -> Result<Play> {
    // The values, their totals, and the moves of the line.
    let held = row.bytes + row.len as u64 * (2 * size_of::<i128>() + size_of::<Move>()) as u64;
    meter.fit(held)?;
    let values = row.units().collect::<Result<Vec<_>>>()?;
    match Intervals::<i64>::new(&values, takes, held, meter)? {
        Some(intervals) => intervals.play(row.scale, wants_line),
        None => Intervals::<i128>::new(&values, takes, held, meter)?
            .ok_or_else(overflow)?
            .play(row.scale, wants_line),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::heaps::testing::seeded;
    use crate::{Budget, ErrorKind, Row, RowOptions};

    type Game = ([i128; 2], Vec<(usize, Side)>);

    /// The mover's and the other's scores and the line, by trying every move.
    fn every_move_tried<'a>(
        values: &'a [i64],
        takes: &[usize],
        known: &mut HashMap<&'a [i64], Game>,
    ) -> Game {
        if let Some(game) = known.get(values) {
            return game.clone();
        }
        let mut games = Vec::new();
        for &take in takes.iter().filter(|&&take| take <= values.len()) {
            let ((front, rest), (others, back)) =
                (values.split_at(take), values.split_at(values.len() - take));
            for (side, taken, left) in [(Side::Front, front, rest), (Side::Back, back, others)] {
                let ([other, mover], line) = every_move_tried(left, takes, known);
                let points: i128 = taken.iter().copied().map(i128::from).sum();
                games.push(([mover + points, other], [vec![(take, side)], line].concat()));
            }
        }
        let game = games.into_iter().min_by_key(|([mover, other], _)| other - mover).unwrap_or_default();
        known.entry(values).or_insert(game).clone()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn equals_trying_every_move(
            values in prop_oneof![vec(-2..=2_i64, 1..40), vec(-99..=99_i64, 1..40), vec(any::<i64>(), 1..20)],
            takes in select(&["1..2", "2, 3", "1, 4", "1..", "3..", "2..15", "1, 3..16, 20..", "7"][..]),
        ) {
            let options = RowOptions::default().take_from(TakeFrom::Ends).take(takes).line(true);
            let answer = crate::row(Row::from_integers(&values), &options, &Budget::default()).unwrap();
            let takes: Vec<_> = Takes::parse(takes).unwrap().up_to(values.len()).into_iter().flatten().collect();
            let (scores, line) = every_move_tried(&values, &takes, &mut HashMap::new());
            prop_assert_eq!(answer.scores().map(Number::units), scores);
            prop_assert_eq!(answer.margin().units(), scores[0] - scores[1]);
            let (takes, sides): (Vec<_>, Vec<_>) = line.into_iter().unzip();
            prop_assert_eq!(answer.leftover(), values.len() - takes.iter().sum::<usize>());
            prop_assert_eq!((answer.line(), answer.sides()), (Some(&takes[..]), Some(&sides[..])));
        }
    }

    #[test]
    fn a_table_past_the_limits_is_refused() {
        let options = RowOptions::default().take_from(TakeFrom::Ends).take("1..3");
        let refusal = crate::row(Row::from_integers(&vec![1; 100_000]), &options, &Budget::default());
        assert_eq!(refusal.unwrap_err().kind(), ErrorKind::Limit);
    }
}
