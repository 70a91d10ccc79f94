//! The scoring game with takes `1..K`, in machine words.
//!
//! Its whole state is the `excess` of each of the last `K` costs, nearest first, over the sum of the stones
//! so far. A stone lowers each excess by its value, and then the new one is minus the least of them. So the
//! greatest magnitude grows by no more than the stone's.

use fearless_simd::{Level, dispatch};

use super::lanes::truncate_to_i32;
use super::scalar_roll::roll;
use super::speculation::{SHORTEST_GUESSED, speculate};

pub(crate) const MOST_TAKEN: usize = 6;
pub(crate) const LONGEST_ROLL: usize = 1 << 20;
/// With values and excesses below these, nothing in one roll passes 64 bits.
const LARGEST_VALUE: i64 = 1 << 40;
const LARGEST_EXCESS: u64 = 1 << 61;
const LONGEST_PAUSE: u32 = 64;

/// Chooses between the loop and speculation, by how well guesses have lately gone.
pub(crate) struct Roller {
    level: Level,
    /// How many rolls the latest failure went without guessing, and how many of them remain.
    pause: u32,
    waiting: u32,
    narrowed: Vec<i32>,
}

impl Roller {
    pub fn new(level: Level) -> Self {
        Self { level, pause: 0, waiting: 0, narrowed: Vec::new() }
    }

    /// Moves `excess` back over `values` and returns their sum, or `None` if 64 bits might not do.
    pub fn roll_i32(&mut self, excess: &mut [i64], values: &[i32]) -> Option<i64> {
        self.roll(excess, values, Some(values))
    }

    pub fn roll_i64(&mut self, excess: &mut [i64], values: &[i64]) -> Option<i64> {
        let mut narrowed = std::mem::take(&mut self.narrowed);
        narrowed.resize(values.len(), 0);
        let sum = match dispatch!(self.level, _ => truncate_to_i32(values, &mut narrowed)) {
            LARGEST_VALUE.. => None,
            bits => self.roll(excess, values, (bits <= i32::MAX.into()).then_some(&narrowed)),
        };
        self.narrowed = narrowed;
        sum
    }

    fn roll<T: Copy + Into<i64>>(
        &mut self,
        excess: &mut [i64],
        values: &[T],
        i32s: Option<&[i32]>,
    ) -> Option<i64> {
        if values.len() > LONGEST_ROLL || excess.iter().any(|excess| excess.unsigned_abs() >= LARGEST_EXCESS)
        {
            return None;
        }
        match excess.len() {
            1 => Some(roll::<1, T>(excess.try_into().ok()?, values)),
            2 => Some(self.guess_or_roll::<2, T>(excess.try_into().ok()?, values, i32s)),
            3 => Some(self.guess_or_roll::<3, T>(excess.try_into().ok()?, values, i32s)),
            4 => Some(self.guess_or_roll::<4, T>(excess.try_into().ok()?, values, i32s)),
            5 => Some(roll::<5, T>(excess.try_into().ok()?, values)),
            _ => Some(roll::<MOST_TAKEN, T>(excess.try_into().ok()?, values)),
        }
    }

    fn guess_or_roll<const K: usize, T: Copy + Into<i64>>(
        &mut self,
        excess: &mut [i64; K],
        values: &[T],
        i32s: Option<&[i32]>,
    ) -> i64 {
        let Some(i32s) = i32s.filter(|_| values.len() >= SHORTEST_GUESSED && self.waiting == 0) else {
            self.waiting = self.waiting.saturating_sub(1);
            return roll(excess, values);
        };
        let (sum, rolled) = speculate(self.level, excess, i32s);
        self.pause = if rolled > values.len() / 4 * 3 { (2 * self.pause).clamp(1, LONGEST_PAUSE) } else { 0 };
        self.waiting = self.pause;
        sum
    }
}
