//! Floats in their own unit: a short decimal where there is one, and otherwise the binary value.

use fearless_simd::{f64x8, prelude::*};

use super::decades::{Decades, short_power};
use super::limbs::{BATCH, HIGH_UNIT, Limbs, TO_HIGH, count, rounded_product};
use super::width::{Extent, Float};
use crate::input::float::UNDERFLOW_BOUND;

#[inline(always)]
pub(super) fn each<S: Simd, T: Float>(
    simd: S,
    floats: &[[T; 8]],
    extent: Extent,
    mut take: impl FnMut(Limbs<S>),
) -> u64 {
    let (zero, decades) = (f64x8::splat(simd, 0.0), Decades::new(extent));
    let mut rounded = zero;
    let mut halfway = [zero; BATCH];
    for batch in floats.chunks(BATCH) {
        let halfway = &mut halfway[..batch.len()];
        if let Some(decades) = &decades {
            for (halfway, some) in halfway.iter_mut().zip(batch) {
                let some = T::widened(simd, some);
                *halfway = excess(some, decades.power(simd, some.abs()));
            }
        } else {
            for (halfway, some) in halfway.iter_mut().zip(batch) {
                let some = T::widened(simd, some);
                *halfway = excess(some, short_power(simd, some.abs()));
            }
        }
        if extent.least < UNDERFLOW_BOUND {
            for (&excess, some) in halfway.iter().zip(batch) {
                let some = T::widened(simd, some);
                rounded += count(simd, !(some - excess).simd_eq(some) & some.abs().simd_lt(UNDERFLOW_BOUND));
            }
        }
        for (&excess, some) in halfway.iter().zip(batch) {
            let some = T::widened(simd, some);
            let (is_short, scaled) = ((some - excess).simd_eq(some), some * TO_HIGH);
            let high = scaled.trunc();
            // A binary value's fraction is exact, and ties only at a half. A decimal's is nearly whole units.
            let fraction = is_short.select(excess, zero).mul_add(-TO_HIGH, scaled - high);
            take(Limbs { high, low: rounded_product(fraction, HIGH_UNIT as f64) });
        }
    }
    rounded.reduce_sum() as u64
}

/// Over the nearest decimal of 15 digits. That is never within 2^-43 of a gap from the middle between two
/// floats, so rounding the excess cannot change which float the decimal belongs to.
#[inline(always)]
fn excess<S: Simd>(floats: f64x8<S>, power: f64x8<S>) -> f64x8<S> {
    floats.mul_sub_precise(power, rounded_product(floats, power)) / power
}
