//! The plainest spelling of a game, so that theorems apply by what the rules mean. The positions and the moves
//! between them stay the same.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use num_integer::Integer;

use super::limit::is_never_broken;
use crate::base::budget::Meter;
use crate::heaps::game::{Expansion, Game};
use crate::heaps::rules::{
    Effect, Expr, Feature, HeapGame, Interval, Linear, Loop, MoveItem, Names, Op, Rules, Values, Var,
};

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[End, Limit, Split, JointMove, Guard, Loop, MoveReadsHeaps, Misere, RuleNamesHeap]
};
/// An `end` is dropped only if it holds at no heap as large as this.
pub(crate) const IDLE_END_BELOW: i64 = 1 << 10;
const MOST_PROBES: u64 = 20_000;
const K: Var = Var::Loop(0);

/// Also gives a `limit` that was dropped, and outside which the two games differ.
pub(crate) fn normal_form(game: &HeapGame, meter: &Meter) -> (HeapGame, Option<Expr>) {
    let mut rules = game.rules.clone();
    if !game.features.are_within(SUPPORTED) || rules.splits() {
        return (rules.bind(&[]), None);
    }
    let count = rules.heap_count();
    rules.moves = as_moves_of_any_heap(&rules).unwrap_or(rules.moves);
    rules.moves.iter_mut().for_each(simplify);
    rules.limit.take_if(|_| game.is_limit_kept_throughout(&vec![Interval::NATURAL; count]));
    let is_idle = rules.limit.as_ref().is_some_and(|limit| is_never_broken(limit, &rules));
    let limit = rules.limit.take_if(|_| is_idle);
    if rules.end.is_some()
        && least_heap_with_a_move(&rules, meter).is_some_and(|least| ends_only_below(game, least))
    {
        rules.end = None;
    }
    (rules.bind(&[]), limit)
}

