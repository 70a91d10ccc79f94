//! Spellings that parse, but as something that their writer hardly meant. Each is refused with the ways to say it.
//!
//! Kamni 0.1.0 took them literally and printed problems so, which is why keys may still ask for that reading.

use super::names::{Namespace, Reach};
use crate::base::error::{Error, Result};
use crate::heaps::rules::expr::{Expr, Op, Precedence, Var};
use crate::heaps::rules::interval::Interval;
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::Word;
use crate::heaps::rules::syntax::{Node, Syntax};

impl Rules {
    pub(super) fn refuse_misreading(&self, error: Error) -> Result<()> {
        if self.is_literal { Ok(()) } else { Err(error) }
    }
}

impl Namespace<'_> {
    /// `1 or 2` is 1, and `3 and 3` is 3.
    pub(super) fn check_alternatives(&self, op: Op, left: (&Syntax, &Expr), span: &Span) -> Result<()> {
        let is_fixed = !left.1.reads(&|var| !matches!(var, Var::Unknown(_)));
        // `K or 3` is Python's idiom where `K` can be 0.
        let least = match left.1 {
            Expr::Var(Var::Unknown(index)) => self.rules.unknowns[*index].values.expressions()[0].as_const(),
            other => other.as_const().filter(|_| matches!(*left.0.node, Node::Name(_))),
        };
        let is_default = op == Op::Or && least == Some(0);
        if !matches!(op, Op::And | Op::Or) || !is_fixed || is_default || !is_a_count(left.0) {
            return Ok(());
        }
        let hint =
            if self.reach == Reach::Start { msg!("hint-list-heaps") } else { msg!("hint-list-values") };
        self.rules.refuse_misreading(span.error(msg!("rules-joined-numbers", text = span.text())).hint(hint))
    }

    /// `x+1..10` runs from `x+1` to 10, and `*2+1..3` multiplies by 3.
    pub(super) fn check_stretch(
        &self,
        op: Option<Op>,
        low: &Syntax,
        high: &Syntax,
        span: &Span,
    ) -> Result<()> {
        let (low_text, high_text) = (low.span.text(), high.span.text());
        let (amounts, literal) = match op {
            Some(op) if op.precedence() > Precedence::Sum => {
                let sign = &span.text()[..low.span.within(span).start];
                let moves_together = names(low).iter().any(|name| names(high).contains(name));
                let amounts = match (bare_sum(low), bare_sum(high)) {
                    (Some((_, last)), _) if !moves_together => format!("{sign}{}", varied(low, last, high)),
                    (_, Some((top, _))) if names(high).is_empty() => {
                        let rest = &high_text[top.span.text().len()..];
                        format!("{sign}k{rest} for k in {low_text}..{}", top.span.text())
                    }
                    _ => return Ok(()),
                };
                (amounts, format!("{sign}({low_text})..({high_text})"))
            }
            Some(_) => return Ok(()),
            None => match self.change_of_a_heap(low) {
                Some((op, last)) if !self.bounds_a_size(op, low, high)? => {
                    let is_one_step = matches!(&*low.node, Node::Binary(_, heap, _) if self.is_a_heap(heap));
                    let amounts = match low_text.trim_start_matches(char::is_alphabetic).trim_start() {
                        step if is_one_step => format!("{step}..{high_text}"),
                        _ => varied(low, last, high),
                    };
                    (amounts, format!("({low_text})..{high_text}"))
                }
                // `2x+1..3` and `1+x..10`.
                None if !self.value(high)?.reads(&is_size) && self.value(low)?.reads(&is_size) => {
                    let amounts = match bare_sum(low) {
                        Some((_, last)) if !self.value(last)?.reads(&is_size) => varied(low, last, high),
                        Some((first, _))
                            if matches!(*low.node, Node::Binary(Op::Add, ..))
                                && first.literal().is_some() =>
                        {
                            let (first, rest) = low_text.split_at(first.span.text().len());
                            format!("k{rest} for k in {first}..{high_text}")
                        }
                        _ => return Ok(()),
                    };
                    (amounts, format!("({low_text})..{high_text}"))
                }
                _ => return Ok(()),
            },
        };
        let error = span.error(msg!("rules-range-start", text = span.text()));
        self.rules.refuse_misreading(error.hint(msg!(
            "hint-range-start",
            amounts = amounts,
            literal = literal
        )))
    }

    fn is_a_heap(&self, syntax: &Syntax) -> bool {
        matches!(*syntax.node, Node::Name(_))
            && matches!(self.expr(syntax), Ok(Expr::Var(var)) if is_size(var))
    }

    /// The first operator and the last operand of an unbracketed `x+1` or `x*2+1`.
    fn change_of_a_heap<'s>(&self, syntax: &'s Syntax) -> Option<(Op, &'s Syntax)> {
        let Node::Binary(op, left, last) = &*syntax.node else { return None };
        let first = if self.is_a_heap(left) { *op } else { self.change_of_a_heap(left)?.0 };
        (!syntax.is_bracketed()).then_some((first, last))
    }

    /// Whether `high` makes sense as the largest new size, as in `x+1..2*x` and `x-3..x-1`.
    fn bounds_a_size(&self, op: Op, low: &Syntax, high: &Syntax) -> Result<bool> {
        const LARGE: i128 = 1 << 30;
        let (low, high) = (self.value(low)?, self.value(high)?);
        let is_own = |var| var == Var::Own || self.rules.heap_count() == 1 && is_size(var);
        let at = |own: Interval| move |var| if is_own(var) { own } else { Interval::NATURAL };
        let large = at(Interval::new(LARGE, LARGE));
        Ok(high.reads(&is_size)
            && match op {
                Op::Add | Op::Mul | Op::Pow => high.change_from(Var::Own, &at(Interval::NATURAL)).high > 0,
                // `x-1..x` would be one move. `x-3..x` and a reversed range get notes.
                Op::Sub if high.is(Var::Own) => low.linear_in([Var::Own]) != Some(([1], -1)),
                Op::Sub if high.slope(Var::Own) == Some(1) => true,
                _ => low.bounds(&large).low <= high.bounds(&large).high,
            })
    }
}

