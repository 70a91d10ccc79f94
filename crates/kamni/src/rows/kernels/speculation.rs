//! Plays eight parts of a row at once, each from a guessed state.
//!
//! On irregular data, two plays of the same stones come to the same state within a few thousand steps,
//! wherever they began. So the true state is rolled into each part only until it equals a recorded one,
//! and then skips to that part's end. A guess that is never met costs time, and nothing else.

use fearless_simd::{Level, dispatch, i32x8, prelude::*};

use super::lanes::{LANES, STRETCH, Stretches, TILE, columns, prefetch};
use super::scalar_roll::roll;

/// Shorter parts would end before the states meet.
pub(super) const SHORTEST_GUESSED: usize = LANES * 8192;
/// With values and excesses below these, nothing in one stretch passes 32 bits.
const SMALL_VALUE: i32 = 1 << 20;
const SMALL_EXCESS: i32 = 1 << 29;
/// In values.
const PREFETCH_DISTANCE: usize = 256;

/// Every lane after one more stretch.
struct Record<const K: usize> {
    /// Each excess has the parity of the sum for ever, so there is an even guess and an odd one.
    guesses: [[[i32; LANES]; K]; 2],
    /// Of all the lane's stretches so far.
    sums: [i64; LANES],
}

impl<const K: usize> Record<K> {
    fn excess(&self, guess: usize, lane: usize) -> [i64; K] {
        std::array::from_fn(|back| self.guesses[guess][back][lane].into())
    }
}

/// As [`roll`], and also tells how many values had to be rolled one by one.
pub(super) fn speculate<const K: usize>(level: Level, excess: &mut [i64; K], values: &[i32]) -> (i64, usize) {
    // An odd number of stretches keeps the lanes from crowding the same sets of the cache.
    let part_length = (values.len() / TILE - 1) | 1;
    let (rest, guessed) = values.split_at(values.len() - part_length * TILE);
    let stretches = guessed.as_chunks().0;
    let records: Vec<Record<K>> = dispatch!(level, simd => play_guesses(simd, stretches));
    let (mut sum, mut rolled) = (0, rest.len());
    for (lane, part) in stretches.chunks(part_length).enumerate().rev() {
        let mut done = 0;
        while done < part_length {
            sum += roll(excess, &part[part_length - 1 - done]);
            rolled += STRETCH;
            if let (Some(record), Some(last)) = (records.get(done), records.last())
                && let Some(guess) = (0..2).find(|&guess| record.excess(guess, lane) == *excess)
            {
                *excess = last.excess(guess, lane);
                sum += last.sums[lane] - record.sums[lane];
                done = records.len() - 1;
            }
            done += 1;
        }
    }
    (sum + roll(excess, rest), rolled)
}

/// Stops early at a number too large for the lanes.
#[inline(always)]
fn play_guesses<S: Simd, const K: usize>(simd: S, stretches: &[[i32; STRETCH]]) -> Vec<Record<K>> {
    let part_length = stretches.len() / LANES;
    let mut records = Vec::with_capacity(part_length);
    let zero = i32x8::splat(simd, 0);
    let (mut guesses, mut sums) = ([[zero; K], [zero + 1; K]], [0; LANES]);
    for place in (0..part_length).rev() {
        let stretches: Stretches = std::array::from_fn(|lane| &stretches[lane * part_length + place]);
        let (mut twice, mut bits) = (zero, zero);
        for group in (0..STRETCH / 4).rev() {
            for stretch in &stretches[2 * (group % 4)..][..2] {
                prefetch(simd, stretch.as_ptr().wrapping_add(4 * group).wrapping_sub(PREFETCH_DISTANCE));
            }
            let [first, second, third, fourth] = columns(simd, &stretches, group);
            for column in [fourth, third, second, first] {
                bits |= column + SMALL_VALUE;
                twice += column + column;
                for costs in &mut guesses {
                    let mut least = costs[K - 1];
                    for back in (0..K - 1).rev() {
                        least = least.min(costs[back]);
                        costs[back + 1] = costs[back];
                    }
                    costs[0] = twice - least;
                }
            }
        }
        let (sum, mut too_large) = (twice >> 1, bits & -(2 * SMALL_VALUE));
        let mut recorded = [[[0; LANES]; K]; 2];
        for (excess, recorded) in guesses.as_flattened_mut().iter_mut().zip(recorded.as_flattened_mut()) {
            *excess -= sum;
            too_large |= (*excess + SMALL_EXCESS) & -(2 * SMALL_EXCESS);
            *recorded = excess.to_array();
        }
        if too_large.simd_eq(0).any_false() {
            break;
        }
        for (total, sum) in sums.iter_mut().zip(sum.to_array()) {
            *total += i64::from(sum);
        }
        records.push(Record { guesses: recorded, sums });
    }
    records
}
