//! One number for each position of a batch, and arithmetic on all of them at once.

use std::borrow::Borrow;
use std::iter;
use std::ops::Range;

use crate::heaps::rules::eval::{binary, unary};
use crate::heaps::rules::expr::{Op, Unary};

/// Stands where an operation failed. It spreads through later ones, unless a condition leaves it out.
pub(crate) const FAULT: i64 = i64::MIN;

#[derive(Clone, Debug)]
pub(crate) enum Lanes {
    /// `first + lane * step`, with no fault in any lane. Affine rules stay in this form, which costs
    /// nothing for each lane.
    Line {
        first: i64,
        step: i64,
    },
    Each(Vec<i64>),
}

impl Lanes {
    pub fn all(value: i64, count: usize) -> Self {
        if value == FAULT { Self::Each(vec![FAULT; count]) } else { Self::Line { first: value, step: 0 } }
    }

    #[inline]
    pub fn uniform(&self) -> Option<i64> {
        if let Self::Line { first, step: 0 } = self { Some(*first) } else { None }
    }

    /// As [`Self::uniform`], looking at every lane.
    pub fn common(&self) -> Option<i64> {
        match self {
            Self::Each(values) => Some(values[0]).filter(|first| values.iter().all(|value| value == first)),
            line => line.uniform(),
        }
    }

    /// Whether some lane has a fault, of those in which `is_counted` is not zero.
    #[inline]
    pub fn has_faults_where(&self, is_counted: &Self) -> bool {
        let Self::Each(values) = self else { return false };
        values.iter().fold(false, |any, &value| any | (value == FAULT))
            && (0..).zip(values).any(|(lane, &value)| value == FAULT && is_counted.at(lane) != 0)
    }

    #[inline]
    pub fn at(&self, lane: usize) -> i64 {
        match self {
            Self::Line { first, step } => first.wrapping_add(step.wrapping_mul(lane as i64)),
            Self::Each(values) => values[lane],
        }
    }

    /// The first and last value of a line. All the others lie between them.
    #[inline]
    pub fn ends(&self, count: usize) -> Option<[i64; 2]> {
        matches!(self, Self::Line { .. }).then(|| [self.at(0), self.at(count - 1)])
    }

    pub fn is_at_least(&self, floor: i64, count: usize) -> bool {
        match self {
            Self::Each(values) => values.iter().all(|&value| value >= floor),
            line => line.at(0).min(line.at(count - 1)) >= floor,
        }
    }

    /// Those of `lanes` in which this is at most `other`, if both are lines.
    pub fn lanes_up_to(&self, other: &Self, lanes: &Range<usize>) -> Option<Range<usize>> {
        let (&Self::Line { first, step }, &Self::Line { first: most, step: rise }) = (self, other) else {
            return None;
        };
        let (room, gain) = (most.checked_sub(first)?, rise.checked_sub(step)?);
        let lane = |lane: i64| lane.clamp(lanes.start as i64, lanes.end as i64) as usize;
        Some(match gain {
            0 => lanes.start..if room >= 0 { lanes.end } else { lanes.start },
            1.. => lane(room.div_euclid(gain).checked_neg()?)..lanes.end,
            _ => lanes.start..lane(room.div_euclid(gain.checked_neg()?).checked_add(1)?),
        })
    }

    pub fn part(&self, lanes: &Range<usize>) -> Self {
        match *self {
            Self::Each(ref values) => Self::Each(values[lanes.clone()].to_vec()),
            Self::Line { step, .. } => Self::Line { first: self.at(lanes.start), step },
        }
    }

    pub fn into_each(self, count: usize) -> Vec<i64> {
        match self {
            Self::Each(values) => values,
            Self::Line { first, step } => {
                (0..count as i64).map(|lane| first.wrapping_add(step.wrapping_mul(lane))).collect()
            }
        }
    }

    /// `then` where this is not zero, and `otherwise` where it is.
    pub fn choose(
        &self,
        then: impl FnOnce() -> Self,
        otherwise: impl FnOnce() -> Self,
        count: usize,
    ) -> Self {
        match self.uniform() {
            Some(0) => otherwise(),
            Some(_) => then(),
            None => {
                let (mut values, otherwise) = (then().into_each(count), otherwise());
                for (lane, value) in values.iter_mut().enumerate() {
                    let (condition, other) = (self.at(lane), otherwise.at(lane));
                    let chosen = if condition == 0 { other } else { *value };
                    *value = if condition == FAULT { FAULT } else { chosen };
                }
                Self::Each(values)
            }
        }
    }

    /// Not zero where both this and `other` are not.
    pub fn both(self, other: impl FnOnce() -> Self, count: usize) -> Self {
        if self.uniform() == Some(0) {
            return self;
        }
        match other() {
            other if other.uniform().is_some_and(|value| value != 0) => self,
            other => self.choose(|| other, || Self::all(0, count), count),
        }
    }

    pub fn unary(self, op: Unary, count: usize) -> Self {
        let apply = |value| if value == FAULT { FAULT } else { unary(op, value, ()).unwrap_or(FAULT) };
        match (op, self.uniform()) {
            (_, Some(value)) => Self::all(apply(value), count),
            (Unary::Negative, _) => Self::all(0, count).binary(Op::Sub, self, count),
            (Unary::Not, _) => self.binary(Op::Eq, Self::all(0, count), count),
            _ => Self::Each(self.into_each(count).into_iter().map(apply).collect()),
        }
    }

    /// Any operator but `and` and `or`, which go through [`Self::choose`].
    #[inline]
    pub fn binary(self, op: Op, right: impl Borrow<Self>, count: usize) -> Self {
        let right = right.borrow();
        match self.of_lines(op, right, count) {
            Some(line) => line,
            None => self.lane_by_lane(op, right, count),
        }
    }

