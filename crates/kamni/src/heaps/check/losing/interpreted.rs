//! Tries a guess at single positions by interpreting the rules. That can refute it, but never prove it.

use std::ops::ControlFlow;

use super::{Broken, Flaw};
use crate::base::error::{Result, if_settled};
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::engine::small_positions::{is_playable, small_heaps_first};
use crate::heaps::game::{Expansion, Game, Outcome, State};
use crate::heaps::rules::{Expr, Scope};

const MOST_STARTS: usize = 2_000;
/// Of a start's moves, this many are followed, for the sake of what a position holds besides its heaps.
const MOST_FOLLOWED: usize = 16;

pub(super) struct Trial<'a> {
    pub engine: Engine,
    pub guess: &'a Expr,
    /// No position is drawn.
    pub is_decisive: bool,
}

impl Trial<'_> {
    pub fn small_flaw(&mut self) -> Result<Option<Flaw>> {
        for heaps in small_heaps_first(self.engine.game.rules.heap_count()).take(MOST_STARTS) {
            let flaw = self.flaw_near(&heaps)?;
            if flaw.is_some() || self.engine.meter.steps_left() == 0 {
                return Ok(flaw);
            }
        }
        Ok(None)
    }

    /// A flaw at the start from `heaps`, or a move later.
    pub fn flaw_near(&mut self, heaps: &[i64]) -> Result<Option<Flaw>> {
        let game = &self.engine.game;
        let mut states = vec![game.start_at(heaps, &[])?];
        if !is_playable(game, &states[0]) {
            return Ok(None);
        }
        if game.splits {
            return self.wrong_outcome(heaps, &states[0]);
        }
        if game.layout.heaps > 0 {
            if_settled(game.expand(&states[0].clone(), &self.engine.meter, |next| {
                states.extend(is_playable(game, next).then(|| State::from_slice(next)));
                if states.len() > MOST_FOLLOWED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            }))?;
        }
        states.iter().find_map(|state| self.flaw_at(state).transpose()).transpose()
    }

    fn wrong_outcome(&mut self, heaps: &[i64], state: &[i64]) -> Result<Option<Flaw>> {
        let guessed = self.guess.holds(&Scope { heaps, ..Scope::default() })?;
        let outcome = if_settled(self.engine.outcome(state))?.flatten();
        let wrong = guessed.zip(outcome).filter(|&(guessed, outcome)| guessed != (outcome == Outcome::Loss));
        Ok(wrong.map(|(is_guessed, _)| Flaw {
            position: Position {
                heaps: heaps.iter().map(|&heap| heap.into()).collect(),
                context: self.engine.game.context(state),
            },
            is_guessed,
            kind: Broken::Outcome,
        }))
    }

    /// By the rules where play has ended, and else by the guess. `None` where 64 bits cannot tell.
    fn loses(&self, state: &[i64]) -> Result<Option<bool>> {
        let game = &self.engine.game;
        if is_playable(game, state) {
            return self.guess.holds(&game.scope(state));
        }
        Ok(game.outcome_if_ended(state).map(|outcome| outcome == Outcome::Loss))
    }

    fn flaw_at(&mut self, state: &[i64]) -> Result<Option<Flaw>> {
        let Some(is_guessed) = self.loses(state)? else { return Ok(None) };
        let (game, mut entered, mut is_sure) = (&self.engine.game, Ok(None), true);
        let expansion = if_settled(game.expand(state, &self.engine.meter, |next| {
            entered = match self.loses(next) {
                Ok(Some(true)) => Ok(Some(Position::of(game, next))),
                Ok(known) => {
                    is_sure &= known.is_some();
                    return ControlFlow::Continue(());
                }
                Err(error) => Err(error),
            };
            ControlFlow::Break(())
        }))?;
        let kind = match (entered?, expansion) {
            (Some(next), _) => is_guessed.then_some(Broken::MoveStays(next)),
            (None, Some(Expansion::Over(outcome))) => {
                (is_guessed != (outcome == Outcome::Loss)).then_some(Broken::AtStop)
            }
            (None, Some(Expansion::Moves)) if !is_guessed && is_sure => {
                self.is_surely_not_drawn(state)?.then_some(Broken::NoMoveEnters)
            }
            (None, _) => None,
        };
        Ok(kind.map(|kind| Flaw { position: Position::of(&self.engine.game, state), is_guessed, kind }))
    }

    /// A drawn position has no move to a losing one, though the guess be right.
    fn is_surely_not_drawn(&mut self, state: &[i64]) -> Result<bool> {
        if self.is_decisive {
            return Ok(true);
        }
        let outcome = if_settled(self.engine.verdict(state))?.and_then(|verdict| verdict.outcome());
        Ok(outcome.is_some_and(|outcome| outcome != Outcome::Draw))
    }
}
