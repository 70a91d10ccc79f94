//! Finds the sums of a slice's summary, and the few stretches in which their ends lie.

use fearless_simd::{Level, Simd, dispatch};
use num_traits::PrimInt;

use super::bands::{estimated_band, first_band, small_band};
use super::contenders::contenders;
use super::lanes::{LANES, STRETCH, TILE, truncate_to_i32};
use super::sums::{ESTIMATE_ERROR, Sums, prefetch_share, stretches, sums_in_32_bits, sums_in_64_bits};

/// [`Leaders::LONGEST`] values below this have sums of 64 bits.
const LARGE: i64 = 1 << 42;

/// A sum that ends in the stretch numbered `stretch`, before which the slice's total is `base`.
#[derive(Clone, Copy)]
pub(super) struct Leader<W> {
    pub sum: W,
    pub stretch: usize,
    pub base: W,
}

/// `W` is the width of the sums.
pub(crate) struct Leaders<W = i64> {
    pub(super) total: W,
    /// The earliest of the greatest prefixes.
    pub(super) high: Leader<W>,
    /// The latest of the least prefixes, which the best suffix follows.
    pub(super) low: Leader<W>,
    /// The earliest of the best runs, and what `low` was before its stretch.
    pub(super) best: (Leader<W>, Leader<W>),
    stretches: usize,
}

impl Leaders {
    pub const LONGEST: usize = 1 << 20;

    fn new(length: usize) -> Self {
        assert!(length <= Self::LONGEST);
        Self::default()
    }

    pub fn of_i32(level: Level, values: &[i32]) -> Self {
        let mut leaders = Self::new(values.len());
        let (tiles, rest) = values.as_chunks();
        dispatch!(level, simd => leaders.push_tiles(simd, tiles));
        leaders.push_plainly(rest);
        leaders
    }

    /// Gives `None` where sums might pass 64 bits.
    pub fn of_i64(level: Level, values: &[i64]) -> Option<Self> {
        let mut leaders = Self::new(values.len());
        dispatch!(level, simd => leaders.push_narrowed(simd, values))?;
        Some(leaders)
    }

    #[inline(always)]
    fn push_tiles<S: Simd>(&mut self, simd: S, mut tiles: &[[i32; TILE]]) {
        let mut found = Vec::new();
        while let Some(band) = first_band(tiles)
            && small_band(simd, band, &mut found)
        {
            found.iter().for_each(|&sums| self.push(sums));
            tiles = &tiles[band.len()..];
        }
        // Exact sums of large values take twice as long, so only the tiles that may hold a leader get them.
        let mut estimates = Vec::with_capacity(tiles.len());
        while let Some(band) = first_band(&tiles[estimates.len()..]) {
            estimated_band(simd, band, &mut found);
            estimates.extend(found.chunks(LANES).filter_map(|tile| tile.iter().copied().reduce(Sums::then)));
        }
        let contenders = contenders(&estimates, ESTIMATE_ERROR);
        for ((tile, estimate), is_contender) in tiles.iter().zip(&estimates).zip(contenders) {
            if is_contender {
                sums_in_64_bits(simd, tile).into_iter().for_each(|sums| self.push(sums));
            } else {
                self.pass_tile(estimate.total);
            }
        }
    }

    #[inline(always)]
    fn push_narrowed<S: Simd>(&mut self, simd: S, values: &[i64]) -> Option<()> {
        let mut tile = [0; TILE];
        for i64s in values.chunks(TILE) {
            let bits = truncate_to_i32(i64s, &mut tile);
            let fetch = |group| prefetch_share(simd, i64s.as_ptr_range().end, group);
            if bits >= LARGE {
                return None;
            } else if bits > i32::MAX.into() || i64s.len() < TILE {
                self.push_plainly(i64s);
            } else if let Some(found) = sums_in_32_bits(simd, &stretches(&tile), fetch) {
                found.into_iter().for_each(|sums| self.push(sums));
            } else {
                sums_in_64_bits(simd, &tile).into_iter().for_each(|sums| self.push(sums));
            }
        }
        Some(())
    }
}

impl<W: PrimInt> Default for Leaders<W> {
    fn default() -> Self {
        let low = Leader { sum: W::zero(), stretch: 0, base: W::zero() };
        let least = Leader { sum: W::min_value(), ..low };
        Self { total: W::zero(), high: least, low, best: (least, low), stretches: 0 }
    }
}

impl<W: PrimInt> Leaders<W> {
    pub(super) fn push_plainly<T: Copy + Into<W>>(&mut self, values: &[T]) {
        values.chunks(STRETCH).for_each(|stretch| self.push(Sums::of(stretch)));
    }

    /// Takes a tile that holds no leader.
    pub(super) fn pass_tile(&mut self, total: W) {
        self.total = self.total + total;
        self.stretches += LANES;
    }

    #[inline(always)]
    pub(super) fn push(&mut self, sums: Sums<W>) {
        let (high, low) = (self.total + sums.high, self.total + sums.low);
        let best = sums.best.max(high - self.low.sum);
        let here = |sum| Leader { sum, stretch: self.stretches, base: self.total };
        if best > self.best.0.sum {
            self.best = (here(best), self.low);
        }
        if high > self.high.sum {
            self.high = here(high);
        }
        if low <= self.low.sum {
            self.low = here(low);
        }
        self.total = self.total + sums.total;
        self.stretches += 1;
    }
}
