//! An answer as a pupil types it and a spreadsheet keeps it.

use crate::heaps::game::Player;
use crate::heaps::rules::Rules;

/// A longer stretch such as `1..99999999` is not spelt out.
const LONGEST_STRETCH: i128 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Typed<T> {
    Blank,
    Read(T),
    Unreadable,
    /// A spreadsheet may have made this of the right answer, as `31,4` of `31,40`.
    Doubtful,
}

pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|mark| mark.is_whitespace() || "-–—−".contains(mark))
}

/// `None` is a draw.
pub(crate) fn read_winner(text: &str, rules: &Rules) -> Typed<Option<Player>> {
    let plain = |text: &str| text.trim().trim_end_matches('.').to_lowercase().replace('ё', "е");
    let text = plain(text);
    let named = rules.players.iter().flatten().position(|name| plain(name) == text).map(Player::after);
    let word = text.trim_end_matches("игрок").trim_end_matches("player").trim_start_matches("the ").trim();
    match word {
        _ if named.is_some() => Typed::Read(named),
        _ if is_blank(&text) => Typed::Blank,
        "1" | "1st" | "1-й" | "first" | "первый" => Typed::Read(Some(Player::First)),
        "2" | "2nd" | "2-й" | "second" | "второй" => Typed::Read(Some(Player::Second)),
        "petya" | "петя" if rules.players.is_none() => Typed::Read(Some(Player::First)),
        "vanya" | "ваня" if rules.players.is_none() => Typed::Read(Some(Player::Second)),
        "draw" | "a draw" | "ничья" => Typed::Read(None),
        _ => Typed::Unreadable,
    }
}

/// A winner for each of several starts. Spaces part them only where nothing else does, as a name may have two words.
pub(super) fn read_winners(text: &str, rules: &Rules) -> Typed<Vec<Option<Player>>> {
    let read = |name: &str| match read_winner(name, rules) {
        Typed::Read(winner) => Some(winner),
        _ => None,
    };
    let listed = text.replace(" и ", ",").replace(" and ", ",");
    let by_commas: Option<Vec<_>> = listed.split([',', ';']).map(read).collect();
    by_commas.or_else(|| text.split_whitespace().map(read).collect()).map_or(Typed::Unreadable, Typed::Read)
}

/// The numbers of `text`, in order. `expected` tells where numbers typed without a gap, as `3134`, part.
pub(crate) fn read_numbers(text: &str, expected: &[i128]) -> Typed<Vec<i128>> {
    if is_blank(text) {
        return Typed::Blank;
    }
    let text = text.to_lowercase().replace(['−', '–', '—'], "-").replace('…', "..").replace("...", "..");
    let pieces: Vec<_> = text.split('=').collect();
    let (last, named) = pieces.split_last().unwrap_or((&"", &[]));
    let unnamed = named.iter().map(|piece| piece.trim_end().strip_suffix(char::is_alphabetic).unwrap_or("="));
    let text = unnamed.chain([*last]).collect::<Vec<_>>().join(" ");
    let text = text.trim().trim_end_matches(['.', ',', ';']);
    if ["none", "нет"].contains(&text) {
        return Typed::Read(Vec::new());
    }
    let is_gap = |mark: char| mark.is_whitespace() || ",;()[]{}".contains(mark);
    let words: Vec<_> = text.split(is_gap).filter(|word| !["", "и", "and"].contains(word)).collect();
    let mut numbers = Vec::new();
    for word in &words {
        let Some(found) = numbers_of(word) else { return Typed::Unreadable };
        numbers.extend(found);
    }
    let has_dash = words.iter().any(|word| !word.contains("..") && word.rfind('-').is_some_and(|at| at > 0));
    let joined: String = expected.iter().map(i128::to_string).collect();
    let is_grouped =
        words.len() > 1 && words[1..].iter().all(|word| word.len() == 3) && words.concat() == joined;
    match (as_decimal(text), &numbers[..]) {
        _ if numbers == expected => Typed::Read(numbers),
        // `31-34` may be two values or four.
        _ if has_dash || numbers.is_empty() => Typed::Unreadable,
        _ if is_grouped && expected.len() == 1 => Typed::Read(expected.to_vec()),
        _ if is_grouped => Typed::Doubtful,
        (Some((_, "0")), &[whole, 0]) if expected == [0, whole] => Typed::Read(numbers),
        (Some(_), &[whole, 0]) => Typed::Read(parted(whole, expected)),
        (Some((_, fraction)), &[whole, _]) if may_have_lost_zeros(whole, fraction, expected) => {
            Typed::Doubtful
        }
        (_, &[only]) => Typed::Read(parted(only, expected)),
        _ => Typed::Read(numbers),
    }
}

