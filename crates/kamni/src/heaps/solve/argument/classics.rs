//! Arguments that are the same for a whole family of games, and so need only the family to be recognised.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use num_bigint::BigInt;

use super::{Argument, Kind, Problem};
use crate::base::error::Result;
use crate::heaps::engine::rule::Rule;
use crate::heaps::engine::rule::automatic::{arena, attempt};
use crate::heaps::engine::rule::named::Named;
use crate::heaps::engine::theory::{Period, Theorem, TheoremKind};
use crate::heaps::game::{Game, Outcome};
use crate::heaps::rules::{Effect, Expr, Feature, Loop, MoveItem, Op, Source, Values, Var, check};
use crate::heaps::solve::nim_sums::nim_sums;

const GRUNDY_VALUES_SHOWN: usize = 24;
const K: Var = Var::Loop(0);
/// One heap is put aside and the other is split in two.
const SWEETS: &str = "heaps: 1, 1\nmove: (k, a-k) for k in 1..a-1, (k, b-k) for k in 1..b-1\n";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Classic {
    /// Every play has the same length.
    Count {
        is_misere: bool,
    },
    Mirror,
    Nim {
        is_misere: bool,
    },
    /// The first values, from heap 0.
    Grundy(Vec<u32>, Option<Period>),
    /// Nim in up to this many heaps at once.
    Moore(usize),
    /// A divisor of the heap is taken.
    Divisors {
        is_misere: bool,
    },
    Sweets,
    Wythoff,
    Euclid,
    /// The start as a sum of Fibonacci numbers, descending, no two of them neighbours.
    FibonacciNim(Vec<i64>),
}

pub(super) fn by_rules(problem: &Problem) -> Result<Option<Argument>> {
    let Problem { game, start, meter, .. } = problem;
    let is_misere = game.features.has(Feature::Misere);
    let opened = |classic| Some(problem.opened_anyhow(Kind::Classic(classic)));
    if takes_a_divisor(problem) {
        let opening = problem.opening_by(if start[0].bit(0) { 0 } else { -1 });
        return Ok(Some(Argument::new(Kind::Classic(Classic::Divisors { is_misere }), opening)));
    }
    if let Some(most) = heaps_at_once(problem) {
        return Ok(opened(Classic::Moore(most)));
    }
    let known = problem.solution.rule.as_deref();
    let found =
        if known.is_none() { Rule::of_a_family(&problem.solution.rules.bind(&[]), meter)? } else { None };
    Ok(match known.or(found.as_ref()) {
        Some(Rule::Counting(_)) => opened(Classic::Count { is_misere }),
        Some(Rule::Named(Named::Wythoff)) => opened(Classic::Wythoff),
        Some(Rule::Named(Named::Euclid(_))) => opened(Classic::Euclid),
        Some(Rule::Named(Named::FibonacciNim)) => {
            i64::try_from(&start[0]).ok().map(zeckendorf).map(|terms| {
                let opening = problem.opening_by(if let [_, .., least] = terms[..] { -least } else { 0 });
                Argument::new(Kind::Classic(Classic::FibonacciNim(terms)), opening)
            })
        }
        _ if is_sweets(problem)? => sweets(problem),
        _ => None,
    })
}

/// Whatever is done to one heap of a pair can be done to the other.
pub(super) fn by_symmetry(problem: &Problem, theorem: &Theorem) -> Option<Argument> {
    matches!(theorem.kind, TheoremKind::Nim | TheoremKind::Grundy).then(|| mirror(problem))?
}

/// Where symmetry alone gave the answer.
pub(super) fn by_mirror(problem: &Problem) -> Option<Argument> {
    problem.solution.mirror.and_then(|_| mirror(problem))
}

fn mirror(problem: &Problem) -> Option<Argument> {
    let is_paired = |heaps: &[BigInt]| {
        let mut sorted: Vec<_> = heaps.iter().filter(|&heap| *heap != BigInt::ZERO).collect();
        sorted.sort();
        !sorted.is_empty() && sorted.chunks(2).all(|pair| matches!(pair, [one, other] if one == other))
    };
    let opening = match problem.solution.outcome {
        Outcome::Win => Some(
            problem.opening_to(problem.solution.winning_heaps().into_iter().find(|heaps| is_paired(heaps))?),
        ),
        _ => is_paired(problem.start).then_some(None)?,
    };
    Some(Argument::new(Kind::Classic(Classic::Mirror), opening))
}

pub(super) fn by_values(problem: &Problem, theorem: &Theorem) -> Option<Argument> {
    let classic = match theorem.kind {
        TheoremKind::Nim => Classic::Nim { is_misere: false },
        TheoremKind::MisereNim => Classic::Nim { is_misere: true },
        TheoremKind::Grundy if problem.start.len() > 1 || problem.game.rules.splits() => {
            let largest = problem.start.iter().max()?.try_into().unwrap_or(usize::MAX);
            let shown = theorem.values_from(0).take(GRUNDY_VALUES_SHOWN.min(largest.saturating_add(1)));
            Classic::Grundy(shown.copied().collect(), theorem.period)
        }
        TheoremKind::Grundy | TheoremKind::Outcomes => return None,
    };
    Some(Argument {
        nim_sums: nim_sums(theorem, problem.solution),
        ..problem.opened_anyhow(Kind::Classic(classic))
    })
}

