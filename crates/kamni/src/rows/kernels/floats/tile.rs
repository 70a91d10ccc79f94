//! Eight stretches of floats, one to a lane.

use fearless_simd::{f32x4, f32x8, f64x2, f64x8, i32x4, prelude::*};

use crate::input::{Extent, Float};
use crate::rows::kernels::lanes::{LANES, STRETCH, TILE, transposed};
use crate::rows::kernels::sums::Sums;

pub(super) struct Tile<'a, T> {
    /// For changes, they begin with the level before the tile.
    pub floats: &'a [T],
    pub extent: Extent,
    pub estimate: Sums<f64>,
}

/// The last floats, which leaves out a level before the tile.
#[inline(always)]
pub(super) fn stretches<T>(floats: &[T]) -> &[[T; STRETCH]; LANES] {
    floats[floats.len() - TILE..].as_chunks().0.try_into().expect("a tile has a stretch for each lane")
}

/// For changes, the level before each stretch.
#[inline(always)]
pub(super) fn befores<S: Simd, T: Float>(simd: S, floats: &[T]) -> f64x8<S> {
    T::widened(simd, &std::array::from_fn(|lane| floats[lane * STRETCH]))
}

pub(crate) trait Columns: Float {
    /// Vector `k` holds the float at `4 * group + k` of each stretch.
    fn columns<S: Simd>(simd: S, stretches: &[[Self; STRETCH]; LANES], group: usize) -> [f64x8<S>; 4];
}

impl Columns for f32 {
    #[inline(always)]
    fn columns<S: Simd>(simd: S, stretches: &[[Self; STRETCH]; LANES], group: usize) -> [f64x8<S>; 4] {
        let (mut rows, mut columns) = ([i32x4::splat(simd, 0); LANES], [f64x8::splat(simd, 0.0); 4]);
        for (row, stretch) in rows.iter_mut().zip(stretches) {
            *row = f32x4::from_slice(simd, &stretch[4 * group..][..4]).bitcast();
        }
        for (column, bits) in columns.iter_mut().zip(transposed(simd, rows)) {
            *column = Self::widened(simd, &bits.bitcast::<f32x8<S>>());
        }
        columns
    }
}

impl Columns for f64 {
    #[inline(always)]
    fn columns<S: Simd>(simd: S, stretches: &[[Self; STRETCH]; LANES], group: usize) -> [f64x8<S>; 4] {
        let ([a, b], [c, d]) =
            (two_columns(simd, stretches, 2 * group), two_columns(simd, stretches, 2 * group + 1));
        [a, b, c, d]
    }
}

#[inline(always)]
fn two_columns<S: Simd>(simd: S, stretches: &[[f64; STRETCH]; LANES], pair: usize) -> [f64x8<S>; 2] {
    let mut rows = [f64x2::splat(simd, 0.0); LANES];
    for (row, stretch) in rows.iter_mut().zip(stretches) {
        *row = f64x2::simd_from(simd, stretch.as_chunks().0[pair]);
    }
    let [a, b, c, d, e, f, g, h] = rows;
    [
        a.zip_low(b).combine(c.zip_low(d)).combine(e.zip_low(f).combine(g.zip_low(h))),
        a.zip_high(b).combine(c.zip_high(d)).combine(e.zip_high(f).combine(g.zip_high(h))),
    ]
}
