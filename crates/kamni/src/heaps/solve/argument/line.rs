//! A game of one heap whose `end`, `limit` and `winner` only compare it with constants.

use std::ops::ControlFlow;

use super::Problem;
use super::steps::is_the_heap;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::game::{Expansion, Game, Outcome};
use crate::heaps::rules::{Expr, Feature, HeapGame, Op, Unary};

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[End, Limit, Guard, Loop, MoveReadsHeaps, Misere, ConditionalWinner, RuleNamesHeap]
};
/// Past every border, so that whatever holds out to here holds for ever.
pub(super) const FAR: i128 = 1 << 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// No move may leave it.
    Barred,
    /// For the player to move.
    Over(Outcome),
    Open,
}

/// Why the player to move has lost, or is about to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Ended,
    Stuck,
    EveryMoveLoses,
}

pub(super) struct Line<'a> {
    game: &'a HeapGame,
    meter: &'a Meter,
    /// The start, or `FAR` for a larger one.
    pub start: i128,
    /// Ascending. The rules are alike at all heaps from one of these up to the next.
    pub borders: Vec<i128>,
}

impl<'a> Line<'a> {
    pub fn of(problem: &'a Problem) -> Option<Self> {
        let (game, [start]) = (problem.game, problem.start) else { return None };
        let rules = &game.rules;
        let mut borders = vec![0];
        for condition in rules.end.iter().chain(&rules.limit).chain(rules.winner.expressions()) {
            add_borders(condition, &mut borders)?;
        }
        borders.sort_unstable();
        borders.dedup();
        let start = i128::try_from(start).map_or(FAR, |start| start.min(FAR));
        let line = Self { game, meter: problem.meter, start, borders };
        (game.features.are_within(SUPPORTED) && line.place(start) == Place::Open).then_some(line)
    }

    pub fn place(&self, heap: i128) -> Place {
        let state = [heap.clamp(-1, FAR) as i64];
        let is_inside = |limit: &Expr| matches!(limit.holds(&self.game.scope(&state)), Ok(Some(true)));
        if heap < 0 || !self.game.rules.limit.iter().all(is_inside) {
            return Place::Barred;
        }
        self.game.outcome_if_ended(&state).map_or(Place::Open, Place::Over)
    }

    /// The last of the open heaps that follow the start without a gap, going by `direction`, 1 or −1.
    pub fn edge(&self, direction: i128) -> Option<i128> {
        let is_closed = |heap: &i128| self.place(*heap) != Place::Open;
        let borders = self.borders.iter().copied();
        let closed = match direction {
            1 => borders.filter(|&border| border > self.start).find(is_closed),
            _ => borders.rev().map(|border| border - 1).filter(|&heap| heap < self.start).find(is_closed),
        };
        Some(closed? - direction)
    }

    /// For the player to move, if there is no move.
    pub fn stop(&self, heap: i128) -> Result<Option<Outcome>> {
        let expansion = self.game.expand(&[heap as i64], self.meter, |_| ControlFlow::Break(()))?;
        Ok(if let Expansion::Over(outcome) = expansion { Some(outcome) } else { None })
    }

    pub fn finish(&self, heap: i128) -> Result<Option<Finish>> {
        match (self.place(heap), self.place(heap) == Place::Open && self.stop(heap)? == Some(Outcome::Loss)) {
            (Place::Over(Outcome::Loss), _) => return Ok(Some(Finish::Ended)),
            (Place::Open, true) => return Ok(Some(Finish::Stuck)),
            (Place::Open, false) => {}
            _ => return Ok(None),
        }
        let mut all_lose = Ok(true);
        let expansion = self.game.expand(&[heap as i64], self.meter, |next| {
            all_lose = self.stop(next[0].into()).map(|stop| stop == Some(Outcome::Win));
            if matches!(all_lose, Ok(true)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok((all_lose? && expansion == Expansion::Moves).then_some(Finish::EveryMoveLoses))
    }
}

fn add_borders(condition: &Expr, borders: &mut Vec<i128>) -> Option<()> {
    if let Expr::Unary(Unary::Not, inner, _) = condition {
        return add_borders(inner, borders);
    }
    match condition.as_binary()? {
        (Op::And | Op::Or, left, right) => add_borders(left, borders).and(add_borders(right, borders)),
        (Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Eq | Op::Ne, left, right) => match (left, right) {
            (Expr::Var(var), &Expr::Const(n)) | (&Expr::Const(n), Expr::Var(var)) if is_the_heap(*var) => {
                borders.extend([i128::from(n), i128::from(n) + 1]);
                (i128::from(n).abs() < FAR / 2).then_some(())
            }
            _ => None,
        },
        _ => None,
    }
}
