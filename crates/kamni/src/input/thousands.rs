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
    let mut with_commas = words.filter(|word| word.contains(','));
    let first = with_commas.next().filter(|first| is_grouped(first) && with_commas.all(is_grouped))?;
    Some(msg!("input-note-three-digits", word = first))
}
