//! `prev` and the `memory` counters as coordinates of the table. Each choice of values for those that take few
//! is a layer of planes. One more may be wide, and then each cell has a row of keys, one for each value.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use smallvec::SmallVec;

use super::fold::Fold;
use super::lanes::{FAULT, Lanes};
use crate::heaps::rules::expr::{Op, Var};
use crate::heaps::rules::{HeapGame, Interval, MoveBounds};

/// With more values than this, a row is quicker than a layer for each.
pub(super) const MOST_NARROW: usize = if cfg!(test) { 6 } else { 40 };
/// Values are followed one by one up to this many.
const MOST_LISTED: usize = if cfg!(test) { 12 } else { 256 };
const MOST_LAYERS: usize = 1024;

pub(crate) type CounterLanes = SmallVec<[Lanes; 2]>;

pub(crate) struct Counters {
    axes: Vec<Axis>,
    pub wide: Option<Wide>,
    pub layers: usize,
    /// Bounds on the moves from anywhere in the table.
    pub(super) moves: Vec<MoveBounds>,
}

struct Axis {
    word: usize,
    fold: Fold,
    /// Ascending. Empty for the wide counter.
    values: Vec<i64>,
    /// How many layers lie between one value and the next.
    stride: usize,
}

pub(crate) struct Wide {
    index: usize,
    pub(super) var: Var,
    bounds: Interval,
    /// The values at the origin, and how far they spread with each stone moved. These are a guess, which the sweep
    /// tests at every move.
    anchor: Interval,
    rate: i128,
}

impl Counters {
    /// For play from `origin` while the heaps are in `region`. `None` if more than one counter takes many values.
    pub(super) fn of(game: &HeapGame, origin: &[i64], region: &[Interval]) -> Option<Self> {
        let (vars, words): (Vec<_>, Vec<_>) = game.layout.counters().unzip();
        let folds = Vec::from_iter(vars.iter().map(|&var| Fold::of(&game.rules, var)));
        let starts = Vec::from_iter(words.iter().zip(&folds).map(|(&word, fold)| fold.value(origin[word])));
        let mut survey = Survey {
            game,
            region,
            folds: &folds,
            bounds: starts.iter().copied().map(Interval::point).collect(),
        };
        survey.widen();
        let lists = Vec::from_iter((0..).zip(&starts).map(|(index, &start)| survey.list(index, start)));
        let length = |index: &usize| lists[*index].as_ref().map_or(usize::MAX, Vec::len);
        let wide = (0..lists.len()).max_by_key(length).filter(|index| length(index) > MOST_NARROW);
        let (mut axes, mut layers) = (Vec::new(), 1);
        for (index, values) in lists.into_iter().enumerate() {
            let values = if wide == Some(index) { Vec::new() } else { values? };
            let stride = layers;
            layers = Some(layers * values.len().max(1)).filter(|&layers| layers <= MOST_LAYERS)?;
            axes.push(Axis { word: words[index], fold: folds[index], values, stride });
        }
        let wide = wide.map(|index| survey.wide(index, vars[index], starts[index]));
        Some(Self { axes, wide, layers, moves: game.move_bounds(region, &survey.bounds) })
    }

    /// The counters throughout a layer, the wide one being `wide`.
    pub fn in_layer(&self, layer: usize, wide: &Lanes) -> CounterLanes {
        let lanes = |axis: &Axis| match axis.values.len() {
            0 => wide.clone(),
            length => Lanes::Line { first: axis.values[layer / axis.stride % length], step: 0 },
        };
        self.axes.iter().map(lanes).collect()
    }

    /// Each lane's layer, or a fault where it has none.
    #[inline]
    pub fn layer(&self, counters: &[Lanes], count: usize) -> Lanes {
        let narrow = self.axes.iter().zip(counters).filter(|(axis, _)| !axis.values.is_empty());
        narrow.fold(Lanes::all(0, count), |layers, (axis, values)| {
            let offset = |value| axis.offset(value).map_or(FAULT, |offset| offset as i64);
            let values = axis.fold.lanes(values.clone(), count);
            let offsets = match values.common() {
                Some(value) => Lanes::all(offset(value), count),
                None => Lanes::Each(values.into_each(count).into_iter().map(offset).collect()),
            };
            offsets.binary(Op::Add, layers, count)
        })
    }

    /// The wide counter in each lane.
    pub fn wide_values(&self, counters: &[Lanes], count: usize) -> Lanes {
        let index = self.wide.as_ref().expect("only rows are read by a counter").index;
        self.axes[index].fold.lanes(counters[index].clone(), count)
    }

