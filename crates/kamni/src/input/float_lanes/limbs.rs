//! Exact numbers in float lanes, and the steps that both ways of making them share.

use std::ops::{Add, Sub};

use fearless_simd::{f64x8, i64x8, mask64x8, prelude::*, u64x8};

use crate::base::number::{MOST_PLACES, POWERS};

/// Vectors that pass the first half of the work before any begins the second. In one loop, each step would
/// wait for the one before.
pub(super) const BATCH: usize = 32;
/// Units in 1.
pub(super) const FINEST: f64 = POWERS[MOST_PLACES as usize] as f64;
/// A number times this, less its fraction, is its high limb.
pub(super) const TO_HIGH: f64 = (1 << MOST_PLACES) as f64;
/// What 1 in the high limb is worth in the low one.
pub(super) const HIGH_UNIT: i64 = 5_i64.pow(MOST_PLACES as u32);
/// A sum with this has no bits after the point. Half of [`HIGH_UNIT`] lies just above an even number, so
/// with an odd one added, the rounding to even takes that tie away from zero.
const ROUNDER: f64 = ((3_u64 << 51) + 1) as f64;

/// Eight numbers, each `high` × [`HIGH_UNIT`] + `low` units. Nothing is carried from limb to limb, so sums
/// and comparisons are exact while both stay below 2^53.
#[derive(Clone, Copy)]
pub(crate) struct Limbs<S: Simd> {
    pub(super) high: f64x8<S>,
    pub(super) low: f64x8<S>,
}

impl<S: Simd> Limbs<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self { high: f64x8::splat(simd, 0.0), low: f64x8::splat(simd, 0.0) }
    }

    /// Less than any sum.
    #[inline(always)]
    pub fn least(simd: S) -> Self {
        Self { high: f64x8::splat(simd, -1e100), ..Self::zero(simd) }
    }

    /// Whether sums and differences of two such numbers have exact high limbs.
    #[inline(always)]
    pub fn have_room(self) -> bool {
        self.high.abs().simd_lt((1_u64 << 51) as f64).all_true()
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self::select((other - self).are_negative(), other, self)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self::select((self - other).are_negative(), other, self)
    }

    /// One rounding never changes a sign.
    #[inline(always)]
    fn are_negative(self) -> mask64x8<S> {
        self.high.mul_add_precise(HIGH_UNIT as f64, self.low).simd_lt(0.0)
    }

    #[inline(always)]
    fn select(mask: mask64x8<S>, yes: Self, no: Self) -> Self {
        Self { high: mask.select(yes.high, no.high), low: mask.select(yes.low, no.low) }
    }

    #[inline(always)]
    pub fn units(self) -> [i128; 8] {
        let (high, low): (i64x8<S>, i64x8<S>) = (self.high.to_int(), self.low.to_int());
        std::array::from_fn(|lane| i128::from(high[lane]) * i128::from(HIGH_UNIT) + i128::from(low[lane]))
    }
}

impl<S: Simd> Add for Limbs<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { high: self.high + other.high, low: self.low + other.low }
    }
}

impl<S: Simd> Sub for Limbs<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { high: self.high - other.high, low: self.low - other.low }
    }
}

/// The sum of the limbs of up to 256 vectors of floats.
pub(super) struct Total<S: Simd> {
    /// What large floats have beyond the room in `high`: multiples of 2^20.
    top: f64x8<S>,
    high: f64x8<S>,
    /// Adds the bits of each low limb plus [`ROUNDER`], which count whole numbers.
    low: u64x8<S>,
    pub count: usize,
}

impl<S: Simd> Total<S> {
    /// Floats below this are not large.
    pub const ROOMY: f64 = 1e8;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = f64x8::splat(simd, 0.0);
        Self { top: zero, high: zero, low: zero.to_bits(), count: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, Limbs { mut high, low }: Limbs<S>, is_large: bool) {
        const COARSE_ROUNDER: f64 = (3_u128 << 71) as f64;
        if is_large {
            let top = (high + COARSE_ROUNDER) - COARSE_ROUNDER;
            (self.top, high) = (self.top + top, high - top);
        }
        self.high += high;
        self.low += (low + ROUNDER).to_bits();
        self.count += 1;
    }

    #[inline(always)]
    pub fn units(self) -> i128 {
        let top = i128::from((self.top.reduce_sum() / f64::from(1 << 20)) as i64) << 20;
        let high: i64 = self.high.iter().map(|&high| high as i64).sum();
        let low = self.low.reduce_sum().wrapping_sub(ROUNDER.to_bits().wrapping_mul(8 * self.count as u64));
        (top + i128::from(high)) * i128::from(HIGH_UNIT) + i128::from(low as i64)
    }
}

/// 1 in each lane that is set.
#[inline(always)]
pub(super) fn count<S: Simd>(simd: S, mask: mask64x8<S>) -> f64x8<S> {
    mask.select(f64x8::splat(simd, 1.0), f64x8::splat(simd, 0.0))
}

/// The whole number nearest to the exact product, which must be below 2^51.
#[inline(always)]
pub(super) fn rounded_product<S: Simd>(left: f64x8<S>, right: impl SimdInto<f64x8<S>, S>) -> f64x8<S> {
    left.mul_add_precise(right, ROUNDER) - ROUNDER
}
