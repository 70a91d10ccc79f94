//! Problems on a row of numbers: the scoring game and the best run.

mod kernels;
mod monotonic_queue;
mod notation;
pub(crate) mod scoring;
pub(crate) mod segment;
pub(crate) mod slices;
mod stored;
mod summary;
#[cfg(test)]
mod tests;

use crate::base::error::Result;
use crate::base::number::{overflow, rescale};

#[inline]
fn add(left: i128, right: i128) -> Result<i128> {
    left.checked_add(right).ok_or_else(overflow)
}

#[inline]
fn subtract(left: i128, right: i128) -> Result<i128> {
    left.checked_sub(right).ok_or_else(overflow)
}

/// Whether `T` holds four times the sum of the values' sizes, and so any sum of a few of their runs.
fn sums_fit<T: TryFrom<i128>>(values: &[i128]) -> bool {
    let bound = values.iter().try_fold(0_i128, |sum, value| sum.checked_add(value.checked_abs()?));
    bound.and_then(|bound| T::try_from(bound.checked_mul(4)?).ok()).is_some()
}

fn rescale_each<'a>(sums: impl IntoIterator<Item = &'a mut i128>, more_places: u8) -> Result<()> {
    sums.into_iter().try_for_each(|sum| rescale(*sum, more_places).map(|finer| *sum = finer))
}
