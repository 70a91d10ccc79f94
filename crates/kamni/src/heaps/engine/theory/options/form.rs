//! Expressions and conditions that are linear in a `for` name `k`, once the heap `x` is given.

use std::ops::Range;

use crate::heaps::rules::{Expr, Linear, Op, Scope, Unary, Var};

pub(super) const K: Var = Var::Loop(0);
/// With this, and the bounds on `k` and on each expression, no sum here leaves 64 bits.
const STEEPEST: u64 = 1 << 20;
/// Each `abs`, `min` or `max` in a comparison doubles its cases.
const LONGEST_COMPARISON: usize = 40;

pub(super) fn reads_k(expr: &Expr) -> bool {
    expr.reads(&|var| var == K)
}

/// The value of an expression that is known to have one.
#[inline]
pub(super) fn value(expr: &Expr, heap: i64, k: i64) -> i64 {
    let value = expr.value(&Scope { heaps: &[heap], loops: &[k], ..Scope::default() });
    value.ok().flatten().expect("only expressions without faults are compiled")
}

/// `slope * k`, plus an offset that depends on the heap.
#[derive(Clone, Debug, Default)]
pub(super) struct Form {
    pub slope: i64,
    per_stone: i64,
    constant: i64,
    terms: Vec<(i64, Expr)>,
}

impl Form {
    pub fn of(linear: &Linear) -> Option<Self> {
        let mut form = Self { constant: linear.constant, ..Self::default() };
        for &(factor, part) in &linear.parts {
            match part {
                Expr::Var(K) => form.slope = form.slope.checked_add(factor)?,
                Expr::Var(Var::Own) => form.per_stone = form.per_stone.checked_add(factor)?,
                _ if reads_k(part) => return None,
                _ => form.terms.push((factor, part.clone())),
            }
        }
        (form.slope.unsigned_abs() <= STEEPEST).then_some(form)
    }

    /// The sum fits 64 bits, so it is exact even where a term wraps.
    #[inline]
    pub fn offset(&self, heap: i64) -> i64 {
        let linear = self.per_stone.wrapping_mul(heap).wrapping_add(self.constant);
        let add = |sum: i64, (factor, term): &(i64, Expr)| {
            let value = match term.as_binary() {
                Some((Op::FloorDiv, Expr::Var(Var::Own), &Expr::Const(divisor))) => heap / divisor,
                _ => value(term, heap, 0),
            };
            sum.wrapping_add(factor.wrapping_mul(value))
        };
        self.terms.iter().fold(linear, add)
    }
}

/// The part of `within` where `slope * k + offset >= 0`. If empty, it may lie outside.
#[inline]
pub(super) fn not_negative(slope: i64, offset: i64, within: Range<i64>) -> Range<i64> {
    match slope {
        0 if offset >= 0 => within,
        0 => within.start..within.start,
        1 => within.start.max(-offset)..within.end,
        -1 => within.start..within.end.min(offset + 1),
        2.. => within.start.max(-offset.div_euclid(slope))..within.end,
        _ => within.start..within.end.min(offset.div_euclid(-slope) + 1),
    }
}

/// A condition that holds on a few stretches of `k`.
#[derive(Clone, Debug)]
pub(super) enum Region {
    Always(bool),
    /// It does not read `k`.
    OfHeap(Expr),
    NotNegative(Form),
    /// The condition, the region where it holds, and the region where not.
    Choice(Box<[Region; 3]>),
}

impl Region {
    pub fn of(condition: &Expr) -> Option<Self> {
        if !reads_k(condition) {
            return Some(Self::OfHeap(condition.clone()));
        }
        let exceeds = |large, small, gap: i64| {
            let excess = Linear { constant: -gap, parts: Vec::new() }.plus(1, large)?.plus(-1, small)?;
            (condition.size() <= LONGEST_COMPARISON).then(|| Self::not_negative(excess))?
        };
        Some(match (condition, condition.as_binary()) {
            (Expr::Unary(Unary::Not, inner, _), _) => {
                Self::of(inner)?.choose(Self::Always(false), Self::Always(true))
            }
            (_, Some((Op::And, left, right))) => Self::of(left)?.and(Self::of(right)?),
            (_, Some((Op::Or, left, right))) => Self::of(left)?.or(Self::of(right)?),
            (_, Some((Op::Le, small, large) | (Op::Ge, large, small))) => exceeds(large, small, 0)?,
            (_, Some((Op::Lt, small, large) | (Op::Gt, large, small))) => exceeds(large, small, 1)?,
            (_, Some((Op::Eq, one, other))) => exceeds(one, other, 0)?.and(exceeds(other, one, 0)?),
            (_, Some((Op::Ne, one, other))) => exceeds(one, other, 1)?.or(exceeds(other, one, 1)?),
            _ => return None,
        })
    }

    fn not_negative(mut sum: Linear) -> Option<Self> {
        let Some(bent) = sum.parts.iter().position(|(_, part)| reads_k(part) && !part.is(K)) else {
            return Form::of(&sum).map(Self::NotNegative);
        };
        let (factor, part) = sum.parts.remove(bent);
        let case = |factor, part| Self::not_negative(sum.clone().plus(factor, part)?);
        let (test, cases) = match (part, part.as_binary()) {
            (Expr::Unary(Unary::Abs, inner, _), _) => {
                (Linear::of(inner)?, (case(factor, inner)?, case(factor.checked_neg()?, inner)?))
            }
            (_, Some((op @ (Op::Min | Op::Max), one, other))) => {
                let (large, small) = if op == Op::Max { (one, other) } else { (other, one) };
                (Linear::of(large)?.plus(-1, small)?, (case(factor, one)?, case(factor, other)?))
            }
            _ => return None,
        };
        Some(Self::not_negative(test)?.choose(cases.0, cases.1))
    }

    fn choose(self, then: Self, otherwise: Self) -> Self {
        Self::Choice(Box::new([self, then, otherwise]))
    }

    pub fn and(self, other: Self) -> Self {
        self.choose(other, Self::Always(false))
    }

    fn or(self, other: Self) -> Self {
        self.choose(Self::Always(true), other)
    }

    /// Cuts `within`, which is not empty, into stretches, and visits them in order with the condition's truth.
    pub fn cut(&self, heap: i64, within: Range<i64>, visit: &mut dyn FnMut(Range<i64>, bool)) {
        match self {
            Self::Always(holds) => visit(within, *holds),
            Self::OfHeap(condition) => visit(within, value(condition, heap, 0) != 0),
            Self::NotNegative(form) => {
                let inside = not_negative(form.slope, form.offset(heap), within.clone());
                if inside.is_empty() {
                    return visit(within, false);
                }
                let (before, after) = (within.start..inside.start, inside.end..within.end);
                for (stretch, holds) in [(before, false), (inside, true), (after, false)] {
                    if !stretch.is_empty() {
                        visit(stretch, holds);
                    }
                }
            }
            Self::Choice(parts) => parts[0].cut(heap, within, &mut |stretch, holds| {
                parts[if holds { 1 } else { 2 }].cut(heap, stretch, visit);
            }),
        }
    }
}
