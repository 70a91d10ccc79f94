//! Bounds on an expression's value over many positions at once.

use std::ops::{Add, Mul, Neg, Sub};

use num_integer::Integer;

use super::expr::{Expr, Op, Unary, Var};

/// Bounds past this are widened to infinity. Infinity is far enough beyond it to survive one operation.
const LARGEST: i128 = 1 << 100;
const INFINITY: i128 = 1 << 120;

/// Every whole number from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub const ALL: Self = Self { low: -INFINITY, high: INFINITY };
    pub const NATURAL: Self = Self { low: 0, high: INFINITY };
    pub const EITHER: Self = Self { low: 0, high: 1 };

    pub fn new(low: i128, high: i128) -> Self {
        Self {
            low: if low < -LARGEST { -INFINITY } else { low.min(LARGEST) },
            high: if high > LARGEST { INFINITY } else { high.max(-LARGEST) },
        }
    }

    pub fn point(value: i64) -> Self {
        Self { low: value.into(), high: value.into() }
    }

    pub fn at_least(low: i128) -> Self {
        Self::new(low, INFINITY)
    }

    pub fn at_most(high: i128) -> Self {
        Self::new(-INFINITY, high)
    }

    pub fn as_point(self) -> Option<i64> {
        self.only_value()?.try_into().ok()
    }

    pub fn only_value(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// Whether a condition with these bounds holds, where that is the same throughout.
    pub fn truth(self) -> Option<bool> {
        match self {
            Self { low: 0, high: 0 } => Some(false),
            Self { low, high } => (low > 0 || high < 0).then_some(true),
        }
    }

    fn of_truth(truth: Option<bool>) -> Self {
        truth.map_or(Self::EITHER, |holds| Self::point(holds.into()))
    }

    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn least(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.min(other.high) }
    }

    pub fn greatest(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    pub fn abs(self) -> Self {
        self.greatest(-self).meet(Self::NATURAL)
    }

    /// For an operation that is monotone in each operand, the extremes lie at the corners.
    fn corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let values =
            [(self.low, other.low), (self.low, other.high), (self.high, other.low), (self.high, other.high)]
                .map(|(left, right)| operation(left, right));
        Self::new(
            values.into_iter().fold(i128::MAX, i128::min),
            values.into_iter().fold(i128::MIN, i128::max),
        )
    }

    pub fn floor_div(self, divisor: Self) -> Self {
        if divisor.high < 0 {
            return (-self).floor_div(-divisor);
        }
        if divisor.low <= 0 {
            return Self::ALL;
        }
        self.corners(
            divisor,
            |left, right| if left.abs() == INFINITY { left } else { Integer::div_floor(&left, &right) },
        )
    }

    fn pow(self, exponent: Self) -> Self {
        let power = |base: i128, exponent: i128| base.saturating_pow(exponent.min(128 + exponent % 2) as u32);
        let is_one_value = self.low == self.high && exponent.low == exponent.high;
        if exponent.low >= 0 && (self.low >= 0 || is_one_value) {
            self.corners(exponent, power)
        } else {
            Self::ALL
        }
    }

    fn is_below(self, other: Self) -> Option<bool> {
        if self.high < other.low { Some(true) } else { (self.low >= other.high).then_some(false) }
    }

    fn equals(self, other: Self) -> Option<bool> {
        if self.meet(other).is_empty() {
            Some(false)
        } else {
            (self.hull(other).low == self.hull(other).high).then_some(true)
        }
    }

    fn binary(self, op: Op, right: Self) -> Self {
        let denied = |truth: Option<bool>| Self::of_truth(truth.map(|holds| !holds));
        match op {
            Op::Add => self + right,
            Op::Sub => self - right,
            Op::Mul => self * right,
            Op::FloorDiv | Op::ExactDiv => self.floor_div(right),
            Op::CeilDiv => -(-self).floor_div(right),
            Op::Mod if right.low > 0 && right.low == right.high && self.low == self.high => {
                self.corners(right, |left, right| left.mod_floor(&right))
            }
            Op::Mod if right.low > 0 => Self::new(0, right.high - 1),
            Op::Pow => self.pow(right),
            Op::Lt => Self::of_truth(self.is_below(right)),
            Op::Gt => Self::of_truth(right.is_below(self)),
            Op::Le => denied(right.is_below(self)),
            Op::Ge => denied(self.is_below(right)),
            Op::Eq => Self::of_truth(self.equals(right)),
            Op::Ne => denied(self.equals(right)),
            Op::And => self.choose(right, Self::point(0)),
            Op::Or if self == Self::EITHER => right.hull(Self::point(1)),
            Op::Or => self.choose(self, right),
            Op::Min => self.least(right),
            Op::Max => self.greatest(right),
            Op::Gcd => Self::NATURAL,
            Op::Xor if self.low >= 0 && right.low >= 0 => Self::new(0, self.high + right.high),
            Op::Mod | Op::Xor => Self::ALL,
        }
    }

    pub fn choose(self, then: Self, otherwise: Self) -> Self {
        match self.truth() {
            Some(true) => then,
            Some(false) => otherwise,
            None => then.hull(otherwise),
        }
    }

    fn unary(self, op: Unary) -> Self {
        match op {
            Unary::Negative => -self,
            Unary::Not => Self::of_truth(self.truth().map(|holds| !holds)),
            Unary::Abs => self.abs(),
            Unary::Isqrt if self.high == INFINITY => Self::at_least(self.low.max(0).isqrt()),
            Unary::Isqrt => Self::new(self.low.max(0).isqrt(), self.high.max(0).isqrt()),
            Unary::Prime | Unary::PowerOfTwo => Self::EITHER,
            Unary::LowBit => Self::new(0, self.abs().high),
        }
    }
}

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.low + other.low, self.high + other.high)
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }
}

