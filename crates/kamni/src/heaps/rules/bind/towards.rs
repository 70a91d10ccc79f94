//! Which values of a `for` name can leave given heaps. Trying every value is the plain twin.

use smallvec::SmallVec;

use crate::heaps::rules::eval::Scope;
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::{Effect, MoveItem};

const NO_VALUES: (i64, i64) = (1, 0);

/// Narrows the range of the first `for` name that has no value in `scope`, by halving where a size follows it one way.
#[cold]
pub(super) fn values_towards(
    item: &MoveItem,
    scope: &Scope,
    target: &[i64],
    range: (i64, i64),
) -> (i64, i64) {
    let is_kept = |heap: usize| heap == scope.own || target[heap] == scope.heaps[heap];
    let sizes: Vec<_> = match &item.effect {
        Effect::EveryHeap(sizes) => sizes.iter().enumerate().collect(),
        // Where heaps split, the target is one size for all.
        Effect::AnyHeap(_)
            if target.windows(2).any(|pair| pair[0] != pair[1]) && !(0..target.len()).all(is_kept) =>
        {
            return NO_VALUES;
        }
        Effect::AnyHeap(size) | Effect::Split([size, _]) => vec![(scope.own, size)],
        Effect::Pass => Vec::new(),
    };
    sizes.into_iter().fold(range, |range, (heap, size)| {
        let left = i128::from(target[heap]);
        values_giving(
            size,
            if item.is_take { i128::from(scope.heaps[heap]) - left } else { left },
            scope,
            range,
        )
    })
}

fn values_giving(expr: &Expr, wanted: i128, scope: &Scope, (low, high): (i64, i64)) -> (i64, i64) {
    let (level, name) = (scope.loops.len(), Var::Loop(scope.loops.len()));
    if low > high || expr.reads(&|var| matches!(var, Var::Loop(later) if later > level)) {
        return (low, high);
    }
    let read = |var| if var == name { Interval::new(low.into(), high.into()) } else { scope.bounds(var) };
    let by_form = || [true, false].into_iter().find(|&rises| expr.is_monotone(name, rises, &read));
    let Some(rises) = expr.slope(name).map(|slope| slope > 0).or_else(by_form) else { return (low, high) };
    let at = |value: i64| {
        let loops: SmallVec<[i64; 4]> = scope.loops.iter().copied().chain([value]).collect();
        let bounds = expr.overflow_bounds(&Scope { loops: &loops, ..*scope });
        if rises { bounds - Interval::new(wanted, wanted) } else { Interval::new(wanted, wanted) - bounds }
    };
    // The first value past those that surely fall short, or the first that surely goes too far.
    let first_not = |is_before: &dyn Fn(Interval) -> bool| {
        let (mut from, mut to) = (i128::from(low), i128::from(high) + 1);
        while from < to {
            let middle = from + (to - from) / 2;
            if is_before(at(middle as i64)) { from = middle + 1 } else { to = middle }
        }
        from
    };
    match (first_not(&|gap| gap.high < 0), first_not(&|gap| gap.low <= 0) - 1) {
        (first, last) if first <= last => (first as i64, last as i64),
        _ => NO_VALUES,
    }
}
