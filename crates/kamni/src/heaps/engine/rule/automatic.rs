//! Rules from the prover.

use kamni_prover::{Arena, Effort, Stop, find_rule};
use num_bigint::BigUint;

use super::Listed;
use super::translate::translate;
use crate::base::budget::{Meter, Progress};
use crate::base::error::{Error, Result};
use crate::heaps::game::{Outcome, State};
use crate::heaps::rules::HeapGame;

/// About a second.
const STEPS_PER_ATTEMPT: u64 = 40_000_000;

#[derive(Debug)]
pub(crate) struct Automatic {
    pub arena: Arena,
    pub rule: kamni_prover::Rule,
    /// The words of a state that come before its heaps. A position of the prover's has them last.
    pub context: usize,
}

/// Runs the prover within the budget, and for no more than about a second. Its steps are not charged, so that a search
/// after a failed attempt has as many as it would have had without one.
pub(crate) fn attempt<T>(
    meter: &Meter,
    work: impl FnOnce(&Effort) -> kamni_prover::Result<T>,
) -> Result<std::result::Result<T, Stop>> {
    let goes_on = || meter.report(Progress::Moves(meter.spent())).is_ok();
    match work(&Effort::new(STEPS_PER_ATTEMPT.min(meter.steps_left()), meter.room(), &goes_on)) {
        Err(Stop::Cancelled) => Err(Error::cancelled()),
        result => Ok(result),
    }
}

/// The game as automata.
pub(crate) fn arena(game: &HeapGame, effort: &Effort) -> kamni_prover::Result<Arena> {
    Arena::new(translate(game).ok_or(Stop::Unsupported)?, effort)
}

impl Automatic {
    pub(super) fn find(game: &HeapGame, needed: Option<u64>, meter: &Meter) -> Result<Option<Self>> {
        let found = attempt(meter, |effort| {
            let arena = arena(game, effort)?;
            Ok(find_rule(&arena, needed, effort)?.map(|rule| Self {
                arena,
                rule,
                context: game.layout.heaps,
            }))
        });
        Ok(found?.ok().flatten())
    }

    /// The state as the prover's position, unless a number in it is negative.
    pub fn position(&self, state: &[i64]) -> Option<Vec<BigUint>> {
        let (context, heaps) = state.split_at(self.context);
        heaps.iter().chain(context).map(|&word| word.try_into().ok()).collect()
    }

    pub(super) fn covers(&self, state: &[i64]) -> bool {
        self.position(state).is_some_and(|position| {
            self.arena.domain.contains(&position)
                && self.rule.proved.bound().is_none_or(|bound| position[0] <= bound.into())
        })
    }

    pub(super) fn outcome(&self, state: &[i64]) -> Outcome {
        let position = self.position(state).expect("the state is covered");
        if self.rule.proved.losing().contains(&position) { Outcome::Loss } else { Outcome::Win }
    }

    pub(super) fn moves(
        &self,
        state: &[i64],
        outcome: Outcome,
        most: usize,
        meter: &Meter,
    ) -> Result<Listed> {
        let (position, losing) =
            (self.position(state).expect("the state is covered"), self.rule.proved.losing());
        let listed = attempt(meter, |effort| {
            let left = self.arena.successors(&position, effort)?;
            let wanted = if outcome == Outcome::Loss {
                left.and(losing, effort)
            } else {
                left.without(losing, effort)
            }?;
            let digits = wanted.most_digits(position.len(), effort)?.ok_or(Stop::TooLarge)?;
            wanted.members(position.len(), digits, most + 1, effort)
        });
        let listed = listed?.map_err(super::unlisted)?;
        let heaps = |left: &Vec<BigUint>| -> Option<State> {
            left[..left.len() - self.context].iter().map(|heap| heap.try_into().ok()).collect()
        };
        let mut found: Vec<_> = listed.iter().take(most).filter_map(heaps).collect();
        let is_all = found.len() == listed.len() && self.arena.is_exact();
        found.dedup();
        Ok((found, is_all))
    }
}
