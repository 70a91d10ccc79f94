//! Games in which a move changes the heap by anything from 1 up to a bound that grows with it. Each losing heap is
//! the first from which the one before is out of reach.

use super::line::{FAR, Finish, Line, Place};
use super::steps::{Step, is_the_heap};
use super::{Argument, Kind, Problem};
use crate::base::error::Result;
use crate::heaps::rules::{Effect, Expr, Linear, Loop, MoveItem, Op, Values, Var};

const MOST_TERMS: usize = 1_000;
/// The last losing heap is sought this near the edge.
const HEAPS_NEAR_THE_END: i128 = 100;
const K: Var = Var::Loop(0);

#[derive(Clone, Debug)]
pub(crate) struct Sequence {
    /// The losing heaps from the end of play, up to the first that the opponent is left.
    pub terms: Vec<i128>,
    /// 1 where stones are added, and −1 where they are taken.
    pub direction: i128,
    /// The most by which a move changes the heap.
    pub(super) bound: Step,
    pub finish: Finish,
}

impl Sequence {
    /// The furthest heap that one move can leave.
    pub(super) fn reach(&self, heap: i128) -> i128 {
        heap + self.direction * self.bound.from(heap)
    }

    /// The losing heap that play meets before `term`.
    pub(super) fn before(&self, term: i128) -> i128 {
        let Step { factor, offset, divisor } = self.bound;
        // `reach` as a step.
        match self.direction {
            1 => Step { factor: divisor + factor, offset, divisor }.least_to(term) - 1,
            _ => Step { factor: divisor - factor, offset: divisor - 1 - offset, divisor }.least_to(term + 1),
        }
    }
}

pub(super) fn find(problem: &Problem) -> Result<Option<Argument>> {
    let (Some(line), [item]) = (Line::of(problem), &problem.game.rules.moves[..]) else { return Ok(None) };
    let Some((direction, bound)) = bound(item).filter(|_| line.start < FAR) else { return Ok(None) };
    let Some(edge) = line.edge(direction) else { return Ok(None) };
    let is_ahead = |heap: i128| (heap - line.start) * direction >= 0;
    let mut last = None;
    for heap in
        (-1..HEAPS_NEAR_THE_END).map(|back| edge - back * direction).take_while(|&heap| is_ahead(heap))
    {
        last = line.finish(heap)?.map(|finish| (heap, finish)).or(last);
    }
    // The bound only grows with the heap, so every heap before the last has a move if the smallest has.
    let has_moves =
        |last: i128| bound.from(line.start.min(last + 1)) >= 1 && line.place(last) != Place::Barred;
    let Some((last, finish)) = last.filter(|&(last, _)| has_moves(last)) else { return Ok(None) };
    let mut sequence = Sequence { terms: vec![last], direction, bound, finish };
    let mut first = last;
    while is_ahead(sequence.before(first)) && sequence.terms.len() <= MOST_TERMS {
        first = sequence.before(first);
        sequence.terms.push(first);
    }
    let is_listed = (2..=MOST_TERMS).contains(&sequence.terms.len());
    Ok(is_listed.then(|| Argument::new(Kind::Sequence(sequence), problem.opening_by(first - line.start))))
}

/// The direction of the item's moves and the largest change, if it makes every change from 1 up to that.
fn bound(item: &MoveItem) -> Option<(i128, Step)> {
    let (Effect::AnyHeap(result), [Loop { values: Values::Range(Expr::Const(1), high), .. }]) =
        (&item.effect, &item.loops[..])
    else {
        return None;
    };
    let direction = match (item.is_take, result.linear_in([Var::Own, K])?) {
        (true, ([0, 1], 0)) => -1,
        (false, ([1, sign @ (1 | -1)], 0)) => sign.into(),
        _ => return None,
    };
    let bound = match item.guard.as_ref().map(Expr::as_binary) {
        None => Step::of(high, &is_the_heap, &[])?,
        // A take beyond the heap is illegal anyway, so the condition alone bounds it.
        Some(Some((op @ (Op::Le | Op::Lt), small, large))) if direction < 0 && high.is(Var::Own) => {
            let spare = Linear { constant: -i64::from(op == Op::Lt), parts: Vec::new() };
            let ([x, k], rest) = spare.plus(1, large)?.plus(-1, small)?.over([Var::Own, K])?;
            Step { factor: x.into(), offset: rest.into(), divisor: -i128::from(k) }
        }
        Some(_) => return None,
    };
    let is_small = [bound.factor, bound.divisor, bound.offset].iter().all(|n| n.abs() < 1 << 20);
    (is_small && bound.factor > 0 && bound.divisor > 0 && (direction > 0 || bound.factor < bound.divisor))
        .then_some((direction, bound))
}
