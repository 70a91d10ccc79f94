//! What holds throughout a region of positions, each heap within its own bounds. Every "yes" here is a
//! proof, so that limits are foreseen and open ranges closed without search.

use std::ops::Add;

use super::HeapGame;
use super::view::View;
use crate::heaps::game::{Forecast, Player, total};
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::features::Feature;
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::linear::Linear;
use crate::heaps::rules::model::{Effect, MoveItem};

/// What blocks and the proofs that play goes on allow for. The other proofs rest on the moves' effects alone.
pub(super) const SUPPORTED: &[Feature] = {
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
    pub(super) fn views<'a>(&'a self, view: &View<'a>) -> impl Iterator<Item = (&'a MoveItem, View<'a>)> {
        self.rules.moves.iter().flat_map(move |item| {
            let choices = if matches!(item.effect, Effect::AnyHeap(_) | Effect::Split(_)) {
                view.heaps.len()
            } else {
                1
            };
            (0..choices).map(move |own| (item, View { own, ..view.clone() }))
        })
    }

    /// For each heap, bounds on its change in one move and on its size after it.
    fn one_move(&self, heaps: &[Interval]) -> Vec<(Interval, Interval)> {
        let mut all: Vec<_> = heaps.iter().map(|&size| (Interval::point(0), size)).collect();
        for (item, view) in self.views(&View::of(heaps)) {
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

    /// Whether play stops nowhere in the region, counting only moves in which some heap's change is `is_wanted`.
    fn goes_on_by(&self, region: &View, is_wanted: fn(Interval) -> bool) -> bool {
        self.features.are_within(SUPPORTED)
            && (self.rules.end.is_none() || region.truth(self.rules.end.as_ref()) == Some(false))
            && self.has_a_sure_move(region, is_wanted)
    }

    fn has_a_sure_move(&self, region: &View, is_wanted: fn(Interval) -> bool) -> bool {
        let is_sure = |item: &MoveItem, view: View| {
            let Some(view) = view.at_first_values(item) else { return false };
            let effects = view.effects(item);
            // A split with an empty part may change nothing.
            let least = if matches!(item.effect, Effect::Split(_)) { 1 } else { self.legal_sizes().low };
            let mut after = region.heaps.to_vec();
            effects.iter().for_each(|&(heap, _, size)| after[heap] = size);
            item.once.is_none()
                && (item.guard.is_none() || view.truth(item.guard.as_ref()) == Some(true))
                && effects
                    .iter()
                    .all(|(_, change, size)| size.low >= least && (!item.is_take || change.high <= 0))
                && effects.iter().any(|(_, change, _)| is_wanted(*change))
                && (self.rules.limit.is_none()
                    || View::of(&after).truth(self.rules.limit.as_ref()) == Some(true))
        };
        let mut sure: Vec<_> = self
            .views(region)
            .filter(|(item, view)| is_sure(item, view.clone()))
            .map(|(item, _)| item)
            .collect();
        sure.dedup_by(|one, other| std::ptr::eq(*one, *other));
        let needed = 1 + usize::from(self.rules.no_repeat.is_some());
        let has_a_move =
            |player: Player| sure.iter().filter(|item| item.by != Some(player.other())).count() >= needed;
        has_a_move(Player::First) && has_a_move(Player::Second)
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
        if plies > MOST_ROUNDS {
            return false;
        }
        for _ in 0..plies {
            heaps = self.one_move(&heaps).into_iter().map(|(_, size)| size).collect();
        }
        self.goes_on_by(&View::of(&heaps), is_a_change)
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
        self.goes_on_by(&View::of(&above), |change| change.low > 0)
    }

    /// Whether every play goes one way, in steps too short for it to stop within `plies`.
    pub(super) fn drifts_for(&self, heaps: &[i64], plies: u64) -> bool {
        let (starts, moves_on) = (points(heaps), !self.splits && !self.passes_freely());
        let Some(drift) = self.drift(&starts).filter(|_| moves_on) else { return false };
        let steps = self.one_move(&drift.region);
        let reach = |(start, (change, _)): (&Interval, &(Interval, Interval))| {
            (*start + *change * Interval::new(0, plies.into())).meet(self.legal_sizes())
        };
        let region: Vec<_> = starts.iter().zip(&steps).map(reach).collect();
        let (sum, largest) = self.sum_and_largest(heaps, &drift.region, plies);
        (0..heaps.len()).all(|heap| {
            let mut region = region.clone();
            region[heap] = region[heap].meet(largest);
            region[heap].is_empty() || self.goes_on_by(&View { sum, ..View::of(&region) }, is_a_change)
        })
    }

    /// Bounds on the sum of the heaps and on the largest, within `plies` of play that stays in `region`.
    fn sum_and_largest(&self, heaps: &[i64], region: &[Interval], plies: u64) -> (Interval, Interval) {
        let whole = View::of(region);
        let changes = self.views(&whole).filter_map(|(item, view)| {
            let Effect::Split([left, right]) = &item.effect else {
                return view.over_loops(item)?.effects(item).iter().map(|effect| effect.1).reduce(Add::add);
            };
            let parts = Linear::of(left).and_then(|left| left.plus(1, right)?.over([Var::Own, Var::Loop(0)]));
            Some(if let Some(([1, 0], change)) = parts { Interval::point(change) } else { Interval::ALL })
        });
        let change = changes.fold(Interval::point(0), Interval::hull);
        let sum = Interval::new(total(heaps), total(heaps)) + change * Interval::new(0, plies.into());
        let count = heaps.len() as i128 + if self.splits { plies.into() } else { 0 };
        (sum, Interval::at_least((-(-sum).floor_div(Interval::new(count, count))).low))
    }

    /// No play stops in fewer plies than this.
    pub(super) fn shortest_play(&self, heaps: &[i64]) -> u64 {
        let lasts_beyond = |plies| {
            if !self.splits {
                return self.drifts_for(heaps, plies) || self.lasts_beyond(points(heaps), plies);
            }
            let (_, largest) = self.sum_and_largest(heaps, &[Interval::NATURAL], plies);
            largest.low > 0 && self.has_a_sure_move(&View::of(&[largest]), is_a_change)
        };
        (0..62).rev().fold(
            0,
            |plies, bit| if lasts_beyond(plies + (1 << bit) - 1) { plies + (1 << bit) } else { plies },
        )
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

fn is_a_change(change: Interval) -> bool {
    change.truth() == Some(true)
}

fn points(heaps: &[i64]) -> Vec<Interval> {
    heaps.iter().copied().map(Interval::point).collect()
}
