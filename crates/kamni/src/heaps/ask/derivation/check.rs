//! Holds each derived set to the solver, which knows nothing of inequalities.

use super::family::Family;
use super::set::{Set, TOP};
use crate::base::error::{Error, ErrorKind, Result};
use crate::heaps::engine::choose::Engine;
use crate::heaps::game::Outcome;
use crate::heaps::rules::Scope;

/// Of a longer range, this many first values are tried, and those around each end of each interval.
const VALUES_TRIED: usize = 1000;
const AROUND_AN_END: i64 = 3;
/// A set in more pieces is a list, not an argument.
pub(super) const MOST_RUNS: usize = 8;

pub(super) struct Checker {
    pub engine: Engine,
    /// Any other error only means that nothing is derived.
    pub cancelled: Option<Error>,
}

impl Checker {
    /// `Some` if, of `among`, exactly the values of `set` force `outcome` within `plies`.
    pub fn forced(
        &mut self,
        at: &Family,
        outcome: Outcome,
        plies: u64,
        among: &Set,
        set: &Set,
    ) -> Option<()> {
        self.agrees(at, among, set, |engine, state| engine.is_forced(state, outcome, plies))
    }

    pub fn agrees(
        &mut self,
        at: &Family,
        among: &Set,
        set: &Set,
        judge: impl Fn(&mut Engine, &[i64]) -> Result<Option<bool>>,
    ) -> Option<()> {
        if set.and(among).runs().len() > MOST_RUNS {
            return None;
        }
        let ends = among.runs().iter().chain(set.runs()).flat_map(|&(low, high)| [low, high]);
        let near =
            Set::of(ends.filter(|&end| end < TOP).map(|end| (end - AROUND_AN_END, end + AROUND_AN_END)));
        let first = Set::from_iter(among.values().take(VALUES_TRIED));
        for value in near.and(among).or(&first).values() {
            let (mut state, scope) = (at.context.clone(), Scope { unknowns: &[value], ..Scope::default() });
            for heap in &at.heaps {
                state.push(heap.value(&scope).ok()??);
            }
            match judge(&mut self.engine, &state) {
                Ok(holds) if holds == Some(set.contains(value)) => {}
                other => {
                    self.cancelled = other.err().filter(|error| error.kind() == ErrorKind::Cancelled);
                    return None;
                }
            }
        }
        Some(())
    }
}
