//! Binary floats as exact numbers, so that their sums depend on no order of adding.

use super::numeral::{self, Numeral};
use crate::base::number::{MOST_PLACES, POWERS, rescale};

/// Every decimal of 15 digits has a float of its own.
const SHORT: f64 = 1e15;
/// Below this, rounding to `MOST_PLACES` leaves fewer than nine digits.
pub(crate) const UNDERFLOW_BOUND: f64 = 1e-9;
/// The most that 128 bits hold at `MOST_PLACES`, rounded down.
const LARGEST: f64 = 1.7e20;
const PLACES: usize = MOST_PLACES as usize;

/// A finite float in units of `MOST_PLACES`, if it fits, and whether that lost most of its digits. One that
/// prints with up to 15 digits counts as that decimal, and any other as its binary value.
#[inline]
pub(super) fn finest_units(float: f64) -> Option<(i128, bool)> {
    let size = float.abs();
    let (units, underflows) = match as_short_decimal(size) {
        Some(units) => (units, false),
        None if size < LARGEST => (as_binary(size), size < UNDERFLOW_BOUND),
        None => return None,
    };
    Some((if float < 0.0 { -units } else { units }, underflows))
}

/// As [`finest_units`], times ten to the power of `shift`. Every float counts as the decimal that it prints as.
pub(super) fn shifted_units(float: f64, shift: i32) -> Option<(i128, bool)> {
    let (number, underflows) = match shifted_numeral(float, shift) {
        Numeral::Exact(number) => (number, false),
        Numeral::Rounded(number) => (number, true),
        _ => return None,
    };
    Some((rescale(number.units(), MOST_PLACES - number.places()).ok()?, underflows))
}

/// Rounding is worth a note only where it costs a float most of its digits.
pub(super) fn shifted_numeral(float: f64, shift: i32) -> Numeral {
    match numeral::parse(&numeral::shifted(format!("{float:e}"), shift)) {
        Numeral::Rounded(number) if number.to_f64().abs() >= UNDERFLOW_BOUND => Numeral::Exact(number),
        numeral => numeral,
    }
}

#[inline]
fn as_short_decimal(size: f64) -> Option<i128> {
    // 1233 / 4096 is log10(2), so this is the place of the first digit, or one less.
    let first_digit = (((size.to_bits() >> 52) as i32 - 1023) * 1233) >> 12;
    let mut places = usize::try_from(14 - first_digit).ok()?.min(PLACES);
    if size * POWERS[places] as f64 >= SHORT {
        places = places.checked_sub(1)?;
    }
    let power = POWERS[places] as f64;
    let digits = (size * power + 0.5) as i64;
    (digits as f64 / power == size).then(|| i128::from(digits) * i128::from(POWERS[PLACES - places]))
}

#[inline]
fn as_binary(size: f64) -> i128 {
    let mantissa = (size.to_bits() & ((1 << 52) - 1)) | (1 << 52);
    let units = i128::from(mantissa) * i128::from(POWERS[PLACES]);
    match (size.to_bits() >> 52) as i32 - 1075 {
        exponent @ 0.. => units << exponent,
        exponent @ -120..0 => (units + (1 << (-exponent - 1))) >> -exponent,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::heaps::testing::seeded;
    use crate::input::numeral::parse;

    fn units_of(text: &str) -> i128 {
        let (Numeral::Exact(number) | Numeral::Rounded(number)) = parse(text) else { panic!("{text}") };
        number.finest()
    }

    fn through_text(float: f64) -> i128 {
        let printed = float.abs().to_string();
        let (digits, places) = (printed.replace('.', ""), printed.split('.').nth(1).map_or(0, str::len));
        let is_short = digits.trim_start_matches('0').len() <= 15 && places <= PLACES;
        units_of(&if is_short { float.to_string() } else { format!("{float:.200}") })
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn equals_going_through_text(digits in any::<i64>(), cut in 0..63_u32, exponent in -45..=1) {
            let float: f64 = format!("{}e{exponent}", digits >> cut).parse().unwrap();
            prop_assert_eq!(finest_units(float).unwrap().0, through_text(float));
        }
    }

    #[test]
    fn tells_what_it_cannot_keep() {
        assert_eq!([-0.0, 1e-18].map(finest_units), [Some((0, false)), Some((1, false))]);
        assert_eq!([5e-324, 1.4e-18].map(finest_units), [Some((0, true)), Some((1, true))]);
        assert_eq!([1.7e20, f64::MIN].map(finest_units), [None, None]);
    }
}
