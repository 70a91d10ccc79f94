//! Endless sets of takes, such as the primes, which hold every number below some modulus and none of its multiples.

use std::ops::ControlFlow;

use num_integer::Integer;

use super::{Argument, Kind, Problem};
use crate::base::error::Result;
use crate::heaps::game::Game;
use crate::heaps::rules::{Effect, Expr, Feature, MoveItem, Op, Scope, Unary, Values, Var};

const SUPPORTED: &[Feature] = &[Feature::Guard, Feature::Loop, Feature::Misere];
const LARGEST_MODULUS: i64 = 32;
const K: Var = Var::Loop(0);

#[derive(Clone, Debug)]
pub(crate) struct UnboundedTakes {
    pub modulus: i64,
    /// The heaps to leave then have the remainder 1, not 0.
    pub is_misere: bool,
    /// The takes of which it is not plain at a glance that they are no multiples.
    pub reasons: Vec<Takes>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    Powers(i64),
    Primes,
}

pub(super) fn find(problem: &Problem) -> Result<Option<Argument>> {
    let (game, [start]) = (problem.game, problem.start) else { return Ok(None) };
    if !game.features.are_within(SUPPORTED) || !game.rules.moves.iter().all(only_gains_takes) {
        return Ok(None);
    }
    for modulus in 1..=LARGEST_MODULUS {
        let mut empties = false;
        game.expand(&[modulus], problem.meter, |next| {
            empties |= next[0] == 0;
            ControlFlow::Continue(())
        })?;
        if empties {
            continue;
        }
        let mut reasons = Vec::new();
        if modulus == 1 || !game.rules.moves.iter().all(|item| misses_multiples(item, modulus, &mut reasons))
        {
            break;
        }
        reasons.dedup();
        let is_misere = game.features.has(Feature::Misere);
        let opening = problem.opening_by(-(start - i64::from(is_misere)).mod_floor(&modulus.into()));
        return Ok(Some(Argument::new(
            Kind::UnboundedTakes(UnboundedTakes { modulus, is_misere, reasons }),
            opening,
        )));
    }
    Ok(None)
}

/// Whether a take that one heap allows is allowed by every larger one.
fn only_gains_takes(item: &MoveItem) -> bool {
    let is_fixed = |expr: &Expr| !expr.reads(&|var| var == Var::Own);
    let grows = |values: &Values| match values {
        Values::Range(low, high) => is_fixed(low) && (is_fixed(high) || high.is(Var::Own)),
        list => list.expressions().into_iter().all(is_fixed),
    };
    matches!(&item.effect, Effect::AnyHeap(amount) if item.is_take && is_fixed(amount))
        && item.guard.iter().all(is_fixed)
        && item.loops.iter().all(|each| grows(&each.values))
}

fn misses_multiples(item: &MoveItem, modulus: i64, reasons: &mut Vec<Takes>) -> bool {
    let Effect::AnyHeap(amount) = &item.effect else { return false };
    match (amount, amount.as_binary(), &item.guard) {
        (Expr::Const(take), ..) => take % modulus != 0,
        (_, Some((Op::Pow, &Expr::Const(base), _)), _) => misses(Takes::Powers(base), modulus, reasons),
        (_, _, Some(guard)) if amount.is(K) => bars_multiples(guard, modulus, reasons),
        _ => false,
    }
}

fn bars_multiples(guard: &Expr, modulus: i64, reasons: &mut Vec<Takes>) -> bool {
    match (guard, guard.as_binary()) {
        (Expr::Unary(Unary::Prime, of, _), _) if of.is(K) => misses(Takes::Primes, modulus, reasons),
        (Expr::Unary(Unary::PowerOfTwo, of, _), _) if of.is(K) => misses(Takes::Powers(2), modulus, reasons),
        (_, Some((Op::Or, left, right))) => {
            [left, right].iter().all(|part| bars_multiples(part, modulus, reasons))
        }
        (_, Some((Op::Eq, take, Expr::Const(only)))) if take.is(K) => only % modulus != 0,
        // All the multiples have the same remainder as 0.
        (_, Some((Op::Eq | Op::Ne, remainder, Expr::Const(_)))) => {
            matches!(remainder.as_binary(), Some((Op::Mod, take, &Expr::Const(by @ 1..))) if take.is(K) && modulus % by == 0)
                && matches!(guard.holds(&Scope { loops: &[0], ..Scope::default() }), Ok(Some(false)))
        }
        _ => false,
    }
}

fn misses(takes: Takes, modulus: i64, reasons: &mut Vec<Takes>) -> bool {
    reasons.push(takes);
    match takes {
        Takes::Primes => (2..modulus).any(|divisor| modulus % divisor == 0),
        Takes::Powers(base) => (0..modulus).fold(1, |power, _| power * (base % modulus) % modulus) != 0,
    }
}
