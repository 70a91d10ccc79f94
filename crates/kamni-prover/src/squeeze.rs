//! Moves that are not linear, such as taking a divisor or a prime, lie between two sets of moves that are: fewer, with
//! small parameters only, and more, of which only remainders are known.

use crate::effort::{Result, Stop};
use crate::game::Move;
use crate::term::{Function, Op, Term};

/// A range of constants this short is written out in full.
const LONGEST_EXACT: i64 = 64;
const SMALL_PARAMETERS: i64 = 12;
const MOST_MOVES: usize = 200;

fn is_nonlinear(term: &Term) -> bool {
    let is_number = |part: usize| term.parts()[part].number().is_some();
    match term {
        Term::Call(Function::Prime, _) | Term::Binary(Op::Pow, _) => true,
        Term::Binary(Op::Mul | Op::Gcd, _) => !is_number(0) && !is_number(1),
        Term::Binary(Op::Div | Op::Mod, _) => !is_number(1),
        _ => false,
    }
}

fn is_linear(made: &Move) -> bool {
    let mut is_linear = true;
    made.terms().for_each(|term| term.walk(&mut |part| is_linear &= !is_nonlinear(part)));
    is_linear
}

/// Linear moves that are all legal, and whether there are no others.
pub(crate) fn fewer(made: &Move, coordinates: usize) -> Result<(Vec<Move>, bool)> {
    if is_linear(made) {
        return Ok((vec![made.clone()], true));
    }
    let [low, high] = made.ranges.first().ok_or(Stop::Unsupported)?;
    let low = low.number().ok_or(Stop::Unsupported)?;
    let last = high.number().filter(|high| high.saturating_sub(low) < LONGEST_EXACT);
    let (mut moves, mut is_exact) = (Vec::new(), last.is_some());
    for value in low..=last.unwrap_or(low.saturating_add(SMALL_PARAMETERS)) {
        let is_in_range = high.clone().with(Op::Ge, value);
        let rest = Move {
            ranges: made.ranges[1..].to_vec(),
            guard: is_in_range.clone() & made.guard.clone(),
            assumed: is_in_range.implies(made.assumed.clone()),
            next: made.next.clone(),
        };
        let fix = |var: usize| {
            if var == coordinates { value.into() } else { Term::Var(var - usize::from(var > coordinates)) }
        };
        let (found, are_all) = fewer(&rest.map(|term| term.substitute(&fix)), coordinates)?;
        moves.extend(found);
        is_exact &= are_all;
        if moves.len() > MOST_MOVES {
            return Err(Stop::TooLarge);
        }
    }
    Ok((moves, is_exact))
}

/// A linear move that allows all that `made` does. Each part that is not linear becomes a natural number of which only
/// some facts are known; those, with these numbers as variables after the parameters, come second.
pub(crate) fn more(made: &Move, coordinates: usize, modulus: i64) -> (Move, Vec<Term>) {
    let (mut parts, first) = (Vec::new(), coordinates + made.ranges.len());
    let mut replace = |term: Term| {
        if !is_nonlinear(&term) {
            return term;
        }
        parts.extend((!parts.contains(&term)).then(|| term.clone()));
        Term::Var(first + parts.iter().take_while(|part| **part != term).count())
    };
    let mut relaxed = made.map(|term| term.rewrite(&mut replace));
    let mut known = Vec::new();
    for (var, part) in (first..).zip(&parts) {
        let (needed, facts) = facts(part, &Term::Var(var), modulus);
        known.push(needed.clone().implies(Term::join(Op::And, facts)));
        relaxed.assumed = needed & relaxed.assumed;
    }
    (relaxed, known)
}

/// What makes `part` a natural number, and what is then true of its `value`.
fn facts(part: &Term, value: &Term, modulus: i64) -> (Term, Vec<Term>) {
    let leaves = |term: &Term, divisor: i64, remainder: i64| (term.clone() % divisor).with(Op::Eq, remainder);
    let compare = |term: &Term, op, other: Term| term.clone().with(op, other);
    let divisors = || (2..=modulus).filter(move |divisor| modulus % divisor == 0);
    let at_least = |term: &Term, least: i64| compare(term, Op::Ge, least.into());
    let (op, [left, right]) = match part {
        Term::Binary(op, parts) => (*op, &**parts),
        _ => {
            let number = &part.parts()[0];
            let has_no_factor =
                divisors().map(|d| leaves(number, d, 0).implies(compare(number, Op::Eq, d.into())));
            let if_prime = Term::join(Op::And, has_no_factor.chain([at_least(number, 2)]));
            return (1.into(), vec![compare(value, Op::Le, 1.into()), value.clone().implies(if_prime)]);
        }
    };
    let both = |least: i64| at_least(left, 0) & at_least(right, least);
    let by_remainder = |fact: &dyn Fn(i64) -> Term| {
        (0..modulus).map(|r| leaves(left, modulus, r).implies(fact(r))).collect()
    };
    let power = |base: i64, exponent: i64| {
        (0..exponent).fold(1 % modulus, |power, _| power * (base % modulus) % modulus)
    };
    match (op, left.number(), right.number()) {
        (Op::Mul, ..) => {
            (both(0), by_remainder(&|r| leaves(&(value.clone() - right.clone() * r), modulus, 0)))
        }
        (Op::Mod, ..) => {
            let kept = divisors()
                .map(|d| leaves(right, d, 0).implies(leaves(&(left.clone() - value.clone()), d, 0)));
            (both(1), kept.chain([compare(value, Op::Lt, right.clone())]).collect())
        }
        (Op::Div, ..) => (both(1), vec![compare(value, Op::Le, left.clone())]),
        (Op::Gcd, ..) => {
            let shared = |d| (leaves(left, d, 0) & leaves(right, d, 0)).with(Op::Eq, leaves(value, d, 0));
            (1.into(), divisors().map(shared).collect())
        }
        (_, Some(base @ 0..), _) => {
            (both(0), vec![Term::join(Op::Or, (0..=modulus).map(|n| leaves(value, modulus, power(base, n))))])
        }
        (_, _, Some(exponent @ 0..=64)) => {
            (both(0), by_remainder(&|r| leaves(value, modulus, power(r, exponent))))
        }
        _ => (both(0), Vec::new()),
    }
}
