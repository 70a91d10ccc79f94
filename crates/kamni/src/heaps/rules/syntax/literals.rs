//! The numbers that a line spells out, with the part that each plays.

use std::ops::Range;

use super::fill_in::{closes_a_value, is_operator, opens_a_value, opens_an_item};
use super::token::{Kind, Symbol, Token, tokens};
use crate::base::error::Result;
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A whole item of a list: `7, S`.
    Item,
    /// One side of a comparison: `sum >= 77`.
    Compared,
    /// An end of a range: `1..69`.
    Bound,
    /// The move `+3` or `-3`.
    Step,
    /// The move `*2` or `//2`.
    Factor,
}

pub(crate) struct Literal {
    pub value: i64,
    pub role: Role,
    /// In the line's text.
    pub place: Range<usize>,
}

/// A number inside arithmetic, or one that a remainder is compared with, is left out.
pub(crate) fn literals(line: &Span) -> Result<Vec<Literal>> {
    let tokens = tokens(line)?;
    let literal = |(at, token): (usize, &Token)| {
        let Kind::Number(value) = &token.kind else { return None };
        let role = role(&tokens[..at], &tokens[at + 1])?;
        Some(Literal { value: value.try_into().ok()?, role, place: token.span.within(line) })
    };
    Ok(tokens.iter().enumerate().filter_map(literal).collect())
}

fn role(before: &[Token], next: &Token) -> Option<Role> {
    use Op::*;
    if !closes_a_value(next) || before.iter().rev().take(3).any(|token| is_operator(token, |op| op == Mod)) {
        return None;
    }
    let is_dots = |token: &Token| token.kind == Kind::Symbol(Symbol::Dots);
    if let Some((sign, earlier)) = before.split_last().filter(|(last, _)| !opens_a_value(last)) {
        return match sign.kind {
            _ if !opens_an_item(earlier) || is_dots(next) => None,
            Kind::Symbol(Symbol::Operator(Add | Sub)) => Some(Role::Step),
            Kind::Symbol(Symbol::Operator(Mul | FloorDiv)) => Some(Role::Factor),
            _ => None,
        };
    }
    let compares = |token: &Token| {
        token.kind == Kind::Symbol(Symbol::Assign)
            || is_operator(token, |op| matches!(op, Lt | Le | Gt | Ge | Eq | Ne))
    };
    let neighbours = || before.last().into_iter().chain([next]);
    if neighbours().any(compares) {
        Some(Role::Compared)
    } else if neighbours().any(is_dots) || before.last().is_some_and(|last| last.kind == Kind::Name(None)) {
        // The name is the last word of `at most 3` or `2 to 5`.
        Some(Role::Bound)
    } else {
        opens_an_item(before).then_some(Role::Item)
    }
}
