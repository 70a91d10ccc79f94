//! The scoring game's backward pass, fed with a row's blocks from the last to the first.
//!
//! With `r` stones left, let `sum[r]` be their total and `margin[r]` the lead that the player to move can
//! force. A take of `k` leads by `sum[r] − sum[r−k] − margin[r−k]`, so the best take is the one that
//! leaves the least `cost = sum + margin`. Only as many costs are kept as the largest take spans.

use std::ops::RangeInclusive;

use super::outcome::{Play, TakeFrom};
use super::recent::{Position, Recent, Window};
use super::rolling_128;
use super::takes::Takes;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::{Number, rescale};
use crate::input::Units;
use crate::rows::kernels::{LONGEST_ROLL, Level, MOST_TAKEN, Roller};
use crate::rows::{add, rescale_each, subtract};

/// A range of more takes than this is searched through a sliding window, not take by take.
const WIDEST_SCANNED: usize = 6;
const STONES_BETWEEN_REPORTS: usize = 2048;

/// A line of the backward table.
#[derive(Clone, Copy, Default)]
pub(super) struct Solved {
    pub sum: i128,
    pub cost: i128,
    pub take: Option<usize>,
}

/// The game on the stones given so far. Takes linear time for each range of takes, however wide.
pub(crate) struct Backward {
    ranges: Vec<RangeInclusive<usize>>,
    scanned: Vec<usize>,
    windows: Vec<Window>,
    recent: Recent,
    roller: Roller,
    left: usize,
    sum: i128,
    scale: u8,
}

impl Backward {
    /// For a row of at most `most_stones`. The caller holds `other_bytes` of the budget.
    pub fn new(takes: &Takes, most_stones: usize, other_bytes: u64, meter: &Meter) -> Result<Self> {
        let ranges = takes.up_to(most_stones);
        let ring_length = (ranges.last().map_or(0, |range| *range.end()) + 1).next_power_of_two();
        let take_count: usize = ranges.iter().map(|range| range.clone().count()).sum();
        let take_bytes = take_count as u64 * (size_of::<(usize, Number)>() + size_of::<usize>()) as u64;
        meter.fit(other_bytes + ring_length as u64 * size_of::<Position>() as u64 + take_bytes)?;
        let (slid, scanned): (Vec<_>, Vec<_>) =
            ranges.iter().cloned().partition(|range| range.clone().count() > WIDEST_SCANNED);
        Ok(Self {
            ranges,
            scanned: scanned.into_iter().flatten().collect(),
            windows: slid.into_iter().map(Window::new).collect(),
            recent: Recent(vec![Position::default(); ring_length]),
            roller: Roller::new(Level::new()),
            left: 0,
            sum: 0,
            scale: 0,
        })
    }

    pub fn steps_per_stone(&self) -> u64 {
        (self.scanned.len() + self.windows.len()) as u64
    }

    /// Puts `units`, which are in the row's order, before the stones so far. Scales may come in any order.
    pub fn prepend(&mut self, units: &Units, scale: u8, meter: &Meter) -> Result<()> {
        self.refine(scale)?;
        let step_through =
            |game: &mut Self, offsets| game.prepend_watched(&units.slice(offsets), scale, meter, |_, _| {});
        let most = self.scanned.len();
        if self.ranges != [1..=most] || most > MOST_TAKEN || scale < self.scale || units.len() <= most {
            return step_through(self, 0..units.len());
        }
        // A roll needs `most` positions and leaves as many, and the openings need one more.
        let end = units.len() - most.saturating_sub(self.left);
        step_through(self, end..units.len())?;
        for start in (1..end).step_by(LONGEST_ROLL).rev() {
            let offsets = start..end.min(start + LONGEST_ROLL);
            if self.roll(&units.slice(offsets.clone()))? {
                meter.spend((most * offsets.len()) as u64)?;
            } else {
                step_through(self, offsets)?;
            }
        }
        step_through(self, 0..1)
    }

