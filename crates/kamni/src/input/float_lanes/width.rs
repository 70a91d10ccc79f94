//! What differs between floats of 32 and of 64 bits.

use fearless_simd::{f32x8, f64x4, f64x8, prelude::*, u32x8, u64x4};

pub(crate) trait Float: Copy + Default + PartialEq + Into<f64> {
    /// The leading 32 bits of each size, and of the size just below it. Sizes order as their bits do.
    fn size_bits<S: Simd>(simd: S, floats: &[Self; 8]) -> (u32x8<S>, u32x8<S>);

    /// The least and the greatest size with these leading bits.
    fn sizes(bits: u32) -> (f64, f64);

    fn widened<S: Simd>(simd: S, floats: &[Self; 8]) -> f64x8<S>;

    fn as_singles(_floats: &[[Self; 8]]) -> Option<&[[f32; 8]]> {
        None
    }

    /// Writes the floats to `room` with the missing ones made zeros, or with `skips` left out. Counts those.
    fn without_gaps<S: Simd>(simd: S, floats: &[Self; 8], skips: bool, room: &mut [Self]) -> usize;
}

macro_rules! without_gaps {
    ($vector:ident) => {
        #[inline(always)]
        fn without_gaps<S: Simd>(simd: S, floats: &[Self; 8], skips: bool, room: &mut [Self]) -> usize {
            let (mut gaps, lanes) = (0, 32 / size_of::<Self>());
            for start in (0..8).step_by(lanes) {
                let some = $vector::from_slice(simd, &floats[start..][..lanes]);
                let are_finite = some.abs().simd_lt(Self::INFINITY);
                match skips {
                    true => some.compress(are_finite).store_slice(&mut room[start - gaps..][..lanes]),
                    false => are_finite
                        .select(some, $vector::splat(simd, 0.0))
                        .store_slice(&mut room[start..][..lanes]),
                }
                gaps += lanes - are_finite.to_bitmask().count_ones() as usize;
            }
            gaps
        }
    };
}

impl Float for f32 {
    #[inline(always)]
    fn size_bits<S: Simd>(simd: S, floats: &[Self; 8]) -> (u32x8<S>, u32x8<S>) {
        let bits = f32x8::simd_from(simd, *floats).abs().to_bits();
        (bits, bits - 1)
    }

    #[inline(always)]
    fn sizes(bits: u32) -> (f64, f64) {
        (Self::from_bits(bits).into(), Self::from_bits(bits).into())
    }

    #[inline(always)]
    fn widened<S: Simd>(simd: S, floats: &[Self; 8]) -> f64x8<S> {
        let (first, second) = f32x8::simd_from(simd, *floats).widen();
        first.combine(second)
    }

    fn as_singles(floats: &[[Self; 8]]) -> Option<&[[f32; 8]]> {
        Some(floats)
    }

    without_gaps!(f32x8);
}

impl Float for f64 {
    #[inline(always)]
    fn size_bits<S: Simd>(simd: S, floats: &[Self; 8]) -> (u32x8<S>, u32x8<S>) {
        let (first, second) = f64x8::simd_from(simd, *floats).abs().to_bits().split();
        (leading(first, second), leading(first - 1, second - 1))
    }

    #[inline(always)]
    fn sizes(bits: u32) -> (f64, f64) {
        let least = u64::from(bits) << 32;
        (Self::from_bits(least), Self::from_bits(least | u64::from(u32::MAX)))
    }

    #[inline(always)]
    fn widened<S: Simd>(simd: S, floats: &[Self; 8]) -> f64x8<S> {
        f64x8::simd_from(simd, *floats)
    }

    without_gaps!(f64x4);
}

/// The leading halves of all eight, in some order.
#[inline(always)]
fn leading<S: Simd>(first: u64x4<S>, second: u64x4<S>) -> u32x8<S> {
    ((first >> 32) | (second & (u64::from(u32::MAX) << 32))).bitcast()
}

/// Bounds on the sizes of some floats, zeros aside.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub least: f64,
    /// It is infinite where a float is missing.
    pub greatest: f64,
}

impl Extent {
    #[inline(always)]
    pub fn of<S: Simd, T: Float>(simd: S, floats: &[T]) -> Self {
        let (mut least, mut greatest) = (u32x8::splat(simd, u32::MAX), u32x8::splat(simd, 0));
        let (eights, rest) = floats.as_chunks();
        let padded = std::array::from_fn(|lane| rest.get(lane).copied().unwrap_or_default());
        for eights in [eights, &[padded]] {
            for some in eights {
                let (size, below) = T::size_bits(simd, some);
                (least, greatest) = (least.min(below), greatest.max(size));
            }
        }
        let number = |size: f64| if size.is_nan() { f64::INFINITY } else { size };
        Self {
            least: number(T::sizes(least.reduce_min()).0),
            greatest: number(T::sizes(greatest.reduce_max()).1),
        }
    }
}