/// `(a-1, b), (a, b-1)` as `x-1`.
fn as_moves_of_any_heap(rules: &Rules) -> Option<Vec<MoveItem>> {
    let count = rules.heap_count();
    let (mut moves, mut heaps_by_move) = (Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for item in &rules.moves {
        let (heap, size) = match &item.effect {
            Effect::AnyHeap(size) if count == 1 => (0, size),
            Effect::EveryHeap(sizes) => {
                let is_kept = |heap, size: &Expr| {
                    if item.is_take { size.as_const() == Some(0) } else { size.is(Var::Heap(heap)) }
                };
                let mut changed = sizes.iter().enumerate().filter(|&(heap, size)| !is_kept(heap, size));
                changed.next().filter(|_| changed.next().is_none())?
            }
            _ => {
                moves.push(item.clone());
                continue;
            }
        };
        let mut item = MoveItem { effect: Effect::AnyHeap(size.clone()), ..item.clone() };
        let is_own = |var| {
            var == Var::Heap(heap)
                || count == 1 && matches!(var, Var::Sum | Var::Product | Var::Min | Var::Max)
        };
        item.expressions_mut().into_iter().for_each(|expr| expr.replace(&is_own, Var::Own));
        if !item.is_independent() {
            return None;
        }
        simplify(&mut item);
        let heaps = heaps_by_move.entry(spelling(&item, rules)).or_default();
        moves.extend(heaps.is_empty().then_some(item));
        heaps.insert(heap);
    }
    heaps_by_move.values().all(|heaps| heaps.len() == count).then_some(moves)
}

/// Equal for items that differ only in their `for` names.
fn spelling(item: &MoveItem, rules: &Rules) -> (bool, Vec<(bool, usize)>, Vec<String>) {
    let loops: Vec<_> =
        (0..).zip(&item.loops).map(|(n, each)| Loop { name: format!("k{n}"), ..each.clone() }).collect();
    let form = |each: &Loop| (matches!(each.values, Values::Range(..)), each.values.expressions().len());
    let formulas = item.expressions().into_iter().map(|expr| Names { rules, loops: &loops }.formula(expr));
    (item.is_take, loops.iter().map(form).collect(), formulas.collect())
}

fn simplify(item: &mut MoveItem) {
    if let Some(plain) = as_plain_take(item) {
        *item = plain;
    }
}

/// `x-k for k in 1..min(10, x)` as `take: 1..10`: the bounds that only keep the heap from going below zero go.
fn as_plain_take(item: &MoveItem) -> Option<MoveItem> {
    let Effect::AnyHeap(result) = &item.effect else { return None };
    let terms = |form: Linear| -> Option<[i128; 3]> {
        form.over([Var::Own, K]).map(|([x, k], rest)| [x, k, rest].map(i128::from))
    };
    let [x, k, rest] = terms(Linear::of(result)?)?;
    let amount = if item.is_take { [x, k, rest] } else { [1 - x, -k, -rest] };
    // Each bound is `[p, q, r]` for `p*x + q*k + r >= 0`.
    let bound = |small: &Expr, large: &Expr, gap: i64| {
        terms(Linear { constant: -gap, parts: Vec::new() }.plus(1, large)?.plus(-1, small)?)
    };
    let (own_k, mut bounds, mut kept) = (Expr::Var(K), Vec::new(), Vec::new());
    for condition in item.guard.iter().flat_map(|guard| operands(guard, Op::And)) {
        let linear = match condition.as_binary() {
            Some((op @ (Op::Le | Op::Lt), small, large)) => bound(small, large, (op == Op::Lt).into()),
            Some((op @ (Op::Ge | Op::Gt), large, small)) => bound(small, large, (op == Op::Gt).into()),
            _ => None,
        };
        match linear {
            Some(linear) => bounds.push(linear),
            None if amount == [0, 1, 0] && !condition.reads(&|var| var != K) => kept.push(condition.clone()),
            None => return None,
        }
    }
    let guard = kept.into_iter().reduce(|left, right| Expr::binary(Op::And, left, right, &item.span));
    let listed = match (&item.loops[..], amount) {
        ([], [0, 0, take]) => vec![take],
        ([Loop { values: Values::List(values), .. }], [0, 1, 0]) => {
            values.iter().map(|value| value.as_const().map(i128::from)).collect::<Option<_>>()?
        }
        ([Loop { values: Values::Range(low, high), name }], [x, sign @ (1 | -1), rest]) => {
            for low in operands(low, Op::Max) {
                bounds.push(bound(low, &own_k, 0)?);
            }
            for high in operands(high, Op::Min) {
                bounds.push(bound(&own_k, high, 0)?);
            }
            // From here on, `k` is the amount taken.
            let by_amount = |[p, q, r]: [i128; 3]| [p - q * sign * x, q * sign, r - q * sign * rest];
            let values = range_of_takes(&Vec::from_iter(bounds.into_iter().map(by_amount)), item.is_take)?;
            let (effect, loops) = (Effect::AnyHeap(own_k), vec![Loop { name: name.clone(), values }]);
            return Some(MoveItem { effect, loops, guard, is_take: true, ..item.clone() });
        }
        _ => return None,
    };
    let is_idle =
        |&bound: &[i128; 3]| listed.iter().all(|&take| take > 0 && holds_if_affordable(bound, take));
    bounds.iter().all(is_idle).then(|| MoveItem { guard, ..item.clone() })
}

/// The takes that `bounds` allow, if those are the same from every heap that holds them.
fn range_of_takes(bounds: &[[i128; 3]], is_take: bool) -> Option<Values> {
    let on_amount = || bounds.iter().filter(|bound| bound[0] == 0);
    let least = on_amount().filter(|[_, q, _]| *q > 0).map(|[_, q, r]| Integer::div_ceil(&-r, q)).max();
    let most = on_amount().filter(|[_, q, _]| *q < 0).map(|[_, q, r]| Integer::div_floor(r, &-q)).min();
    // A negative take is illegal, but the same move adds stones.
    let least = least.into_iter().chain(is_take.then_some(0)).max().filter(|&least| least >= 0)?.max(1);
    let is_idle = |&bound: &[i128; 3]| {
        holds_if_affordable(bound, least)
            && most.map_or(bound[0] + bound[1] >= 0, |most| holds_if_affordable(bound, most))
    };
    let constant = |number: i128| i64::try_from(number).ok().map(Expr::Const);
    let (low, high) = (constant(least)?, most.map_or(Some(Expr::Var(Var::Own)), constant)?);
    bounds.iter().all(is_idle).then_some(Values::Range(low, high))
}

/// Whether the bound holds at every heap of `take` stones or more.
fn holds_if_affordable([p, q, r]: [i128; 3], take: i128) -> bool {
    p >= 0 && (p + q).checked_mul(take).is_some_and(|product| product >= -r)
}

pub(super) fn operands(expr: &Expr, joint: Op) -> Vec<&Expr> {
    match expr.as_binary() {
        Some((op, left, right)) if op == joint => [operands(left, joint), operands(right, joint)].concat(),
        _ => vec![expr],
    }
}

fn least_heap_with_a_move(rules: &Rules, meter: &Meter) -> Option<i64> {
    let alone = Rules { start: Vec::new(), end: None, ..rules.clone() };
    let is_apart = alone.limit.is_none() && alone.moves.iter().all(MoveItem::is_independent);
    let (game, meter) = (is_apart.then(|| alone.bind(&[]))?, meter.capped(MOST_PROBES));
    let is_stuck = |heap: &i64| {
        matches!(game.expand(&[*heap], &meter, |_| ControlFlow::Break(())), Ok(Expansion::Over(_)))
    };
    (0..IDLE_END_BELOW).find(|heap| !is_stuck(heap))
}

/// Whether `end` fails as soon as any heap has `least` stones.
fn ends_only_below(game: &HeapGame, least: i64) -> bool {
    let count = game.rules.heap_count();
    (0..count).all(|heap| {
        let mut region = vec![Interval::NATURAL; count];
        region[heap] = Interval::at_least(least.into());
        game.has_ended_nowhere(&region)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::heaps::testing::{meter, rules, seeded};

    fn moves(game: &HeapGame, heaps: &[i64]) -> BTreeSet<Vec<i64>> {
        let mut found = BTreeSet::new();
        let visit = |next: &[i64]| {
            found.insert(next.to_vec());
            ControlFlow::Continue(())
        };
        game.expand(heaps, &meter(), visit).unwrap();
        found
    }

    fn any_item() -> impl Strategy<Value = String> {
        let results = vec!["H-k", "k", "H-k-1", "H+k", "k+1", "2*H-k", "H-2*k"];
        let bounds =
            vec!["0", "1", "2", "5", "-2", "H", "H-1", "H-4", "2*H", "min(H, 4)", "max(0, H-3)", "H//2"];
        let guards = vec![
            "0 < 1",
            "k <= H",
            "k < H",
            "H > 0",
            "H >= 3",
            "k <= 3",
            "2*k >= 3",
            "k % 2 == 1",
            "k != 2 and k <= H+1",
        ];
        let ranged = (select(results), select(bounds.clone()), select(bounds), select(guards.clone()))
            .prop_map(|(result, low, high, guard)| format!("[{result}] for k in 0+{low}..{high} if {guard}"));
        let listed = select(guards).prop_map(|guard| format!("[H-k] for k in (2, 3) if {guard}"));
        prop_oneof![6 => ranged, 1 => listed, 1 => select(vec!["[H-3] if H >= 3", "[H-3] if H > 3"]).prop_map(str::to_owned)]
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn the_normal_form_has_the_same_moves(
            (one, other) in (any_item(), prop::option::weighted(0.2, any_item())),
            key in select(vec!["move", "take"]),
            line in select(vec!["", "end: sum == 0", "end: max < 2", "end: a == 0", "limit: a >= 0", "limit: sum > 0"]),
        ) {
            let on = |item: &str, heap, form: &str| {
                let form = if key == "take" { form.replace(['a', 'b'], "0") } else { form.to_owned() };
                let (before, after) = form.split_once('_').unwrap();
                item.replace('H', heap).replace('[', before).replace(']', after)
            };
            let items = [on(&one, "a", "(_, b)"), on(other.as_ref().unwrap_or(&one), "b", "(a, _)")];
            let game = rules(&format!("heaps: 0, 0\n{key}: {}\n{line}", items.join(", "))).bind(&[]);
            let (normal, _) = normal_form(&game, &meter());
            for heaps in (0..9).flat_map(|a| [[a, 0], [a, 1], [7, a]]) {
                prop_assert_eq!(moves(&normal, &heaps), moves(&game, &heaps), "{:?} at {:?}", items, heaps);
            }
        }
    }
}
