//! The sums of eight stretches, one to a lane, without their places.
//!
//! Finished vectors pass through `black_box`: seeing single lanes read, the compiler would regroup the
//! loop's vectors and make it four times slower.

use std::hint::black_box;

use fearless_simd::{i32x8, i64x8, prelude::*};
use num_traits::{Num, PrimInt};

use super::lanes::{LANES, STRETCH, Stretches, TILE, columns, prefetch};

/// A prefix that wraps at 32 bits, coming from within this bound, lands outside it. So lanes whose prefixes
/// all seem to stay within it are exact, and the values need no check of their own.
const SMALL_PREFIX: i32 = 1 << 30;
/// Without this many low bits, any stretch has sums of 32 bits.
const DROPPED_BITS: u32 = STRETCH.ilog2();
/// No estimate is this far from the truth.
pub(super) const ESTIMATE_ERROR: i64 = (STRETCH as i64) << DROPPED_BITS;

/// A stretch's sums, in one lane or many.
#[derive(Clone, Copy)]
pub(super) struct Sums<T> {
    pub total: T,
    /// The greatest prefix but the empty one.
    pub high: T,
    /// The least prefix but the whole.
    pub low: T,
    pub best: T,
}

impl<T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>> Sums<T> {
    #[inline(always)]
    pub fn empty(zero: T, least: T) -> Self {
        Self { total: zero, high: least, low: zero, best: least }
    }

    #[inline(always)]
    pub fn push(&mut self, value: T, min: impl Fn(T, T) -> T, max: impl Fn(T, T) -> T) {
        self.reach(self.total + value, min, max);
    }

    /// Takes the value that leads to `total`.
    #[inline(always)]
    pub fn reach(&mut self, total: T, min: impl Fn(T, T) -> T, max: impl Fn(T, T) -> T) {
        self.low = min(self.low, self.total);
        self.total = total;
        self.high = max(self.high, self.total);
        self.best = max(self.best, self.total - self.low);
    }
}

impl<T> Sums<T> {
    #[inline(always)]
    pub fn map<U>(&self, part: impl Fn(&T) -> U) -> Sums<U> {
        Sums {
            total: part(&self.total),
            high: part(&self.high),
            low: part(&self.low),
            best: part(&self.best),
        }
    }
}

impl<W: PrimInt> Sums<W> {
    pub fn of<T: Copy + Into<W>>(values: &[T]) -> Self {
        let mut sums = Self::empty(W::zero(), W::min_value());
        values.iter().for_each(|&value| sums.push(value.into(), W::min, W::max));
        sums
    }
}

impl<T: Copy + Num + PartialOrd> Sums<T> {
    #[inline(always)]
    pub fn then(self, next: Self) -> Self {
        let high = self.total + next.high;
        Self {
            total: self.total + next.total,
            high: greater(self.high, high),
            low: lesser(self.low, self.total + next.low),
            best: greater(greater(self.best, next.best), high - self.low),
        }
    }
}

#[inline(always)]
pub(super) fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

#[inline(always)]
pub(super) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// Gives `None` where 32 bits do not do. Calls `fetch` with each group, to ask for what comes next.
#[inline(always)]
pub(super) fn sums_in_32_bits<S: Simd>(
    simd: S,
    stretches: &Stretches,
    fetch: impl Fn(usize),
) -> Option<[Sums<i64>; LANES]> {
    let mut sums = Sums::empty(i32x8::splat(simd, 0), i32x8::splat(simd, i32::MIN));
    for group in 0..STRETCH / 4 {
        fetch(group);
        for column in columns(simd, stretches, group) {
            sums.push(column, SimdBase::min, SimdBase::max);
        }
    }
    let sums = black_box(sums);
    let is_exact = sums.high.simd_lt(SMALL_PREFIX) & sums.low.min(sums.total).simd_gt(-SMALL_PREFIX);
    is_exact.all_true().then(|| std::array::from_fn(|lane| sums.map(|sums| sums[lane].into())))
}

#[inline(always)]
pub(super) fn sums_in_64_bits<S: Simd>(simd: S, tile: &[i32; TILE]) -> [Sums<i64>; LANES] {
    let mut sums = Sums::empty(i64x8::splat(simd, 0), i64x8::splat(simd, i64::MIN));
    for group in 0..STRETCH / 4 {
        for column in columns(simd, &stretches(tile), group) {
            let (low, high) = column.widen();
            sums.push(low.combine(high), SimdBase::min, SimdBase::max);
        }
    }
    let sums = black_box(sums);
    std::array::from_fn(|lane| sums.map(|sums| sums[lane]))
}

/// Each stretch's exact total, and its other sums within [`ESTIMATE_ERROR`].
#[inline(always)]
pub(super) fn estimated_sums<S: Simd>(
    simd: S,
    stretches: &Stretches,
    fetch: impl Fn(usize),
) -> [Sums<i64>; LANES] {
    let mut wrapped = i32x8::splat(simd, 0);
    let mut sums = Sums::empty(wrapped, i32x8::splat(simd, i32::MIN));
    for group in 0..STRETCH / 4 {
        fetch(group);
        for column in columns(simd, stretches, group) {
            wrapped += column;
            sums.push(column >> DROPPED_BITS, SimdBase::min, SimdBase::max);
        }
    }
    let (sums, dropped) = black_box((sums, wrapped - (sums.total << DROPPED_BITS)));
    std::array::from_fn(|lane| {
        let sums = sums.map(|sums| i64::from(sums[lane]) << DROPPED_BITS);
        Sums { total: sums.total + i64::from(dropped[lane]), ..sums }
    })
}

#[inline(always)]
pub(super) fn stretches(tile: &[i32; TILE]) -> Stretches<'_> {
    std::array::from_fn(|lane| &tile.as_chunks().0[lane])
}

/// Over all groups, fetches the whole of the `next` tile.
#[inline(always)]
pub(super) fn prefetch_share<S: Simd, T>(simd: S, next: *const T, group: usize) {
    const CACHE_LINE: usize = 64;
    for offset in (0..4 * LANES).step_by(CACHE_LINE / size_of::<T>()) {
        prefetch(simd, next.wrapping_add(4 * LANES * group + offset));
    }
}
