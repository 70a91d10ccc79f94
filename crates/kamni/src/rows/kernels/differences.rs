//! Opposites and differences that keep the width of their numbers, or give `None` where it is too narrow.

use fearless_simd::{Level, dispatch};
use num_traits::{PrimInt, WrappingSub};

pub(crate) fn opposites<T: PrimInt + WrappingSub>(values: &[T]) -> Option<Vec<T>> {
    let mut found = Vec::with_capacity(values.len());
    let pairs = values.iter().map(|&value| (T::zero(), value));
    dispatch!(Level::new(), _ => subtract_each(pairs, &mut found)).then_some(found)
}

/// Each level less the one before it. The first has one only if `previous` is given.
pub(crate) fn differences<T: PrimInt + WrappingSub>(previous: Option<i128>, levels: &[T]) -> Option<Vec<T>> {
    let mut found = Vec::with_capacity(levels.len());
    if let Some(previous) = previous {
        found.push(levels[0].checked_sub(&T::from(previous)?)?);
    }
    let pairs = levels[1..].iter().copied().zip(levels.iter().copied());
    dispatch!(Level::new(), _ => subtract_each(pairs, &mut found)).then_some(found)
}

/// Tells whether every difference fits.
#[inline(always)]
fn subtract_each<T: PrimInt + WrappingSub>(
    pairs: impl ExactSizeIterator<Item = (T, T)>,
    found: &mut Vec<T>,
) -> bool {
    let (start, mut overflows) = (found.len(), T::zero());
    found.resize(start + pairs.len(), T::zero());
    for (difference, (left, right)) in found[start..].iter_mut().zip(pairs) {
        *difference = left.wrapping_sub(&right);
        overflows = overflows | ((left ^ right) & (left ^ *difference));
    }
    overflows >= T::zero()
}
