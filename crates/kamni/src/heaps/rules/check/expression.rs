//! Syntax to [`Expr`].

use super::names::Namespace;
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::{Expr, Op, Precedence, Unary, Var};
use crate::heaps::rules::model::Values;
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::{Word, fold, nearest};
use crate::heaps::rules::syntax::{Node, Syntax, ValuesSyntax};

/// Chains and fractions repeat their parts, so a short text can unfold into a vast expression.
const LARGEST_EXPRESSION: usize = 20_000;
const FUNCTIONS: [Word; 11] = [
    Word::Min,
    Word::Max,
    Word::Abs,
    Word::Gcd,
    Word::Xor,
    Word::Isqrt,
    Word::Prime,
    Word::PowerOfTwo,
    Word::LowBit,
    Word::Floor,
    Word::Ceil,
];

impl Namespace<'_> {
    /// A value that counts something, so that a bare comparison must be a slip.
    pub fn number(&self, syntax: &Syntax) -> Result<Expr> {
        if matches!(*syntax.node, Node::Comparison(..) | Node::Member(..) | Node::Not(_)) {
            return Err(syntax.span.error(msg!("rules-not-a-number")));
        }
        self.value(syntax)
    }

    /// Any value, truth counting as 1 or 0.
    pub fn value(&self, syntax: &Syntax) -> Result<Expr> {
        let mut expr = self.expr(syntax)?;
        expr.bind(&[]);
        Ok(expr)
    }

    /// A condition. A bare number in one, as in `x == 40 or 41`, would hold everywhere.
    pub fn condition(&self, syntax: &Syntax) -> Result<Expr> {
        match &*syntax.node {
            Node::Binary(op @ (Op::And | Op::Or), left, right) => {
                if self.shares_a_comparison(left, right) {
                    let cause = msg!("rules-not-a-condition", text = left.span.text());
                    return Err(left.span.error(cause).hint(msg!("hint-compare")));
                }
                Ok(Expr::binary(*op, self.condition(left)?, self.condition(right)?, &syntax.span))
            }
            _ if syntax.literal().is_some() => Err(syntax
                .span
                .error(msg!("rules-not-a-condition", text = syntax.span.text()))
                .hint(msg!("hint-compare"))),
            _ => self.value(syntax),
        }
    }

    /// `a and b >= 12`, as in speech.
    fn shares_a_comparison(&self, left: &Syntax, right: &Syntax) -> bool {
        let is_heap =
            |syntax: &Syntax| matches!(self.expr(syntax), Ok(Expr::Var(Var::Heap(_) | Var::Unknown(_))));
        matches!((&*left.node, &*right.node), (Node::Name(_), Node::Comparison(compared, _))
            if is_heap(left) && is_heap(compared) && left.span.text() != compared.span.text())
    }

    /// The condition of `end` or `limit`, where `sum` or `N` alone is a slip too.
    pub fn test(&self, syntax: &Syntax) -> Result<Expr> {
        let expr = self.value(syntax)?;
        let is_bare = matches!(*syntax.node, Node::Name(_) | Node::Number(_))
            && !matches!(expr, Expr::Var(Var::Memory(_)));
        if is_bare {
            let hint = if expr.reads(&|var| !matches!(var, Var::Unknown(_))) {
                msg!("hint-compare")
            } else {
                msg!("hint-compare-with", text = syntax.span.text())
            };
            return Err(syntax
                .span
                .error(msg!("rules-not-a-condition", text = syntax.span.text()))
                .hint(hint));
        }
        self.condition(syntax)
    }

    pub fn values(&self, syntax: &ValuesSyntax) -> Result<Values> {
        Ok(match syntax {
            ValuesSyntax::Range(low, high) => self.stretch(low, high)?,
            ValuesSyntax::From(low) => Values::From(self.bound(Op::CeilDiv, low)?),
            ValuesSyntax::List(items) => {
                Values::List(items.iter().map(|item| self.number(item)).collect::<Result<_>>()?)
            }
        })
    }

    pub fn stretch(&self, low: &Syntax, high: &Syntax) -> Result<Values> {
        if let Some((first, last)) = low.literal().zip(high.literal()).filter(|(first, last)| first > last) {
            let span = low.span.through(&high.span);
            return Err(span
                .error(msg!("rules-empty-range", low = first, high = last))
                .hint(msg!("hint-empty-range")));
        }
        Ok(Values::Range(self.bound(Op::CeilDiv, low)?, self.bound(Op::FloorDiv, high)?))
    }

    pub(super) fn expr(&self, syntax: &Syntax) -> Result<Expr> {
        let span = &syntax.span;
        Ok(match &*syntax.node {
            Node::Number(value) => self.constant(value, span)?,
            Node::OwnHeap => Expr::Var(Var::Own),
            Node::Name(Some(Word::First | Word::Second | Word::Turn)) => {
                return Err(span
                    .error(msg!("rules-player-as-number", name = span.text()))
                    .hint(msg!("hint-player")));
            }
            Node::Name(word) => self.look_up(span, *word)?,
            Node::Negative(inner) => Expr::unary(Unary::Negative, self.expr(inner)?, span),
            Node::Not(inner) => {
                let joins =
                    matches!(*inner.node, Node::Binary(Op::And | Op::Or, ..)) && !self.rules.is_literal;
                Expr::unary(Unary::Not, if joins { self.condition(inner)? } else { self.expr(inner)? }, span)
            }
            Node::Binary(op, left, right) => {
                let (first, second) = (self.expr(left)?, self.expr(right)?);
                self.check_alternatives(*op, (left, &first), span)?;
                Expr::binary(*op, first, second, span)
            }
            Node::Comparison(first, rest) => self.comparison(first, rest, span)?,
            Node::Member(value, values) => self.member(value, values, span)?,
            Node::Choice { condition, then, otherwise } => {
                Expr::Choice(Box::new([self.condition(condition)?, self.expr(then)?, self.expr(otherwise)?]))
            }
            Node::Call(name, word, arguments) => self.call(name, *word, arguments, span)?,
            Node::Decimal(..) => {
                return Err(span.error(msg!("rules-whole-numbers")).hint(msg!("hint-decimal")));
            }
            Node::List(_) => return Err(span.error(msg!("rules-list-as-number"))),
            Node::Term(..) => return Err(span.error(msg!("rules-term-outside"))),
        })
    }

    fn player(&self, syntax: &Syntax) -> Result<Option<Expr>> {
        Ok(match *syntax.node {
            Node::Name(Some(Word::First)) => Some(Expr::Player(Player::First)),
            Node::Name(Some(Word::Second)) => Some(Expr::Player(Player::Second)),
            Node::Name(word @ Some(Word::Turn)) => Some(self.look_up(&syntax.span, word)?),
            _ => None,
        })
    }

    fn comparison(&self, first: &Syntax, rest: &[(Op, Syntax)], span: &Span) -> Result<Expr> {
        if let [(op @ (Op::Eq | Op::Ne), second)] = rest
            && let (Some(left), Some(right)) = (self.player(first)?, self.player(second)?)
        {
            return Ok(Expr::binary(*op, left, right, span));
        }
        let mut left = self.expr(first)?;
        let mut links = Vec::new();
        for (op, next) in rest {
            let right = self.expr(next)?;
            links.push(Expr::binary(*op, std::mem::replace(&mut left, right.clone()), right, span));
        }
        within_size(joined(Op::And, links, span), span)
    }

    fn member(&self, value: &Syntax, values: &ValuesSyntax, span: &Span) -> Result<Expr> {
        let (value, values) = (self.expr(value)?, self.values(values)?);
        check_size(value.size().saturating_mul(values.expressions().len()), span)?;
        let compare = |op, bound| Expr::binary(op, value.clone(), bound, span);
        Ok(match values {
            Values::Range(low, high) => {
                Expr::binary(Op::And, compare(Op::Ge, low), compare(Op::Le, high), span)
            }
            Values::From(low) => compare(Op::Ge, low),
            Values::List(items) => {
                joined(Op::Or, items.into_iter().map(|item| compare(Op::Eq, item)).collect(), span)
            }
        })
    }

    fn call(&self, name: &Span, word: Option<Word>, arguments: &[Syntax], span: &Span) -> Result<Expr> {
        let of_one = |op| match arguments {
            [only] => Ok(Expr::unary(op, self.expr(only)?, span)),
            _ => Err(span.error(msg!("rules-one-argument", name = name.text()))),
        };
        let of_several = |op| match arguments {
            [_] => Err(span.error(msg!("rules-several-arguments", name = name.text()))),
            _ => Ok(joined(
                op,
                arguments.iter().map(|argument| self.expr(argument)).collect::<Result<_>>()?,
                span,
            )),
        };
        match word {
            Some(Word::Abs) => of_one(Unary::Abs),
            Some(Word::Isqrt) => of_one(Unary::Isqrt),
            Some(Word::Prime) => of_one(Unary::Prime),
            Some(Word::PowerOfTwo) => of_one(Unary::PowerOfTwo),
            Some(Word::LowBit) => of_one(Unary::LowBit),
            Some(Word::Min) => of_several(Op::Min),
            Some(Word::Max) => of_several(Op::Max),
            Some(Word::Gcd) => of_several(Op::Gcd),
            Some(Word::Xor) => of_several(Op::Xor),
            Some(Word::Floor) => self.rounded(Op::FloorDiv, name, arguments, span),
            Some(Word::Ceil) => self.rounded(Op::CeilDiv, name, arguments, span),
            Some(Word::Split) => Err(span.error(msg!("rules-split"))),
            _ => {
                let functions = FUNCTIONS.iter().flat_map(|word| word.spellings().iter().copied());
                let hint = match nearest(&fold(name.text()), functions) {
                    Some(function) => msg!("hint-did-you-mean", text = function),
                    None => msg!("hint-functions"),
                };
                Err(name.error(msg!("rules-no-such-function", name = name.text())).hint(hint))
            }
        }
    }
}

/// `parts` joined by an associative operator, as a tree shallow enough for any length. `parts` is not empty.
pub(super) fn joined(op: Op, mut parts: Vec<Expr>, span: &Span) -> Expr {
    debug_assert!(matches!(op.precedence(), Precedence::And | Precedence::Or | Precedence::Atom));
    if parts.len() == 1 {
        return parts.remove(0);
    }
    let later = parts.split_off(parts.len().div_ceil(2));
    Expr::binary(op, joined(op, parts, span), joined(op, later, span), span)
}

pub(super) fn within_size(expr: Expr, span: &Span) -> Result<Expr> {
    check_size(expr.size(), span).map(|()| expr)
}

fn check_size(size: usize, span: &Span) -> Result<()> {
    if size > LARGEST_EXPRESSION {
        Err(span.limit(msg!("limit-expression", n = LARGEST_EXPRESSION)))
    } else {
        Ok(())
    }
}