    /// Tells whether the numbers were small enough to roll.
    fn roll(&mut self, units: &Units) -> Result<bool> {
        let most = self.scanned.len();
        let (i128s, i64s) = (&mut [0; MOST_TAKEN][..most], &mut [0; MOST_TAKEN][..most]);
        for back in 0..most {
            i128s[back] = self.recent.at(self.left - back).cost.saturating_sub(self.sum);
            i64s[back] = i128s[back].try_into().unwrap_or(i64::MAX);
        }
        let rolled = match units {
            Units::I32(values) => self.roller.roll_i32(i64s, values),
            Units::I64(values) => self.roller.roll_i64(i64s, values),
            Units::I128(_) => None,
        };
        let sum = match (rolled, units) {
            (Some(sum), _) => {
                i128s.iter_mut().zip(i64s).for_each(|(i128s, i64s)| *i128s = (*i64s).into());
                Some(sum.into())
            }
            (None, Units::I32(values)) => rolling_128::roll(i128s, values),
            (None, Units::I64(values)) => rolling_128::roll(i128s, values),
            (None, Units::I128(_)) => None,
        };
        let Some(sum) = sum else { return Ok(false) };
        (self.left, self.sum) = (self.left + units.len(), add(self.sum, sum)?);
        for (back, &excess) in i128s.iter().enumerate() {
            // Where one stone may be taken, none is left over.
            self.recent.set(self.left - back, Position { cost: add(self.sum, excess)?, leftover: (0, 0) });
        }
        Ok(true)
    }

    /// Shows `watch` each new position, in units of the finest scale so far.
    pub(super) fn prepend_watched(
        &mut self,
        units: &Units,
        scale: u8,
        meter: &Meter,
        mut watch: impl FnMut(usize, Solved),
    ) -> Result<()> {
        self.refine(scale)?;
        for start in (0..units.len()).step_by(STONES_BETWEEN_REPORTS).rev() {
            let offsets = start..units.len().min(start + STONES_BETWEEN_REPORTS);
            meter.spend(self.steps_per_stone() * offsets.len() as u64)?;
            for offset in offsets.rev() {
                let solved = self.step(rescale(units.get(offset), self.scale - scale)?)?;
                watch(self.left, solved);
            }
        }
        Ok(())
    }

    /// From now on, counts in units of at least `scale` decimal places.
    pub(super) fn refine(&mut self, scale: u8) -> Result<()> {
        if scale > self.scale {
            let positions = self.recent.0.iter_mut();
            let sums = positions.flat_map(|position| [&mut position.cost, &mut position.leftover.1]);
            rescale_each(sums.chain([&mut self.sum]), scale - self.scale)?;
            self.scale = scale;
        }
        Ok(())
    }

    #[inline]
    fn step(&mut self, value: i128) -> Result<Solved> {
        (self.left, self.sum) = (self.left + 1, add(self.sum, value)?);
        let (left, sum, recent) = (self.left, self.sum, &self.recent);
        let fitting = self.scanned.iter().copied().take_while(|&take| take <= left);
        let candidates =
            fitting.chain(self.windows.iter_mut().filter_map(|window| window.best_take(left, recent)));
        let best = candidates.min_by_key(|&take| (recent.at(left - take).cost, take));
        let position = match best.map(|take| recent.at(left - take)) {
            Some(next) => Position { cost: add(sum, subtract(sum, next.cost)?)?, ..*next },
            None => Position { cost: sum, leftover: (left, sum) },
        };
        self.recent.set(left, position);
        Ok(Solved { sum, cost: position.cost, take: best })
    }

    /// The play, without its line.
    pub fn finish(self) -> Result<Play> {
        let Self { left, sum, recent, .. } = self;
        let number = |units| Number::new(units, self.scale);
        let Position { cost, leftover } = *recent.at(left);
        let margin = subtract(cost, sum)?;
        // The scores add up to what was taken, and differ by the margin.
        let first_score = subtract(sum, leftover.1)?.midpoint(margin);
        let takes = self.ranges.into_iter().flatten().take_while(|&take| take <= left);
        let opening = |take: usize| Ok((take, number(subtract(sum, recent.at(left - take).cost)?)));
        Ok(Play {
            stones: left,
            margin: number(margin),
            scores: [number(first_score), number(subtract(first_score, margin)?)],
            openings: takes.map(opening).collect::<Result<_>>()?,
            leftover: (leftover.0, number(leftover.1)),
            detailed_moves: Vec::new(),
            line: None,
            from: TakeFrom::Front,
            sides: None,
        })
    }
}
