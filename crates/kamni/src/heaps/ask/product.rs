//! The pick `product`, which soon outgrows any machine word.

use num_bigint::BigInt;

use crate::base::error::{Error, Result};

/// Writing out a longer number would take minutes, which no budget could interrupt.
const MOST_DIGITS: usize = 1_000_000;

pub(super) fn product(factors: &[i128]) -> Result<BigInt> {
    if factors.contains(&0) {
        return Ok(BigInt::ZERO);
    }
    let digits: f64 = factors.iter().map(|&factor| (factor as f64).abs().log10()).sum();
    if digits > MOST_DIGITS as f64 {
        return Err(Error::limit(msg!("limit-product", n = MOST_DIGITS)));
    }
    Ok(by_halves(factors))
}

/// Factors of like size multiply much faster than a long one by each short one.
fn by_halves(factors: &[i128]) -> BigInt {
    match factors.split_at(factors.len() / 2) {
        ([], few) => few.iter().product(),
        (left, right) => by_halves(left) * by_halves(right),
    }
}
