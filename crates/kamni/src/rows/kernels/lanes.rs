//! Gives each lane of a vector its own stretch of a row, so that a loop in which each step needs the one
//! before still advances eight places at once.

use fearless_simd::{i32x4, i32x8, prelude::*};

pub(super) const LANES: usize = 8;
/// Short enough for sums of ordinary numbers to fit 32 bits.
pub(super) const STRETCH: usize = 256;
pub(crate) const TILE: usize = LANES * STRETCH;

pub(super) type Stretches<'a> = [&'a [i32; STRETCH]; LANES];

/// Vector `k` holds the value at `4 * group + k` of each stretch.
#[inline(always)]
pub(super) fn columns<S: Simd>(simd: S, stretches: &Stretches, group: usize) -> [i32x8<S>; 4] {
    let mut rows = [i32x4::splat(simd, 0); LANES];
    for (row, stretch) in rows.iter_mut().zip(stretches) {
        *row = i32x4::from_slice(simd, &stretch[4 * group..][..4]);
    }
    transposed(simd, rows)
}

#[inline(always)]
pub(super) fn transposed<S: Simd>(simd: S, [a, b, c, d, e, f, g, h]: [i32x4<S>; LANES]) -> [i32x8<S>; 4] {
    let (a, b, c, d) = (a.combine(e), b.combine(f), c.combine(g), d.combine(h));
    let ((ac_low, ac_high), (bd_low, bd_high)) = (zip_halves(simd, a, c), zip_halves(simd, b, d));
    let ((first, second), (third, fourth)) =
        (zip_halves(simd, ac_low, bd_low), zip_halves(simd, ac_high, bd_high));
    [first, second, third, fourth]
}

/// Interleaves within each 128-bit half.
#[inline(always)]
fn zip_halves<S: Simd>(simd: S, a: i32x8<S>, b: i32x8<S>) -> (i32x8<S>, i32x8<S>) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = simd.level().as_avx2() {
        let (low, high) = x86::zip_halves(avx2, a.into(), b.into());
        return (low.simd_into(simd), high.simd_into(simd));
    }
    let ((a_low, a_high), (b_low, b_high)) = (simd.split_i32x8(a), simd.split_i32x8(b));
    (
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high)),
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high)),
    )
}

/// Asks for memory early, as lanes read it in an order that the CPU does not foresee. Any address will do.
#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86", target_arch = "x86_64")), expect(unused_variables))]
pub(super) fn prefetch<S: Simd, T>(simd: S, address: *const T) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = simd.level().as_avx2() {
        x86::prefetch(avx2, address.cast());
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86 {
    #[cfg(target_arch = "x86")]
    use std::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::*;

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn zip_halves(avx2: Avx2, a: __m256i, b: __m256i) -> (__m256i, __m256i) {
            (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b))
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        #[allow(unsafe_code, unused_unsafe)]
        pub fn prefetch(avx2: Avx2, address: *const i8) {
            // SAFETY: a prefetch is a hint that never faults. Older compilers still call it unsafe.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(address) }
        }
    );
}

/// Copies `i64s` to `i32s`. Returns a number whose highest bit is that of the greatest magnitude, so
/// the copy is true if it is at most `i32::MAX`.
#[inline(always)]
pub(super) fn truncate_to_i32(i64s: &[i64], i32s: &mut [i32]) -> i64 {
    let mut bits = 0;
    for (i32s, &i64s) in i32s.iter_mut().zip(i64s) {
        *i32s = i64s as i32;
        bits |= i64s ^ (i64s >> 63);
    }
    bits
}
