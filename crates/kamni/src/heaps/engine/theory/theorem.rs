//! A theorem, with the values that it needs to judge a position.

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive, Zero};

use super::family::Family;
use super::period::Period;
use super::reach::Reach;
use crate::base::message::Message;
use crate::heaps::game::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TheoremKind {
    /// Bouton's rule.
    Nim,
    MisereNim,
    /// One heap whose takes do not depend on its size, in normal or misère play.
    Outcomes,
    /// Independent heaps, by Sprague and Grundy's theorem.
    Grundy,
}

#[derive(Clone, Debug)]
pub(crate) struct Theorem {
    pub kind: TheoremKind,
    pub family: Family,
    pub reach: Reach,
    /// From heap 0: Grundy values, or for `Outcomes` 0 for a loss and 1 for a win. Nim needs none.
    pub values: Vec<u32>,
    /// Of `values`, if proved.
    pub period: Option<Period>,
}

impl Theorem {
    pub fn covers(&self, heap: &BigInt) -> bool {
        matches!(self.kind, TheoremKind::Nim | TheoremKind::MisereNim)
            || self.period.is_some()
            || heap.to_usize().is_some_and(|heap| heap < self.values.len())
    }

    /// The value of a heap that is covered, as in `values`. In Nim, the heap's size.
    pub fn value(&self, heap: &BigInt) -> BigInt {
        if let Some(&value) = heap.to_usize().and_then(|heap| self.values.get(heap)) {
            return value.into();
        }
        let Some(Period { preperiod, length }) = self.period else {
            assert!(self.covers(heap), "a theorem is asked only about heaps that it covers");
            return heap.clone();
        };
        let place = ((heap - preperiod) % length).to_usize().expect("a remainder is below its divisor");
        self.values[preperiod + place].into()
    }

    /// The values from `heap` on, as far as they are listed or repeat.
    pub fn values_from(&self, heap: u64) -> impl Iterator<Item = &u32> {
        let (count, length) = (self.values.len(), self.period.map_or(0, |period| period.length));
        let skipped = heap.saturating_sub(count as u64).checked_rem(length as u64).unwrap_or(0);
        let repeats = self.values[count - length..].iter().cycle().skip(skipped as usize);
        self.values[heap.min(count as u64) as usize..].iter().chain(repeats)
    }

    /// The exclusive or of the heaps' values.
    pub fn nim_sum(&self, heaps: &[BigInt]) -> BigInt {
        heaps.iter().fold(BigInt::ZERO, |sum, heap| sum ^ self.value(heap))
    }

    /// The least part that can be split off `stones` so that the two parts have the nim-sum `target`.
    pub fn first_split(&self, stones: i128, target: &BigInt) -> Option<i128> {
        // Past this, moving a period from the smaller part to the larger changes neither value.
        let last = self.period.map_or(i128::MAX, |period| (period.preperiod + period.length) as i128);
        (1..=last.min(stones / 2))
            .find(|&part| self.nim_sum(&[part.into(), (stones - part).into()]) == *target)
    }

    /// For the player to move.
    pub fn outcome(&self, heaps: &[BigInt]) -> Outcome {
        if self.nim_sum(heaps).is_zero() == self.is_reversed(heaps) { Outcome::Win } else { Outcome::Loss }
    }

    /// Whether this is misère Nim with no heap above 1, where a nim-sum of 0 wins.
    pub fn is_reversed(&self, heaps: &[BigInt]) -> bool {
        self.kind == TheoremKind::MisereNim && heaps.iter().all(|heap| *heap <= BigInt::one())
    }

    /// What gave the answer, as a phrase.
    pub fn name(&self) -> Message {
        match (self.kind, self.period) {
            (TheoremKind::Nim, _) => msg!("theorem-nim"),
            (TheoremKind::MisereNim, _) => msg!("theorem-misere-nim"),
            (TheoremKind::Outcomes, Some(period)) => {
                msg!("theorem-period", period = period.length, from = period.preperiod)
            }
            (TheoremKind::Outcomes, None) => msg!("theorem-outcomes"),
            (TheoremKind::Grundy, Some(period)) => {
                msg!("theorem-grundy-period", period = period.length, from = period.preperiod)
            }
            (TheoremKind::Grundy, None) => msg!("theorem-grundy"),
        }
    }
}
