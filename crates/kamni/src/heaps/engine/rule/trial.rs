//! A game's rule held to a search, for the fuzz target.

use std::collections::BTreeSet;

use super::Rule;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::heaps::engine::choose::sole_engine;
use crate::heaps::engine::search::StateSet;
use crate::heaps::game::{Expansion, Outcome, State};
use crate::heaps::rules::builder::Rules;

const MOST_POSITIONS: usize = 300;
const MOST_MOVES: usize = 50;

/// Where the game's rule and a search differ, on an outcome or the winning moves, among the positions near the start.
///
/// # Errors
/// As [`solve`](crate::solve).
pub fn rule_fault(rules: &Rules, budget: &Budget) -> Result<Option<String>, Error> {
    rules.within(budget, |rules, meter| {
        let mut engine = sole_engine(rules, meter)?;
        let start = engine.start(&[])?;
        let needed = if let [heap] = start[..] { u64::try_from(heap).ok() } else { None };
        let Some(rule) = Rule::find(&engine.game, needed, meter)?.filter(|rule| rule.covers(&start)) else {
            return Ok(None);
        };
        let (mut reached, mut done) = (StateSet::default(), 0);
        reached.insert(&start);
        while done < reached.len().min(MOST_POSITIONS) {
            let (state, mut winning) = (State::from_slice(reached.get(done as u32)), BTreeSet::new());
            done += 1;
            let mut is_settled = true;
            let (verdict, expansion) = engine.verdict_with_moves(&state, |game, made, left| {
                reached.insert(made.next);
                is_settled &= left.outcome().is_some();
                winning.extend((left.outcome() == Some(Outcome::Loss)).then(|| game.heaps(made.next).into()));
            })?;
            if !is_settled || matches!(expansion, Expansion::Overflowing | Expansion::Unknown) {
                continue;
            }
            let (listed, is_all) = rule.moves(&state, Outcome::Loss, MOST_MOVES, meter)?;
            let (outcome, listed) = (rule.outcome(&state), BTreeSet::<State>::from_iter(listed));
            let is_enough = if is_all { listed == winning } else { listed.is_empty() == winning.is_empty() };
            if verdict.outcome() != Some(outcome) || !listed.is_subset(&winning) || !is_enough {
                return Ok(Some(format!(
                    "at {state:?}: {outcome:?} by {listed:?}, not {verdict:?} by {winning:?}"
                )));
            }
        }
        Ok(None)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn plain_rules_have_no_fault() {
        for game in ["heaps: 100\ntake: 1..x//2", "heaps: 7, 9\ntake: 1, (1, 1)"] {
            assert_eq!(super::rule_fault(&game.parse().unwrap(), &crate::Budget::default()).unwrap(), None);
        }
    }
}
