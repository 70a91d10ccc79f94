//! Floats in another unit: each counts as the shortest decimal that prints it, of 15, 16 or 17 digits.
//! Lanes find it to about 100 bits, and leave a choice that is too near to call to `float`.

use fearless_simd::{f64x8, mask64x8, prelude::*};

use super::decades::short_power;
use super::limbs::{FINEST, HIGH_UNIT, Limbs, TO_HIGH, count, rounded_product};
use super::width::Float;
use crate::input::float::{UNDERFLOW_BOUND, shifted_units};

/// Far more than the error of anything that is compared, in units of a decimal's last digit.
const TOO_NEAR: f64 = 1e-9;
/// Decimals have at most two places more than are kept, so this many units move only their ties.
const TIE_BREAKER: f64 = 0.004;
/// Times a size: more units than lie between a float and its decimal, with the rounding of its fraction.
const FURTHEST_DECIMAL: f64 = 600.0;
/// No float is in range with a shift beyond this.
const WIDEST: u32 = 350;

/// Ten to the power of `exponent`, as `binary` × (`high` + `low`).
pub(super) struct Shift {
    exponent: i32,
    /// A power of two that keeps the other parts far from the ends of the floats' range.
    pub binary: f64,
    high: f64,
    low: f64,
}

impl Shift {
    pub fn new(exponent: i32) -> Self {
        let binary = f64::from_bits(((1023 + 400 * exponent.signum()) as u64) << 52);
        let (mut high, mut low) = (1.0 / binary, 0.0);
        for _ in 0..exponent.unsigned_abs().min(WIDEST) {
            let next = if exponent > 0 { high * 10.0 } else { high / 10.0 };
            let rest = match exponent > 0 {
                true => high.mul_add(10.0, -next) + low * 10.0,
                false => (next.mul_add(-10.0, high) + low) / 10.0,
            };
            high = next + rest;
            low = rest - (high - next);
        }
        Self { exponent, binary, high, low }
    }

    /// About the float that counts as `size`.
    pub fn unshift(&self, size: f64) -> f64 {
        if self.exponent.unsigned_abs() > WIDEST { 0.0 } else { size / self.high / self.binary }
    }

    #[inline(always)]
    pub fn each<S: Simd, T: Float>(&self, simd: S, floats: &[[T; 8]], mut take: impl FnMut(Limbs<S>)) -> u64 {
        let mut rounded = f64x8::splat(simd, 0.0);
        for some in floats {
            let (limbs, underflows) = self.limbs(simd, T::widened(simd, some));
            rounded += count(simd, underflows);
            take(limbs);
        }
        rounded.reduce_sum() as u64
    }

    /// Also tells which floats lost most of their digits.
    #[inline(always)]
    fn limbs<S: Simd>(&self, simd: S, floats: f64x8<S>) -> (Limbs<S>, mask64x8<S>) {
        let zero = f64x8::splat(simd, 0.0);
        let unshifted = floats.abs() * self.binary;
        let sizes = unshifted * self.high;
        let tails = unshifted.mul_add(self.low, unshifted.mul_sub_precise(self.high, sizes));
        let power = short_power(simd, sizes);
        let digits = rounded_product(sizes, power);

        // In units of the 15th digit: how far a decimal may lie and still print this float.
        let binade = f64x8::from_bits(unshifted.to_bits() & f64::INFINITY.to_bits());
        let reach = binade * (self.high * f64::EPSILON / 2.0) * power;
        let over_15 = tails.mul_add(power, sizes.mul_sub_precise(power, digits));
        let over_16 = over_15.mul_sub(10.0, rounded_product(over_15, 10.0));
        let over_17 = over_15.mul_sub(100.0, rounded_product(over_15, 100.0));
        let (spare_15, spare_16) = (reach - over_15.abs(), reach.mul_sub(10.0, over_16.abs()));
        let (is_long, has_16) = (spare_15.simd_le(0.0), spare_16.simd_gt(0.0));
        let over = has_16.select(over_16, over_17);
        // Small sizes lose their last digits, so the binary value nearly always rounds as the decimal does.
        let is_small = digits.simd_lt(1e14);
        let long_excess = over * has_16.select(zero + 0.1, zero + 0.01) - power * (TIE_BREAKER / FINEST);
        let excess = is_long.select(is_small.select(zero, long_excess), over_15);

        let scaled = sizes * TO_HIGH;
        let high = scaled.trunc();
        let fraction = (tails - excess / power).mul_add(TO_HIGH, scaled - high);
        let low = rounded_product(fraction, HIGH_UNIT as f64);

        let to_tie = fraction.mul_sub_precise(HIGH_UNIT as f64, low).abs();
        let small_doubt = sizes.mul_add(FURTHEST_DECIMAL, to_tie).simd_gt(0.5 - TOO_NEAR);
        let ends_decade = digits.simd_eq(1e14) | digits.simd_ge(1e15);
        let long_doubt = spare_16.abs().simd_lt(TOO_NEAR) | over.abs().simd_gt(0.5 - TOO_NEAR) | ends_decade;
        // Below a power of two, floats are twice as dense.
        let is_lopsided =
            unshifted.simd_eq(binade) & spare_15.simd_lt(over_15.abs() * 2.0) & binade.simd_gt(0.0);
        let doubts = (is_long & is_small.select(small_doubt, long_doubt))
            | spare_15.abs().simd_lt(reach * TOO_NEAR)
            | is_lopsided
            | floats.abs().simd_lt(f64::MIN_POSITIVE);

        let is_nonzero = floats.simd_ne(0.0);
        let underflows =
            is_long & is_nonzero & high.simd_eq(0.0) & low.simd_lt(UNDERFLOW_BOUND * FINEST - 0.5);
        let signs = (zero + 1.0).copysign(floats);
        let (high, low) = (high * signs, low * signs);
        match (doubts & is_nonzero).to_bitmask() {
            0 => (Limbs { high, low }, underflows),
            doubts => {
                let mut found = (*high, *low, underflows.to_bitmask());
                self.settle(*floats, doubts, &mut found);
                let limbs = Limbs { high: found.0.simd_into(simd), low: found.1.simd_into(simd) };
                (limbs, mask64x8::from_bitmask(simd, found.2))
            }
        }
    }

    #[cold]
    fn settle(&self, floats: [f64; 8], doubts: u64, (high, low, underflows): &mut ([f64; 8], [f64; 8], u64)) {
        for lane in (0..8).filter(|lane| doubts >> lane & 1 == 1) {
            let (units, is_rounded) =
                shifted_units(floats[lane], self.exponent).expect("it is within the bound");
            high[lane] = (units / i128::from(HIGH_UNIT)) as f64;
            // A large high limb has been rounded.
            low[lane] = (units - high[lane] as i128 * i128::from(HIGH_UNIT)) as f64;
            *underflows = *underflows & !(1 << lane) | u64::from(is_rounded) << lane;
        }
    }
}
