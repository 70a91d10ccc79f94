//! Fibonacci Nim: take at most twice the last take, and at first anything but the whole heap.

use std::iter::successors;

use kamni_prover::{Game, Op, Term};

use super::{normal_play, ranged};

pub(super) fn game() -> Game {
    let [heap, prev, k] = [0, 1, 2].map(|var| move || Term::Var(var));
    let is_allowed = (prev().with(Op::Eq, 0) & k().with(Op::Lt, heap())) | k().with(Op::Le, prev() * 2);
    normal_play(vec![ranged([1.into(), heap()], is_allowed, [heap() - k(), k()])])
}

fn largest_take(prev: i64, heap: i64) -> i64 {
    if prev == 0 { heap - 1 } else { prev.saturating_mul(2).min(heap) }
}

/// 1, 2, 3, 5, …
fn fibonacci_numbers() -> impl Iterator<Item = i64> {
    successors(Some((1_i64, 1_i64)), |&(one, next)| Some((next, one.checked_add(next)?))).map(|pair| pair.1)
}

pub(super) fn losing_start(heap: &Term) -> Term {
    Term::join(Op::Or, fibonacci_numbers().chain([0]).map(|size| heap.clone().with(Op::Eq, size)))
}

/// The heap, and what is left as the terms of its Zeckendorf sum go, the largest first. The last is the least term.
fn zeckendorf_tails(heap: i64) -> impl Iterator<Item = i64> {
    let largest_term = |most: i64| fibonacci_numbers().take_while(|&term| term <= most).last();
    successors(Some(heap), move |&rest| Some(rest - largest_term(rest)?)).take_while(|&rest| rest > 0)
}

pub(super) fn loses(prev: i64, heap: i64) -> bool {
    zeckendorf_tails(heap).last().is_none_or(|least| least > largest_take(prev, heap))
}

pub(super) fn telling_moves(prev: i64, heap: i64) -> Vec<[i64; 2]> {
    // A winning take is under half of every term that it leaves, so it is a tail of the sum.
    let takes = zeckendorf_tails(heap).chain([1]).filter(|&take| take <= largest_take(prev, heap));
    takes.map(|take| [take, heap - take]).collect()
}
