//! Sets of single numbers: where they come from, and their members counted, summed and listed.

use std::collections::BTreeMap;

use crate::automaton::{Automaton, Track};
use crate::compile::compile;
use crate::effort::{Effort, Result};
use crate::members::coordinate_track;
use crate::term::{Op, Term};

/// Members of more digits are left out.
const DIGITS: usize = 63;

impl Automaton {
    /// The numbers for which `position`, whose terms read only variable 0, is a member.
    pub fn preimage(&self, position: &[Term], effort: &Effort) -> Result<Self> {
        const NUMBER: Track = 1;
        let mut parts = vec![self.clone()];
        for (coordinate, term) in position.iter().enumerate() {
            let track = |var| if var == 0 { NUMBER } else { coordinate_track(coordinate) };
            parts.push(compile(&Term::Var(1).with(Op::Eq, term.clone()), &track, effort)?);
        }
        Ok(Self::exists_in_all(parts, |track| track != NUMBER, effort)?.renamed(|_| coordinate_track(0)))
    }

    fn after_digit(&self, state: u32, digit: u64) -> u32 {
        assert!(self.tracks.len() <= 1, "the members are single numbers");
        self.step(state, if self.tracks.is_empty() { 0 } else { digit as usize })
    }

    /// For each count of low digits, the states that they lead to, with the count and the sum of the numbers that do.
    fn layers(&self) -> Vec<BTreeMap<u32, (u128, u128)>> {
        let mut layers = vec![BTreeMap::from([(0, (1, 0))])];
        for place in 0..DIGITS {
            let mut next = BTreeMap::new();
            for (&state, &(count, sum)) in &layers[place] {
                for digit in [0, 1] {
                    let tally = next.entry(self.after_digit(state, digit)).or_insert((0, 0));
                    *tally = (tally.0 + count, tally.1 + sum + count * u128::from(digit << place));
                }
            }
            layers.push(next);
        }
        layers
    }

    /// The count and the sum of the members below 2^63.
    pub fn tally(&self) -> (u128, u128) {
        let layers = self.layers();
        let accepted = layers[DIGITS].iter().filter(|(state, _)| self.accepts[**state as usize]);
        accepted.fold((0, 0), |all, (_, tally)| (all.0 + tally.0, all.1 + tally.1))
    }

    /// The members below 2^63, in order.
    pub fn numbers(&self, is_descending: bool) -> impl Iterator<Item = u64> {
        let layers: Vec<Vec<u32>> =
            self.layers().into_iter().map(|layer| layer.into_keys().collect()).collect();
        let accepted = layers[DIGITS].iter().copied().filter(|&state| self.accepts[state as usize]);
        // The digits from a place up, and the states at that place from which they are accepted.
        let mut waiting = vec![(DIGITS, 0, Vec::from_iter(accepted))];
        std::iter::from_fn(move || {
            loop {
                let (place, number, states) = waiting.pop()?;
                let Some(place) = place.checked_sub(1) else { return Some(number) };
                for digit in if is_descending { [0, 1] } else { [1, 0] } {
                    let leads_on =
                        |&state: &u32| states.binary_search(&self.after_digit(state, digit)).is_ok();
                    let before: Vec<_> = layers[place].iter().copied().filter(leads_on).collect();
                    waiting.extend((!before.is_empty()).then_some((place, number | digit << place, before)));
                }
            }
        })
    }
}
