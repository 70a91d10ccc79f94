//! Takes that are the same from every heap that holds them, such as the squares or the primes.

use std::ops::ControlFlow;

use super::family::{is_fixed, takes_ignore_the_heap};
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::heaps::game::Expansion;
use crate::heaps::rules::{Effect, Expr, HeapGame, Interval, MoveItem, Op, Rules, Scope, Values, Var};

/// Whether the heap's size only caps which takes are tried, so that a larger heap has every take of a smaller.
pub(super) fn only_gains_takes(rules: &Rules) -> bool {
    rules.moves.iter().any(|item| !item.loops.is_empty()) && rules.moves.iter().all(only_gains)
}

/// As [`only_gains_takes`], of one item.
pub(super) fn only_gains(item: &MoveItem) -> bool {
    let is_capped = |values: &Values| match values {
        Values::Range(low, high) => is_fixed(low) && is_cap(high),
        _ => values.expressions().into_iter().all(is_fixed),
    };
    matches!(&item.effect, Effect::AnyHeap(result) if takes_ignore_the_heap(item, result))
        && item.loops.iter().all(|each| is_capped(&each.values))
        && item.guard.as_ref().is_none_or(stays_true)
}

/// Whether the value never falls as the heap grows, and has no fault below a heap at which it has none.
fn is_cap(expr: &Expr) -> bool {
    fn divides_exactly(expr: &Expr) -> bool {
        matches!(expr, Expr::Binary(Op::ExactDiv, ..)) || expr.children().iter().any(divides_exactly)
    }
    is_fixed(expr)
        || (!expr.reads(&|var| var != Var::Own)
            && !divides_exactly(expr)
            && expr.is_monotone(Var::Own, true, &|_| Interval::NATURAL)
            && matches!(expr.value(&Scope { heaps: &[0], ..Scope::default() }), Ok(Some(_))))
}

/// Whether a guard that holds at one heap holds at every larger one.
fn stays_true(guard: &Expr) -> bool {
    match guard.as_binary() {
        _ if is_fixed(guard) => true,
        Some((Op::And, left, right)) => stays_true(left) && stays_true(right),
        Some((Op::Lt | Op::Le, small, large) | (Op::Gt | Op::Ge, large, small)) => {
            is_fixed(small) && is_cap(large)
        }
        _ => false,
    }
}

/// Visits the takes of up to `heap` stones in a game that [`only_gains_takes`]. False if some heap holds a take
/// and may not make it, as with `1..x//2`, or the rules have a fault that only a search can place.
pub(super) fn list(game: &HeapGame, heap: i64, meter: &Meter, mut visit: impl FnMut(usize)) -> Result<bool> {
    let mut is_sound = true;
    let expansion = game.moves(&[heap], meter, |made| {
        let (item, take) = (&game.rules.moves[made.item], heap - made.next[0]);
        let whole = Scope { heaps: &[take], loops: made.values, ..Scope::default() };
        let is_tried = |(values, &value): (&Values, &i64)| match values {
            Values::Range(_, high) => matches!(high.value(&whole), Ok(Some(high)) if value <= high),
            _ => true,
        };
        is_sound = take > 0
            && item.loops.iter().map(|each| &each.values).zip(made.values).all(is_tried)
            && item
                .guard
                .iter()
                .all(|guard| is_fixed(guard) || matches!(guard.holds(&whole), Ok(Some(true))));
        if !is_sound {
            return ControlFlow::Break(());
        }
        visit(take as usize);
        ControlFlow::Continue(())
    });
    match expansion {
        Err(error) if error.kind() == ErrorKind::BadInput => Ok(false),
        expansion => Ok(matches!(expansion?, Expansion::Moves | Expansion::Over(_)) && is_sound),
    }
}
