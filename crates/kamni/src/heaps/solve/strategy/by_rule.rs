//! The game's proved rule as the strategy, in place of one that was only tried from this start.

use std::sync::Arc;

use super::{Ground, Losing, Rule, Strategy};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::engine::rule::Rule as GameRule;
use crate::heaps::engine::rule::terms::expression;
use crate::heaps::engine::theory::Reach;
use crate::heaps::game::Outcome;
use crate::heaps::rules::{HeapGame, Winner, WinnerRule};
use crate::heaps::solve::solution::Solution;

/// Some hundredths of a second, for a game that was answered without its rule.
const STEPS_UNNOTICED: u64 = 4_000_000;
/// There, a condition of more nodes says less than the positions that a search lists.
const LARGEST_PLAIN_CONDITION: usize = 32;

/// `solution` is for the true start, and `known` is what a search or a theorem gave.
pub(crate) fn with_proved_rule(
    known: Option<Strategy>,
    solution: &Solution,
    meter: &Meter,
) -> Result<Option<Strategy>> {
    let is_settled = |known: &Strategy| {
        known.losing.is_some() || known.ground != Ground::Check || known.rule == Rule::Mirror
    };
    if solution.outcome == Outcome::Draw || known.as_ref().is_some_and(is_settled) {
        return Ok(known);
    }
    let (game, is_needed) = (solution.rules.bind(&[]), solution.rule.is_some());
    let meter = meter.capped(if is_needed { u64::MAX } else { STEPS_UNNOTICED });
    let start = game.start(&[])?;
    let rule = match (&solution.rule, &start) {
        (None, Some(start)) => {
            GameRule::find(&game, None, &meter)?.filter(|rule| rule.covers(start)).map(Arc::new)
        }
        (rule, _) => rule.clone(),
    };
    let Some(rule) = rule else { return Ok(known) };
    let losing = in_words(&rule, &game, if is_needed { usize::MAX } else { LARGEST_PLAIN_CONDITION });
    if losing.is_none() && !is_needed {
        return Ok(known);
    }
    let is_complement = known.as_ref().is_some_and(|known| matches!(known.rule, Rule::Complement(_)));
    // The rule's own moves are not proved from a start outside `limit`.
    let opens = solution.outcome == Outcome::Loss || start.is_some_and(|start| rule.covers(&start));
    let written = if is_complement || !opens { None } else { rule.strategy(&game, &meter)? };
    Ok(match known {
        Some(known) if written.is_none() && known.written.is_some() => Some(Strategy { losing, ..known }),
        _ if written.is_none() && losing.is_none() => None,
        _ => Some(Strategy {
            rule: Rule::LeaveLosing,
            opening: solution.winning_heaps().first().map(|heaps| heaps.to_vec()),
            finishes: game.rules.end.is_some()
                && matches!(game.rules.winner, WinnerRule::Always(Winner::Last)),
            losing,
            written,
            ground: Ground::Theorem(if rule.is_bounded() { Reach::ThisStart } else { Reach::EverySize }),
        }),
    })
}

fn in_words(rule: &GameRule, game: &HeapGame, most_nodes: usize) -> Option<Losing> {
    let GameRule::Automatic(found) = rule else { return rule.statement().map(Losing::Statement) };
    let losing = found.rule.losing.as_ref().filter(|losing| losing.size() <= most_nodes)?;
    expression(losing, game).map(Losing::Condition)
}
