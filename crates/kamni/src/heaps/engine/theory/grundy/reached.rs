//! The values that the moves from one heap reach, and the least that they do not.

use std::ops::Range;

use crate::heaps::engine::theory::options::outside;

/// Enough for every value that can be listed.
const LEVELS: usize = 5;

#[derive(Default)]
pub(super) struct Reached {
    /// By value: the last heap from which a single move reached it, plus 1. Its length is a power of two above
    /// every value so far, and so above their nim-sums.
    stamps: Vec<u32>,
    stamp: u32,
    /// Runs of heaps that can all be left. Each slides from heap to heap.
    windows: Vec<Range<i64>>,
    /// By value: how often the windows hold it.
    counts: Vec<u32>,
    /// A bit for each value that they hold, and on each later level, a bit for each full word of the one before.
    held: [Vec<u64>; LEVELS],
}

impl Reached {
    /// Forgets the single moves, to go on to the heap that follows `values`.
    #[inline]
    pub fn turn_to(&mut self, values: &[u32]) {
        let new = &values[(self.stamp as usize).saturating_sub(1)..];
        let largest = new.iter().copied().max().unwrap_or(0) as usize;
        if largest >= self.stamps.len() {
            self.stamps.resize((largest + 1).next_power_of_two(), 0);
        }
        self.stamp = values.len() as u32 + 1;
    }

    /// No move reaches this value or any above.
    pub fn bound(&self) -> usize {
        self.stamps.len()
    }

    #[inline]
    pub fn mark(&mut self, value: u32) {
        self.stamps[value as usize] = self.stamp;
    }

    #[inline]
    pub fn mark_all(&mut self, values: impl Iterator<Item = u32>) {
        let (stamps, stamp) = (&mut self.stamps[..], self.stamp);
        values.for_each(|value| stamps[value as usize] = stamp);
    }

    /// Marks each value whose flag is set.
    pub fn mark_flagged(&mut self, flags: &[bool]) {
        let now = self.stamp;
        self.stamps.iter_mut().zip(flags).for_each(|(stamp, &flag)| {
            *stamp = now & u32::from(flag).wrapping_neg() | *stamp & u32::from(!flag).wrapping_neg()
        });
    }

    /// By a single move.
    #[inline]
    pub fn is_marked(&self, value: u32) -> bool {
        self.stamps[value as usize] == self.stamp
    }

    /// Moves the windows to `runs`, and tells how many heaps came or went.
    #[inline]
    pub fn slide(&mut self, runs: &[Range<i64>], values: &[u32]) -> usize {
        if self.windows.len() < runs.len() {
            self.windows.resize(runs.len(), 0..0);
        }
        if !runs.is_empty() && self.counts.len() < self.stamps.len() {
            self.make_room();
        }
        let mut moved = 0;
        for index in 0..self.windows.len() {
            let new = runs.get(index).cloned().unwrap_or_default();
            let old = std::mem::replace(&mut self.windows[index], new.clone());
            outside(&new, &old).for_each(|heap| {
                self.hold(values[heap as usize] as usize);
                moved += 1;
            });
            outside(&old, &new).for_each(|heap| {
                self.release(values[heap as usize] as usize);
                moved += 1;
            });
        }
        moved
    }

    #[cold]
    fn make_room(&mut self) {
        let mut length = self.stamps.len();
        self.counts.resize(length, 0);
        for level in &mut self.held {
            length = length / 64 + 1;
            level.resize(length, 0);
        }
    }

    #[inline]
    fn hold(&mut self, mut place: usize) {
        self.counts[place] += 1;
        for level in &mut self.held {
            level[place / 64] |= 1 << (place % 64);
            place /= 64;
            if level[place] != u64::MAX {
                break;
            }
        }
    }

    #[inline]
    fn release(&mut self, mut place: usize) {
        self.counts[place] -= 1;
        if self.counts[place] > 0 {
            return;
        }
        for level in &mut self.held {
            let was_full = level[place / 64] == u64::MAX;
            level[place / 64] &= !(1 << (place % 64));
            place /= 64;
            if !was_full {
                break;
            }
        }
    }

    /// The least value, from `value` on, that nothing has reached.
    #[inline]
    pub fn gap_from(&self, mut value: usize) -> usize {
        loop {
            value += self.stamps[value..].iter().take_while(|&&stamp| stamp == self.stamp).count();
            if self.counts.get(value).is_none_or(|&count| count == 0) {
                return value;
            }
            value = first_clear(&self.held, value);
        }
    }

    pub fn bytes(&self) -> u64 {
        (4 * self.stamps.len() + 5 * self.counts.len()) as u64
    }
}

fn first_clear(levels: &[Vec<u64>], place: usize) -> usize {
    let word = |index: usize| levels[0].get(index).copied().unwrap_or(0);
    match !word(place / 64) >> (place % 64) {
        0 => {
            let index = first_clear(&levels[1..], place / 64 + 1);
            64 * index + word(index).trailing_ones() as usize
        }
        clear => place + clear.trailing_zeros() as usize,
    }
}
