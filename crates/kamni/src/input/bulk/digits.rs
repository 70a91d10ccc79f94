//! Digits to numbers, one number at a time and eight bytes at once, from its end backwards.

use crate::base::number::POWERS;

const MOST_DIGITS: usize = 18;
const EACH_BYTE: u64 = u64::MAX / 255;

/// Which fractions a mark surely starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fractions {
    None,
    /// Before three digits it may mark thousands.
    NotOfThreeDigits,
    All,
}

#[derive(Clone, Copy)]
pub(crate) struct FractionMarks {
    pub point: Fractions,
    pub comma: Fractions,
}

impl FractionMarks {
    /// Whether `mark` surely does, before so many digits.
    #[inline(always)]
    pub(super) fn starts_fraction(self, mark: u8, places: usize) -> bool {
        let allows =
            |fractions| (fractions == Fractions::All) | (fractions != Fractions::None) & (places != 3);
        (mark == b'.') & allows(self.point) | (mark == b',') & allows(self.comma)
    }
}

/// The units, the decimal places and the start of a number such as `-12.5` that ends at `end` of a padded text.
#[inline(always)]
pub(crate) fn number_before(text: &[u8], end: usize, marks: FractionMarks) -> Option<(i64, u8, usize)> {
    let (mut size, count) = digits_before(text, end)?;
    let (mut start, mut places) = (end - count, 0);
    if marks.starts_fraction(text[start - 1], count) {
        let (whole, more) = digits_before(text, start - 1)?;
        if count + more > MOST_DIGITS {
            return None;
        }
        (size, places, start) = (size + whole * POWERS[count] as u64, count as u8, start - 1 - more);
    }
    let is_negative = text[start - 1] == b'-';
    let sign = -i64::from(is_negative);
    Some(((size as i64 ^ sign) - sign, places, start - usize::from(is_negative)))
}

/// The value and the count of the digits, of which there must be some.
#[inline(always)]
fn digits_before(text: &[u8], end: usize) -> Option<(u64, usize)> {
    let (mut size, groups) = (0_u64, text[..end].last_chunk::<24>()?.as_chunks::<8>().0);
    for skipped in [0, 8, 16] {
        let digits = u64::from_le_bytes(groups[2 - skipped / 8]) ^ (0x30 * EACH_BYTE);
        let above_nine = (((digits & (0x7f * EACH_BYTE)) + 0x76 * EACH_BYTE) | digits) & (0x80 * EACH_BYTE);
        if above_nine != 0 {
            let bits = above_nine.leading_zeros();
            let count = skipped + bits as usize / 8;
            let size = || size + eight_digits(digits & !(u64::MAX >> bits)) * POWERS[skipped] as u64;
            return (1..=MOST_DIGITS).contains(&count).then(|| (size(), count));
        }
        size = size.wrapping_add(eight_digits(digits).wrapping_mul(POWERS[skipped] as u64));
    }
    None
}

/// Each multiplication joins neighbouring groups of digits, the earlier one being the lower in memory.
#[inline(always)]
fn eight_digits(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
