//! A checked expression.

use num_bigint::BigInt;

use super::span::Span;
use crate::heaps::game::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Var {
    /// `a`, `b`, …
    Heap(usize),
    /// `x`.
    Own,
    /// `heap`: the number of `x`'s heap, from 1.
    OwnNumber,
    Sum,
    Product,
    Min,
    Max,
    Prev,
    Turn,
    Memory(usize),
    Loop(usize),
    Unknown(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unary {
    Negative,
    Not,
    Abs,
    Isqrt,
    Prime,
    PowerOfTwo,
    /// The greatest power of two that divides the number; 0 for 0.
    LowBit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Op {
    Add, Sub, Mul, FloorDiv, CeilDiv, ExactDiv, Mod, Pow,
    Lt, Le, Gt, Ge, Eq, Ne, And, Or,
    Min, Max, Gcd, Xor,
}

/// Python's, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    Choice,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

impl Op {
    pub fn precedence(self) -> Precedence {
        match self {
            Self::Or => Precedence::Or,
            Self::And => Precedence::And,
            Self::Lt | Self::Le | Self::Gt | Self::Ge | Self::Eq | Self::Ne => Precedence::Comparison,
            Self::Add | Self::Sub => Precedence::Sum,
            Self::Mul | Self::FloorDiv | Self::ExactDiv | Self::Mod => Precedence::Product,
            Self::Pow => Precedence::Power,
            Self::CeilDiv | Self::Min | Self::Max | Self::Gcd | Self::Xor => Precedence::Atom,
        }
    }

    /// The weakest operator that the right operand may hold without brackets.
    pub fn right_precedence(self) -> Precedence {
        match self.precedence() {
            Precedence::Or => Precedence::And,
            Precedence::And => Precedence::Not,
            Precedence::Comparison => Precedence::Sum,
            Precedence::Sum => Precedence::Product,
            _ => Precedence::Sign,
        }
    }
}

/// Operators keep their place in the text, for faults that show only in play.
#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Const(i64),
    /// A number past 64 bits, which only a start may hold.
    Huge(Box<BigInt>),
    Player(Player),
    Var(Var),
    Unary(Unary, Box<Expr>, Box<Span>),
    Binary(Op, Box<[Expr; 2]>, Box<Span>),
    /// The condition, the value if it holds, and the value if not.
    Choice(Box<[Expr; 3]>),
}

impl Expr {
    pub fn unary(op: Unary, inner: Self, span: &Span) -> Self {
        Self::Unary(op, Box::new(inner), Box::new(span.clone()))
    }

    pub fn binary(op: Op, left: Self, right: Self, span: &Span) -> Self {
        Self::Binary(op, Box::new([left, right]), Box::new(span.clone()))
    }

    pub fn as_const(&self) -> Option<i64> {
        match self {
            Self::Const(value) => Some(*value),
            _ => None,
        }
    }

    pub fn as_binary(&self) -> Option<(Op, &Self, &Self)> {
        match self {
            Self::Binary(op, operands, _) => Some((*op, &operands[0], &operands[1])),
            _ => None,
        }
    }

    pub fn is(&self, var: Var) -> bool {
        matches!(self, Self::Var(own) if *own == var)
    }

    pub fn is_spelt_as(&self, other: &Self) -> bool {
        let has_the_same_top = match (self, other) {
            (Self::Const(one), Self::Const(other)) => one == other,
            (Self::Huge(one), Self::Huge(other)) => one == other,
            (Self::Player(one), Self::Player(other)) => one == other,
            (Self::Var(one), Self::Var(other)) => one == other,
            (Self::Unary(one, ..), Self::Unary(other, ..)) => one == other,
            (Self::Binary(one, ..), Self::Binary(other, ..)) => one == other,
            _ => matches!((self, other), (Self::Choice(_), Self::Choice(_))),
        };
        has_the_same_top
            && self.children().iter().zip(other.children()).all(|(one, other)| one.is_spelt_as(other))
    }

    pub fn children(&self) -> &[Self] {
        match self {
            Self::Const(_) | Self::Huge(_) | Self::Player(_) | Self::Var(_) => &[],
            Self::Unary(_, inner, _) => std::slice::from_ref(inner),
            Self::Binary(_, operands, _) => &operands[..],
            Self::Choice(parts) => &parts[..],
        }
    }

    pub(super) fn children_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Const(_) | Self::Huge(_) | Self::Player(_) | Self::Var(_) => &mut [],
            Self::Unary(_, inner, _) => std::slice::from_mut(inner),
            Self::Binary(_, operands, _) => &mut operands[..],
            Self::Choice(parts) => &mut parts[..],
        }
    }

    pub fn reads(&self, is_wanted: &impl Fn(Var) -> bool) -> bool {
        match self {
            Self::Var(var) => is_wanted(*var),
            _ => self.children().iter().any(|child| child.reads(is_wanted)),
        }
    }

    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        self.children().iter().for_each(|child| child.walk(visit));
    }

    pub fn replace(&mut self, is_replaced: &impl Fn(Var) -> bool, by: Var) {
        match self {
            Self::Var(var) if is_replaced(*var) => *var = by,
            _ => self.children_mut().iter_mut().for_each(|child| child.replace(is_replaced, by)),
        }
    }

    pub fn size(&self) -> usize {
        1 + self.children().iter().map(Self::size).sum::<usize>()
    }

    pub fn largest_number(&self) -> u64 {
        let own = self.as_const().map_or(0, i64::unsigned_abs);
        self.children().iter().map(Self::largest_number).fold(own, u64::max)
    }
}
