//! Reading tuples out of a set. Coordinate `i` of a position has track `2i`.

use num_bigint::BigUint;

use crate::automaton::{Automaton, Track};
use crate::effort::{Effort, Result};

pub(crate) fn coordinate_track(coordinate: usize) -> Track {
    2 * coordinate as Track
}

/// The digits chosen so far: for each place, which tracks are fixed and to what, as bits of a letter.
struct Listing<'a> {
    set: &'a Automaton,
    /// Each coordinate's bit in a letter, or 0 if the set does not depend on it.
    bits: Vec<usize>,
    fixed: Vec<(usize, usize)>,
    tuple: Vec<BigUint>,
    found: Vec<Vec<BigUint>>,
    most: usize,
    effort: &'a Effort<'a>,
}

impl Automaton {
    /// Whether the position is a member.
    pub fn contains(&self, position: &[BigUint]) -> bool {
        let length = position.iter().map(BigUint::bits).max().unwrap_or(0);
        self.reads(length, |track, place| position[usize::from(track / 2)].bit(place))
    }

    /// As [`Self::contains`], for a position of a table.
    pub(crate) fn holds_at(&self, position: &[i64]) -> bool {
        self.holds(|track| position[usize::from(track / 2)] as u64)
    }

    /// As [`Self::contains`], with each track's number from `value`.
    pub(crate) fn holds(&self, value: impl Fn(Track) -> u64) -> bool {
        let all = self.tracks.iter().fold(0, |all, &track| all | value(track));
        self.reads((u64::BITS - all.leading_zeros()).into(), |track, place| value(track) >> place & 1 == 1)
    }

    fn reads(&self, length: u64, digit: impl Fn(Track, u64) -> bool) -> bool {
        let letter = |place| {
            (0..).zip(&self.tracks).map(|(bit, &track)| usize::from(digit(track, place)) << bit).sum()
        };
        self.accepts[(0..length).fold(0, |state, place| self.step(state, letter(place))) as usize]
    }

    /// The live states after one more letter that `is_allowed`.
    fn advance(
        &self,
        states: &[u32],
        is_allowed: impl Fn(usize) -> bool,
        dead: u32,
        effort: &Effort,
    ) -> Result<Vec<u32>> {
        effort.spend(4 + (states.len() << self.tracks.len()) / 2)?;
        let rows = states.iter().flat_map(|&state| self.row(state).iter().enumerate());
        let mut next: Vec<_> = rows
            .filter(|&(letter, &next)| next != dead && is_allowed(letter))
            .map(|(_, &next)| next)
            .collect();
        next.sort_unstable();
        next.dedup();
        Ok(next)
    }

    /// How many binary digits the first `coordinates` of a member have at the most, if the set is finite.
    pub fn most_digits(&self, coordinates: usize, effort: &Effort) -> Result<Option<usize>> {
        if self.tracks.len() < coordinates && !self.is_empty() {
            return Ok(None);
        }
        let (dead, mut states, mut digits) = (self.dead_state(), vec![0], 0);
        // A longer word goes round a cycle, and so does one up to twice as long.
        for place in 0..2 * self.accepts.len() {
            if !self.advance(&states, |letter| letter != 0, dead, effort)?.is_empty() {
                digits = place + 1;
            }
            let next = self.advance(&states, |_| true, dead, effort)?;
            if next == states {
                return Ok((digits <= place).then_some(digits));
            }
            states = next;
        }
        Ok((digits < self.accepts.len()).then_some(digits))
    }

    /// The first `most` members that have up to `digits` binary digits in each coordinate, ascending.
    pub fn members(
        &self,
        coordinates: usize,
        digits: usize,
        most: usize,
        effort: &Effort,
    ) -> Result<Vec<Vec<BigUint>>> {
        let bit = |coordinate| {
            self.tracks.binary_search(&coordinate_track(coordinate)).map_or(0, |place| 1 << place)
        };
        let mut listing = Listing {
            set: self,
            bits: (0..coordinates).map(bit).collect(),
            fixed: vec![(0, 0); digits],
            tuple: vec![BigUint::ZERO; coordinates],
            found: Vec::new(),
            most,
            effort,
        };
        listing.run()?;
        Ok(listing.found)
    }

    /// The first of the members with the fewest digits.
    pub fn smallest(&self, coordinates: usize, effort: &Effort) -> Result<Option<Vec<BigUint>>> {
        let (dead, mut states) = (self.dead_state(), vec![0]);
        for digits in 0..self.accepts.len() {
            if states.iter().any(|&state| self.accepts[state as usize]) {
                return Ok(self.members(coordinates, digits, 1, effort)?.pop());
            }
            states = self.advance(&states, |_| true, dead, effort)?;
        }
        Ok(None)
    }

    /// The greatest member of a set of single numbers, if it has one and that fits 63 bits.
    pub fn greatest(&self, effort: &Effort) -> Result<Option<u64>> {
        let Some(digits) = self.most_digits(1, effort)?.filter(|&digits| digits < 64 && !self.is_empty())
        else {
            return Ok(None);
        };
        let (mut fixed, mut greatest) = (vec![(0, 0); digits], 0);
        for place in (0..digits).rev() {
            fixed[place] = (1, 1);
            let is_set = self.allows(&fixed, effort)?;
            fixed[place].1 = is_set.into();
            greatest |= u64::from(is_set) << place;
        }
        Ok(Some(greatest))
    }

    /// Whether some member has these digits, and no more.
    fn allows(&self, fixed: &[(usize, usize)], effort: &Effort) -> Result<bool> {
        let (dead, mut states) = (self.dead_state(), vec![0]);
        for &(mask, digits) in fixed {
            states = self.advance(&states, |letter| letter & mask == digits, dead, effort)?;
        }
        Ok(states.iter().any(|&state| self.accepts[state as usize]))
    }
}

impl Listing<'_> {
    /// Depth first over the digits, the first coordinate's highest first.
    fn run(&mut self) -> Result<()> {
        let (digits, mut chosen) = (self.fixed.len(), Vec::new());
        let mut is_possible = self.set.allows(&self.fixed, self.effort)?;
        while self.found.len() < self.most {
            if is_possible && chosen.len() < digits * self.bits.len() {
                self.fix(chosen.len(), Some(false));
                // If no member goes on with a 0, one goes on with a 1.
                let digit = !self.set.allows(&self.fixed, self.effort)?;
                self.fix(chosen.len(), Some(digit));
                chosen.push(digit);
                continue;
            }
            self.found.extend(is_possible.then(|| self.tuple.clone()));
            while chosen.pop_if(|digit| *digit).is_some() {
                self.fix(chosen.len(), None);
            }
            let Some(last) = chosen.len().checked_sub(1) else { break };
            chosen[last] = true;
            self.fix(last, Some(true));
            is_possible = self.set.allows(&self.fixed, self.effort)?;
        }
        Ok(())
    }

    fn fix(&mut self, index: usize, digit: Option<bool>) {
        let (coordinate, place) = (index / self.fixed.len(), self.fixed.len() - 1 - index % self.fixed.len());
        let (bit, (mask, digits)) = (self.bits[coordinate], &mut self.fixed[place]);
        *mask = *mask & !bit | if digit.is_some() { bit } else { 0 };
        *digits = *digits & !bit | if digit == Some(true) { bit } else { 0 };
        self.tuple[coordinate].set_bit(place as u64, digit == Some(true));
    }
}
