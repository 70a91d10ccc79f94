//! Which values of a counter the rules cannot tell apart, so that one of them can stand for the rest.

use num_integer::Integer;

use super::lanes::Lanes;
use crate::heaps::rules::expr::{Expr, Op, Var};
use crate::heaps::rules::{Interval, Rules};

const LARGEST_PERIOD: i64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fold {
    None,
    /// Only the remainder matters, as in `held % 2`.
    Period(i64),
    /// Values past these bounds are as the bounds, as in `prev == 1`.
    Clamp(i64, i64),
}

impl Fold {
    pub fn of(rules: &Rules, counter: Var) -> Self {
        let sets = rules.moves.iter().flat_map(|item| &item.sets);
        let own_sets = Vec::from_iter(sets.filter(|(index, _)| Var::Memory(*index) == counter));
        // Adding to a counter keeps equal remainders equal.
        let adds_to_it = |expr: &Expr| {
            own_sets.iter().any(|(_, value)| std::ptr::eq(value, expr))
                && expr.slope(counter).is_some_and(|slope| slope.unsigned_abs() <= 1)
        };
        let all = rules.expressions();
        let mut others = all.iter().filter(|expr| !adds_to_it(expr));
        let mut marks = Vec::new();
        match others.try_fold(1, |known, expr| period(expr, counter, known)) {
            Some(period) => Self::Period(period),
            None if all.iter().all(|expr| is_only_compared(expr, counter, &mut marks)) => {
                let (least, most) = (marks.iter().min().unwrap_or(&0), marks.iter().max().unwrap_or(&0));
                Self::Clamp(least.saturating_sub(1), most.saturating_add(1))
            }
            None => Self::None,
        }
    }

    pub fn value(self, value: i64) -> i64 {
        match self {
            Self::None => value,
            Self::Period(period) => value.rem_euclid(period),
            Self::Clamp(low, high) => value.clamp(low, high),
        }
    }

    pub fn lanes(self, values: Lanes, count: usize) -> Lanes {
        let with = |values: Lanes, op, value| values.binary(op, Lanes::all(value, count), count);
        match self {
            Self::None => values,
            Self::Period(period) => with(values, Op::Mod, period),
            Self::Clamp(low, high) => with(with(values, Op::Max, low), Op::Min, high),
        }
    }

    pub fn bounds(self, values: Interval) -> Interval {
        match (self, values.as_point()) {
            (_, Some(value)) => Interval::point(self.value(value)),
            (Self::None, _) => values,
            (Self::Period(period), _) => Interval::new(0, i128::from(period) - 1),
            (Self::Clamp(low, high), _) => values.greatest(Interval::point(low)).least(Interval::point(high)),
        }
    }
}

/// A multiple of `known` that can be added to the counter without changing the value.
fn period(expr: &Expr, counter: Var, known: i64) -> Option<i64> {
    match expr.as_binary() {
        _ if expr.is(counter) => None,
        Some((Op::Mod, left, &Expr::Const(modulus @ 1..=LARGEST_PERIOD)))
            if left.slope(counter).is_some_and(|slope| slope != 0) =>
        {
            Some(known.lcm(&modulus)).filter(|&period| period <= LARGEST_PERIOD)
        }
        _ => expr.children().iter().try_fold(known, |known, part| period(part, counter, known)),
    }
}

/// Whether the counter is only compared with constants, which are added to `marks`.
fn is_only_compared(expr: &Expr, counter: Var, marks: &mut Vec<i64>) -> bool {
    use Op::*;
    match expr.as_binary() {
        Some(
            (Lt | Le | Gt | Ge | Eq | Ne, read, &Expr::Const(mark))
            | (Lt | Le | Gt | Ge | Eq | Ne, &Expr::Const(mark), read),
        ) if read.is(counter) => {
            marks.push(mark);
            true
        }
        _ => !expr.is(counter) && expr.children().iter().all(|part| is_only_compared(part, counter, marks)),
    }
}