/// With one heap, `heap` is always 1, so only `heap == 1` in a move can mean its number.
pub(super) fn check_heap_word(rules: &Rules, exprs: &[&Expr], is_move: bool, span: &Span) -> Result<()> {
    let is_meant_as_size = |expr: &&Expr| {
        if is_move { reads_number_as_size(expr, 2) } else { expr.reads(&|var| var == Var::OwnNumber) }
    };
    if rules.heap_count() > 1 || rules.splits() || !exprs.iter().any(is_meant_as_size) {
        return Ok(());
    }
    let word = span.words().find(|word| Word::read(word.text()) == Some(Word::Heap));
    let word = word.unwrap_or_else(|| span.clone());
    let error = word.error(msg!("rules-heap-number", name = word.text()));
    rules.refuse_misreading(error.hint(msg!("hint-write", text = span.text().replace(word.text(), "x"))))
}

/// Whether `heap` stands anywhere but in a comparison with one of the numbers from 1 to `count`.
pub(super) fn reads_number_as_size(expr: &Expr, count: usize) -> bool {
    let is_number = |expr: &Expr| expr.as_const().is_some_and(|number| (1..=count as i64).contains(&number));
    match expr.as_binary() {
        Some((op, left, right))
            if op.precedence() == Precedence::Comparison
                && (left.is(Var::OwnNumber) && is_number(right)
                    || is_number(left) && right.is(Var::OwnNumber)) =>
        {
            false
        }
        _ => {
            expr.is(Var::OwnNumber) || expr.children().iter().any(|child| reads_number_as_size(child, count))
        }
    }
}

fn is_size(var: Var) -> bool {
    matches!(var, Var::Own | Var::Heap(_) | Var::Sum | Var::Product | Var::Min | Var::Max)
}

/// Not a condition, nor a remainder, which often serves as one.
fn is_a_count(syntax: &Syntax) -> bool {
    match &*syntax.node {
        Node::Comparison(..) | Node::Member(..) | Node::Not(_) | Node::Binary(Op::Mod, ..) => false,
        Node::Call(_, word, _) => !matches!(word, Some(Word::Prime | Word::PowerOfTwo)),
        Node::Binary(Op::And | Op::Or, left, _) => is_a_count(left),
        _ => true,
    }
}

/// The two sides of an unbracketed sum.
fn bare_sum(syntax: &Syntax) -> Option<(&Syntax, &Syntax)> {
    match &*syntax.node {
        Node::Binary(Op::Add | Op::Sub, left, last) if !syntax.is_bracketed() => Some((left, last)),
        _ => None,
    }
}

/// `low..high` with only the `last` operand of `low` running.
fn varied(low: &Syntax, last: &Syntax, high: &Syntax) -> String {
    let before = &low.span.text()[..last.span.within(&low.span).start];
    format!("{before}k for k in {}..{}", last.span.text(), high.span.text())
}

fn names(syntax: &Syntax) -> Vec<&str> {
    let mut names = Vec::new();
    syntax.walk(&mut |part| names.extend(matches!(*part.node, Node::Name(_)).then(|| part.span.text())));
    names
}