    /// A state's layer, and its wide counter or else 0.
    #[inline]
    pub fn find(&self, state: &[i64]) -> Option<(usize, i64)> {
        self.axes.iter().try_fold((0, 0), |(layer, wide), axis| match axis.fold.value(state[axis.word]) {
            value if axis.values.is_empty() => Some((layer, value)),
            value => Some((layer + axis.offset(value)?, wide)),
        })
    }
}

impl Axis {
    #[inline]
    fn offset(&self, value: i64) -> Option<usize> {
        self.values.binary_search(&value).ok().map(|place| place * self.stride)
    }
}

impl Wide {
    /// The values that a row holds, `distance` stones from the origin. Those past 32 bits are left out.
    pub fn values(&self, distance: u64) -> RangeInclusive<i32> {
        let spread = self.rate * i128::from(distance);
        let values = self.bounds.meet(self.anchor + Interval::new(-spread, spread));
        let [low, high] =
            [values.low, values.high].map(|end| end.clamp(-i128::from(i32::MAX), i32::MAX.into()));
        low as i32..=high as i32
    }
}

/// Finds the values that the counters can take.
struct Survey<'a> {
    game: &'a HeapGame,
    region: &'a [Interval],
    folds: &'a [Fold],
    bounds: Vec<Interval>,
}

impl Survey<'_> {
    /// Grows the bounds until no move leaves them. An end that keeps moving is given up.
    fn widen(&mut self) {
        const PATIENCE: usize = 3;
        for round in 0.. {
            let before = self.bounds.clone();
            for moves in self.game.move_bounds(self.region, &before) {
                for ((bounds, fold), after) in self.bounds.iter_mut().zip(self.folds).zip(moves.counters) {
                    let mut after = fold.bounds(after);
                    if round >= PATIENCE {
                        let all = fold.bounds(Interval::ALL);
                        after.low = if after.low < bounds.low { all.low } else { after.low };
                        after.high = if after.high > bounds.high { all.high } else { after.high };
                    }
                    *bounds = bounds.hull(after);
                }
            }
            if self.bounds == before {
                return;
            }
        }
    }

    /// Every value of one counter, ascending, if they are few. Its bounds are narrowed to them.
    fn list(&mut self, index: usize, start: i64) -> Option<Vec<i64>> {
        let (mut found, mut waiting, mut bounds) =
            (BTreeSet::from([start]), vec![start], self.bounds.clone());
        while let Some(value) = waiting.pop() {
            bounds[index] = Interval::point(value);
            for moves in self.game.move_bounds(self.region, &bounds) {
                let after = self.folds[index].bounds(moves.counters[index]);
                let values = i64::try_from(after.low).ok().filter(|&low| low != FAULT)?
                    ..=after.high.try_into().ok()?;
                waiting.extend(values.take(MOST_LISTED + 1).filter(|&value| found.insert(value)));
                if found.len() > MOST_LISTED {
                    return None;
                }
            }
        }
        self.bounds[index] = Interval::point(*found.first()?).hull(Interval::point(*found.last()?));
        Some(Vec::from_iter(found))
    }

    /// Its bounds are narrowed to what the rows hold.
    fn wide(&mut self, index: usize, var: Var, start: i64) -> Wide {
        let bounds = self.bounds[index];
        let farthest: i128 = self.region.iter().map(|sizes| sizes.high - sizes.low).sum();
        if bounds.high - bounds.low <= farthest / 2 || self.folds[index] != Fold::None {
            return Wide { index, var, bounds, anchor: bounds, rate: 0 };
        }
        let mut sets = self.game.rules.moves.iter().flat_map(|item| &item.sets);
        let is_added_to =
            var != Var::Prev && sets.all(|(counter, value)| *counter != index || value.slope(var) == Some(1));
        let start = Interval::point(start);
        let rate = |moves: &MoveBounds| {
            let (gain, stones) = (moves.gains[index].abs(), moves.stones);
            let ratio = |gain: i128, stones: i128| (gain + stones.max(1) - 1) / stones.max(1);
            ratio(gain.low, stones.low).max(ratio(gain.high, stones.high))
        };
        let moves = self.game.move_bounds(self.region, &self.bounds);
        let rate = moves.iter().map(rate).fold(1, i128::max).min(i32::MAX.into());
        let wide =
            Wide { index, var, bounds, anchor: if is_added_to { start } else { start.hull(-start) }, rate };
        let (low, high) = wide.values(farthest as u64).into_inner();
        self.bounds[index] = Interval::new(low.into(), high.into());
        wide
    }
}
