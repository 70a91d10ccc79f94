//! Rules from the prover.

use std::sync::OnceLock;

use kamni_prover::{Arena, Automaton, Effort, Game, Stop, find_rule};
use num_bigint::BigUint;

use super::Listed;
use super::translate::translate;
use crate::base::budget::Meter;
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
    /// Worked out when a start outside the domain is first met.
    entry: OnceLock<Option<Entry>>,
}

/// `limit` binds only after a move, so play may start outside it. The rule then judges each first move.
#[derive(Debug)]
struct Entry {
    unlimited: Arena,
    moving: Automaton,
    winning: Automaton,
}

/// Runs the prover within the budget, and for no more than about a second. Its steps are not charged, so that a search
/// after a failed attempt has as many as it would have had without one.
pub(crate) fn attempt<T>(
    meter: &Meter,
    work: impl FnOnce(&Effort) -> kamni_prover::Result<T>,
) -> Result<std::result::Result<T, Stop>> {
    let goes_on = || meter.report_moves().is_ok();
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
                entry: OnceLock::new(),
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

    /// Whether the state, which is not covered, has a move and all its moves are judged.
    pub(super) fn is_entered_from(&self, state: &[i64], meter: &Meter) -> Result<bool> {
        let is_whole = self.rule.proved.bound().is_none() && self.arena.is_exact();
        let Some(position) = self.position(state).filter(|_| is_whole) else { return Ok(false) };
        if self.entry.get().is_none() {
            let entry = attempt(meter, |effort| {
                let unlimited = Arena::new(Game { domain: 1.into(), ..self.arena.game.clone() }, effort)?;
                let moving = unlimited.predecessors(&self.arena.domain, effort)?;
                let winning = unlimited.predecessors(self.rule.proved.losing(), effort)?;
                Ok(Entry { unlimited, moving, winning })
            })?;
            self.entry.get_or_init(|| entry.ok());
        }
        Ok(self.entry_at(&position).is_some_and(|entry| entry.moving.contains(&position)))
    }

    fn entry_at(&self, position: &[BigUint]) -> Option<&Entry> {
        self.entry.get()?.as_ref().filter(|_| !self.arena.domain.contains(position))
    }

    pub(super) fn outcome(&self, state: &[i64]) -> Outcome {
        let position = self.position(state).expect("the state is judged");
        let loses = match self.entry_at(&position) {
            Some(entry) => !entry.winning.contains(&position),
            None => self.rule.proved.losing().contains(&position),
        };
        if loses { Outcome::Loss } else { Outcome::Win }
    }

    pub(super) fn moves(
        &self,
        state: &[i64],
        outcome: Outcome,
        most: usize,
        meter: &Meter,
    ) -> Result<Listed> {
        let (position, losing) =
            (self.position(state).expect("the state is judged"), self.rule.proved.losing());
        let listed = attempt(meter, |effort| {
            let arena = self.entry_at(&position).map_or(&self.arena, |entry| &entry.unlimited);
            let left = arena.successors(&position, effort)?.and(&self.arena.domain, effort)?;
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
