//! Finds the sums of a slice's summary, and the few stretches in which their ends lie.

use std::hint::black_box;

use fearless_simd::{Level, dispatch, i32x8, i64x4, prelude::*};

use super::lanes::{LANES, STRETCH, Stretches, TILE, columns, narrow, prefetch};

/// A prefix that wraps at 32 bits, coming from within this bound, lands outside it. So lanes whose prefixes
/// all seem to stay within it are exact, and the values need no check of their own.
const SMALL_PREFIX: i32 = 1 << 30;
/// [`Leaders::LONGEST`] values below this have sums of 64 bits.
const LARGE: i64 = 1 << 42;

/// A stretch's sums, in one lane or many.
#[derive(Clone, Copy)]
struct Sums<T> {
    total: T,
    /// The greatest prefix but the empty one.
    high: T,
    /// The least prefix but the whole.
    low: T,
    best: T,
}

impl<T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>> Sums<T> {
    #[inline(always)]
    fn empty(zero: T, least: T) -> Self {
        Self { total: zero, high: least, low: zero, best: least }
    }

    #[inline(always)]
    fn push(&mut self, value: T, min: impl Fn(T, T) -> T, max: impl Fn(T, T) -> T) {
        self.low = min(self.low, self.total);
        self.total = self.total + value;
        self.high = max(self.high, self.total);
        self.best = max(self.best, self.total - self.low);
    }

    #[inline(always)]
    fn map(&self, part: impl Fn(&T) -> i64) -> Sums<i64> {
        Sums {
            total: part(&self.total),
            high: part(&self.high),
            low: part(&self.low),
            best: part(&self.best),
        }
    }
}

/// A sum that ends in the stretch numbered `stretch`, before which the slice's total is `base`.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    pub sum: i64,
    pub stretch: usize,
    pub base: i64,
}

pub(in crate::rows) struct Leaders {
    pub(super) total: i64,
    /// The earliest of the greatest prefixes.
    pub(super) high: Leader,
    /// The latest of the least prefixes, which the best suffix follows.
    pub(super) low: Leader,
    /// The earliest of the best runs, and what `low` was before its stretch.
    pub(super) best: (Leader, Leader),
    stretches: usize,
}

impl Leaders {
    pub const LONGEST: usize = 1 << 20;

    fn new(length: usize) -> Self {
        assert!(length <= Self::LONGEST);
        let low = Leader { sum: 0, stretch: 0, base: 0 };
        let least = Leader { sum: i64::MIN, ..low };
        Self { total: 0, high: least, low, best: (least, low), stretches: 0 }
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
    fn push_tiles<S: Simd>(&mut self, simd: S, tiles: &[[i32; TILE]]) {
        let mut is_small = true;
        for tile in tiles {
            is_small = self.push_tile(simd, tile, is_small, tile.as_ptr().wrapping_add(TILE));
        }
    }

    #[inline(always)]
    fn push_narrowed<S: Simd>(&mut self, simd: S, values: &[i64]) -> Option<()> {
        let (mut tile, mut is_small) = ([0; TILE], true);
        for wide in values.chunks(TILE) {
            match narrow(wide, &mut tile) {
                LARGE.. => return None,
                bits if bits > i32::MAX.into() || wide.len() < TILE => self.push_plainly(wide),
                _ => is_small = self.push_tile(simd, &tile, is_small, wide.as_ptr().wrapping_add(TILE)),
            }
        }
        Some(())
    }

    /// Tries 32-bit lanes if the tile `seems_small`, and tells whether the next one does.
    #[inline(always)]
    fn push_tile<S: Simd, T>(
        &mut self,
        simd: S,
        tile: &[i32; TILE],
        seems_small: bool,
        next: *const T,
    ) -> bool {
        let stretches: Stretches = std::array::from_fn(|lane| &tile.as_chunks().0[lane]);
        if seems_small {
            let mut sums = Sums::empty(i32x8::splat(simd, 0), i32x8::splat(simd, i32::MIN));
            for group in 0..STRETCH / 4 {
                prefetch_share(simd, next, group);
                for column in columns(simd, &stretches, group) {
                    sums.push(column, SimdBase::min, SimdBase::max);
                }
            }
            // Unhidden, the reading of single lanes makes the compiler regroup the loop's vectors, badly.
            let sums = black_box(sums);
            if (sums.high.simd_lt(SMALL_PREFIX) & sums.low.min(sums.total).simd_gt(-SMALL_PREFIX)).all_true()
            {
                (0..LANES).for_each(|lane| self.push(sums.map(|sums| sums[lane].into())));
                return true;
            }
        }
        let mut halves = [Sums::empty(i64x4::splat(simd, 0), i64x4::splat(simd, i64::MIN)); 2];
        for group in 0..STRETCH / 4 {
            prefetch_share(simd, next, group);
            for column in columns(simd, &stretches, group) {
                let (low, high) = column.widen();
                halves[0].push(low, SimdBase::min, SimdBase::max);
                halves[1].push(high, SimdBase::min, SimdBase::max);
            }
        }
        let halves = black_box(halves);
        (0..LANES).for_each(|lane| self.push(halves[lane / 4].map(|sums| sums[lane % 4])));
        halves.iter().all(|sums| (sums.high - sums.low).simd_lt(i64::from(SMALL_PREFIX)).all_true())
    }

    fn push_plainly<T: Copy + Into<i64>>(&mut self, values: &[T]) {
        for stretch in values.chunks(STRETCH) {
            let mut sums = Sums::empty(0, i64::MIN);
            stretch.iter().for_each(|&value| sums.push(value.into(), i64::min, i64::max));
            self.push(sums);
        }
    }

    #[inline(always)]
    fn push(&mut self, sums: Sums<i64>) {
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
        self.total += sums.total;
        self.stretches += 1;
    }
}

/// Over all groups, fetches the whole of the `next` tile.
#[inline(always)]
fn prefetch_share<S: Simd, T>(simd: S, next: *const T, group: usize) {
    const CACHE_LINE: usize = 64;
    for offset in (0..4 * LANES).step_by(CACHE_LINE / size_of::<T>()) {
        prefetch(simd, next.wrapping_add(4 * LANES * group + offset));
    }
}
