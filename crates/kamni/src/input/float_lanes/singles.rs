//! The exact sum of floats of 32 bits, in lanes of 32 bits: the sum of their binary values, less what each
//! has over its units. They have so few bits that a product that wraps gives what is over.

use fearless_simd::{f32x8, f64x8, i32x8, i64x4, prelude::*};

use super::limbs::{BATCH, HIGH_UNIT, TO_HIGH};
use super::width::{Extent, Float};

/// From here on, a float is a whole number of 2^-44.
const LEAST: f64 = 1.0 / (1 << 21) as f64;
/// Sums of 256 floats whose sizes are within this ratio fit 53 bits.
const WIDEST: f64 = (1 << 21) as f64;
/// What is over has so many bits after the point. A batch of it fits 32 bits, and the rest of 2048 floats
/// comes to a quarter of a unit at most.
const KEPT_BITS: u32 = 13;
/// Times the power of two at or below a float: half the gap to the next `f64`, in the bits that are kept.
const HALF_GAP: f32 = 1e18 / (1_u64 << (53 - KEPT_BITS)) as f32;
/// From here on, a float is a short decimal only by being equal to it.
const COARSE: f32 = 100.0;
/// Below each size, 15 digits reach a place finer than the 13th by this power. Lower decades can do with
/// the last power, as `decades` says. The `f32` nearest to 0.01 is below it.
const FINER: [(f32, i32); 4] = [(10.0, 10), (1.0, 100), (0.1, 1000), (0.01_f32.next_up(), 10_000)];

/// Of up to 2048 floats. Gives `None` where some are too small.
#[inline(always)]
pub(super) fn total<S: Simd>(
    simd: S,
    floats: &[[f32; 8]],
    extent: Extent,
    fetch: impl Fn(usize),
) -> Option<i128> {
    if extent.least < LEAST.max(extent.greatest / WIDEST) {
        return None;
    }
    let (zero, mut binary, mut over) =
        (i32x8::splat(simd, 0), f64x8::splat(simd, 0.0), i64x4::splat(simd, 0));
    let mut halfway = [(zero, zero); BATCH];
    for (number, batch) in floats.chunks(BATCH).enumerate() {
        for (offset, (halfway, some)) in halfway.iter_mut().zip(batch).enumerate() {
            fetch(number * BATCH + offset);
            binary += f32::widened(simd, some);
            let some = f32x8::simd_from(simd, *some);
            let (scaled, mut power) = (some * 8192.0, zero + 1);
            for (size, finer) in FINER {
                power = some.abs().simd_lt(size).select(zero + finer, power);
            }
            // The float times 2^44, less a multiple of 2^31.
            *halfway = (((scaled - scaled.round_ties_even()) * (1_u32 << 31) as f32).to_int(), power);
        }
        let mut over_batch = zero;
        for (&(last_bits, power), &some) in halfway.iter().zip(batch) {
            over_batch += over_units(some.simd_into(simd), last_bits, power);
        }
        let (first, second) = over_batch.widen();
        over += first + second;
    }
    let whole = binary.trunc();
    let scaled = (binary - whole) * TO_HIGH;
    let high = i128::from(whole.reduce_sum() as i64) * TO_HIGH as i128
        + i128::from(scaled.trunc().reduce_sum() as i64);
    // The sum is a whole number of units, and the roundings here cost less than another tenth.
    let low = (scaled - scaled.trunc()).reduce_sum() * HIGH_UNIT as f64
        - over.reduce_sum() as f64 / f64::from(1 << KEPT_BITS);
    Some(high * i128::from(HIGH_UNIT) + i128::from(low.round() as i64))
}

#[inline(always)]
fn over_units<S: Simd>(floats: f32x8<S>, last_bits: i32x8<S>, power: i32x8<S>) -> i32x8<S> {
    let simd = floats.simd;
    let place = f32x8::splat(simd, 1e5 / (1 << (32 - KEPT_BITS)) as f32) / power.to_float::<f32x8<S>>();
    let over_decimal = (last_bits * (power * to_fraction(13))).to_float::<f32x8<S>>() * place;
    let half_gap = f32x8::from_bits(floats.to_bits() & f32::INFINITY.to_bits()) * HALF_GAP;
    let is_short = over_decimal.abs().simd_lt(half_gap) & floats.abs().simd_lt(COARSE);
    // Taking 1 off for a negative float sends its tie away from zero too.
    let over_rounded = last_bits * to_fraction(18) + (floats.bitcast::<i32x8<S>>() >> 31);
    is_short.select(over_decimal.to_int(), over_rounded >> (32 - KEPT_BITS))
}

/// Times a float's last bits: what it has over the nearest decimal of so many places, in 2^-32 of the last.
const fn to_fraction(places: u32) -> i32 {
    5_i32.wrapping_pow(places) << (places - 12)
}
