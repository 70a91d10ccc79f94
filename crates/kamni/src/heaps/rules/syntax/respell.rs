//! A value with some of its names spelt otherwise, and all else as typed.

use super::token::{Kind, Token, tokens};
use super::words::{Word, canonical};
use crate::heaps::rules::span::Span;

/// `spell` is given each name and the word before it. If it has no spelling for one, there is no result.
fn respelt<'a>(
    value: &Span,
    spell: impl Fn(&str, Option<Word>, Option<Word>) -> Option<Option<&'a str>>,
) -> Option<String> {
    let (mut text, mut copied, mut before) = (String::new(), 0, None);
    for Token { kind, span } in tokens(value).ok()? {
        let Kind::Name(word) = kind else { continue };
        if let Some(spelling) = spell(span.text(), word, before)? {
            let range = span.within(value);
            text.extend([&value.text()[copied..range.start], spelling]);
            copied = range.end;
        }
        before = word;
    }
    Some(text + &value.text()[copied..])
}

pub(crate) fn renamed(value: &Span, from: &str, to: &str) -> Option<String> {
    respelt(value, |name, _, _| Some((canonical(name) == canonical(from)).then_some(to)))
}

/// Only a value in the language's own words has one, since a phrase cannot be put word for word.
pub(crate) fn in_russian(value: &Span, counters: &[String]) -> Option<String> {
    respelt(value, |name, word, before| {
        if !name.is_ascii() || name.len() == 1 || counters.contains(&canonical(name)) {
            return Some(None);
        }
        Some(match (word?, before) {
            (Word::Moves, _) => return None,
            (Word::In, Some(Word::Wins)) => Some("за"),
            (Word::In, _) => Some("из"),
            (Word::Wins, Some(Word::Can)) => Some("выиграть"),
            (Word::Within, _) => Some("не позже"),
            (Word::Each, _) => Some("каждому"),
            (word, _) => word.spellings().iter().copied().find(|spelling| !spelling.is_ascii()),
        })
    })
}
