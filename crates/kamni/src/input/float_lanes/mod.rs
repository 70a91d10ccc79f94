//! What `float` does to one float, done to eight at once. A number is two [`Limbs`], both floats that hold
//! whole numbers, so that adding and comparing them loses nothing.

mod decades;
mod limbs;
mod present;
mod shifted;
mod singles;
#[cfg(test)]
mod tests;
mod unshifted;
mod width;

use fearless_simd::{Level, Simd, dispatch};

use self::decades::LARGEST;
pub(crate) use self::limbs::Limbs;
use self::limbs::{FINEST, Total};
pub(crate) use self::present::Present;
use self::shifted::Shift;
pub(crate) use self::width::{Extent, Float};
use super::float::UNDERFLOW_BOUND;

/// Turns floats into units of the most places, each times ten to the power of a shift.
pub(crate) struct Converter {
    shift: Option<Shift>,
}

impl Converter {
    pub fn new(shift: i32) -> Self {
        Self { shift: (shift != 0).then(|| Shift::new(shift)) }
    }

    /// Floats must be smaller than this.
    pub fn bound(&self) -> f64 {
        self.unshift(LARGEST)
    }

    /// A power of two. Times this, no sum of floats within the bound overflows.
    pub fn damper(&self) -> f64 {
        self.shift.as_ref().map_or(1.0, |shift| shift.binary)
    }

    /// A float is no further than this from what it counts as, beyond one rounding's share of its size.
    pub fn grain(&self) -> f64 {
        self.unshift(1.0 / FINEST) + f64::from_bits(1)
    }

    /// Whether any of these floats may lose most of its digits.
    pub fn may_round(&self, extent: Extent) -> bool {
        extent.least <= self.grain() * (2.0 * UNDERFLOW_BOUND * FINEST)
    }

    /// The exact sum of up to 2048 floats, and how many of them lost most of their digits. Calls `fetch` with
    /// the number of each eight, to ask for what comes next.
    #[inline(always)]
    pub fn total<S: Simd, T: Float>(
        &self,
        simd: S,
        floats: &[[T; 8]],
        extent: Extent,
        fetch: impl Fn(usize),
    ) -> (i128, u64) {
        if let (None, Some(singles)) = (&self.shift, T::as_singles(floats))
            && let Some(total) = singles::total(simd, singles, extent, &fetch)
        {
            return (total, 0);
        }
        let (mut total, is_large) = (Total::new(simd), extent.greatest >= self.unshift(Total::<S>::ROOMY));
        let rounded = self.each(
            simd,
            floats,
            extent,
            #[inline(always)]
            |limbs| {
                fetch(total.count);
                total.add(limbs, is_large);
            },
        );
        (total.units(), rounded)
    }

    /// The floats' units, and how many lost most of their digits.
    pub fn units<T: Float>(&self, level: Level, floats: &[T]) -> (Vec<i128>, u64) {
        let mut widened = Vec::from_iter(floats.iter().map(|&float| float.into()));
        widened.resize(floats.len().next_multiple_of(8), 0.0);
        let (mut units, rounded) = self.units_of_eights(level, widened.as_chunks().0);
        units.truncate(floats.len());
        (units, rounded)
    }

    fn units_of_eights(&self, level: Level, floats: &[[f64; 8]]) -> (Vec<i128>, u64) {
        let mut units = Vec::with_capacity(8 * floats.len());
        let rounded = dispatch!(level, simd => {
            let extent = Extent::of(simd, floats.as_flattened());
            self.each(simd, floats, extent, #[inline(always)] |limbs| units.extend(limbs.units()))
        });
        (units, rounded)
    }

    /// Hands `take` the limbs of each eight floats, and counts those that lost most of their digits.
    #[inline(always)]
    pub fn each<S: Simd, T: Float>(
        &self,
        simd: S,
        floats: &[[T; 8]],
        extent: Extent,
        take: impl FnMut(Limbs<S>),
    ) -> u64 {
        match &self.shift {
            None => unshifted::each(simd, floats, extent, take),
            Some(shift) => shift.each(simd, floats, take),
        }
    }

    /// About the float that counts as `size`.
    fn unshift(&self, size: f64) -> f64 {
        self.shift.as_ref().map_or(size, |shift| shift.unshift(size))
    }
}
