//! Numbers and sums as a worked solution writes them.

use crate::base::number::Number;
use crate::document::unbroken;

/// With a true minus sign, which a reader cannot take for a dash.
pub(super) fn signed(number: Number) -> String {
    number.to_string().replace('-', "−")
}

/// `1 − (−9)`.
pub(super) fn operation(left: Number, sign: char, right: Number) -> String {
    let right = if right.units() < 0 { format!("({})", signed(right)) } else { signed(right) };
    format!("{} {sign} {right}", signed(left))
}

/// `1 − (−9) = 10`, on one line.
pub(super) fn equality(left: Number, sign: char, right: Number, result: Number) -> String {
    unbroken(&format!("{} = {}", operation(left, sign, right), signed(result)))
}
