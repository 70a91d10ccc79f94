//! Exam statements call the heap `S`, so pupils write `S` where they mean the heap's current size.

use crate::base::message::Message;
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::Rules;

/// The unknown of the start that `expr` reads, if it reads nothing of the position.
pub(super) fn mistaken_for_a_heap<'a>(expr: &Expr, rules: &'a Rules) -> Option<&'a str> {
    let reads = |expr: &Expr, unknown| expr.reads(&|var| var == Var::Unknown(unknown));
    let is_mistaken =
        |&unknown: &usize| reads(expr, unknown) && rules.start.iter().any(|heap| reads(heap, unknown));
    let unknown = (0..rules.unknowns.len()).find(is_mistaken)?;
    (!expr.reads(&|var| !matches!(var, Var::Unknown(_)))).then(|| rules.unknowns[unknown].name.as_str())
}

/// A condition on the start alone can be meant, so it gets a warning and no more.
pub(super) fn warning(rules: &Rules) -> Option<Message> {
    let guards = rules.moves.iter().filter_map(|item| item.guard.as_ref());
    let mut conditions = guards.chain(&rules.limit).chain(rules.winner.expressions());
    conditions
        .find_map(|condition| mistaken_for_a_heap(condition, rules))
        .map(|name| msg!("note-start-unknown", name = name))
}
