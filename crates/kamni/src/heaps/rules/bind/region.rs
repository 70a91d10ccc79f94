//! What holds throughout a region of positions, each heap within its own bounds. Every "yes" here is a
//! proof, so that limits are foreseen and open ranges closed without search.

use super::HeapGame;
use crate::heaps::game::{Forecast, Player};
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::features::Feature;
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::{Effect, MoveItem, Values};

/// What the proofs that play goes on allow for. The others rest on the moves' effects alone.
const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[
        End,
        Limit,
        Negative,
        NoRepeat,
        Memory,
        JointMove,
        Pass,
        By,
        Once,
        Guard,
        Loop,
        MoveReadsHeaps,
        MoveReadsPrev,
        MoveReadsTurn,
        Misere,
        NamedWinner,
        DrawnEnd,
        ConditionalWinner,
        RuleNamesHeap,
        RuleReadsPrev,
        RuleReadsTurn,
    ]
};

/// Bounds on the variables of a move, or of a position.
#[derive(Clone)]
struct View<'a> {
    heaps: &'a [Interval],
    own: usize,
    loops: Vec<Interval>,
}

impl<'a> View<'a> {
    fn of(heaps: &'a [Interval]) -> Self {
        Self { heaps, own: 0, loops: Vec::new() }
    }

    fn read(&self, var: Var) -> Interval {
        let fold = |combine: fn(Interval, Interval) -> Interval| {
            self.heaps.iter().copied().reduce(combine).unwrap_or(Interval::ALL)
        };
        match var {
            Var::Heap(index) => self.heaps[index],
            Var::Own => self.heaps[self.own],
            Var::OwnNumber => Interval::point(self.own as i64 + 1),
            Var::Sum => fold(|sum, heap| sum + heap),
            Var::Product => fold(|product, heap| product * heap),
            Var::Min => fold(Interval::least),
            Var::Max => fold(Interval::greatest),
            Var::Prev => Interval::NATURAL,
            Var::Turn => Interval::EITHER,
            Var::Loop(index) => self.loops[index],
            Var::Memory(_) | Var::Unknown(_) => Interval::ALL,
        }
    }

    fn bounds(&self, expr: &Expr) -> Interval {
        expr.bounds(&|var| self.read(var))
    }

    fn truth(&self, condition: Option<&Expr>) -> Option<bool> {
        self.bounds(condition?).truth()
    }

    /// With every value that the item's `for` names can take.
    fn over_loops(mut self, item: &MoveItem) -> Option<Self> {
        for each in &item.loops {
            let bounds = match &each.values {
                Values::Range(low, high) => {
                    Interval { low: self.bounds(low).low, high: self.bounds(high).high }
                }
                values => {
                    values.expressions().into_iter().map(|value| self.bounds(value)).reduce(Interval::hull)?
                }
            };
            self.loops.push(Some(bounds).filter(|bounds| !bounds.is_empty())?);
        }
        Some(self)
    }

    /// With the first value of each `for` name, if each surely has one.
    fn at_first_values(mut self, item: &MoveItem) -> Option<Self> {
        for each in &item.loops {
            let first = self.bounds(each.values.expressions().first()?);
            if matches!(&each.values, Values::Range(_, high) if first.high > self.bounds(high).low) {
                return None;
            }
            self.loops.push(first);
        }
        Some(self)
    }

    /// Bounds on each heap that the item sets: its number, its change and its new size.
    fn effects(&self, item: &MoveItem) -> Vec<(usize, Interval, Interval)> {
        let effect = |heap: usize, own: Var, expr: &Expr| {
            if item.is_take {
                let change = -self.bounds(expr);
                return (heap, change, self.heaps[heap] + change);
            }
            let change = expr.change_from(own, &|var| self.read(var));
            (heap, change, self.bounds(expr).meet(self.heaps[heap] + change))
        };
        match &item.effect {
            Effect::AnyHeap(size) => vec![effect(self.own, Var::Own, size)],
            Effect::EveryHeap(sizes) => {
                (0..).zip(sizes).map(|(heap, size)| effect(heap, Var::Heap(heap), size)).collect()
            }
            Effect::Split(parts) => parts.iter().map(|part| effect(self.own, Var::Own, part)).collect(),
            Effect::Pass => Vec::new(),
        }
    }
}

/// The way that every move goes, and the region that play then stays in.
pub(crate) struct Drift {
    pub is_upward: bool,
    pub region: Vec<Interval>,
}

impl HeapGame {
    pub fn legal_sizes(&self) -> Interval {
        if self.rules.allows_negative { Interval::ALL } else { Interval::NATURAL }
    }

