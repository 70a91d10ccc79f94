//! How many candidates an item has at the least, throughout a region of positions.

use super::HeapGame;
use super::view::View;
use crate::heaps::rules::expr::Expr;
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::Values;

impl HeapGame {
    /// The choices of `for` values that are tried on the heap `own`, legal or not, at each position in play.
    pub fn fewest_tries(&self, index: usize, own: usize, heaps: &[Interval]) -> u64 {
        let (item, mut view, mut tries) = (&self.rules.moves[index], View { own, ..View::of(heaps) }, 1_u64);
        for (level, each) in item.loops.iter().enumerate() {
            let values =
                Vec::from_iter(each.values.expressions().into_iter().map(|value| view.bounds(value)));
            let mut count = values.len() as i128;
            if let (Values::Range(..), [low, high]) = (&each.values, &values[..]) {
                let may_overdraw = |last: i128| {
                    let mut view = view.clone();
                    view.loops.push(Interval::new(low.low, last));
                    view.effects(item).iter().any(|(.., size)| size.low < self.legal_sizes().low)
                };
                let (mut tried, mut doubted) = (high.low, high.low);
                if level + 1 == item.loops.len() && self.overdraws_for_good[index] {
                    (tried, doubted) = (low.high - 1, high.low + 1);
                }
                while doubted - tried > 1 {
                    let middle = tried.midpoint(doubted);
                    if may_overdraw(middle) { doubted = middle } else { tried = middle }
                }
                count = tried - low.high + 1;
            }
            tries = tries.saturating_mul(count.clamp(0, u64::MAX.into()) as u64);
            view.loops.extend(values.into_iter().reduce(Interval::hull));
        }
        tries
    }

    /// Whether no part of the rules can have a fault or outgrow 64 bits at a position of the region.
    pub fn is_faultless(&self, heaps: &[Interval]) -> bool {
        let conditions =
            self.rules.end.iter().chain(&self.rules.limit).chain(self.rules.winner.expressions());
        conditions.into_iter().all(|condition| has_no_fault(condition, &View::of(heaps)))
            && self.views(&View::of(heaps)).all(|(item, view)| {
                view.over_loops(item)
                    .is_some_and(|view| item.expressions().iter().all(|expr| has_no_fault(expr, &view)))
            })
    }
}

fn has_no_fault(expr: &Expr, view: &View) -> bool {
    let mut fits = true;
    expr.walk(&mut |part| fits &= view.bounds(part).abs().high <= i64::MAX.into());
    fits && view.faultless(expr).is_some()
}
