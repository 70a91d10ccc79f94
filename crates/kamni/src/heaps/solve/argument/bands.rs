//! Works back from the end of a one-heap game by whole stretches of heaps, in each of which the outcome repeats.

use num_integer::Integer;

use super::line::{FAR, Line, Place};
use super::steps::{Step, list_moves};
use super::{Argument, Kind, Problem};
use crate::heaps::game::Outcome;

const MOST_MOVES: usize = 16;
const LONGEST_PATTERN: i128 = 12;
/// A pattern must show this often to be worth more than its runs.
const LEAST_REPEATS: i128 = 3;
const LARGEST_PERIOD: i128 = 240;
/// More of either would not fit a page.
const MOST_ROWS: usize = 24;
const MOST_REASONS: usize = 48;

/// From `low` to `high` by `stride`. From [`FAR`] / 2 on, `high` means that there is no end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progression {
    pub low: i128,
    pub high: i128,
    pub stride: i128,
}

#[derive(Clone, Debug)]
pub(crate) struct Bands {
    /// 1 where the heap grows, and −1 where it shrinks.
    pub direction: i128,
    /// Where play has stopped, with the outcome for the player to move.
    pub ends: Vec<(Progression, Outcome)>,
    /// From the end of play.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub(crate) enum Row {
    /// With the heaps that its moves leave: none where there is no move.
    Losing(Progression, Vec<Progression>),
    Winning(Progression, Vec<Cover>),
}

/// Some of a winning row's heaps, and the move that wins from them with what it leaves, unless they have no move.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub heaps: Progression,
    pub(super) by: Option<(Step, Progression)>,
}

#[derive(Clone)]
struct Band {
    heaps: Progression,
    /// Whether a heap loses, by its remainder.
    pattern: Vec<bool>,
}

struct Induction<'a> {
    line: &'a Line<'a>,
    steps: &'a [Step],
    direction: i128,
    bands: Vec<Band>,
}

impl Progression {
    fn between(one: i128, other: i128, stride: i128) -> Self {
        Self { low: one.min(other), high: one.max(other), stride: stride.abs() }
    }

    pub fn is_endless(self) -> bool {
        self.high >= FAR / 2
    }
}

pub(super) fn find(problem: &Problem) -> Option<Argument> {
    let line = Line::of(problem)?;
    let steps = list_moves(&problem.game.rules.moves, 1, MOST_MOVES)?.concat();
    let grows = |step: &Step| step.factor >= 1 && step.divisor == 1 && step.from(line.start) >= line.start;
    let shrinks = |step: &Step| step.factor == 1 && step.offset < step.divisor;
    let direction = if steps.iter().all(grows) { 1 } else { steps.iter().all(shrinks).then_some(-1)? };
    // Fixed takes repeat for ever, and are then shown for every size.
    let repeats = direction < 0
        && steps.iter().all(|step| step.divisor == 1)
        && line.borders.iter().all(|&border| border <= line.start);
    let fars = repeats.then_some(FAR).into_iter().chain((line.start < FAR / 2).then_some(line.start));
    let bands = fars
        .into_iter()
        .find_map(|far| Induction { line: &line, steps: &steps, direction, bands: Vec::new() }.run(far))?;
    Some(problem.opened_anyhow(Kind::Bands(bands)))
}

