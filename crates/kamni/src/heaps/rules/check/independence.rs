//! `split` and `octal` need heaps that do not depend on each other.

use crate::base::error::Result;
use crate::heaps::rules::features::{Feature, Features};
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::source::Entry;

const SUPPORTED: &[Feature] = {
    use Feature::*;
    &[Split, Guard, Loop, Misere, NamedWinner, DrawnEnd, ConditionalWinner, RuleReadsPrev, RuleReadsTurn]
};

pub(super) fn check(rules: &Rules, entries: &[&Entry]) -> Result<()> {
    let Some(obstacle) = Features::of(rules).first_unsupported(SUPPORTED) else { return Ok(()) };
    let by_key =
        entries.iter().find(|entry| Some(entry.key.name()) == obstacle.key()).map(|entry| &entry.value);
    let by_move = || &rules.moves.iter().find(|item| !item.is_independent()).unwrap_or(&rules.moves[0]).span;
    Err(by_key.unwrap_or_else(by_move).error(msg!("rules-dependent")).hint(msg!("hint-dependent")))
}
