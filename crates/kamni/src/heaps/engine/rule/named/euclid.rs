//! Euclid's game: take a multiple of the smaller heap from the larger, until a heap is empty.
//!
//! Its moves are not linear. A move's *linear form* forgets that the take is a multiple, and the prover shows that
//! nothing else was forgotten: the game's moves are those of the form that take a multiple of the smaller heap.

use kamni_prover::{Arena, Effort, Game, Move, Op, Result, Term};
use num_bigint::BigUint;

use super::wythoff::times_phi;
use super::{normal_play, ranged};
use crate::heaps::engine::rule::translate::translate;
use crate::heaps::rules::HeapGame;

const A: Term = Term::Var(0);
const B: Term = Term::Var(1);
const K: Term = Term::Var(2);

/// `None` unless the game is Euclid's, with the heaps left in any order.
pub(super) fn linear_form(game: &HeapGame, effort: &Effort) -> Result<Option<Arena>> {
    let linear = |game: Game| {
        let moves = game.moves.iter().map(|made| without_product(made).or_else(|| without_remainder(made)));
        Some(Game { moves: moves.collect::<Option<_>>()?, ..game })
    };
    let Some(form) = translate(game).and_then(linear) else { return Ok(None) };
    let model = normal_play(vec![
        ranged([B, A], B.with(Op::Ge, 1), [A - K, B]),
        ranged([A, B], A.with(Op::Ge, 1), [A, B - K]),
    ]);
    let unordered = |mut game: Game| {
        let swapped = |made: &Move| Move { next: made.next.iter().rev().cloned().collect(), ..made.clone() };
        game.moves.extend(Vec::from_iter(game.moves.iter().map(swapped)));
        Arena::new(game, effort)
    };
    let is_euclids = unordered(form.clone())?.is_same_game(&unordered(model)?, effort)?;
    is_euclids.then(|| Arena::new(form, effort)).transpose()
}

fn reads_parameter(term: &Term) -> bool {
    *term == K || term.parts().iter().any(reads_parameter)
}

/// Adds the claim that each legal move takes `amount`, that `unit` is the smaller heap, and that `also` holds.
fn claiming(made: Move, amount: Term, unit: Term, also: Term) -> Move {
    let [a, b] = [0, 1].map(|heap| made.next[heap].clone());
    let is_legal = made.guard.clone() & a.clone().with(Op::Ge, 0) & b.clone().with(Op::Ge, 0);
    let claim = (A + B - a - b).with(Op::Eq, amount)
        & unit.clone().with(Op::Ge, 1)
        & unit.with(Op::Eq, A.with(Op::Min, B));
    Move { assumed: made.assumed.clone() & is_legal.implies(claim & also), ..made }
}

/// `a - k*b for k in 1..a//b`, with `k*b` as the parameter.
fn without_product(made: &Move) -> Option<Move> {
    const PRODUCT: Term = Term::Var(3);
    let [[low, high]] = &made.ranges[..] else { return None };
    let (low, mut unit) = (low.number().filter(|&low| low >= 0)?, None);
    let mut linear = |term: &Term| {
        let marked = term.rewrite(&mut |term| match &term {
            Term::Binary(Op::Mul, parts) => match &**parts {
                [K, factor] | [factor, K]
                    if factor.number().is_none() && unit.get_or_insert_with(|| factor.clone()) == factor =>
                {
                    PRODUCT
                }
                _ => term,
            },
            _ => term,
        });
        (!reads_parameter(&marked))
            .then(|| marked.rewrite(&mut |term| if term == PRODUCT { K } else { term }))
    };
    let next = made.next.iter().map(&mut linear).collect::<Option<_>>()?;
    let (mut guard, mut assumed) = (linear(&made.guard)?, linear(&made.assumed)?);
    let mut reads_only_heaps = true;
    unit.as_ref()?.walk(&mut |term| reads_only_heaps &= *term != K && *term != PRODUCT);
    let (unit, mut is_in_range) = (unit.filter(|_| reads_only_heaps)?, Term::from(1));
    guard = guard & K.with(Op::Ge, unit.clone() * low) & (unit.clone().with(Op::Ge, 1) | K.with(Op::Eq, 0));
    assumed = assumed & unit.clone().with(Op::Ge, 0);
    for high in high.operands(Op::Min) {
        match (high, high.parts()) {
            (Term::Binary(Op::Div, _), [most, divisor]) if divisor.number().is_none() => {
                guard = guard & K.with(Op::Le, most.clone());
                assumed = assumed & divisor.clone().with(Op::Eq, unit.clone()) & unit.clone().with(Op::Ge, 1);
            }
            // A bound that the product keeps to cannot stop its factor.
            _ => is_in_range = is_in_range & K.with(Op::Le, high.clone()),
        }
    }
    // A parameter that is its own greatest value has no bound.
    Some(claiming(Move { ranges: vec![[0.into(), K]], guard, next, assumed }, K, unit, is_in_range))
}

/// `a - k for k in 1..a if k % b == 0`, without the condition.
fn without_remainder(made: &Move) -> Option<Move> {
    let mut conditions = made.guard.operands(Op::And);
    let (at, [amount, unit]) = conditions.iter().enumerate().find_map(|(at, condition)| {
        let (Term::Binary(Op::Eq, _), [Term::Binary(Op::Mod, parts), Term::Number(0)]) =
            (condition, condition.parts())
        else {
            return None;
        };
        parts[1].number().is_none().then(|| (at, (**parts).clone()))
    })?;
    let is_reached = Term::join(Op::And, conditions[..at].iter().copied().cloned());
    let assumed = made.assumed.clone() & is_reached.implies(unit.clone().with(Op::Ge, 1));
    conditions.remove(at);
    // No multiple lies between 0 and the unit.
    let may_be_multiple = amount.clone().with(Op::Ge, unit.clone()) | amount.clone().with(Op::Le, 0);
    let guard = Term::join(Op::And, conditions.into_iter().cloned()) & may_be_multiple;
    Some(claiming(Move { guard, assumed, ..made.clone() }, amount, unit, 1.into()))
}

pub(super) fn loses(a: i64, b: i64) -> bool {
    let (small, large) = (i128::from(a.min(b)), i128::from(a.max(b)));
    // The ratio is below φ, the root of r(r - 1) = 1.
    small == 0 || (small != large && large * (large - small) < small * small)
}

pub(super) fn losing_beside(heap: i64, other: &Term) -> Term {
    let is = |op, n: i128| other.clone().with(op, i64::try_from(n).unwrap_or(i64::MAX));
    let (most, heap) = (times_phi(heap), i128::from(heap));
    let is_near = is(Op::Gt, most - heap) & is(Op::Le, most) & is(Op::Ne, heap);
    if heap == 0 { 1.into() } else { is(Op::Eq, 0) | is_near }
}

pub(super) fn telling_moves(form: &Arena, a: i64, b: i64, effort: &Effort) -> Result<Vec<[i64; 2]>> {
    let (small, large) = (a.min(b), a.max(b));
    let Some(rest) = large.checked_rem(small) else { return Ok(Vec::new()) };
    let position = |heaps: [i64; 2]| heaps.map(|heap| BigUint::from(heap.unsigned_abs()));
    let legal = form.successors(&position([a, b]), effort)?;
    // To leave twice the smaller heap or more is to lose.
    let sizes = [rest, rest + small, large - small].into_iter();
    let moves = sizes.flat_map(|size| [[size, small], [small, size]]);
    Ok(moves.filter(|&left| legal.contains(&position(left))).collect())
}
