//! One word as a number.

use crate::base::error::{Error, Result};
use crate::base::number::{MOST_PLACES, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numeral {
    Exact(Number),
    /// It had more than `MOST_PLACES` places.
    Rounded(Number),
    Missing,
    TooLarge,
    Invalid,
}

/// What programs write for a value that they lack.
const MISSING: [&str; 11] = ["", "nan", "inf", "infinity", "∞", "na", "n/a", "#n/a", "#н/д", "null", "none"];
/// Hyphen-minus, the Unicode minus, and the dashes that word processors put for it.
pub(super) const MINUSES: [char; 5] = ['-', '−', '–', '‑', '－'];

/// A comma in `word` is a decimal comma.
#[inline]
pub(crate) fn parse(word: &str) -> Numeral {
    short_whole(word.as_bytes()).map_or_else(|| parse_any(word), |whole| Numeral::Exact(whole.into()))
}

#[inline]
fn short_whole(word: &[u8]) -> Option<i64> {
    let negative = *word.first()? == b'-';
    let digits = &word[usize::from(negative)..];
    if !(1..=18).contains(&digits.len()) {
        return None;
    }
    let append = |size: i64, digit: &u8| digit.is_ascii_digit().then(|| size * 10 + i64::from(digit - b'0'));
    digits.iter().try_fold(0, append).map(|size| if negative { -size } else { size })
}

pub(super) fn parse_any(word: &str) -> Numeral {
    let unquote = |quote| word.strip_prefix(quote)?.strip_suffix(quote);
    let (negative, unsigned) = split_sign(unquote('"').or_else(|| unquote('\'')).unwrap_or(word));
    match parts(unsigned) {
        Some((whole, fraction, exponent)) => assemble(negative, whole, fraction, exponent),
        None if unsigned.is_empty() && word.contains(|sign| sign != '"' && sign != '\'') => Numeral::Invalid,
        None if MISSING.contains(&unsigned.to_lowercase().as_str()) => Numeral::Missing,
        None => Numeral::Invalid,
    }
}

fn split_sign(word: &str) -> (bool, &str) {
    match word.strip_prefix(MINUSES) {
        Some(rest) => (true, rest),
        None => (false, word.strip_prefix('+').unwrap_or(word)),
    }
}

pub(super) fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits before and after the point, and the exponent.
fn parts(unsigned: &str) -> Option<(&str, &str, i64)> {
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let (negative, exponent) = split_sign(exponent);
    let has_digits = whole.len() + fraction.len() > 0 && !exponent.is_empty();
    (has_digits && [whole, fraction, exponent].into_iter().all(all_digits)).then(|| {
        let size = i64::from(exponent.parse().unwrap_or(i32::MAX));
        (whole, fraction, if negative { -size } else { size })
    })
}

fn assemble(negative: bool, whole: &str, fraction: &str, exponent: i64) -> Numeral {
    let digits = || whole.bytes().chain(fraction.bytes()).map(|digit| i128::from(digit - b'0'));
    let zeros = digits().rev().take_while(|&digit| digit == 0).count() as i64;
    let length = (whole.len() + fraction.len()) as i64 - zeros;
    if length == 0 {
        return Numeral::Exact(Number::default());
    }
    let places = fraction.len() as i64 - zeros - exponent;
    let dropped = (places - i64::from(MOST_PLACES)).max(0);
    let kept = usize::try_from(length - dropped).ok();
    let rounds_up = dropped > 0 && kept.and_then(|kept| digits().nth(kept)).is_some_and(|digit| digit >= 5);
    let size = || {
        let append = |size: i128, digit| size.checked_mul(10)?.checked_add(digit);
        let size = digits().take(kept.unwrap_or(0)).try_fold(0, append)?.checked_add(rounds_up.into())?;
        size.checked_mul(10_i128.checked_pow((-places).max(0).try_into().ok()?)?)
    };
    let Some(size) = size() else { return Numeral::TooLarge };
    let number = Number::new(if negative { -size } else { size }, places.clamp(0, MOST_PLACES.into()) as u8);
    if dropped > 0 { Numeral::Rounded(number) } else { Numeral::Exact(number) }
}

/// The text of a number times ten to the power of `shift`.
pub(super) fn shifted(text: String, shift: i32) -> String {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    match exponent.parse::<i64>() {
        Ok(exponent) if shift != 0 => format!("{digits}e{}", exponent.saturating_add(shift.into())),
        _ => text,
    }
}

/// Reads `-12`, `3.5` or `1e-5`, and refuses whatever would have to be rounded.
impl std::str::FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match parse(text.trim()) {
            Numeral::Exact(number) if !text.contains(',') => Ok(number),
            _ => Err(Error::bad_input(msg!("number-unreadable", text = text))),
        }
    }
}

/// Spaces, and the invisible marks that come with text copied from a page.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
}
