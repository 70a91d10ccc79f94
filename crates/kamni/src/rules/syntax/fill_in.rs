//! A line of the rules with some names replaced by their numbers, and otherwise as typed.

use num_bigint::BigInt;
use num_traits::Signed;

use super::parser::Parser;
use super::token::{Kind, Symbol, Token, tokens};
use super::words::{Word, canonical};
use crate::error::Result;
use crate::rules::expr::Op;
use crate::rules::span::Span;

/// Arithmetic that stands alone is worked out, so `1..N-K-1` becomes `1..69`.
pub(crate) fn fill_in(
    line: &Span,
    is_fixed: impl Fn(&str) -> bool,
    value_of: impl Fn(&Span) -> Result<BigInt>,
) -> Result<String> {
    let tokens = tokens(line)?;
    let is_named =
        |token: &Token| matches!(token.kind, Kind::Name(_)) && is_fixed(&canonical(token.span.text()));
    let is_operand = |token: &Token| is_named(token) || matches!(token.kind, Kind::Number(_));
    let is_arithmetic = |token: &Token| {
        use Op::*;
        is_operand(token)
            || matches!(token.kind, Kind::Symbol(Symbol::Operator(Add | Sub | Mul | FloorDiv | Mod | Pow)))
    };
    let (mut text, mut copied, mut at) = (String::new(), 0, 0);
    while let Some(token) = tokens.get(at) {
        let run = &tokens[at..at + tokens[at..].iter().take_while(|token| is_arithmetic(token)).count()];
        let stands_alone = is_operand(token)
            && run.iter().any(is_named)
            && (at == 0 || opens_a_value(&tokens[at - 1]))
            && closes_a_value(&tokens[at + run.len()]);
        let length = if stands_alone { run.len() } else { 1 };
        if stands_alone || is_named(token) {
            let part = token.span.through(&tokens[at + length - 1].span);
            let (place, value) = (part.within(line), value_of(&part)?);
            text += &line.text()[copied..place.start];
            // `2N` is a product, and `277` is not.
            let follows_a_number = at > 0 && matches!(tokens[at - 1].kind, Kind::Number(_));
            text += if follows_a_number && tokens[at - 1].span.touches(&part) { "*" } else { "" };
            text +=
                &if value.is_negative() && !stands_alone { format!("({value})") } else { value.to_string() };
            copied = place.end;
        }
        at += length;
    }
    Ok(text + &line.text()[copied..])
}

fn parts_values(token: &Token) -> bool {
    use Op::*;
    match token.kind {
        Kind::Symbol(Symbol::Comma | Symbol::Dots | Symbol::Assign) => true,
        Kind::Symbol(Symbol::Operator(op)) => matches!(op, Lt | Le | Gt | Ge | Eq | Ne),
        Kind::Name(Some(word)) => word.joins() || matches!(word, Word::Within | Word::Moves),
        _ => false,
    }
}

fn opens_a_value(token: &Token) -> bool {
    parts_values(token) || token.kind == Kind::Symbol(Symbol::Open)
}

fn closes_a_value(token: &Token) -> bool {
    parts_values(token) || matches!(token.kind, Kind::End | Kind::Symbol(Symbol::Close))
}

impl Parser {
    /// The items of a list, each as its tokens with a space between them.
    pub fn items(line: &Span) -> Result<Vec<String>> {
        let mut depth = 0;
        let ends_an_item = |token: &Token| {
            depth += i32::from(token.kind == Kind::Symbol(Symbol::Open));
            depth -= i32::from(token.kind == Kind::Symbol(Symbol::Close));
            token.kind == Kind::End || depth == 0 && token.kind == Kind::Symbol(Symbol::Comma)
        };
        let spelt = |item: &[Token]| item.iter().map(|token| token.span.text()).collect::<Vec<_>>().join(" ");
        Ok(tokens(line)?.split(ends_an_item).filter(|item| !item.is_empty()).map(spelt).collect())
    }
}
