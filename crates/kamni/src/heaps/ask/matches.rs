//! The values that match a question, kept only as far as its answer needs them.

use std::collections::BTreeSet;
use std::rc::Rc;

use kamni_prover::Automaton;
use smallvec::SmallVec;

use crate::base::budget::{Lease, Meter};
use crate::base::error::Result;
use crate::heaps::rules::{Expr, Interval, Pick, Question, Var};

/// One number, or one for each expression of a list such as `K, S`.
pub(crate) type Value = SmallVec<[i64; 2]>;
/// A value in the set of matches, and again in the answer and its text.
const BYTES_PER_MATCH: u64 = 120;

pub(crate) struct Matches {
    pick: Pick,
    values: BTreeSet<Value>,
    /// For `count` and `sum` where no value can come twice: the answer so far, in place of the values.
    tally: Option<i128>,
    lease: Lease,
}

impl Matches {
    /// `is_needed` tells which unknowns are walked over.
    pub fn new(question: &Question, is_needed: &[bool], meter: &Rc<Meter>) -> Self {
        let is_asked_for = |unknown| question.what.iter().any(|what| what.is(Var::Unknown(unknown)));
        let is_tallied = matches!(question.pick, Pick::Count | Pick::Sum)
            && (0..is_needed.len()).all(|unknown| !is_needed[unknown] || is_asked_for(unknown));
        Self {
            pick: question.pick,
            values: BTreeSet::new(),
            tally: is_tallied.then_some(0),
            lease: Lease::new(meter),
        }
    }

    /// Whether `min n` or `max n` has its n values, none of them worse than `value`.
    pub fn is_full_before(&self, value: &[i64]) -> bool {
        match self.pick {
            Pick::Least(count) => {
                self.values.len() == count && self.values.last().is_some_and(|worst| worst[..] <= *value)
            }
            Pick::Greatest(count) => {
                self.values.len() == count && self.values.first().is_some_and(|worst| worst[..] >= *value)
            }
            _ => false,
        }
    }

    pub fn would_change(&self, value: &Value) -> bool {
        let is_between = || {
            self.values
                .first()
                .zip(self.values.last())
                .is_some_and(|(least, greatest)| least < value && value < greatest)
        };
        !(self.is_full_before(value)
            || self.values.contains(value)
            || (self.pick == Pick::Ends && is_between()))
    }

    /// Whether some value within these bounds might be kept.
    pub fn might_change(&self, bounds: &[Interval]) -> bool {
        let corner = |end: fn(&Interval) -> i128| -> Option<Value> {
            bounds.iter().map(|number| end(number).try_into().ok()).collect()
        };
        let (Some(least), Some(greatest)) = (corner(|number| number.low), corner(|number| number.high))
        else {
            return true;
        };
        match self.pick {
            _ if least == greatest => self.would_change(&least),
            Pick::Ends => self.would_change(&least) || self.would_change(&greatest),
            _ => !(self.is_full_before(&least) && self.is_full_before(&greatest)),
        }
    }

    /// Adds the values of `what` as an unknown runs through `range`, if that can be done at once.
    pub fn add_range(&mut self, what: &[Expr], unknown: usize, range: Interval) -> Result<bool> {
        let is_itself = matches!(what, [only] if only.is(Var::Unknown(unknown)));
        let (first, count) = (range.low as i64, (range.high - range.low + 1) as i64);
        match self.pick {
            _ if self.tally.is_some() => self.add_progression(first, 1, count)?,
            _ if !is_itself => return Ok(false),
            Pick::Least(_) | Pick::Greatest(_) => return Ok(false),
            Pick::Ends => self.add_progression(first, 1, count)?,
            // Some of them may be here already.
            _ => self.add_each(
                first..=range.high as i64,
                (count as u64).saturating_sub(self.values.len() as u64),
            )?,
        }
        Ok(true)
    }

    pub fn add(&mut self, value: Value) -> Result<()> {
        if let Some(tally) = &mut self.tally {
            *tally += if self.pick == Pick::Sum { value[0].into() } else { 1 };
            return Ok(());
        }
        self.values.insert(value);
        match self.pick {
            Pick::Least(count) if self.values.len() > count => self.values.pop_last(),
            Pick::Greatest(count) if self.values.len() > count => self.values.pop_first(),
            Pick::Ends if self.values.len() > 2 => {
                self.values.iter().nth(1).cloned().and_then(|middle| self.values.take(&middle))
            }
            _ => None,
        };
        self.lease.resize(BYTES_PER_MATCH * self.values.len() as u64)
    }

    /// Adds values of one number each.
    pub fn add_ascending(&mut self, numbers: &[i64]) -> Result<()> {
        match (&mut self.tally, self.pick, numbers) {
            (Some(tally), Pick::Sum, _) => *tally += numbers.iter().copied().map(i128::from).sum::<i128>(),
            (Some(tally), ..) => *tally += numbers.len() as i128,
            (_, Pick::Ends, &[least, _, .., greatest]) => self.add_ascending(&[least, greatest])?,
            _ => numbers.iter().try_for_each(|&number| self.add(Value::from_slice(&[number])))?,
        }
        Ok(())
    }

    /// Adds `count` numbers, `step` apart.
    pub fn add_progression(&mut self, first: i64, step: i64, count: i64) -> Result<()> {
        let last = first + step * (count - 1);
        match (&mut self.tally, self.pick) {
            (Some(tally), Pick::Sum) => {
                *tally += (i128::from(first) + i128::from(last)) * i128::from(count) / 2
            }
            (Some(tally), _) => *tally += i128::from(count),
            (_, Pick::Ends) => self.add_ascending(&[first, last])?,
            _ => self.add_each((0..count).map(|index| first + step * index), count as u64)?,
        }
        Ok(())
    }

    /// Adds the members of a set of single numbers.
    pub fn add_set(&mut self, set: &Automaton) -> Result<()> {
        let (count, sum) = set.tally();
        let first = |is_descending, most| set.numbers(is_descending).take(most).map(|number| number as i64);
        match (&mut self.tally, self.pick) {
            (Some(tally), pick) => *tally += if pick == Pick::Sum { sum } else { count } as i128,
            (_, Pick::Ends) => self.add_each(first(false, 1).chain(first(true, 1)), 2)?,
            (_, pick @ (Pick::Least(most) | Pick::Greatest(most))) => {
                self.add_each(first(pick == Pick::Greatest(most), most), count.min(most as u128) as u64)?
            }
            _ => self.add_each(first(false, usize::MAX), count as u64)?,
        }
        Ok(())
    }

    /// Refuses at once a `count` of numbers that cannot be kept.
    fn add_each(&mut self, mut numbers: impl Iterator<Item = i64>, count: u64) -> Result<()> {
        self.lease.grow(BYTES_PER_MATCH.saturating_mul(count).min(u64::MAX / 2))?;
        numbers.try_for_each(|number| self.add(Value::from_slice(&[number])))
    }

    /// For `product`, the factors.
    pub fn picked(&self) -> Vec<SmallVec<[i128; 1]>> {
        let widen = |value: &Value| value.iter().map(|&number| i128::from(number)).collect();
        if let Some(tally) = self.tally {
            return vec![[tally].into()];
        }
        match self.pick {
            Pick::Count => vec![[self.values.len() as i128].into()],
            Pick::Sum => vec![[self.values.iter().map(|value| i128::from(value[0])).sum()].into()],
            Pick::Ends => self.values.first().into_iter().chain(self.values.last()).map(widen).collect(),
            _ => self.values.iter().map(widen).collect(),
        }
    }
}
