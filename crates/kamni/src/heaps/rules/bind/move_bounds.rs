//! Bounds on what moves do to the counters, throughout a region of positions.

use super::HeapGame;
use super::view::View;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::{MoveItem, Values};

/// A range of no more values is bounded value by value.
const FEW_VALUES: i128 = 32;

/// Some moves of one item on one heap.
pub(crate) struct MoveBounds {
    pub item: usize,
    /// The most that one position has.
    pub count: u64,
    /// How many stones are added or removed.
    pub stones: Interval,
    /// Each counter after the move.
    pub counters: Vec<Interval>,
    /// What each counter would become if it were 0.
    pub gains: Vec<Interval>,
}

impl HeapGame {
    /// Between them, these bound every legal move. `counters` are in the order of `Layout::counters`.
    pub fn move_bounds(&self, heaps: &[Interval], counters: &[Interval]) -> Vec<MoveBounds> {
        let (view, mut all) = (self.view_with(heaps, counters), Vec::new());
        if view.truth(self.rules.end.as_ref()) != Some(true) {
            for (item, view) in self.views(&view) {
                let index = self.rules.moves.iter().position(|other| std::ptr::eq(other, item));
                self.add_bounds(index.expect("a view is of an item"), view, 1, &mut all);
            }
        }
        all
    }

    fn view_with<'a>(&self, heaps: &'a [Interval], counters: &'a [Interval]) -> View<'a> {
        let (memory, prev) = counters.split_at(self.rules.memory.len());
        View { memory, prev: prev.first().copied().unwrap_or(Interval::NATURAL), ..View::of(heaps) }
    }

    /// For every value of the `for` names that have none in `view`.
    fn add_bounds(&self, index: usize, mut view: View, count: u64, all: &mut Vec<MoveBounds>) {
        let item = &self.rules.moves[index];
        let Some(each) = item.loops.get(view.loops.len()) else {
            return all.extend(self.bounds_at(index, &view, count));
        };
        let is_last = view.loops.len() + 1 == item.loops.len();
        let values = Vec::from_iter(each.values.expressions().into_iter().map(|value| view.bounds(value)));
        let parts = match (&each.values, &values[..]) {
            (Values::Range(..), [low, high]) => {
                let range = Interval { low: low.low, high: high.high };
                let range = if is_last { self.without_overdrafts(item, &mut view, range) } else { range };
                match range.high - range.low + 1 {
                    ..=0 => Vec::new(),
                    ..=FEW_VALUES if is_last => {
                        (range.low..=range.high).map(|value| (Interval::new(value, value), 1)).collect()
                    }
                    width => vec![(range, u64::try_from(width).unwrap_or(u64::MAX))],
                }
            }
            _ if is_last => values.into_iter().map(|value| (value, 1)).collect(),
            _ => Vec::from_iter(values.iter().copied().reduce(Interval::hull).zip(Some(values.len() as u64))),
        };
        for (value, width) in parts {
            let mut view = view.clone();
            view.loops.push(value);
            self.add_bounds(index, view, count.saturating_mul(width), all);
        }
    }

    /// The range of the item's last `for`, less the end at which every value overdraws a heap.
    fn without_overdrafts(&self, item: &MoveItem, view: &mut View, range: Interval) -> Interval {
        let mut overdraws_from = |low: i128| {
            view.loops.push(Interval::new(low, range.high));
            let overdraws = view.effects(item).iter().any(|(.., size)| size.high < self.legal_sizes().low);
            view.loops.pop();
            overdraws
        };
        let (mut kept, mut lost) = (range.low - 1, range.high);
        if lost - kept <= FEW_VALUES || !overdraws_from(lost) {
            return range;
        }
        while lost - kept > 1 {
            let middle = kept.midpoint(lost);
            if overdraws_from(middle) { lost = middle } else { kept = middle }
        }
        Interval { high: kept, ..range }
    }

    /// `None` where none of the moves is legal.
    fn bounds_at(&self, index: usize, view: &View, count: u64) -> Option<MoveBounds> {
        let item = &self.rules.moves[index];
        if view.truth(item.guard.as_ref()) == Some(false) {
            return None;
        }
        let (mut heaps, mut change) = (view.heaps.to_vec(), Interval::point(0));
        for (heap, own_change, size) in view.effects(item) {
            heaps[heap] = Some(size.meet(self.legal_sizes())).filter(|size| !size.is_empty())?;
            change = change + own_change.meet(heaps[heap] - view.heaps[heap]);
        }
        let (mut counters, stones) = (view.memory.to_vec(), change.abs());
        let mut gains = vec![Interval::point(0); counters.len()];
        for (counter, value) in &item.sets {
            counters[*counter] = view.bounds(value);
            gains[*counter] = value.bounds(&|var| {
                if var == Var::Memory(*counter) { Interval::point(0) } else { view.read(var) }
            });
        }
        if self.layout.prev.is_some() {
            counters.push(stones);
            gains.push(stones);
        }
        let is_barred = self.view_with(&heaps, &counters).truth(self.rules.limit.as_ref()) == Some(false);
        (!is_barred).then_some(MoveBounds { item: index, count, stones, counters, gains })
    }
}
