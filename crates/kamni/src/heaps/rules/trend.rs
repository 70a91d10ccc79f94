//! Which way an expression goes as one of its variables grows, and by how much a move changes a heap.

use super::expr::{Expr, Op, Unary, Var};
use super::interval::Interval;

type Bounds<'a> = &'a dyn Fn(Var) -> Interval;

impl Expr {
    /// Whether the value never falls (or, if not `upward`, never rises) as `var` grows within its bounds.
    pub fn is_monotone(&self, var: Var, upward: bool, read: Bounds) -> bool {
        if !self.reads(&|other| other == var) {
            return true;
        }
        let along = |part: &Self| part.is_monotone(var, upward, read);
        let at_least = |part: &Self, low: i128| part.bounds(read).low >= low;
        let is_fixed = |part: &Self| !part.reads(&|other| other == var);
        match (self, self.as_binary()) {
            (Self::Var(_), _) => upward,
            (Self::Unary(Unary::Negative, inner, _), _) => inner.is_monotone(var, !upward, read),
            (Self::Unary(Unary::Isqrt, inner, _), _) => along(inner),
            (_, Some((Op::Add | Op::Min | Op::Max, left, right))) => along(left) && along(right),
            (_, Some((Op::Sub, left, right))) => along(left) && right.is_monotone(var, !upward, read),
            (_, Some((Op::Mul, left, right))) => {
                at_least(left, 0) && at_least(right, 0) && along(left) && along(right)
            }
            (_, Some((Op::FloorDiv | Op::CeilDiv | Op::ExactDiv, left, right))) => {
                is_fixed(right) && at_least(right, 1) && along(left)
            }
            (_, Some((Op::Pow, base, exponent))) => {
                at_least(base, i128::from(!is_fixed(exponent)))
                    && at_least(exponent, 0)
                    && along(base)
                    && along(exponent)
            }
            _ => false,
        }
    }

    /// Bounds on this value less the heap `own`. Plain subtraction of bounds would forget that both hold `own`.
    pub fn change_from(&self, own: Var, read: Bounds) -> Interval {
        let bounds = |part: &Self| part.bounds(read);
        let change = |part: &Self| part.change_from(own, read);
        let plain = bounds(self) - read(own);
        let one = Interval::point(1);
        if let Some(([factor], offset)) = self.linear_in([own]) {
            return read(own) * (Interval::point(factor) - one) + Interval::point(offset);
        }
        plain.meet(match (self, self.as_binary()) {
            (Self::Var(Var::Max), _) => Interval::NATURAL,
            (Self::Var(Var::Min), _) => -Interval::NATURAL,
            (Self::Var(Var::Sum), _) if read(Var::Min).low >= 0 => Interval::NATURAL,
            (Self::Choice(parts), _) => bounds(&parts[0]).choose(change(&parts[1]), change(&parts[2])),
            (Self::Unary(Unary::Isqrt, inner, _), _) => Interval::at_most(change(inner).high),
            (_, Some((Op::Add, left, right))) => {
                (change(left) + bounds(right)).meet(bounds(left) + change(right))
            }
            (_, Some((Op::Sub, left, right))) => change(left) - bounds(right),
            (_, Some((Op::Mul, left, right))) if left.is(own) && right.is(own) => Interval::NATURAL,
            (_, Some((Op::Mul, left, right))) => (bounds(left) * (bounds(right) - one) + change(left))
                .meet(bounds(right) * (bounds(left) - one) + change(right)),
            (_, Some((Op::Pow, base, exponent))) if bounds(base).low >= 0 && bounds(exponent).low >= 1 => {
                Interval::at_least(change(base).low)
            }
            (_, Some((op @ (Op::FloorDiv | Op::CeilDiv | Op::ExactDiv), left, right)))
                if bounds(left).low >= 0 && bounds(right).low >= 1 =>
            {
                // What a division removes grows with both the dividend and the divisor.
                let (least, divisor) = (bounds(left).low, bounds(right).low);
                let kept = (least + if op == Op::CeilDiv { divisor - 1 } else { 0 }) / divisor;
                let scaled = left.linear_in([own]).zip(right.as_const()).map_or(
                    Interval::ALL,
                    |(([factor], offset), divisor)| {
                        let excess = read(own) * (Interval::point(factor) - Interval::point(divisor))
                            + Interval::point(offset);
                        let divisor = Interval::point(divisor);
                        if op == Op::CeilDiv {
                            -(-excess).floor_div(divisor)
                        } else {
                            excess.floor_div(divisor)
                        }
                    },
                );
                scaled.meet(change(left) - Interval::at_least(least - kept))
            }
            (_, Some((Op::Mod, left, right))) if bounds(left).low >= 0 && bounds(right).low >= 1 => {
                Interval::at_most(change(left).high)
            }
            (_, Some((Op::Min, left, right))) => change(left).least(change(right)),
            (_, Some((Op::Max, left, right))) => change(left).greatest(change(right)),
            _ => Interval::ALL,
        })
    }
}
