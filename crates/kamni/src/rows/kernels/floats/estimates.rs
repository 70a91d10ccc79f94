//! Sums in float arithmetic, and how wrong they may be.

use std::hint::black_box;

use fearless_simd::{dispatch, f64x8, prelude::*};

use super::FloatTerms;
use super::tile::{Columns, Tile, befores, stretches};
use crate::input::Extent;
use crate::rows::kernels::contenders::contenders;
use crate::rows::kernels::lanes::{LANES, STRETCH, TILE, prefetch};
use crate::rows::kernels::sums::Sums;

impl FloatTerms {
    /// Gives `None` where a float is missing, or comes near the bound.
    #[inline(always)]
    pub(super) fn tiles<'a, S: Simd, T: Columns>(
        &self,
        simd: S,
        floats: &'a [T],
    ) -> Option<Vec<Tile<'a, T>>> {
        let mut tiles = Vec::with_capacity(floats.len() / TILE);
        for number in 0..floats.len() / TILE {
            let floats = &floats[number * TILE..][..self.lead() + TILE];
            let extent = Extent::of(simd, floats);
            if extent.greatest >= self.bound {
                return None;
            }
            let estimate = match self.changes {
                true => self.estimate::<S, T, true>(simd, floats),
                false => self.estimate::<S, T, false>(simd, floats),
            };
            tiles.push(Tile { floats, extent, estimate });
        }
        Some(tiles)
    }

    #[inline(always)]
    fn estimate<S: Simd, T: Columns, const CHANGES: bool>(&self, simd: S, floats: &[T]) -> Sums<f64> {
        let factor = self.converter.damper() * f64::from(self.sign());
        let (stretches, base) = (stretches(floats), befores(simd, floats) * -factor);
        let mut sums = Sums::empty(f64x8::splat(simd, 0.0), f64x8::splat(simd, f64::NEG_INFINITY));
        for group in 0..STRETCH / 4 {
            for line in (0..4 * LANES).step_by(64 / size_of::<T>()) {
                prefetch(simd, floats.as_ptr().wrapping_add(TILE + 4 * LANES * group + line));
            }
            for column in T::columns(simd, stretches, group) {
                let total = column.mul_add(factor, if CHANGES { base } else { sums.total });
                sums.reach(
                    total,
                    #[inline(always)]
                    |a, b| a.min(b),
                    #[inline(always)]
                    |a, b| a.max(b),
                );
            }
        }
        let sums = black_box(sums);
        (1..LANES).fold(sums.map(|part| part[0]), |earlier, lane| earlier.then(sums.map(|part| part[lane])))
    }

    pub(super) fn contenders<T: Columns>(&self, tiles: &[Tile<T>]) -> Vec<bool> {
        let damper = self.converter.damper();
        // No tile has a prefix beyond its share of `reach`, so no rounding is of a greater number.
        let shares = if self.changes { 2 * LANES } else { TILE } as f64;
        let reach = shares * tiles.iter().map(|tile| tile.extent.greatest * damper).sum::<f64>();
        // A run is the difference of two prefixes, and a rounding costs half an epsilon. A prefix is rounded
        // once for each place in a stretch, for each lane, and twice for each tile. The rest is to spare.
        let roundings = 2 * (STRETCH + tiles.len());
        let grains = (tiles.len() * TILE) as f64 * (self.converter.grain() * damper);
        let estimates = Vec::from_iter(tiles.iter().map(|tile| tile.estimate));
        let mut found = contenders(&estimates, roundings as f64 * f64::EPSILON * reach + 2.0 * grains);
        if !self.changes {
            dispatch!(self.level, simd => self.rule_out_falling(simd, tiles, &mut found));
        }
        found
    }

    /// A tile with no positive term holds no leader if an earlier term is as great as its greatest, and a
    /// tile follows. Estimates cannot tell that where terms tie, but floats order as their units do.
    #[inline(always)]
    fn rule_out_falling<S: Simd, T: Columns>(&self, simd: S, tiles: &[Tile<T>], contenders: &mut [bool]) {
        let (sign, mut earlier) = (f64::from(self.sign()), f64::NEG_INFINITY);
        for (tile, is_contender) in tiles[..tiles.len().saturating_sub(1)].iter().zip(contenders) {
            if *is_contender && tile.estimate.best <= 0.0 {
                let mut greatest = f64x8::splat(simd, f64::NEG_INFINITY);
                for some in tile.floats.as_chunks().0 {
                    greatest = greatest.max(T::widened(simd, some) * sign);
                }
                *is_contender = greatest.reduce_max() > earlier.min(0.0);
                earlier = earlier.max(greatest.reduce_max());
            }
        }
    }
}
