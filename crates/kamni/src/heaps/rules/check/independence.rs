//! `split` and `octal` need heaps that do not depend on each other.

use crate::base::error::Result;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::source::{Entry, Key};

pub(super) fn check(rules: &Rules, entries: &[&Entry]) -> Result<()> {
    let names_a_heap = |var| matches!(var, Var::Heap(_) | Var::Own | Var::OwnNumber);
    let is_barred = |entry: &&&Entry| match entry.key {
        Key::End | Key::Limit | Key::Memory | Key::NoRepeat => true,
        Key::Negative => rules.allows_negative,
        Key::Winner => rules.winner.expressions().iter().any(|condition| condition.reads(&names_a_heap)),
        _ => false,
    };
    let by_key = entries.iter().find(is_barred).map(|entry| &entry.value);
    let by_move = rules.moves.iter().find(|item| !item.is_independent()).map(|item| &item.span);
    match by_key.or(by_move) {
        Some(span) => Err(span.error(msg!("rules-dependent")).hint(msg!("hint-dependent"))),
        None => Ok(()),
    }
}
