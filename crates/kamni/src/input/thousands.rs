//! Commas that may mark thousands.

use super::numeral::{MINUSES, all_digits};
use crate::base::message::Message;

/// Whether `word` is such as `-4,100` or `1,200,000.5`.
pub(super) fn is_grouped(word: &str) -> bool {
    let unsigned = word.strip_prefix(MINUSES).or(word.strip_prefix('+')).unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    whole.split_once(',').is_some_and(|(first, rest)| {
        (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(',').all(|group| group.len() == 3 && all_digits(group))
            && all_digits(first)
            && all_digits(fraction)
    })
}

/// The note for words or cells whose commas are read as fractions by a guess, if all could mark thousands.
pub(super) fn note<'a>(words: impl Iterator<Item = &'a str>) -> Option<Message> {
    first_of_all(words).map(|word| msg!("input-note-three-digits", word = word))
}

/// The first word with a comma, if every comma could mark thousands.
pub(super) fn first_of_all<'a>(words: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut with_commas = words.filter(|word| word.contains(','));
    with_commas.next().filter(|first| is_grouped(first) && with_commas.all(is_grouped))
}

/// Whether grouped words are as likely three-digit numbers with commas between them, such as `120,450,300`.
pub(super) fn may_be_a_list(words: &[&str]) -> bool {
    let is_of_three_digits = |number: &str| {
        let unsigned = number.trim_start_matches(MINUSES);
        unsigned.split('.').next().is_some_and(|whole| whole.len() == 3 && !whole.starts_with('0'))
    };
    words.iter().filter(|word| word.contains(',')).flat_map(|word| word.split(',')).all(is_of_three_digits)
}
