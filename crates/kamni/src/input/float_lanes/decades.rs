//! The power of ten, up to the most places, that gives a float 15 digits before the point.

use fearless_simd::{f64x8, prelude::*};

use super::width::Extent;
use crate::base::number::{MOST_PLACES, POWERS};
use crate::input::float::UNDERFLOW_BOUND;

/// The end of the last decade.
pub(super) const LARGEST: f64 = 1e12;
/// Where each decade begins. The first takes in the smaller ones: there, a float is less than half a unit
/// from any decimal that prints it, so both give the same units.
const STARTS: [f64; 15] =
    [UNDERFLOW_BOUND, 1e-2, 1e-1, 1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11];
/// So many hold most tiles of ordinary data.
const NEIGHBOURS: usize = 5;

/// For any size below [`LARGEST`]. One within three roundings of a power of ten may get the power of either
/// decade beside it.
#[inline(always)]
pub(super) fn short_power<S: Simd>(simd: S, sizes: f64x8<S>) -> f64x8<S> {
    let mut coarse = f64x8::splat(simd, 1e3);
    for (bound, power) in [(1e8, 1e7), (1e4, 1e11), (1.0, 1e15)] {
        coarse = sizes.simd_lt(bound).select(f64x8::splat(simd, power), coarse);
    }
    let (scaled, mut fine) = (sizes * coarse, f64x8::splat(simd, 1.0));
    for (bound, power) in [(1e14, 1e1), (1e13, 1e2), (1e12, 1e3)] {
        fine = scaled.simd_lt(bound).select(f64x8::splat(simd, power), fine);
    }
    coarse * fine
}

/// A quicker way for floats of like sizes: the start and the power of each decade, from the greatest down.
pub(super) struct Decades([(f64, f64); NEIGHBOURS]);

impl Decades {
    /// Gives `None` where the floats are spread over more.
    #[inline(always)]
    pub fn new(extent: Extent) -> Option<Self> {
        let lowest = STARTS[NEIGHBOURS..].iter().filter(|&&start| start <= extent.greatest).count();
        let decade = |number: usize| (STARTS[number], POWERS[MOST_PLACES as usize - 1 - number] as f64);
        (extent.least >= STARTS[lowest])
            .then(|| Self(std::array::from_fn(|down| decade(lowest + NEIGHBOURS - 1 - down))))
    }

    #[inline(always)]
    pub fn power<S: Simd>(&self, simd: S, sizes: f64x8<S>) -> f64x8<S> {
        let mut power = f64x8::splat(simd, self.0[0].1);
        for lower in 1..NEIGHBOURS {
            power = sizes.simd_lt(self.0[lower - 1].0).select(f64x8::splat(simd, self.0[lower].1), power);
        }
        power
    }
}
