//! A tile's exact sums, each time with the count of the floats that lost most of their digits.

use std::hint::black_box;

use fearless_simd::{Simd, dispatch};

use super::FloatTerms;
use super::tile::{Columns, Tile, befores, stretches};
use crate::input::{Extent, Limbs};
use crate::rows::kernels::lanes::{LANES, STRETCH, TILE, prefetch};
use crate::rows::kernels::sums::Sums;

/// The level before each stretch, which only changes use, and then the stretches' floats side by side.
type Transposed = [[f64; LANES]; 1 + STRETCH];

impl FloatTerms {
    /// Asks for a tile's worth of memory at `ahead` meanwhile.
    pub(super) fn exact_total<T: Columns>(&self, tile: &Tile<T>, ahead: *const T) -> (i128, u64) {
        let (mut total, mut rounded) = (0, 0);
        if !self.changes || self.converter.may_round(tile.extent) {
            let floats = tile.floats[self.lead()..].as_chunks().0;
            (total, rounded) =
                dispatch!(self.level, simd => self.total_in_lanes(simd, floats, tile.extent, ahead));
        }
        match self.changes {
            true => (self.terms(&[tile.floats[0], tile.floats[TILE]])[0], rounded),
            false => (total * i128::from(self.sign()), rounded),
        }
    }

    #[inline(always)]
    fn total_in_lanes<S: Simd, T: Columns>(
        &self,
        simd: S,
        floats: &[[T; 8]],
        extent: Extent,
        ahead: *const T,
    ) -> (i128, u64) {
        self.converter.total(
            simd,
            floats,
            extent,
            #[inline(always)]
            |eight| prefetch(simd, ahead.wrapping_add(8 * eight)),
        )
    }

    pub(super) fn exact_sums<T: Columns>(&self, tile: &Tile<T>) -> ([Sums<i128>; LANES], u64) {
        let mut columns = [[0.0; LANES]; 1 + STRETCH];
        dispatch!(self.level, simd => self.transpose(simd, tile.floats, &mut columns));
        let (sums, rounded) = self.sums_in_limbs(&columns, tile.extent);
        let plainly =
            |lane: usize| Sums::of(&self.terms(&tile.floats[lane * STRETCH..][..self.lead() + STRETCH]));
        (sums.unwrap_or_else(|| std::array::from_fn(plainly)), rounded)
    }

    /// Also turns the signs for the least sum.
    #[inline(always)]
    fn transpose<S: Simd, T: Columns>(&self, simd: S, floats: &[T], columns: &mut Transposed) {
        let sign = f64::from(self.sign());
        if self.changes {
            columns[0] = *(befores(simd, floats) * sign);
        }
        for (group, four) in columns[1..].as_chunks_mut::<4>().0.iter_mut().enumerate() {
            for (column, floats) in four.iter_mut().zip(T::columns(simd, stretches(floats), group)) {
                *column = *(floats * sign);
            }
        }
    }

    /// Gives no sums where they pass what a high limb holds. Low limbs have room if high ones do.
    fn sums_in_limbs(&self, columns: &Transposed, extent: Extent) -> (Option<[Sums<i128>; LANES]>, u64) {
        let (sums, rounded) = dispatch!(self.level, simd => self.sums_in_lanes(simd, columns, extent));
        (sums, rounded - self.converter.units(self.level, &columns[0]).1)
    }

    #[inline(always)]
    fn sums_in_lanes<S: Simd>(
        &self,
        simd: S,
        columns: &Transposed,
        extent: Extent,
    ) -> (Option<[Sums<i128>; LANES]>, u64) {
        let mut all = [Limbs::zero(simd); 1 + STRETCH];
        let mut count = 0;
        let rounded = self.converter.each(
            simd,
            columns,
            extent,
            #[inline(always)]
            |limbs| {
                all[count] = limbs;
                count += 1;
            },
        );
        let mut sums = Sums::empty(Limbs::zero(simd), Limbs::least(simd));
        for &limbs in &all[1..] {
            let total = if self.changes { limbs - all[0] } else { sums.total + limbs };
            sums.reach(
                total,
                #[inline(always)]
                |a, b| a.min(b),
                #[inline(always)]
                |a, b| a.max(b),
            );
        }
        let Sums { total, high, low, best } = black_box(sums);
        if !(total.have_room() && high.have_room() && low.have_room()) {
            return (None, rounded);
        }
        let units = Sums { total: total.units(), high: high.units(), low: low.units(), best: best.units() };
        (Some(std::array::from_fn(|lane| units.map(|part| part[lane]))), rounded)
    }
}