    #[inline]
    fn of_lines(&self, op: Op, right: &Self, count: usize) -> Option<Self> {
        let (&Self::Line { step, .. }, &Self::Line { step: right_step, .. }) = (self, right) else {
            return None;
        };
        let at = |lane| Some(apply(op, self.at(lane), right.at(lane))).filter(|&value| value != FAULT);
        let first = at(0)?;
        if step == 0 && right_step == 0 {
            return Some(Self::Line { first, step: 0 });
        }
        let keeps_order = || self.at(0).cmp(&right.at(0)) == self.at(count - 1).cmp(&right.at(count - 1));
        let last = at(count - 1)?;
        let step = match op {
            Op::Add => step.checked_add(right_step)?,
            Op::Sub => step.checked_sub(right_step)?,
            Op::Mul if right_step == 0 => step.checked_mul(right.at(0))?,
            Op::Mul if step == 0 => right_step.checked_mul(self.at(0))?,
            Op::Lt | Op::Le | Op::Gt | Op::Ge if first == last => 0,
            Op::Eq | Op::Ne if keeps_order() => 0,
            Op::Min | Op::Max if self.ends(count) == Some([first, last]) => step,
            Op::Min | Op::Max if right.ends(count) == Some([first, last]) => right_step,
            _ => return None,
        };
        Some(Self::Line { first, step })
    }

    fn lane_by_lane(self, op: Op, right: &Self, count: usize) -> Self {
        let mut values = self.into_each(count);
        match *right {
            Self::Line { first: divisor @ 2..SMALL, step: 0 }
                if matches!(op, Op::FloorDiv | Op::CeilDiv | Op::ExactDiv | Op::Mod) =>
            {
                divide(op, &mut values, divisor);
            }
            Self::Line { first, step: 0 } => apply_to_each(op, &mut values, iter::repeat(first)),
            Self::Line { .. } => apply_to_each(op, &mut values, (0..count).map(|lane| right.at(lane))),
            Self::Each(ref rights) => apply_to_each(op, &mut values, rights.iter().copied()),
        }
        Self::Each(values)
    }
}

#[inline(always)]
fn apply(op: Op, left: i64, right: i64) -> i64 {
    if left == FAULT || right == FAULT { FAULT } else { binary(op, left, right, ()).unwrap_or(FAULT) }
}

/// Gives each cheap operator a loop of its own, in which the choice of operator is compiled away.
fn apply_to_each(op: Op, values: &mut [i64], rights: impl Iterator<Item = i64>) {
    let pairs = values.iter_mut().zip(rights);
    macro_rules! loops {
        ($($known:ident)*) => {
            match op {
                $(Op::$known => pairs.for_each(|(left, right)| *left = apply(Op::$known, *left, right)),)*
                _ => pairs.for_each(|(left, right)| *left = apply(op, *left, right)),
            }
        };
    }
    loops!(Add Sub Mul Lt Le Gt Ge Eq Ne Min Max);
}

/// Below this, a quotient is exactly the high word of a product with the divisor's reciprocal.
const SMALL: i64 = 1 << 32;

fn divide(op: Op, values: &mut [i64], divisor: i64) {
    #[inline(always)]
    fn each(op: Op, values: &mut [i64], divisor: i64, result: impl Fn(i64, i64) -> i64) {
        let reciprocal = u128::from(u64::MAX / divisor as u64 + 1);
        for value in values {
            *value = if (0..SMALL).contains(value) {
                let quotient = ((reciprocal * u128::from(*value as u64)) >> 64) as i64;
                result(quotient, *value - quotient * divisor)
            } else {
                apply(op, *value, divisor)
            };
        }
    }
    match op {
        Op::FloorDiv => each(op, values, divisor, |quotient, _| quotient),
        Op::CeilDiv => each(op, values, divisor, |quotient, rest| quotient + i64::from(rest > 0)),
        Op::ExactDiv => each(op, values, divisor, |quotient, rest| if rest == 0 { quotient } else { FAULT }),
        _ => each(op, values, divisor, |_, rest| rest),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::heaps::testing::seeded;

    const COUNT: usize = 7;

    fn any_lanes() -> impl Strategy<Value = Lanes> {
        let edges = prop::sample::select(vec![0, 0, 0, SMALL, -SMALL, 1 << 62, i64::MAX - 30, FAULT + 30]);
        let value = (edges, -9..10_i64).prop_map(|(edge, offset)| edge + offset);
        let step = prop_oneof![Just(0), -3..4_i64];
        prop_oneof![
            3 => (value.clone(), step).prop_map(|(first, step)| Lanes::Line { first, step }),
            1 => prop::collection::vec(prop_oneof![6 => value, 1 => Just(FAULT)], COUNT).prop_map(Lanes::Each),
        ]
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn lanes_up_to_a_line_are_those_that_compare_so(left in any_lanes(), right in any_lanes()) {
            if let Some(lanes) = left.lanes_up_to(&right, &(1..COUNT)) {
                prop_assert!(lanes.eq((1..COUNT).filter(|&lane| left.at(lane) <= right.at(lane))));
            }
        }

        #[test]
        fn every_operator_equals_its_plain_form(left in any_lanes(), right in any_lanes()) {
            use Op::*;
            for op in [Add, Sub, Mul, FloorDiv, CeilDiv, ExactDiv, Mod, Pow, Lt, Le, Gt, Ge, Eq, Ne, Min, Max, Gcd, Xor] {
                let plain = Vec::from_iter((0..COUNT).map(|lane| apply(op, left.at(lane), right.at(lane))));
                prop_assert_eq!(left.clone().binary(op, &right, COUNT).into_each(COUNT), plain, "{:?}", op);
            }
        }
    }
}
