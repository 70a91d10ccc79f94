//! The automata that all others are made of.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::automaton::{Automaton, Track, letter_count};
use crate::effort::{Effort, Result, Stop};

/// Leaves room for every sum of factors that a state can hold.
const LARGEST: u128 = 1 << 100;

/// `constant + Σ factor * track`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sum {
    pub factors: BTreeMap<Track, i128>,
    pub constant: i128,
}

impl Sum {
    pub fn number(constant: impl Into<i128>) -> Self {
        Self { constant: constant.into(), ..Self::default() }
    }

    pub fn track(track: Track) -> Self {
        Self { factors: [(track, 1)].into(), constant: 0 }
    }

    pub fn plus(&self, factor: i128, other: &Self) -> Result<Self> {
        let add = |own: i128, other: i128| {
            let sum = other.checked_mul(factor).and_then(|product| product.checked_add(own));
            sum.filter(|sum| sum.unsigned_abs() < LARGEST).ok_or(Stop::Unsupported)
        };
        let mut sum = Self { constant: add(self.constant, other.constant)?, ..self.clone() };
        for (&track, &other) in &other.factors {
            sum.factors.insert(track, add(self.factors.get(&track).copied().unwrap_or(0), other)?);
        }
        sum.factors.retain(|_, factor| *factor != 0);
        Ok(sum)
    }

    /// A state is what the digits read so far carry over.
    fn reading<S: Clone + Eq + std::hash::Hash>(
        &self,
        start: S,
        step: impl Fn(&S, i128) -> S,
        accepts: impl Fn(&S) -> bool,
        effort: &Effort,
    ) -> Result<Automaton> {
        let tracks = Vec::from_iter(self.factors.keys().copied());
        let added = |letter: usize| {
            (0..).zip(self.factors.values()).map(move |(bit, factor)| (letter >> bit & 1) as i128 * factor)
        };
        let added: Vec<i128> = (0..letter_count(&tracks)?).map(|letter| added(letter).sum()).collect();
        Automaton::build(tracks, start, |state, letter| Ok(step(state, added[letter])), accepts, effort)
    }

    pub fn is_negative(&self, effort: &Effort) -> Result<Automaton> {
        self.reading(self.constant, |carry, added| (carry + added) >> 1, |carry| *carry < 0, effort)
    }

    pub fn is_zero(&self, effort: &Effort) -> Result<Automaton> {
        let step = |carry: &Option<i128>, added| {
            carry.map(|carry| carry + added).filter(|sum| sum % 2 == 0).map(|sum| sum / 2)
        };
        self.reading(Some(self.constant), step, |carry| *carry == Some(0), effort)
    }

    /// Each digit uses up a factor 2 of the modulus. Modulo an odd one, the carry can always be halved.
    pub fn is_multiple_of(&self, modulus: i128, effort: &Effort) -> Result<Automaton> {
        let step = |state: &Option<(i128, i128)>, added: i128| {
            let (carry, modulus) = (*state)?;
            let sum = (carry + added).rem_euclid(modulus);
            match (modulus % 2, sum % 2) {
                (0, 0) => Some((sum / 2, modulus / 2)),
                (0, _) => None,
                (_, odd) => Some(((sum + odd * modulus) / 2, modulus)),
            }
        };
        let start = Some((self.constant.rem_euclid(modulus), modulus));
        self.reading(start, step, |state| matches!(state, Some((0, _))), effort)
    }
}

/// A relation among tracks, which may repeat, with a small state. `step` gets their digits in the order given.
pub(crate) fn digitwise<const N: usize>(
    tracks: [Track; N],
    step: impl Fn(u8, [bool; N]) -> Option<u8>,
    accepts: impl Fn(u8) -> bool,
    effort: &Effort,
) -> Result<Automaton> {
    let sorted = Vec::from_iter(std::collections::BTreeSet::from(tracks));
    let places = tracks.map(|track| sorted.partition_point(|&other| other < track));
    let step = |state: &Option<u8>, letter: usize| {
        Ok(state.and_then(|state| step(state, places.map(|place| letter >> place & 1 == 1))))
    };
    Automaton::build(sorted, Some(0), step, |state| state.is_some_and(&accepts), effort)
}

/// The set of one tuple. `tracks` are ascending.
pub(crate) fn singleton(tracks: Vec<Track>, values: &[BigUint], effort: &Effort) -> Result<Automaton> {
    let length = values.iter().map(BigUint::bits).max().unwrap_or(0);
    let letter_at = |place: u64| {
        (0..).zip(values).map(|(bit, value)| usize::from(value.bit(place)) << bit).sum::<usize>()
    };
    let letters: Vec<_> = (0..=length).map(letter_at).collect();
    let step = |place: &Option<u64>, letter| {
        Ok(place.filter(|&place| letters[place as usize] == letter).map(|place| length.min(place + 1)))
    };
    Automaton::build(tracks, Some(0), step, |place| *place == Some(length), effort)
}
