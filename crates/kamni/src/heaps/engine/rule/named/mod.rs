//! Games with theorems of their own, whose losing positions no automaton in base 2 can list.

mod euclid;
mod fibonacci_nim;
#[cfg(test)]
mod tests;
mod wythoff;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use kamni_prover::{Arena, Effort, Game, Move, Term};

use super::Listed;
use super::automatic::{arena, attempt};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::heaps::game::{Outcome, State};
use crate::heaps::rules::HeapGame;

const MOST_PROBES: u64 = 10_000;

#[derive(Debug)]
pub(crate) enum Named {
    Wythoff,
    /// A state is the last take, 0 at the start, and then the heap.
    FibonacciNim,
    /// With the game's linear form, which tells in what order a move leaves the heaps.
    Euclid(Box<Arena>),
}

impl Named {
    /// One position tells which theorem is worth a try. The prover then compares the games at every size.
    pub(super) fn find(game: &HeapGame, meter: &Meter) -> Result<Option<Self>> {
        let probe: &[i64] = match (game.rules.heap_count(), game.layout.heaps, game.layout.prev) {
            _ if game.rules.splits() => return Ok(None),
            (2, 0, _) => &[3, 7],
            (1, 1, Some(_)) => &[2, 9],
            _ => return Ok(None),
        };
        let mut left = BTreeSet::new();
        let probed = game.moves(probe, &meter.capped(MOST_PROBES), |made| {
            left.insert(made.next.iter().fold((i64::MAX, 0), |(low, high), &n| (n.min(low), n.max(high))));
            ControlFlow::Continue(())
        });
        let found = attempt(meter, |effort| {
            let is = |model| arena(game, effort)?.is_same_game(&Arena::new(model, effort)?, effort);
            Ok(match (game.layout.heaps, probed.map_or(0, |_| left.len())) {
                (0, 13) => is(wythoff::game())?.then_some(Self::Wythoff),
                (0, 2) => euclid::linear_form(game, effort)?.map(|form| Self::Euclid(Box::new(form))),
                (1, 4) => is(fibonacci_nim::game())?.then_some(Self::FibonacciNim),
                _ => None,
            })
        });
        Ok(found?.ok().flatten())
    }

    pub(super) fn outcome(&self, state: &[i64]) -> Outcome {
        let loses = match self {
            Self::Wythoff => wythoff::loses,
            Self::FibonacciNim => fibonacci_nim::loses,
            Self::Euclid(_) => euclid::loses,
        };
        if loses(state[0], state[1]) { Outcome::Loss } else { Outcome::Win }
    }

    /// Where a start loses, as a linear condition. Of two heaps, one must be constant.
    pub fn losing_starts(&self, start: &[Term]) -> Option<Term> {
        let fixed = |(one, other): (usize, usize)| Some((start[one].number()?, start[other].clone()));
        let pair = || [(0, 1), (1, 0)].into_iter().find_map(fixed).filter(|(heap, _)| *heap >= 0);
        match self {
            Self::Wythoff => pair().map(|(heap, other)| wythoff::losing_beside(heap, &other)),
            Self::FibonacciNim => Some(fibonacci_nim::losing_start(&start[0])),
            Self::Euclid(_) => pair().map(|(heap, other)| euclid::losing_beside(heap, &other)),
        }
    }

    /// The states that every winning move leaves, and one other move if there is any.
    fn telling_moves(&self, state: &[i64], effort: &Effort) -> kamni_prover::Result<Vec<[i64; 2]>> {
        Ok(match self {
            Self::Wythoff => wythoff::telling_moves(state[0], state[1]),
            Self::FibonacciNim => fibonacci_nim::telling_moves(state[0], state[1]),
            Self::Euclid(form) => euclid::telling_moves(form, state[0], state[1], effort)?,
        })
    }

    pub(super) fn moves(
        &self,
        state: &[i64],
        outcome: Outcome,
        most: usize,
        meter: &Meter,
    ) -> Result<Listed> {
        let moves = attempt(meter, |effort| self.telling_moves(state, effort))?.map_err(super::unlisted)?;
        let context = usize::from(matches!(self, Self::FibonacciNim));
        let wanted = moves.iter().filter(|next| self.outcome(&next[..]) == outcome);
        let left: BTreeSet<_> = wanted.map(|next| State::from_slice(&next[context..])).collect();
        let is_all = left.len() <= most && (outcome == Outcome::Loss || moves.is_empty());
        Ok((left.into_iter().take(most).collect(), is_all))
    }

    pub fn name(&self) -> Message {
        match self {
            Self::Wythoff => msg!("theorem-wythoff"),
            Self::FibonacciNim => msg!("theorem-fibonacci-nim"),
            Self::Euclid(_) => msg!("theorem-euclid"),
        }
    }

    pub fn statement(&self) -> Message {
        match self {
            Self::Wythoff => msg!("statement-wythoff"),
            Self::FibonacciNim => msg!("statement-fibonacci-nim"),
            Self::Euclid(_) => msg!("statement-euclid"),
        }
    }
}

/// A game on all pairs of numbers, which the player with no move loses.
fn normal_play(moves: Vec<Move>) -> Game {
    Game { coordinates: 2, domain: 1.into(), end: 0.into(), stop_wins: 0.into(), stop_loses: 1.into(), moves }
}

/// A move with one parameter, the variable 2.
fn ranged(range: [Term; 2], guard: Term, next: [Term; 2]) -> Move {
    Move { ranges: vec![range], guard, next: next.into(), assumed: 1.into() }
}