    /// Each item, on each heap that it may choose.
    fn views<'a>(&'a self, heaps: &'a [Interval]) -> impl Iterator<Item = (&'a MoveItem, View<'a>)> {
        self.rules.moves.iter().flat_map(move |item| {
            let choices =
                if matches!(item.effect, Effect::AnyHeap(_) | Effect::Split(_)) { heaps.len() } else { 1 };
            (0..choices).map(move |own| (item, View { own, ..View::of(heaps) }))
        })
    }

    /// For each heap, bounds on its change in one move and on its size after it.
    fn one_move(&self, heaps: &[Interval]) -> Vec<(Interval, Interval)> {
        let mut all: Vec<_> = heaps.iter().map(|&size| (Interval::point(0), size)).collect();
        for (item, view) in self.views(heaps) {
            let view = view.over_loops(item).filter(|view| view.truth(item.guard.as_ref()) != Some(false));
            for (heap, change, size) in view.iter().flat_map(|view| view.effects(item)) {
                let change = if item.is_take { change.meet(-Interval::NATURAL) } else { change };
                let size = size.meet(self.legal_sizes());
                if !size.is_empty() && !change.is_empty() {
                    all[heap] = (all[heap].0.hull(change), all[heap].1.hull(size));
                }
            }
        }
        all
    }

    /// A bound on `prev`, if there is one.
    pub fn largest_change(&self) -> Option<i64> {
        let heaps = vec![self.legal_sizes(); self.rules.heap_count()];
        self.one_move(&heaps).iter().map(|(change, _)| change.abs().high).sum::<i128>().try_into().ok()
    }

    /// Whether play stops nowhere in the region.
    fn goes_on(&self, heaps: &[Interval]) -> bool {
        self.goes_on_by(heaps, |change| change.truth() == Some(true))
    }

    /// As `goes_on`, counting only moves in which some heap's change is `is_wanted`.
    fn goes_on_by(&self, heaps: &[Interval], is_wanted: fn(Interval) -> bool) -> bool {
        let is_sure = |item: &MoveItem, view: View| {
            let Some(view) = view.at_first_values(item) else { return false };
            let effects = view.effects(item);
            let mut after = heaps.to_vec();
            effects.iter().for_each(|&(heap, _, size)| after[heap] = size);
            item.once.is_none()
                && (item.guard.is_none() || view.truth(item.guard.as_ref()) == Some(true))
                && effects.iter().all(|(_, change, size)| {
                    size.low >= self.legal_sizes().low && (!item.is_take || change.high <= 0)
                })
                && effects.iter().any(|(_, change, _)| is_wanted(*change))
                && (self.rules.limit.is_none()
                    || View::of(&after).truth(self.rules.limit.as_ref()) == Some(true))
        };
        let mut sure: Vec<_> = self
            .views(heaps)
            .filter(|(item, view)| is_sure(item, view.clone()))
            .map(|(item, _)| item)
            .collect();
        sure.dedup_by(|one, other| std::ptr::eq(*one, *other));
        let needed = 1 + usize::from(self.rules.no_repeat.is_some());
        let has_a_move =
            |player: Player| sure.iter().filter(|item| item.by != Some(player.other())).count() >= needed;
        self.features.are_within(SUPPORTED)
            && (self.rules.end.is_none() || self.has_ended_nowhere(heaps))
            && has_a_move(Player::First)
            && has_a_move(Player::Second)
    }

    pub fn has_ended_throughout(&self, heaps: &[Interval]) -> bool {
        View::of(heaps).truth(self.rules.end.as_ref()) == Some(true)
    }

    /// Whether `end` surely holds throughout the region, or `limit` surely fails.
    pub fn is_out_of_play(&self, heaps: &[Interval]) -> bool {
        self.has_ended_throughout(heaps) || View::of(heaps).truth(self.rules.limit.as_ref()) == Some(false)
    }

    /// Whether no play from the region is over within `plies`.
    pub fn lasts_beyond(&self, mut heaps: Vec<Interval>, plies: u64) -> bool {
        const MOST_ROUNDS: u64 = 200;
        for _ in 0..plies.min(MOST_ROUNDS) {
            heaps = self.one_move(&heaps).into_iter().map(|(_, size)| size).collect();
        }
        plies <= MOST_ROUNDS && self.goes_on(&heaps)
    }

    /// How play from anywhere in `starts` goes, if all moves go one way.
    pub fn drift(&self, starts: &[Interval]) -> Option<Drift> {
        [false, true].into_iter().find_map(|is_upward| {
            let way = if is_upward { Interval::NATURAL } else { -Interval::NATURAL };
            let region: Vec<_> = starts.iter().map(|&start| (start + way).meet(self.legal_sizes())).collect();
            let keeps_to_it = self.one_move(&region).iter().all(|(change, _)| change.meet(way) == *change);
            keeps_to_it.then_some(Drift { is_upward, region })
        })
    }

    pub fn has_ended_nowhere(&self, heaps: &[Interval]) -> bool {
        View::of(heaps).truth(self.rules.end.as_ref()) == Some(false)
    }

    pub fn is_limit_kept_throughout(&self, heaps: &[Interval]) -> bool {
        View::of(heaps).truth(self.rules.limit.as_ref()) == Some(true)
    }

    /// `region`, less the far ends at which `end` surely holds or `limit` surely fails.
    pub fn live_part(&self, region: &[Interval]) -> Vec<Interval> {
        let trim = |heap: usize, sign: i128| {
            let signed = |bounds: Interval| if sign > 0 { bounds } else { -bounds };
            let is_dead_from = |edge: i128| {
                let mut beyond = region.to_vec();
                beyond[heap] = beyond[heap].meet(signed(Interval::at_least(edge)));
                self.is_out_of_play(&beyond)
            };
            let whole = signed(region[heap]);
            let (mut live, mut dead) = (whole.low.max(i64::MIN.into()), whole.high.min(i64::MAX.into()));
            if !is_dead_from(dead) {
                return Interval::ALL;
            }
            while dead - live > 1 {
                let middle = live.midpoint(dead);
                if is_dead_from(middle) { dead = middle } else { live = middle }
            }
            signed(Interval::at_most(live))
        };
        (0..region.len()).map(|heap| region[heap].meet(trim(heap, 1)).meet(trim(heap, -1))).collect()
    }

    pub(super) fn forecast_from(&self, heaps: &[i64]) -> Forecast {
        if self.splits {
            return Forecast::default();
        }
        let drift = self.drift(&points(heaps));
        let region = drift
            .as_ref()
            .map_or_else(|| vec![self.legal_sizes(); heaps.len()], |drift| drift.region.clone());
        let count = |bounds: &Interval| u64::try_from((bounds.high - bounds.low + 1).max(1)).ok();
        let most_positions = self
            .live_part(&region)
            .iter()
            .try_fold(1, |all: u64, bounds| Some(all.saturating_mul(count(bounds)?)));
        Forecast {
            most_positions: most_positions.filter(|_| self.rules.memory.is_empty() || !self.passes_freely()),
            may_escape: most_positions.is_none()
                && drift.is_some_and(|drift| drift.is_upward)
                && !self.passes_freely(),
        }
    }

    fn passes_freely(&self) -> bool {
        self.rules.moves.iter().any(|item| matches!(item.effect, Effect::Pass) && item.once.is_none())
    }

    pub(super) fn climbs_from(&self, heaps: &[i64]) -> bool {
        let above: Vec<_> = heaps.iter().map(|&heap| Interval::at_least(heap.into())).collect();
        self.goes_on_by(&above, |change| change.low > 0)
    }

    /// Whether every play goes one way, in steps too short for it to stop within `plies`.
    pub(super) fn drifts_for(&self, heaps: &[i64], plies: u64) -> bool {
        let starts = points(heaps);
        let Some(drift) = self.drift(&starts).filter(|_| !self.passes_freely()) else { return false };
        let steps = self.one_move(&drift.region);
        let reach = |(start, (change, _)): (&Interval, &(Interval, Interval))| {
            *start + *change * Interval::new(0, plies.into())
        };
        self.goes_on(&starts.iter().zip(&steps).map(reach).collect::<Vec<_>>())
    }

    pub(super) fn breaks_limit(&self, item: &MoveItem, heap: usize, size: Interval, before: &[i64]) -> bool {
        let mut after = match item.effect {
            Effect::AnyHeap(_) => points(before),
            _ => vec![self.legal_sizes(); before.len()],
        };
        after[heap] = size;
        View::of(&after).truth(self.rules.limit.as_ref()) == Some(false)
    }

    /// Whether each later value of the item's last `for` leaves no heap larger.
    pub(super) fn shrinks_with_last_loop(&self, item: &MoveItem) -> bool {
        let heaps = vec![self.legal_sizes(); self.rules.heap_count()];
        // Any heap may be `x`, so its number is unknown here.
        let (Some(view), Some(last)) = (View::of(&heaps).over_loops(item), item.loops.len().checked_sub(1))
        else {
            return false;
        };
        let shrinks = |size: &Expr| size.is_monotone(Var::Loop(last), item.is_take, &|var| view.read(var));
        !item.expressions().iter().any(|expr| expr.reads(&|var| var == Var::OwnNumber))
            && match &item.effect {
                Effect::AnyHeap(size) => shrinks(size),
                Effect::EveryHeap(sizes) => sizes.iter().all(shrinks),
                Effect::Split(_) | Effect::Pass => false,
            }
    }
}

fn points(heaps: &[i64]) -> Vec<Interval> {
    heaps.iter().copied().map(Interval::point).collect()
}
