//! Numbers and sums as a worked solution writes them.

use crate::base::number::Number;
use crate::document::{Language, unbroken};

/// With a true minus sign, which a reader cannot take for a dash.
pub(super) fn signed(number: Number, language: Language) -> String {
    language.decimal(number).replace('-', "−")
}

/// `1 − (−9)`.
pub(super) fn operation(left: Number, sign: char, right: Number, language: Language) -> String {
    let right =
        if right.units() < 0 { format!("({})", signed(right, language)) } else { signed(right, language) };
    format!("{} {sign} {right}", signed(left, language))
}

/// `1 − (−9) = 10`, on one line.
pub(super) fn equality(
    left: Number,
    sign: char,
    right: Number,
    result: Number,
    language: Language,
) -> String {
    unbroken(&format!("{} = {}", operation(left, sign, right, language), signed(result, language)))
}
