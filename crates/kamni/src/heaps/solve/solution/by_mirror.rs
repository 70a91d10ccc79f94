//! The solution of a start that only symmetry decides.

use super::Solution;
use crate::base::error::{Error, Result};
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::position::Position;
use crate::heaps::game::{Length, Verdict};
use crate::heaps::rules::Rules;

/// `limit` is what stopped every other method, and stands if symmetry does not help.
pub(super) fn by_mirror(rules: &Rules, engine: &Engine, limit: Error) -> Result<Solution> {
    let Some(state) = engine.game.start(&[])? else { return Err(limit) };
    let (mirror, choices) = engine.mirror(&state)?.ok_or(limit)?;
    Ok(Solution {
        rules: rules.clone(),
        played: Vec::new(),
        position: Position::of(&engine.game, &state),
        outcome: mirror.outcome(),
        verdict: Verdict::decided(mirror.outcome(), Length::Unknown),
        is_over: false,
        choices,
        theorem: None,
        rule: None,
        mirror: Some(mirror),
        notes: rules.warnings.iter().cloned().chain(engine.notes()).collect(),
    })
}
