//! Exact decimal numbers.

use std::cmp::Ordering;
use std::fmt;

use super::error::{Error, Result};

/// The most decimal places that a number keeps.
pub(crate) const MOST_PLACES: u8 = 18;

/// Of ten, up to the most places.
pub(crate) const POWERS: [i64; MOST_PLACES as usize + 1] = {
    let (mut powers, mut exponent) = ([1; MOST_PLACES as usize + 1], 1);
    while exponent < powers.len() {
        powers[exponent] = powers[exponent - 1] * 10;
        exponent += 1;
    }
    powers
};

/// An exact whole number or decimal: up to 38 digits, 18 of them after the point.
///
/// ```
/// let number: kamni::Number = "1.25".parse()?;
/// assert_eq!((number.units(), number.scale(), number.to_f64()), (125, 2, 1.25));
/// assert_eq!((number.to_string(), number.to_i64()), ("1.25".into(), None));
/// assert!(number < kamni::Number::from(2));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Number {
    units: i128,
    scale: u8,
}

impl Number {
    /// `units` × 10^−`scale`.
    #[inline]
    pub(crate) fn new(mut units: i128, mut scale: u8) -> Self {
        while scale > 0 && units % 10 == 0 {
            units /= 10;
            scale -= 1;
        }
        Self { units, scale }
    }

    /// The digits without the point: 125 for 1.25.
    pub fn units(self) -> i128 {
        self.units
    }

    /// How many digits follow the point, the last of them not zero: 2 for 1.25, and 0 for a whole number.
    pub fn scale(self) -> u32 {
        self.scale.into()
    }

    /// The number, if it is whole and fits 64 bits.
    pub fn to_i64(self) -> Option<i64> {
        self.units.try_into().ok().filter(|_| self.scale == 0)
    }

    /// The nearest binary float.
    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::NAN)
    }

    #[inline]
    pub(crate) fn places(self) -> u8 {
        self.scale
    }

    /// In units of the most places. Such sums are only compared, so they may wrap.
    #[inline]
    pub(crate) fn finest(self) -> i128 {
        self.units.wrapping_mul(10_i64.pow((MOST_PLACES - self.scale).into()).into())
    }

    fn whole_and_fraction(self) -> (i128, i128) {
        let one = 10_i128.pow(self.scale());
        (self.units / one, self.units % one * 10_i128.pow((MOST_PLACES - self.scale).into()))
    }
}

impl From<i64> for Number {
    #[inline]
    fn from(whole: i64) -> Self {
        Self { units: whole.into(), scale: 0 }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.whole_and_fraction().cmp(&other.whole_and_fraction())
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = usize::from(self.scale);
        let mut digits = format!("{:01$}", self.units.unsigned_abs(), places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        f.pad_integral(self.units >= 0, "", &digits)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The same amount in units that are `more_places` decimal places finer.
#[inline]
pub(crate) fn rescale(units: i128, more_places: u8) -> Result<i128> {
    match more_places {
        0 => Ok(units),
        _ => units.checked_mul(10_i128.pow(more_places.into())).ok_or_else(overflow),
    }
}

#[cold]
pub(crate) fn overflow() -> Error {
    Error::limit(msg!("input-overflow")).hint(msg!("input-hint-overflow"))
}
