//! `floor(…)` and `ceil(…)`: exact fractions, rewritten as one division of whole numbers.

use num_integer::Integer;

use super::expression::{joined, within_size};
use super::names::Namespace;
use crate::base::error::Result;
use crate::heaps::rules::expr::{Expr, Op, Unary};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::Word;
use crate::heaps::rules::syntax::{Node, Syntax};

impl Namespace<'_> {
    pub(super) fn rounded(
        &self,
        division: Op,
        name: &Span,
        arguments: &[Syntax],
        span: &Span,
    ) -> Result<Expr> {
        match arguments {
            [only] => {
                let [numerator, denominator] = self.fraction(only)?;
                Ok(Expr::binary(division, numerator, denominator, span))
            }
            [_, digits] if digits.literal().is_some() => {
                let corrected = span.text().replace(", ", ",").replace(',', ".");
                Err(span.error(msg!("rules-decimal-comma")).hint(msg!("hint-write", text = corrected)))
            }
            _ => Err(span.error(msg!("rules-one-argument", name = name.text()))),
        }
    }

    /// An end of a range. A range holds the whole numbers within its ends, so a fraction is rounded inwards.
    pub(super) fn bound(&self, inwards: Op, syntax: &Syntax) -> Result<Expr> {
        let mut bound = match &*syntax.node {
            Node::Call(_, Some(word @ (Word::Min | Word::Max)), parts)
                if parts.len() > 1 && parts.iter().any(Syntax::is_fraction) =>
            {
                let parts = parts.iter().map(|part| self.bound(inwards, part)).collect::<Result<_>>()?;
                joined(if *word == Word::Min { Op::Min } else { Op::Max }, parts, &syntax.span)
            }
            _ if syntax.is_fraction() => {
                let [numerator, denominator] = self.fraction(syntax)?;
                Expr::binary(inwards, numerator, denominator, &syntax.span)
            }
            _ => return self.number(syntax),
        };
        bound.bind(&[]);
        Ok(bound)
    }

    /// A numerator and a denominator.
    fn fraction(&self, syntax: &Syntax) -> Result<[Expr; 2]> {
        let span = &syntax.span;
        let times = |left: Expr, right: Expr| match (left.as_const(), right.as_const()) {
            (Some(1), _) => right,
            (_, Some(1)) => left,
            _ => Expr::binary(Op::Mul, left, right, span),
        };
        let [numerator, denominator] = match &*syntax.node {
            Node::Decimal(digits, scale) => [digits, scale].map(|part| Expr::Const(part / digits.gcd(scale))),
            Node::Negative(inner) => {
                let [p, q] = self.fraction(inner)?;
                [Expr::unary(Unary::Negative, p, span), q]
            }
            Node::Binary(op @ (Op::Add | Op::Sub | Op::Mul | Op::ExactDiv), left, right) => {
                let ([p, q], [r, s]) = (self.fraction(left)?, self.fraction(right)?);
                match op {
                    Op::Mul => [times(p, r), times(q, s)],
                    Op::ExactDiv if s.as_const().is_some_and(|s| s != 0) => [times(p, s), times(q, r)],
                    // `s` stays below the line too, so that a zero there is still a fault.
                    Op::ExactDiv => [times(times(p, s.clone()), s.clone()), times(times(q, r), s)],
                    _ => [Expr::binary(*op, times(p, s.clone()), times(r, q.clone()), span), times(q, s)],
                }
            }
            _ => [self.expr(syntax)?, Expr::Const(1)],
        };
        Ok([within_size(numerator, span)?, within_size(denominator, span)?])
    }
}
