//! The outcomes of one heap whose takes are the same from every heap that holds them.
//!
//! A heap wins if it is a losing heap plus a take. Both sets are kept as bits, so a block of such sums is the
//! union of shifted copies of one set, a copy for each member of the other. The smaller set does the shifting.

use std::rc::Rc;

use super::takes;
use crate::base::budget::{Lease, Meter};
use crate::base::error::Result;
use crate::heaps::rules::HeapGame;

/// A block fits the vector registers.
const WORDS: usize = 16;
const BLOCK: usize = 64 * WORDS;

/// Numbers below a bound, as bits that start a block before 0, and as an ascending list.
#[derive(Default)]
struct Set {
    bits: Vec<u64>,
    members: Vec<u32>,
}

impl Set {
    fn make_room(&mut self, bound: usize) {
        self.bits.resize((BLOCK + bound) / 64 + 1, 0);
    }

    #[inline]
    fn mark(&mut self, number: usize) {
        self.bits[WORDS + number / 64] |= 1 << (number % 64);
    }

    /// Adds `shift` to each member, and marks the sums that fall in the block that starts at `first`.
    #[inline(always)]
    fn add_shifted(&self, shift: usize, first: usize, block: &mut [u64; WORDS]) {
        let from = BLOCK + first - shift;
        let (words, offset) = (&self.bits[from / 64..][..=WORDS], from % 64);
        for (place, word) in block.iter_mut().enumerate() {
            *word |= (words[place] >> offset) | (words[place + 1] << 1 << (63 - offset));
        }
    }

    fn bytes(&self) -> u64 {
        (8 * self.bits.len() + 4 * self.members.len()) as u64
    }
}

pub(super) struct Sieve {
    pub is_misere: bool,
    takes: Set,
    /// Every take below this is listed.
    horizon: usize,
    losing: Set,
    /// The winning heaps of the latest block, which ends before `sieved`.
    block: [u64; WORDS],
    sieved: usize,
    lease: Lease,
}

impl Sieve {
    pub fn new(is_misere: bool, meter: &Rc<Meter>) -> Self {
        let (takes, losing, lease) = (Set::default(), Set::default(), Lease::new(meter));
        Self { is_misere, takes, horizon: 0, losing, block: [0; WORDS], sieved: 0, lease }
    }

    /// Adds up to a block of values, 1 for a win and 0 for a loss, on the way to `wanted` in all.
    /// False, adding none, if the takes turn out to depend on the heap.
    pub fn extend(
        &mut self,
        game: &HeapGame,
        values: &mut Vec<u32>,
        wanted: usize,
        meter: &Meter,
    ) -> Result<bool> {
        if values.len() == self.sieved {
            if self.sieved == self.horizon && !self.list_takes(game, wanted, meter)? {
                return Ok(false);
            }
            let copies = self.sieve_block();
            self.lease.resize(self.takes.bytes() + self.losing.bytes())?;
            meter.spend((BLOCK + copies) as u64)?;
        }
        let places = values.len() % BLOCK..BLOCK.min(wanted - (self.sieved - BLOCK));
        values.extend(places.map(|place| (self.block[place / 64] >> (place % 64)) as u32 & 1));
        Ok(true)
    }

    /// Each listing starts afresh, so each goes a good way further than the last.
    fn list_takes(&mut self, game: &HeapGame, wanted: usize, meter: &Meter) -> Result<bool> {
        let horizon = wanted.max(self.horizon + self.horizon / 2).next_multiple_of(BLOCK);
        self.lease.grow((horizon - self.horizon) as u64 / 4)?;
        self.takes.make_room(horizon);
        self.losing.make_room(horizon);
        if !takes::list(game, horizon as i64 - 1, meter, |take| self.takes.mark(take))? {
            return Ok(false);
        }
        let Set { bits, members } = &mut self.takes;
        let new_words = bits.iter().enumerate().skip(WORDS + self.horizon / 64);
        self.lease.grow(new_words.clone().map(|(_, word)| 4 * u64::from(word.count_ones())).sum())?;
        for (place, word) in new_words.filter(|(_, word)| **word != 0) {
            let bits = (0..64).filter(|bit| word >> bit & 1 != 0);
            members.extend(bits.map(|bit| (64 * (place - WORDS) + bit) as u32));
        }
        self.horizon = horizon;
        Ok(true)
    }

    /// Settles the next block, and tells how many shifted copies that took.
    fn sieve_block(&mut self) -> usize {
        let (first, mut block) = (self.sieved, [0; WORDS]);
        self.sieved += BLOCK;
        let takes = &self.takes.members;
        let takes = &takes[..takes.partition_point(|&take| (take as usize) < self.sieved)];
        let losing_before = self.losing.members.len();
        let (shifts, shifted) = match takes.len() < losing_before {
            true => (takes, &self.losing),
            false => (&self.losing.members[..], &self.takes),
        };
        shifts.iter().for_each(|&shift| shifted.add_shifted(shift as usize, first, &mut block));
        let copies = shifts.len();
        if self.is_misere {
            let without_a_move = first..takes.first().map_or(self.sieved, |&least| least as usize);
            without_a_move.for_each(|heap| block[heap % BLOCK / 64] |= 1 << (heap % 64));
        }
        for place in 0..WORDS {
            let mut open = !block[place];
            while open != 0 {
                let bit = open.trailing_zeros() as usize;
                let heap = first + 64 * place + bit;
                self.losing.mark(heap);
                self.losing.members.push(heap as u32);
                self.takes.add_shifted(heap, first, &mut block);
                // From the first word of takes, so as not to wait for the whole block.
                open &= (open - 1) & !(self.takes.bits[WORDS] << bit);
            }
        }
        self.block = block;
        copies + self.losing.members.len() - losing_before
    }
}
