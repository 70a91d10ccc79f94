//! Reads several tiles as eight long streams, one to a lane. Memory serves eight streams that lie far
//! apart faster than it serves one.

use fearless_simd::Simd;

use super::lanes::{LANES, STRETCH, Stretches, TILE, prefetch};
use super::sums::{Sums, estimated_sums, sums_in_32_bits};

/// In tiles.
const LONGEST_BAND: usize = if cfg!(test) { 3 } else { 31 };

/// The first few of `tiles`. An odd number keeps the lanes from crowding the same sets of the cache.
pub(super) fn first_band(tiles: &[[i32; TILE]]) -> Option<&[[i32; TILE]]> {
    Some(&tiles[..tiles.len().min(LONGEST_BAND).checked_sub(1)? / 2 * 2 + 1])
}

/// Gives `sums` those of each stretch in order, unless 32 bits do not do.
#[inline(always)]
pub(super) fn small_band<S: Simd>(simd: S, band: &[[i32; TILE]], sums: &mut Vec<Sums<i64>>) -> bool {
    sums.resize(LANES * band.len(), Sums::empty(0, 0));
    for place in 0..band.len() {
        let stretches = stretches_at(band, place);
        let Some(found) = sums_in_32_bits(simd, &stretches, |group| fetch_ahead(simd, &stretches, group))
        else {
            return false;
        };
        (0..LANES).for_each(|lane| sums[lane * band.len() + place] = found[lane]);
    }
    true
}

/// Gives `sums` the estimate of each stretch in order.
#[inline(always)]
pub(super) fn estimated_band<S: Simd>(simd: S, band: &[[i32; TILE]], sums: &mut Vec<Sums<i64>>) {
    sums.resize(LANES * band.len(), Sums::empty(0, 0));
    for place in 0..band.len() {
        let stretches = stretches_at(band, place);
        let found = estimated_sums(simd, &stretches, |group| fetch_ahead(simd, &stretches, group));
        (0..LANES).for_each(|lane| sums[lane * band.len() + place] = found[lane]);
    }
}

#[inline(always)]
fn stretches_at(band: &[[i32; TILE]], place: usize) -> Stretches<'_> {
    let stretches = band.as_flattened().as_chunks().0;
    std::array::from_fn(|lane| &stretches[lane * band.len() + place])
}

/// Over all groups, fetches the stretch that follows each lane's.
#[inline(always)]
fn fetch_ahead<S: Simd>(simd: S, stretches: &Stretches, group: usize) {
    for stretch in &stretches[2 * (group % 4)..][..2] {
        prefetch(simd, stretch.as_ptr().wrapping_add(STRETCH + 4 * group));
    }
}
