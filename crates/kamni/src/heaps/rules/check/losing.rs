//! The text of a guess at the losing positions.

use super::misreadings::check_heap_word;
use super::names::{Namespace, Reach};
use crate::base::error::Result;
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::source::Source;
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::Parser;

/// A condition on a position, which holds `prev` and `turn` only if `is_kept` says so.
pub(crate) fn read_losing(text: &str, rules: &Rules, is_kept: impl Fn(Var) -> bool) -> Result<Expr> {
    Source::check_size(text.len())?;
    let line = Span::whole_line("--losing", None, text).trimmed();
    let guess = Namespace::new(rules, Reach::Position).test(&Parser::read(&line, Parser::expression)?)?;
    check_heap_word(rules, &[&guess], false, &line)?;
    if guess.reads(&|var| matches!(var, Var::Unknown(_))) {
        return Err(line.error(msg!("losing-unknown")));
    }
    if guess.reads(&|var| matches!(var, Var::Prev | Var::Turn) && !is_kept(var)) {
        return Err(line.error(msg!("losing-context")));
    }
    Ok(guess)
}
