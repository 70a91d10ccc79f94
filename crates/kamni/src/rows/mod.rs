//! Problems on a row of numbers: the scoring game and the best run.

mod kernels;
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

fn rescale_each<'a>(sums: impl IntoIterator<Item = &'a mut i128>, more_places: u8) -> Result<()> {
    sums.into_iter().try_for_each(|sum| rescale(*sum, more_places).map(|finer| *sum = finer))
}
