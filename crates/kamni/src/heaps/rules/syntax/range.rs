//! An unknown and its values: `S in 1..53`, `S from 1 to 53`, `1 <= S <= 53`, `S >= 20`.

use super::parser::Parser;
use super::token::Symbol;
use super::tree::{Node, Syntax, ValuesSyntax};
use super::words::Word;
use crate::base::error::{Error, Result};
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::span::Span;

impl Parser {
    pub fn unknown_and_values(&mut self) -> Result<(Span, ValuesSyntax)> {
        let before = self.at;
        if let Ok(name) = self.name() {
            if let Some((low, high)) = self.bounds_in_words()? {
                return Ok((name, ValuesSyntax::Range(low, high)));
            }
            if self.eat_word(Word::In) || self.eat(Symbol::Assign) {
                return Ok((name, self.values()?));
            }
        }
        self.at = before;
        let form = |error: Error| error.hint(msg!("hint-range"));
        let bounds = self.condition().ok().and_then(|typed| Some((Bounds::of(&typed)?, typed.span)));
        let Some((Bounds { name, low, high }, span)) = bounds else {
            self.at = before;
            self.name().map_err(form)?;
            return Err(form(self.expected_word(&[Word::In])));
        };
        let Some(low) = low else {
            let (high, is_strict) = high
                .map_or((String::new(), false), |(high, is_strict)| (high.span.text().to_owned(), is_strict));
            let text = format!("1 <= {} {} {high}", name.text(), if is_strict { "<" } else { "<=" });
            return Err(span.error(msg!("rules-no-least")).hint(msg!("hint-write", text = text)));
        };
        let low = inclusive(low, Op::Add, Word::Floor)?;
        Ok(match high {
            Some(high) => (name, ValuesSyntax::Range(low, inclusive(high, Op::Sub, Word::Ceil)?)),
            None => (name, ValuesSyntax::From(low)),
        })
    }
}

/// A bound, and whether it is strict.
type Bound = (Syntax, bool);

struct Bounds {
    name: Span,
    low: Option<Bound>,
    high: Option<Bound>,
}

impl Bounds {
    fn of(typed: &Syntax) -> Option<Self> {
        match &*typed.node {
            Node::Comparison(first, rest) => match rest.as_slice() {
                [(op, second)] => {
                    Self::one(first, *op, second, false).or_else(|| Self::one(second, *op, first, true))
                }
                [(before, name), (after, last)] => {
                    Self::one(name, *before, first, true)?.with(Self::one(name, *after, last, false)?)
                }
                _ => None,
            },
            Node::Binary(Op::And, left, right) => Self::of(left)?.with(Self::of(right)?),
            _ => None,
        }
    }

    /// `name op bound`, or `bound op name` if it is reversed.
    fn one(name: &Syntax, op: Op, bound: &Syntax, is_reversed: bool) -> Option<Self> {
        let is_order = matches!(op, Op::Lt | Op::Le | Op::Gt | Op::Ge);
        let bound = Some((bound.clone(), matches!(op, Op::Lt | Op::Gt)));
        let (low, high) =
            if matches!(op, Op::Gt | Op::Ge) != is_reversed { (bound, None) } else { (None, bound) };
        (is_order && matches!(*name.node, Node::Name(_))).then(|| Self {
            name: name.span.unbracketed(),
            low,
            high,
        })
    }

    fn with(self, other: Self) -> Option<Self> {
        let fits = self.name.text() == other.name.text()
            && self.low.is_some() != other.low.is_some()
            && self.high.is_some() != other.high.is_some();
        fits.then(|| Self { name: self.name, low: self.low.or(other.low), high: self.high.or(other.high) })
    }
}

/// The first whole number past a strict bound.
fn inclusive((mut bound, is_strict): Bound, step: Op, rounding: Word) -> Result<Syntax> {
    let span = bound.span.clone();
    if !is_strict {
        return Ok(bound);
    }
    if bound.is_fraction() {
        bound = Syntax::new(Node::Call(span.clone(), Some(rounding), vec![bound]), span.clone())?;
    }
    Syntax::binary(step, bound, Syntax::new(Node::Number(1.into()), span)?)
}
