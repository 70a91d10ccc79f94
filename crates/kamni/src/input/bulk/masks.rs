//! Sixty-four bytes as the bits of a word, the first byte lowest.

use fearless_simd::{prelude::*, u8x64};

use super::chunk::PADDING;

#[derive(Clone, Copy)]
pub(crate) struct Window<S: Simd>(u8x64<S>);

impl<S: Simd> Window<S> {
    #[inline(always)]
    pub fn new(simd: S, bytes: &[u8; 64]) -> Self {
        Self(u8x64::from_slice(simd, bytes))
    }

    /// The windows that cover a padded text. The last may end in padding.
    #[inline(always)]
    pub fn over(padded: &[u8]) -> &[[u8; 64]] {
        padded[PADDING..padded.len() - 1].as_chunks().0
    }

    #[inline(always)]
    pub fn equal(self, byte: u8) -> u64 {
        self.0.simd_eq(byte).to_bitmask()
    }

    #[inline(always)]
    pub(super) fn equal_if(self, is_wanted: bool, byte: u8) -> u64 {
        if is_wanted { self.equal(byte) } else { 0 }
    }

    #[inline(always)]
    pub(super) fn digits(self) -> u64 {
        (self.0 - b'0').simd_le(9).to_bitmask()
    }
}

/// Where the set bits are in the padded text, for the window with this number.
#[inline(always)]
pub(crate) fn places_of(mut bits: u64, window: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| PADDING + 64 * window + bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
