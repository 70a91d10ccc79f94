//! Verdicts and moves as far ahead as an explanation needs to see.

use std::ops::ControlFlow;

use crate::base::error::Result;
use crate::heaps::engine::choose::{Engine, Method, Want};
use crate::heaps::engine::position::big_heaps;
use crate::heaps::engine::search::StateSet;
use crate::heaps::engine::step::Step;
use crate::heaps::game::{Game, Length, Outcome, State, Verdict};
use crate::heaps::rules::HeapGame;

/// How many plies ahead to look; `None` is to the end.
#[derive(Clone, Copy)]
pub(crate) struct Sight(pub Option<u64>);

impl Sight {
    pub fn after_a_move(self) -> Self {
        Self(self.0.map(|plies| plies.saturating_sub(1)))
    }

    /// `Unsettled` if nobody wins within sight.
    pub fn verdict(self, engine: &mut Engine, state: &[i64]) -> Result<Verdict> {
        let Some(most) = self.0 else {
            let by_theory = engine.outcome_by_theory(&big_heaps(state))?;
            return by_theory.map_or_else(
                || engine.verdict(state),
                |outcome| Ok(Verdict::decided(outcome, Length::Unknown)),
            );
        };
        for plies in 0..=most {
            for outcome in [Outcome::Win, Outcome::Loss] {
                match engine.is_forced(state, outcome, plies)? {
                    Some(true) => return Ok(Verdict::decided(outcome, Length::Exactly(plies))),
                    Some(false) => {}
                    None => return Ok(Verdict::Unsettled),
                }
            }
        }
        Ok(Verdict::Unsettled)
    }

    /// Where a fastest winning move leads: the smallest position among equals.
    pub fn best_move(self, engine: &mut Engine, state: &[i64]) -> Result<Option<(State, Verdict)>> {
        let mut best: Option<(State, Verdict)> = None;
        let mut offer = |game: &HeapGame, next: &[i64], verdict: Verdict| {
            let is_better = |(state, old): &(State, Verdict)| {
                (verdict.preference(), game.heaps(next)) < (old.preference(), game.heaps(state))
            };
            if verdict.outcome() == Some(Outcome::Loss) && best.as_ref().is_none_or(is_better) {
                best = Some((State::from_slice(next), verdict));
            }
        };
        if self.0.is_none() && engine.known(state).is_final() {
            engine.verdict_with_moves(state, |game, made, verdict| offer(game, made.next, verdict))?;
        } else if self.0.is_none() && engine.choose(&big_heaps(state), Want::Outcome)? == Method::Rule {
            engine.weigh_by_rule(state, &mut |made, verdict| offer(&engine.game, made.next, verdict))?;
        } else {
            for next in first_moves(engine, state, 1 << 20)?.0 {
                let verdict = self.after_a_move().verdict(engine, &next)?;
                offer(&engine.game, &next, verdict);
            }
        }
        Ok(best)
    }
}

/// The states after up to `most` different moves, and whether there are more.
pub(crate) fn first_moves(engine: &Engine, state: &[i64], most: usize) -> Result<(Vec<State>, bool)> {
    let (mut seen, room) = (StateSet::default(), engine.meter.room());
    let bytes = |seen: &StateSet| 2 * seen.bytes() + (size_of::<State>() * seen.len()) as u64;
    engine.game.expand(state, &engine.meter, |next| {
        seen.insert(next);
        if seen.len() > most || bytes(&seen) > room {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    engine.meter.fit(bytes(&seen))?;
    let states = (0..seen.len().min(most) as u32).map(|id| State::from_slice(seen.get(id)));
    Ok((states.collect(), seen.len() > most))
}

pub(super) fn steps_to(engine: &Engine, state: &[i64], states: &[State]) -> Result<Vec<Step>> {
    states.iter().map(|next| Step::between(engine, state, next)).collect()
}