impl Sub for Interval {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.corners(other, i128::saturating_mul)
    }
}

impl Expr {
    /// Bounds on the value wherever it has one, given bounds on the variables.
    pub fn bounds(&self, read: &dyn Fn(Var) -> Interval) -> Interval {
        match self {
            Self::Const(value) => Interval::point(*value),
            Self::Huge(_) => Interval::ALL,
            Self::Player(player) => Interval::point(*player as i64),
            Self::Var(var) => read(*var),
            Self::Unary(op, inner, _) => inner.bounds(read).unary(*op),
            Self::Binary(op, operands, _) => operands[0].bounds(read).binary(*op, operands[1].bounds(read)),
            Self::Choice(parts) => parts[0].bounds(read).choose(parts[1].bounds(read), parts[2].bounds(read)),
        }
    }

    /// The bounds, if it surely has a value throughout.
    pub fn faultless_bounds(&self, read: &dyn Fn(Var) -> Interval) -> Option<Interval> {
        (!self.may_fail(read, None)).then(|| self.bounds(read))
    }

    /// Whether it may be a fault, such as a division by zero, somewhere that the condition `given` holds.
    pub fn may_fail(&self, read: &dyn Fn(Var) -> Interval, given: Option<&Self>) -> bool {
        let (parts, bounds) = (self.children(), |part: usize| self.children()[part].bounds(read));
        let fails = |part: &Self| part.may_fail(read, given);
        match self {
            Self::Choice(_) => {
                let truth = bounds(0).truth();
                fails(&parts[0])
                    || (truth != Some(false) && parts[1].may_fail(read, Some(&parts[0])))
                    || (truth != Some(true) && fails(&parts[2]))
            }
            _ if parts.iter().any(fails) => true,
            Self::Unary(Unary::Isqrt, ..) => bounds(0).low < 0,
            Self::Binary(Op::Pow, ..) => bounds(1).low < 0,
            Self::Binary(Op::FloorDiv | Op::CeilDiv | Op::Mod, ..) => bounds(1).truth() != Some(true),
            Self::Binary(Op::ExactDiv, ..) => {
                let divisor = parts[1].as_const().filter(|&divisor| divisor != 0);
                !given.zip(divisor).is_some_and(|(given, divisor)| given.makes_multiple(&parts[0], divisor))
            }
            _ => false,
        }
    }

    /// Whether this condition, such as `x % 2 == 1`, makes `dividend` a multiple of `divisor`.
    fn makes_multiple(&self, dividend: &Self, divisor: i64) -> bool {
        match self.as_binary() {
            Some((Op::And, one, other)) => {
                one.makes_multiple(dividend, divisor) || other.makes_multiple(dividend, divisor)
            }
            Some((Op::Eq, left, &Self::Const(remainder))) => {
                let Some((Op::Mod, &Self::Var(var), &Self::Const(modulus))) = left.as_binary() else {
                    return false;
                };
                dividend.linear_in([var]).is_some_and(|([factor], offset)| {
                    let at = |value: i64| i128::from(factor) * i128::from(value);
                    [at(modulus), at(remainder) + i128::from(offset)]
                        .iter()
                        .all(|term| term % i128::from(divisor) == 0)
                })
            }
            _ => false,
        }
    }
}
