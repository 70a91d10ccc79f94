//! The scoring game: players take stones from the front of a row in turn, each for the greatest lead.
//!
//! With `r` stones left, let `sum[r]` be their total and `margin[r]` the lead that the player to move can
//! force. A take of `k` leads by `sum[r] − sum[r−k] − margin[r−k]`, so the best take is the one that
//! leaves the least `cost = sum + margin`. Only as many costs are kept as the largest take spans.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::both_ends::{Side, TakeFrom};
use super::stored::StoredRow;
use super::takes::Takes;
use super::{add, subtract};
use crate::budget::Meter;
use crate::error::Result;
use crate::input::Number;

/// A range of more takes than this is searched through a sliding window, not take by take.
const WIDEST_SCANNED: usize = 6;
/// How many moves of the optimal line are kept with their points, for a table.
pub(super) const DETAILED_MOVES: usize = 100;

/// Who wins the scoring game. [`row`](crate::row) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowWinner {
    /// Alice, who moves first.
    First,
    /// Bob.
    Second,
    /// The scores are equal.
    Draw,
}

/// The game under best play, with the smallest take among equals.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub stones: usize,
    pub margin: Number,
    pub scores: [Number; 2],
    pub from: TakeFrom,
    /// Each first take with the margin that it leads to: ascending, or the front and then the back.
    pub openings: Vec<(usize, Number)>,
    /// How many stones nobody can take, and their sum.
    pub leftover: (usize, Number),
    pub line: Option<Vec<usize>>,
    /// Beside `line`, where stones come from both ends.
    pub sides: Option<Vec<Side>>,
    /// For the first moves of `line`: the points taken, and both scores afterwards.
    pub detailed_moves: Vec<(Number, [Number; 2])>,
}

impl RowWinner {
    pub(crate) fn by_margin(margin: Number) -> Self {
        match margin.units().cmp(&0) {
            Ordering::Greater => Self::First,
            Ordering::Less => Self::Second,
            Ordering::Equal => Self::Draw,
        }
    }
}

/// A position, known by how many stones are left.
#[derive(Clone, Copy, Default)]
struct Position {
    cost: i128,
    /// The stones left when play from here stops, and their sum.
    leftover: (usize, i128),
}

/// A line of the backward table.
#[derive(Clone, Copy, Default)]
pub(super) struct Solved {
    pub sum: i128,
    pub cost: i128,
    pub take: Option<usize>,
}

/// The latest positions, in a ring whose length is a power of two.
struct Recent(Vec<Position>);

impl Recent {
    fn at(&self, left: usize) -> &Position {
        &self.0[left & (self.0.len() - 1)]
    }

    fn set(&mut self, left: usize, position: Position) {
        let slot = left & (self.0.len() - 1);
        self.0[slot] = position;
    }
}

/// Finds the best of a range of takes in constant time on average.
struct Window {
    takes: RangeInclusive<usize>,
    /// The positions in reach that no nearer one equals or beats, farthest first.
    candidates: VecDeque<usize>,
}

impl Window {
    /// Must be called for each `left` in turn.
    fn best_take(&mut self, left: usize, recent: &Recent) -> Option<usize> {
        let nearest = left.checked_sub(*self.takes.start())?;
        if self.candidates.front().is_some_and(|&farthest| left - farthest > *self.takes.end()) {
            self.candidates.pop_front();
        }
        while self.candidates.back().is_some_and(|&last| recent.at(last).cost >= recent.at(nearest).cost) {
            self.candidates.pop_back();
        }
        self.candidates.push_back(nearest);
        Some(left - self.candidates[0])
    }
}

/// Takes linear time for each range of takes, however wide.
pub(crate) fn play(row: &StoredRow, takes: &Takes, wants_line: bool, meter: &Meter) -> Result<Play> {
    play_watched(row, takes, wants_line, meter, 0, |_, _| {})
}