/// Any divisor where taking the last stone loses, or else any but the heap itself.
fn takes_a_divisor(Problem { game, start, .. }: &Problem) -> bool {
    let [MoveItem { effect: Effect::AnyHeap(result), is_take, loops, guard: Some(guard), .. }] =
        &game.rules.moves[..]
    else {
        return false;
    };
    let [Loop { values: Values::Range(Expr::Const(1), high), .. }] = &loops[..] else { return false };
    let divides = matches!(guard.as_binary(), Some((Op::Eq, remainder, Expr::Const(0)))
        if matches!(remainder.as_binary(), Some((Op::Mod, heap, take)) if heap.is(Var::Own) && take.is(K)));
    let is_halved =
        matches!(high.as_binary(), Some((Op::FloorDiv, heap, Expr::Const(2))) if heap.is(Var::Own));
    let is_bounded = match game.features.has(Feature::Misere) {
        true => high.is(Var::Own),
        false => is_halved || high.linear_in([Var::Own]) == Some(([1], -1)),
    };
    let takes_k = result.linear_in([Var::Own, K]) == Some((if *is_take { [0, 1] } else { [1, -1] }, 0));
    start.len() == 1
        && divides
        && is_bounded
        && takes_k
        && game.features.are_within(&[Feature::Guard, Feature::Loop, Feature::Misere])
}

/// In Moore's Nim, from how many heaps a move may take.
fn heaps_at_once(Problem { game, start, .. }: &Problem) -> Option<usize> {
    let count = Some(start.len()).filter(|count| (3..=6).contains(count))?;
    game.features.are_within(&[Feature::JointMove, Feature::Loop, Feature::MoveReadsHeaps]).then_some(())?;
    // Each set of heaps that a move may take from, as bits.
    let mut sets = BTreeSet::new();
    for item in game.rules.moves.iter() {
        let mut loops_used = BTreeSet::new();
        let mut least_take = |amount: &Expr, heap: Var| match amount {
            &Expr::Var(Var::Loop(index)) if item.is_take && loops_used.insert(index) => {
                match &item.loops[index].values {
                    Values::Range(Expr::Const(least @ (0 | 1)), high) if high.is(heap) => Some(*least),
                    _ => None,
                }
            }
            _ => None,
        };
        match &item.effect {
            Effect::AnyHeap(amount) => {
                least_take(amount, Var::Own)?;
                sets.extend((0..count).map(|heap| 1_u32 << heap));
            }
            Effect::EveryHeap(amounts) => {
                let (mut may, mut must) = (0, 0);
                for (heap, amount) in
                    amounts.iter().enumerate().filter(|(_, amount)| amount.as_const() != Some(0))
                {
                    must |= (least_take(amount, Var::Heap(heap))? as u32) << heap;
                    may |= 1 << heap;
                }
                sets.extend((1..=may).filter(|set| set & may == *set && set & must == must));
            }
            Effect::Split(_) | Effect::Pass => return None,
        }
        (item.is_take && loops_used.len() == item.loops.len()).then_some(())?;
    }
    let most = sets.iter().map(|set| set.count_ones()).max()?;
    let all = (1..1_u32 << count).filter(|set| set.count_ones() <= most);
    ((2..count as u32).contains(&most) && all.eq(sets)).then_some(most as usize)
}

fn is_sweets(Problem { game, start, meter, .. }: &Problem) -> Result<bool> {
    if start.len() != 2 || game.layout.heaps > 0 || game.rules.splits() || start.contains(&BigInt::ZERO) {
        return Ok(false);
    }
    let mut left = BTreeSet::new();
    let probed = game.expand(&[2, 3], &meter.capped(1_000), |next| {
        left.insert(next.to_vec());
        ControlFlow::Continue(())
    });
    if probed.is_err() || !left.iter().eq(&[[1, 1], [1, 2], [2, 1]]) {
        return Ok(false);
    }
    let mut source = Source::default();
    source.add_text(
        "sweets",
        &format!("{SWEETS}{}", if game.rules.limit.is_some() { "limit: min >= 1" } else { "" }),
    )?;
    let model = check(&source)?.bind(&[]);
    Ok(attempt(meter, |effort| arena(game, effort)?.is_same_game(&arena(&model, effort)?, effort))?
        .unwrap_or(false))
}

fn sweets(problem: &Problem) -> Option<Argument> {
    let even = problem.start.iter().find(|heap| !heap.bit(0));
    let opening = even.map(|even| super::Opening { action: None, leaves: vec![1.into(), even - 1] });
    Some(Argument::new(Kind::Classic(Classic::Sweets), opening))
}

fn zeckendorf(mut number: i64) -> Vec<i64> {
    let pairs =
        std::iter::successors(Some((1_i64, 1_i64)), |&(one, next)| Some((next, one.checked_add(next)?)));
    let mut terms: Vec<_> = pairs.map(|(_, term)| term).collect();
    terms.reverse();
    terms.retain(|&term| {
        let fits = term <= number;
        number -= if fits { term } else { 0 };
        fits
    });
    terms
}
