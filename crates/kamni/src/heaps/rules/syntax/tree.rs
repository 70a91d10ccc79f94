//! An expression as typed, its names not yet looked up.

use num_bigint::BigInt;

use super::words::Word;
use crate::base::error::Result;
use crate::heaps::game::Player;
use crate::heaps::rules::expr::Op;
use crate::heaps::rules::question::Claim;
use crate::heaps::rules::span::Span;

/// Keeps every walk over an expression well within the stack.
pub(super) const DEEPEST: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Syntax {
    pub node: Box<Node>,
    pub span: Span,
    depth: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Number(BigInt),
    /// Digits, and the power of ten that divides them.
    Decimal(i64, i64),
    /// Its text is the span's.
    Name(Option<Word>),
    /// The `x` that `+1` leaves unwritten.
    OwnHeap,
    Negative(Syntax),
    Not(Syntax),
    Binary(Op, Syntax, Syntax),
    /// `a < b <= c`.
    Comparison(Syntax, Vec<(Op, Syntax)>),
    Member(Syntax, ValuesSyntax),
    Choice {
        condition: Syntax,
        then: Syntax,
        otherwise: Syntax,
    },
    Call(Span, Option<Word>, Vec<Syntax>),
    List(Vec<Syntax>),
    Term(Player, Claim, Option<Syntax>),
}

#[derive(Clone, Debug)]
pub(crate) enum ValuesSyntax {
    Range(Syntax, Syntax),
    /// `20..`.
    From(Syntax),
    List(Vec<Syntax>),
}

/// Who wins, and what the words before the number of moves say of it.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    pub player: Player,
    pub is_denied: bool,
    pub says_can: bool,
    /// Whether the win needs the opponent's blunder, where the words settle that.
    pub is_lucky: Option<bool>,
}

impl ValuesSyntax {
    pub fn parts(&self) -> Vec<&Syntax> {
        match self {
            Self::Range(low, high) => vec![low, high],
            Self::From(low) => vec![low],
            Self::List(items) => items.iter().collect(),
        }
    }
}

impl Syntax {
    pub fn new(node: Node, span: Span) -> Result<Self> {
        let depth = node.children().iter().map(|child| child.depth + 1).max().unwrap_or(0);
        if depth > DEEPEST {
            return Err(span.limit(msg!("limit-depth", n = DEEPEST)));
        }
        Ok(Self { node: Box::new(node), span, depth })
    }

    pub fn binary(op: Op, left: Self, right: Self) -> Result<Self> {
        let span = left.span.through(&right.span);
        Self::new(Node::Binary(op, left, right), span)
    }

    /// Whether an operation stands in brackets of its own.
    pub fn is_bracketed(&self) -> bool {
        matches!(&*self.node, Node::Binary(_, left, _) if left.span.within(&self.span).start > 0)
    }

    /// Whether this is arithmetic with a `/` in it.
    pub fn is_fraction(&self) -> bool {
        match &*self.node {
            Node::Binary(Op::ExactDiv, ..) => true,
            Node::Binary(Op::Add | Op::Sub | Op::Mul, left, right) => {
                left.is_fraction() || right.is_fraction()
            }
            Node::Negative(inner) => inner.is_fraction(),
            _ => false,
        }
    }

    /// The value of a plain number, with or without a minus.
    pub fn literal(&self) -> Option<BigInt> {
        match &*self.node {
            Node::Number(value) => Some(value.clone()),
            Node::Negative(inner) => Some(-inner.literal()?),
            _ => None,
        }
    }

    /// The two numbers of `1-3`, which is nearly always meant as a range.
    pub fn dashed_pair(&self) -> Option<(BigInt, BigInt)> {
        match &*self.node {
            Node::Binary(Op::Sub, left, right) => Some((left.literal()?, right.literal()?)),
            _ => None,
        }
    }

    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.node.children().into_iter().for_each(|child| child.walk(visit));
    }
}

impl Node {
    fn children(&self) -> Vec<&Syntax> {
        match self {
            Self::Number(_) | Self::Decimal(..) | Self::Name(_) | Self::OwnHeap => Vec::new(),
            Self::Negative(inner) | Self::Not(inner) => vec![inner],
            Self::Binary(_, left, right) => vec![left, right],
            Self::Comparison(first, rest) => {
                [first].into_iter().chain(rest.iter().map(|(_, next)| next)).collect()
            }
            Self::Member(value, values) => [vec![value], values.parts()].concat(),
            Self::Choice { condition, then, otherwise } => vec![condition, then, otherwise],
            Self::Call(_, _, items) | Self::List(items) => items.iter().collect(),
            Self::Term(_, _, turn) => turn.iter().collect(),
        }
    }
}