impl Induction<'_> {
    fn run(mut self, far: i128) -> Option<Bands> {
        let (edge, back) = (self.line.edge(self.direction)?, -self.direction);
        let ends = self.ends(edge, far)?;
        let mut next = edge;
        while (far - next) * back >= 0 {
            let band = self.widest_band(next, far)?;
            next += (band.heaps.high - band.heaps.low + 1) * back;
            self.bands.push(band);
            if self.bands.iter().map(|band| band.pattern.len()).sum::<usize>() > MOST_ROWS {
                return None;
            }
        }
        let mut rows = Vec::new();
        for Band { heaps, pattern } in &self.bands {
            let (near, far) = if back > 0 { (heaps.low, heaps.high) } else { (heaps.high, heaps.low) };
            let stride = pattern.len() as i128 * back;
            for first in (0..stride.abs()).map(|place| near + place * back) {
                rows.push(self.row(first, first + (far - first) / stride * stride, stride)?);
            }
        }
        let reasons = |row: &Row| match row {
            Row::Losing(_, left) => left.len(),
            Row::Winning(_, covers) => covers.len(),
        };
        (rows.iter().map(reasons).sum::<usize>() <= MOST_REASONS).then_some(Bands {
            direction: self.direction,
            ends,
            rows,
        })
    }

    /// The stretches past the edge that a move can enter. `None` if play goes on in any.
    fn ends(&self, edge: i128, far: i128) -> Option<Vec<(Progression, Outcome)>> {
        let left = self.steps.iter().flat_map(|step| [step.from(edge), step.from(far)]);
        let (low, high) = if self.direction > 0 { (edge + 1, left.max()?) } else { (left.min()?, edge - 1) };
        let mut ends: Vec<(Progression, _)> = Vec::new();
        let uppers = self.line.borders.iter().skip(1).map(|border| border - 1).chain([FAR]);
        for (&from, to) in
            self.line.borders.iter().zip(uppers).filter(|&(&from, to)| from <= high && to >= low)
        {
            match (self.line.place(from), ends.last_mut()) {
                (Place::Open, _) => return None,
                (Place::Barred, _) => {}
                (Place::Over(outcome), Some((heaps, same))) if outcome == *same && heaps.high + 1 == from => {
                    heaps.high = to
                }
                (Place::Over(outcome), _) => ends.push((Progression::between(from, to, 1), outcome)),
            }
        }
        ends.iter().all(|(_, outcome)| *outcome != Outcome::Draw).then_some(ends)
    }

    /// As far as the bands say. `None` where no move may leave the heap.
    fn loses(&self, heap: i128) -> Option<bool> {
        let band = self.bands.iter().find(|band| (band.heaps.low..=band.heaps.high).contains(&heap));
        match band {
            Some(band) => Some(band.pattern[heap as usize % band.pattern.len()]),
            None if let Place::Over(outcome) = self.line.place(heap) => Some(outcome == Outcome::Loss),
            None => None,
        }
    }

    /// Whether the opponent then loses, if the move is legal.
    fn wins_by(&self, step: Step, heap: i128) -> Option<bool> {
        Some(step.from(heap)).filter(|&next| next != heap).and_then(|next| self.loses(next))
    }

    fn loses_by_its_moves(&self, heap: i128) -> Option<bool> {
        let best = self.steps.iter().filter_map(|&step| self.wins_by(step, heap)).max();
        best.map(|wins| !wins).or_else(|| Some(self.line.stop(heap).ok()?? == Outcome::Loss))
    }

    /// The last of the heaps from `first` by `stride`, up to `last`, before `holds` fails. It looks at a heap and at
    /// what its moves leave, so between the cuts it repeats, and one period of each piece speaks for the whole.
    fn holds_until(
        &self,
        first: i128,
        last: i128,
        stride: i128,
        holds: impl Fn(i128) -> bool,
    ) -> Option<i128> {
        let patterns = self.bands.iter().fold(1, |period, band| period.lcm(&(band.pattern.len() as i128)));
        let period = self.steps.iter().try_fold(patterns, |period: i128, step| {
            Some(period.lcm(&(patterns * if patterns > 1 { step.divisor } else { 1 })))
                .filter(|&period| period <= LARGEST_PERIOD)
        })?;
        let bands = self.bands.iter().flat_map(|band| [band.heaps.low, band.heaps.high + 1]);
        // A move can be idle only at the start or from a heap of 0 or 1.
        let borders = bands.chain(self.line.borders.iter().copied()).chain([1, 2, self.line.start + 1]);
        let cuts: Vec<_> = borders
            .flat_map(|border| self.steps.iter().map(move |step| step.least_to(border)).chain([border]))
            .collect();
        let mut heap = first;
        while (last - heap) * stride >= 0 {
            let piece_end = match stride > 0 {
                true => cuts.iter().filter(|&&cut| cut > heap).map(|cut| cut - 1).fold(last, i128::min),
                false => cuts.iter().copied().filter(|&cut| cut <= heap).fold(last, i128::max),
            };
            let count = (piece_end - heap) / stride + 1;
            if let Some(failure) =
                (0..count.min(period)).map(|n| heap + n * stride).find(|&heap| !holds(heap))
            {
                return Some(failure - stride);
            }
            heap += count * stride;
        }
        Some(heap - stride)
    }

    /// The band from `near` that has the most heaps to a row.
    fn widest_band(&mut self, near: i128, far: i128) -> Option<Band> {
        let (back, known) = (-self.direction, self.bands.len());
        let mut outcomes = Vec::new();
        for heap in
            (0..(LONGEST_PATTERN * LEAST_REPEATS).min((far - near).abs() + 1)).map(|n| near + n * back)
        {
            outcomes.push(self.loses_by_its_moves(heap)?);
            self.bands.push(Band {
                heaps: Progression::between(heap, heap, 1),
                pattern: outcomes[outcomes.len() - 1..].to_vec(),
            });
        }
        self.bands.truncate(known);
        let mut widest: Option<(i128, Band)> = None;
        for length in 1..=LONGEST_PATTERN {
            let shown = outcomes.get(..(length * LEAST_REPEATS) as usize);
            let repeats =
                |shown: &[bool]| shown.iter().zip(&shown[length as usize..]).all(|(one, other)| one == other);
            if length > 1 && !shown.is_some_and(repeats) {
                continue;
            }
            let pattern = (0..length)
                .map(|remainder| outcomes[((remainder - near) * back).rem_euclid(length) as usize]);
            self.bands.push(Band { heaps: Progression::between(near, far, 1), pattern: pattern.collect() });
            let last =
                self.holds_until(near, far, back, |heap| self.loses_by_its_moves(heap) == self.loses(heap));
            let band = self.bands.pop()?;
            let Some(last) = last else { continue };
            let width = ((last - near).abs() + 1) / length;
            if widest.as_ref().is_none_or(|(best, _)| width > *best) {
                widest = Some((width, Band { heaps: Progression::between(near, last, 1), ..band }));
            }
        }
        widest.map(|(_, band)| band)
    }

    fn row(&self, first: i128, last: i128, stride: i128) -> Option<Row> {
        let heaps = Progression::between(first, last, stride);
        if self.loses(first)? {
            let mut left = Vec::new();
            for &step in self.steps {
                if let Some(heaps) = self.legal_part(step, heaps)? {
                    left.push(self.image(step, heaps)?);
                }
            }
            return Some(Row::Losing(heaps, self.merged(left, false)));
        }
        let (mut covers, mut next) = (Vec::new(), first);
        while (last - next) * stride >= 0 && covers.len() <= MOST_REASONS {
            let wins = |by: Option<Step>, heap| match by {
                Some(step) => self.wins_by(step, heap) == Some(true),
                None => self.steps.iter().all(|&step| self.wins_by(step, heap).is_none()),
            };
            let options = self.steps.iter().copied().map(Some).chain([None]).filter(|&by| wins(by, next));
            let reaches = options
                .filter_map(|by| Some((by, self.holds_until(next, last, stride, |heap| wins(by, heap))?)));
            let (by, until) = reaches.min_by_key(|(_, until)| (last - until).abs())?;
            let heaps = Progression::between(next, until, stride);
            covers.push(Cover {
                heaps,
                by: by.map_or(Some(None), |step| {
                    Some(Some((step, self.merged(vec![self.image(step, heaps)?], true)[0])))
                })?,
            });
            next = until + stride;
        }
        Some(Row::Winning(heaps, covers))
    }

    /// The heaps from which the move is legal, if they follow one another.
    fn legal_part(&self, step: Step, heaps: Progression) -> Option<Option<Progression>> {
        let Progression { low, high, stride } = heaps;
        let is_legal = |heap| self.wins_by(step, heap).is_some();
        let first = self.holds_until(low, high, stride, |heap| !is_legal(heap))? + stride;
        let last = self.holds_until(first, high, stride, is_legal)?;
        let is_all = self.holds_until(last + stride, high, stride, |heap| !is_legal(heap))? == high;
        is_all.then_some((first <= high).then_some(Progression { low: first, high: last, stride }))
    }

    /// What the move leaves from the heaps, if that is evenly spaced.
    fn image(&self, step: Step, heaps: Progression) -> Option<Progression> {
        let (low, high, moved) = (step.from(heaps.low), step.from(heaps.high), heaps.stride * step.factor);
        let stride = match moved.div_rem(&step.divisor) {
            (stride, 0) => stride,
            (0, _) => 1,
            _ => (heaps.high - heaps.low <= heaps.stride).then_some((high - low).max(1))?,
        };
        Some(Progression { low, high, stride })
    }

    /// One stretch in place of several, where every heap between them has the same outcome.
    fn merged(&self, mut left: Vec<Progression>, lose: bool) -> Vec<Progression> {
        left.sort_by_key(|heaps| (heaps.low, heaps.high));
        left.dedup();
        let hull = left
            .first()
            .zip(left.iter().map(|heaps| heaps.high).max())
            .map(|(first, high)| Progression::between(first.low, high, 1));
        let are_alike = |hull: &Progression| {
            self.holds_until(hull.low, hull.high, 1, |heap| self.loses(heap) == Some(lose)) == Some(hull.high)
        };
        let is_short = left.len() <= 3 && left.iter().all(|heaps| heaps.low == heaps.high);
        hull.filter(|hull| !is_short && are_alike(hull)).map_or(left, |hull| vec![hull])
    }
}
