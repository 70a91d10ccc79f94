//! A line of the rules with some names replaced by their numbers, and otherwise as typed.

use num_bigint::BigInt;
use num_traits::Signed;

use super::parser::Parser;
use super::token::{Kind, Symbol, Token, tokens};
use super::words::{Word, canonical, spells};
use crate::base::error::Result;
use crate::heaps::rules::expr::{Op, Precedence};
use crate::heaps::rules::span::Span;

/// Arithmetic that stands alone is worked out, so `1..N-K-1` becomes `1..69`.
pub(crate) fn fill_in(
    line: &Span,
    is_move: bool,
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
        // Left as `*3+1..6`, the sum of `*M+1..M+3` would be refused as ambiguous.
        let is_first_factor = is_move
            && tokens[at + run.len()].kind == Kind::Symbol(Symbol::Dots)
            && run.iter().any(|token| is_operator(token, |op| op.precedence() == Precedence::Sum))
            && tokens[..at].split_last().is_some_and(|(sign, earlier)| {
                opens_an_item(earlier) && is_operator(sign, |op| op.precedence() > Precedence::Sum)
            });
        let stands_alone = is_operand(token)
            && run.iter().any(is_named)
            && (at == 0 || opens_a_value(&tokens[at - 1]) || is_first_factor)
            && closes_a_value(&tokens[at + run.len()]);
        let length = if stands_alone { run.len() } else { 1 };
        if stands_alone || is_named(token) {
            let part = token.span.through(&tokens[at + length - 1].span);
            let (mut place, value) = (part.within(line), value_of(&part)?);
            let before = &tokens[..at];
            // A minus that opens a move would be its operator.
            let is_bare = stands_alone && !(is_move && opens_an_item(before));
            let mut number =
                if value.is_negative() && !is_bare { format!("({value})") } else { value.to_string() };
            // `2N` is a product, and `277` is not. It also binds tighter than any operator before it.
            if let Some((factor, earlier)) = before.split_last().filter(|(last, _)| {
                matches!(last.kind, Kind::Number(_) | Kind::Decimal(..)) && last.span.touches(&part)
            }) {
                place.start = factor.span.within(line).start;
                let factor = factor.span.text();
                number = match (divides_or_raises(earlier), &tokens[at + 1].kind) {
                    (false, _) => format!("{factor}*{number}"),
                    (true, Kind::Symbol(Symbol::Operator(Op::Pow))) => format!("{factor}({value})"),
                    (true, _) => format!("({factor}*{number})"),
                };
            }
            text += &line.text()[copied..place.start];
            text += &number;
            copied = place.end;
        }
        at += length;
    }
    Ok(text + &line.text()[copied..])
}

/// A stretch such as `//2*8`, which Kamni 0.1.0 wrote for `//2N`.
pub(crate) fn unbracketed_divisor(line: &Span) -> Option<Span> {
    let tokens = tokens(line).ok()?;
    tokens.windows(4).find_map(|run| {
        let is_product = matches!((&run[1].kind, &run[3].kind), (Kind::Number(_), Kind::Number(_)))
            && is_operator(&run[2], |op| op == Op::Mul)
            && run[1..].windows(2).all(|pair| pair[0].span.touches(&pair[1].span));
        (is_product && divides_or_raises(&run[..1])).then(|| run[0].span.through(&run[3].span))
    })
}

pub(super) fn is_operator(token: &Token, is_wanted: impl Fn(Op) -> bool) -> bool {
    matches!(token.kind, Kind::Symbol(Symbol::Operator(op)) if is_wanted(op))
}

pub(super) fn opens_an_item(before: &[Token]) -> bool {
    let count = |symbol| before.iter().filter(|token| token.kind == Kind::Symbol(symbol)).count();
    before.last().is_none_or(|last| {
        let is_separator = last.kind == Kind::Symbol(Symbol::Comma)
            || last.kind == Kind::Name(Some(Word::Or)) && !before.iter().any(opens_a_condition);
        is_separator && count(Symbol::Open) == count(Symbol::Close)
    })
}

/// After such a word, `or` joins conditions and not moves.
fn opens_a_condition(token: &Token) -> bool {
    matches!(token.kind, Kind::Name(Some(Word::If | Word::Set)))
}

/// Whether the operator that `before` ends with, signs aside, would take only the first factor of a product.
fn divides_or_raises(before: &[Token]) -> bool {
    let mut operators =
        before.iter().rev().skip_while(|token| is_operator(token, |op| op.precedence() == Precedence::Sum));
    operators
        .next()
        .is_some_and(|token| is_operator(token, |op| op.precedence() > Precedence::Sum && op != Op::Mul))
}

fn parts_values(token: &Token) -> bool {
    use Op::*;
    match token.kind {
        Kind::Symbol(Symbol::Comma | Symbol::Dots | Symbol::Assign) => true,
        Kind::Symbol(Symbol::Operator(op)) => matches!(op, Lt | Le | Gt | Ge | Eq | Ne),
        Kind::Name(Some(word)) => word.joins() || matches!(word, Word::Within | Word::Moves),
        Kind::Name(None) => spells(token.span.text(), &["from", "to", "от", "до", "most", "больше", "более"]),
        _ => false,
    }
}

pub(super) fn opens_a_value(token: &Token) -> bool {
    parts_values(token) || token.kind == Kind::Symbol(Symbol::Open)
}

pub(super) fn closes_a_value(token: &Token) -> bool {
    parts_values(token)
        || token.may_be_a_noun()
        || matches!(token.kind, Kind::End | Kind::Symbol(Symbol::Close))
}

impl Parser {
    /// The items of a list, each as its tokens with a space between them, less the noun of `2 counters`.
    pub fn items(line: &Span) -> Result<Vec<String>> {
        let (mut depth, mut is_in_condition) = (0, false);
        let ends_an_item = |token: &Token| {
            depth += i32::from(token.kind == Kind::Symbol(Symbol::Open));
            depth -= i32::from(token.kind == Kind::Symbol(Symbol::Close));
            let is_or = token.kind == Kind::Name(Some(Word::Or)) && !is_in_condition;
            let ends =
                token.kind == Kind::End || depth == 0 && (token.kind == Kind::Symbol(Symbol::Comma) || is_or);
            is_in_condition = !ends && (is_in_condition || depth == 0 && opens_a_condition(token));
            ends
        };
        let spelt = |item: &[Token]| {
            let ends_a_size = |token: &Token| {
                matches!(token.kind, Kind::Number(_) | Kind::Symbol(Symbol::Close))
                    || token.kind == Kind::Name(None) && token.span.text().chars().count() == 1
            };
            let has_noun = matches!(item, [.., size, noun]
                if ends_a_size(size) && noun.may_be_a_noun() && !size.span.touches(&noun.span));
            let words = item[..item.len() - usize::from(has_noun)].iter().map(|token| token.span.text());
            words.collect::<Vec<_>>().join(" ")
        };
        Ok(tokens(line)?.split(ends_an_item).filter(|item| !item.is_empty()).map(spelt).collect())
    }

    /// The names and words of a line, or none if it cannot be read.
    pub fn names(line: &Span) -> Vec<String> {
        let names = tokens(line).into_iter().flatten().filter(|token| matches!(token.kind, Kind::Name(_)));
        names.map(|token| token.span.text().to_owned()).collect()
    }
}
