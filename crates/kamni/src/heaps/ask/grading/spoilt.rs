//! The whole numbers that a spreadsheet makes of an answer with several values.

use std::ops::RangeInclusive;

use super::typed_answer::as_decimal;

/// `9.12` becomes a day of the year in which it is typed.
const YEARS_OF_TYPING: RangeInclusive<i128> = 2000..=2099;

/// Whether `cell` may be what became of `expected`: `3` of `3,0`, or the date number 46365 of `9.12`.
pub(crate) fn may_be_spoilt(cell: &str, expected: &[i128]) -> bool {
    let with_zeros = as_decimal(cell).filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
    let Ok(number) = with_zeros.map_or(cell, |(whole, _)| whole).parse::<i128>() else { return false };
    let is_date = |year, month, day| date_number(year, month, day) == Some(number);
    // A day and a month, or a month and a year, in the order of any locale.
    let is_pair = |one, other| {
        [(one, other), (other, one)].into_iter().any(|(month, rest)| {
            YEARS_OF_TYPING.into_iter().any(|year| is_date(year, month, rest))
                || years(rest).any(|year| is_date(year, month, 1))
        })
    };
    let is_triple = |[a, b, c]: [i128; 3]| {
        let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
        orders.into_iter().any(|[year, month, day]| years(year).any(|year| is_date(year, month, day)))
    };
    let is_stretch = || expected.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    match *expected {
        [one, 0] | [0, one] if one == number => true,
        [one, other] => is_pair(one, other),
        [a, b, c] if is_triple([a, b, c]) => true,
        // `9-12`
        [first, .., last] => is_stretch() && is_pair(first, last),
        _ => false,
    }
}

/// The years that a spreadsheet may take `typed` for.
fn years(typed: i128) -> impl Iterator<Item = i128> {
    let centuries: &[i128] = if (0..100).contains(&typed) { &[1900, 2000] } else { &[0] };
    centuries.iter().map(move |century| century + typed)
}

/// Days since 30 December 1899, as spreadsheets count.
fn date_number(year: i128, month: i128, day: i128) -> Option<i128> {
    let leap_years_to = |year: i128| year / 4 - year / 100 + year / 400;
    if !(1901..=9999).contains(&year) {
        return None;
    }
    let february = 28 + leap_years_to(year) - leap_years_to(year - 1);
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (length, earlier) = lengths.get(..usize::try_from(month).ok()?)?.split_last()?;
    let to_new_year = 1 + 365 * (year - 1900) + leap_years_to(year - 1) - leap_years_to(1899);
    (1..=*length).contains(&day).then(|| to_new_year + earlier.iter().sum::<i128>() + day)
}

#[cfg(test)]
mod tests {
    use super::may_be_spoilt;

    #[test]
    fn only_what_the_right_answer_could_become_is_in_doubt() {
        let spoilt: [(&str, &[i128]); 9] = [
            ("46365", &[9, 12]),
            ("46365,00", &[9, 12]),
            ("46277", &[9, 12]),
            ("45351", &[2, 29]),
            ("14732", &[5, 40]),
            ("41038", &[5, 9, 12]),
            ("46365", &[9, 10, 11, 12]),
            ("3", &[0, 3]),
            ("-3", &[-3, 0]),
        ];
        for (cell, key) in spoilt {
            assert!(may_be_spoilt(cell, key), "{cell} for {key:?}");
        }
        let wrong: [(&str, &[i128]); 7] = [
            ("46364", &[9, 12]),
            ("46365", &[31, 34]),
            ("46365", &[9]),
            ("46365", &[9, 10, 12]),
            ("9", &[9, 12]),
            ("0", &[0, 3]),
            ("46365", &[i128::MIN, i128::MAX]),
        ];
        for (cell, key) in wrong {
            assert!(!may_be_spoilt(cell, key), "{cell} for {key:?}");
        }
    }
}
