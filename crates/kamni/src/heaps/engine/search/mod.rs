//! The solvers. A search of single positions knows a game only through [`Game`], and none recurses as deep as play is long.

mod blocks;
mod bounded;
mod graph;
mod move_lists;
mod query;
mod retrograde;
mod state_set;
#[cfg(test)]
mod tests;

pub(crate) use blocks::BlockSearch;
pub(crate) use bounded::Bounded;
pub(crate) use query::{Mode, Query};
pub(crate) use retrograde::Retrograde;
pub(crate) use state_set::StateSet;

use crate::base::error::Result;
use crate::heaps::game::{Game, Length, Outcome, Verdict};

pub(crate) trait Solver<G: Game> {
    /// Whether play from `state` ends in `outcome` (a win or a loss for the player to move) within `plies`,
    /// whatever the losing side does. `None` where that depends on positions beyond the horizon.
    fn is_forced(&mut self, game: &G, state: &[i64], outcome: Outcome, plies: u64) -> Result<Option<bool>>;
}

/// [`Solver::is_forced`], for a solver that finds whole verdicts.
pub(super) fn is_forced_by(verdict: Verdict, outcome: Outcome, plies: u64) -> Option<bool> {
    match verdict.length() {
        _ if verdict.outcome()? != outcome => Some(false),
        Some(Length::Exactly(length)) => Some(length <= plies),
        length => (length?.bound() <= plies).then_some(true),
    }
}