/// Shows `watch` each position from one stone left upwards, and leaves `watch_bytes` of the budget to it.
pub(super) fn play_watched(
    row: &StoredRow,
    takes: &Takes,
    wants_line: bool,
    meter: &Meter,
    watch_bytes: u64,
    mut watch: impl FnMut(usize, Solved),
) -> Result<Play> {
    let ranges = takes.up_to(row.len);
    let (wide, narrow): (Vec<_>, Vec<_>) =
        ranges.iter().cloned().partition(|range| range.clone().count() > WIDEST_SCANNED);
    let scanned: Vec<usize> = narrow.into_iter().flatten().collect();
    let steps_per_stone = (scanned.len() + wide.len()) as u64;
    let ring_length = (ranges.last().map_or(0, |range| *range.end()) + 1).next_power_of_two();
    let take_count: usize = ranges.iter().map(|range| range.clone().count()).sum();
    let choice_count = if wants_line { row.len + 1 } else { 0 };
    let tables = [
        (ring_length, size_of::<Position>()),
        (take_count, size_of::<(usize, Number)>() + size_of::<usize>()),
        (choice_count, 2 * size_of::<usize>()),
    ];
    meter.fit(
        row.bytes + watch_bytes + tables.iter().map(|&(count, size)| count as u64 * size as u64).sum::<u64>(),
    )?;
    meter.foresee_steps(steps_per_stone.saturating_mul(row.len as u64))?;

    let mut windows: Vec<_> =
        wide.into_iter().map(|takes| Window { takes, candidates: VecDeque::new() }).collect();
    let mut recent = Recent(vec![Position::default(); ring_length]);
    let mut choices = vec![0; choice_count];
    let (mut left, mut sum) = (0, 0);
    row.visit_backwards(|values| {
        for &value in values {
            left += 1;
            sum = add(sum, value)?;
            let fitting = scanned.iter().copied().take_while(|&take| take <= left);
            let candidates =
                fitting.chain(windows.iter_mut().filter_map(|window| window.best_take(left, &recent)));
            let best = candidates.min_by_key(|&take| (recent.at(left - take).cost, take));
            let position = match best.map(|take| recent.at(left - take)) {
                Some(next) => Position { cost: add(sum, subtract(sum, next.cost)?)?, ..*next },
                None => Position { cost: sum, leftover: (left, sum) },
            };
            recent.set(left, position);
            watch(left, Solved { sum, cost: position.cost, take: best });
            if let Some(choice) = choices.get_mut(left) {
                *choice = best.unwrap_or(0);
            }
        }
        meter.spend(steps_per_stone * values.len() as u64)
    })?;

    let number = |units| Number::new(units, row.scale);
    let Position { cost, leftover } = *recent.at(left);
    let margin = subtract(cost, sum)?;
    // The scores add up to what was taken, and differ by the margin.
    let first_score = subtract(sum, leftover.1)?.midpoint(margin);
    let mut openings = Vec::with_capacity(take_count);
    for take in ranges.into_iter().flatten() {
        openings.push((take, number(subtract(sum, recent.at(left - take).cost)?)));
    }
    let line = wants_line.then(|| follow(&choices));
    Ok(Play {
        stones: row.len,
        margin: number(margin),
        scores: [number(first_score), number(subtract(first_score, margin)?)],
        openings,
        leftover: (leftover.0, number(leftover.1)),
        detailed_moves: detail(row, line.as_deref().unwrap_or_default())?,
        line,
        from: TakeFrom::Front,
        sides: None,
    })
}

/// `choices[left]` is the best take, or 0 where play stops.
fn follow(choices: &[usize]) -> Vec<usize> {
    let positions = std::iter::successors(Some(choices.len() - 1), |&left| Some(left - choices[left]));
    positions.map(|left| choices[left]).take_while(|&take| take > 0).collect()
}

fn detail(row: &StoredRow, line: &[usize]) -> Result<Vec<(Number, [Number; 2])>> {
    let number = |units| Number::new(units, row.scale);
    let mut values = row.units();
    let mut scores = [0, 0];
    let make_move = |(turn, &take): (usize, &usize)| {
        let points = values.by_ref().take(take).try_fold(0, |points, value| add(points, value?))?;
        scores[turn % 2] = add(scores[turn % 2], points)?;
        Ok((number(points), scores.map(number)))
    };
    line.iter().take(DETAILED_MOVES).enumerate().map(make_move).collect()
}