/// The whole part and the fraction, if a spreadsheet would take `text` for one number that has both.
pub(super) fn as_decimal(text: &str) -> Option<(&str, &str)> {
    let is_whole = |text: &str| is_digits(text.strip_prefix('-').unwrap_or(text));
    text.split_once([',', '.']).filter(|(whole, fraction)| is_whole(whole) && is_digits(fraction))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `31`, `31.34`, `21..25` or `21-25`. A date such as `05.12.2026` or `2026-12-05` is none of these.
fn numbers_of(word: &str) -> Option<Vec<i128>> {
    if let Ok(number) = word.parse() {
        return Some(vec![number]);
    }
    if let Some((low, high)) = word.split_once("..").or_else(|| word.split_once('-')) {
        let (low, high): (i128, i128) = (low.parse().ok()?, high.parse().ok()?);
        return (0..LONGEST_STRETCH).contains(&high.checked_sub(low)?).then(|| (low..=high).collect());
    }
    let (one, other) = word.split_once('.').filter(|(_, other)| is_digits(other))?;
    Some(vec![one.parse().ok()?, other.parse().ok()?])
}

fn may_have_lost_zeros(whole: i128, fraction: &str, expected: &[i128]) -> bool {
    let is_alike = |value: &i128| {
        let digits = value.to_string();
        digits != fraction && digits.trim_end_matches('0') == fraction.trim_end_matches('0')
    };
    matches!(expected, [one, other] if *one == whole && is_alike(other) || *other == whole && is_alike(one))
}

/// `number` cut into pieces as long as the expected values, if its length allows.
fn parted(number: i128, expected: &[i128]) -> Vec<i128> {
    let cut = |order: Vec<&i128>| {
        let digits = number.to_string();
        let mut rest = digits.as_str();
        let mut pieces = Vec::new();
        for value in order {
            let (piece, after) = rest.split_at_checked(value.to_string().len())?;
            pieces.push(piece.parse::<i128>().ok().filter(|found| found.to_string() == piece)?);
            rest = after;
        }
        Some(pieces).filter(|_| rest.is_empty())
    };
    let reversed = cut(expected.iter().rev().collect()).filter(|pieces| pieces.iter().rev().eq(expected));
    let straight = cut(expected.iter().collect());
    straight
        .clone()
        .filter(|pieces| pieces == expected)
        .or(reversed)
        .or(straight)
        .unwrap_or_else(|| vec![number])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_values_are_read_however_they_are_parted() {
        let texts =
            "31 34|31,34|3134|31, 34|31;34|31.34|31 и 34|S=31, S = 34.|(31, 34)|31\u{a0}34|3134,00|31\n34";
        for text in texts.split('|') {
            assert_eq!(read_numbers(text, &[31, 34]), Typed::Read(vec![31, 34]), "{text}");
        }
        assert_eq!(read_numbers("3335", &[31, 34]), Typed::Read(vec![33, 35]));
        assert_eq!(read_numbers("34,31", &[31, 34]), Typed::Read(vec![34, 31]));
        assert_eq!(read_numbers("129", &[9, 12]), Typed::Read(vec![12, 9]));
        assert_eq!(read_numbers("31", &[31, 34]), Typed::Read(vec![31]));
        assert_eq!(read_numbers("21-23", &[21, 22, 23]), Typed::Read(vec![21, 22, 23]));
        assert_eq!(read_numbers("−3, -1..1", &[0]), Typed::Read(vec![-3, -1, 0, 1]));
    }

    #[test]
    fn a_zero_after_a_comma_is_a_value_where_the_key_has_one() {
        for text in ["3,0", "3.0", "3, 0", "30"] {
            assert_eq!(read_numbers(text, &[0, 3]), Typed::Read(vec![3, 0]), "{text}");
        }
        assert_eq!(read_numbers("4,0", &[0, 3]), Typed::Read(vec![4]));
        assert_eq!(read_numbers("-3,0", &[-3]), Typed::Read(vec![-3]));
        assert_eq!(read_numbers("-3,4", &[-3, 40]), Typed::Doubtful);
    }

    #[test]
    fn one_value_may_have_a_spreadsheets_zeros_and_gaps() {
        for (text, value) in [("18,0", 18), ("18.00", 18), (" 18 ", 18), ("1 234", 1234), ("1,234", 1234)] {
            assert_eq!(read_numbers(text, &[value]), Typed::Read(vec![value]), "{text}");
        }
        assert_eq!(read_numbers("1 8", &[18]), Typed::Read(vec![1, 8]));
    }

    #[test]
    fn what_a_spreadsheet_may_have_spoilt_is_not_read() {
        for text in
            ["05.12.2026", "2026-12-05", "05.дек", "5/12", "5-12", "about 5", "5?", "=5", "()", "#N/A"]
        {
            assert_eq!(read_numbers(text, &[5, 12]), Typed::Unreadable, "{text}");
        }
        for text in ["31,4", "31.4", "31,400", "3 140"] {
            assert_eq!(read_numbers(text, &[31, 40]), Typed::Doubtful, "{text}");
        }
    }
}
