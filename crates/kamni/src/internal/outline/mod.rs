//! A game's text cut up for the page's form. Joined again, the pieces are the text, whatever faults it has.

use crate::Language;
use crate::heaps::rules::check::{declared_names, players_in_questions};
use crate::heaps::rules::source::{Key, entry, without_comment};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::words::{Word, canonical, is_capital};
use crate::heaps::rules::syntax::{in_russian, items, renamed, split_label};

/// A line of a game.
pub struct OutlineLine {
    /// The key's English name, or nothing.
    pub key: &'static str,
    /// The text before the first item. A line without a key is all here.
    pub opening: String,
    /// The heaps, the moves, or the one value.
    pub items: Vec<OutlineItem>,
    /// What the value has after its last item, such as a bracket.
    pub closing: String,
    /// With the space before it.
    pub comment: String,
    /// The line break.
    pub ending: String,
}

/// An item of a line.
pub struct OutlineItem {
    /// The text between it and the item before.
    pub lead: String,
    /// As typed.
    pub text: String,
    /// What was understood, by name. `formula` is the whole item, in the reader's language if it can be.
    pub parts: Vec<(&'static str, String)>,
}

/// A line, its key and value if it has them, and its break.
type Line<'a> = (Span, Option<(Key, Span)>, &'a str);

fn lines(mut text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (typed, rest) = text.split_at(text.find(['\n', '\r', '\u{2028}']).unwrap_or(text.len()));
        let length = if rest.starts_with("\r\n") { 2 } else { rest.chars().next().map_or(0, char::len_utf8) };
        let line = Span::whole_line("", None, typed);
        let start = typed.len() - typed.trim_start_matches('\u{feff}').len();
        let entry = entry(&without_comment(&line.part(start..typed.len()))).ok();
        lines.push((line, entry.map(|entry| (entry.key, entry.value)), &rest[..length]));
        text = &rest[length..];
    }
    lines
}

fn values<'a>(lines: &'a [Line], key: Key) -> impl Iterator<Item = &'a Span> {
    lines.iter().filter_map(move |line| line.1.as_ref().filter(|entry| entry.0 == key)).map(|entry| &entry.1)
}

/// Every line of `text`.
pub fn outline(text: &str, language: Language) -> Vec<OutlineLine> {
    let lines = lines(text);
    let players = players_in_questions(values(&lines, Key::Players).next());
    let counters =
        Vec::from_iter(values(&lines, Key::Memory).flat_map(Span::words).map(|name| canonical(name.text())));
    let shown = |key: Key, text: &str| {
        let is_translated = language == Language::Russian && key != Key::Thing;
        let value = Span::whole_line("", None, text);
        let body = if key == Key::Ask { split_label(&value).1 } else { value.clone() };
        let russian = is_translated.then(|| in_russian(&body, &counters)).flatten();
        russian.map_or(text.to_owned(), |russian| text[..body.within(&value).start].to_owned() + &russian)
    };
    let outlined = |(line, entry, ending): &Line| {
        let text = line.text();
        let (mut found, mut at, mut end) = (Vec::new(), text.len(), text.len());
        let mut opening = text;
        if let Some((key, value)) = entry {
            for (span, mut parts) in items(*key, value, &players) {
                let range = span.within(line);
                if found.is_empty() {
                    (opening, at) = (&text[..range.start], range.start);
                }
                for (_, condition) in parts.iter_mut().filter(|part| part.0 == "condition") {
                    *condition = shown(Key::End, condition);
                }
                parts.push(("formula", shown(*key, span.text())));
                let lead = text[at..range.start].to_owned();
                found.push(OutlineItem { lead, text: span.text().to_owned(), parts });
                at = range.end;
            }
            end = value.within(line).end;
        }
        OutlineLine {
            key: entry.as_ref().map_or("", |entry| entry.0.name()),
            opening: opening.to_owned(),
            items: found,
            closing: text[at..end].to_owned(),
            comment: text[end..].to_owned(),
            ending: (*ending).to_owned(),
        }
    };
    lines.iter().map(outlined).collect()
}

/// `text` with an unknown renamed wherever the rules use it, unless `to` is no capital letter or is another's.
pub fn rename_unknown(text: &str, from: &str, to: &str) -> Option<String> {
    let lines = lines(text);
    let mut declared = values(&lines, Key::Range).flat_map(|line| declared_names(line).unwrap_or_default());
    if !is_capital(to) || declared.any(|name| name == canonical(to) && name != canonical(from)) {
        return None;
    }
    let mut result = String::new();
    for (line, entry, ending) in &lines {
        let formula = match entry {
            None | Some((Key::Players | Key::Thing | Key::Answer, _)) => line.part(0..0),
            Some((Key::Ask, value)) => split_label(value).1,
            Some((_, value)) => value.clone(),
        };
        let range = formula.within(line);
        let new = renamed(&formula, from, to).unwrap_or_else(|| formula.text().to_owned());
        result.extend([&line.text()[..range.start], &new, &line.text()[range.end..], ending]);
    }
    Some(result)
}

/// The words that make a condition of two numbers, or begin the next part of a line.
pub fn joining_words() -> Vec<&'static str> {
    let words = [Word::And, Word::Or, Word::Not, Word::In, Word::If, Word::For, Word::By, Word::Once];
    words.into_iter().flat_map(Word::spellings).copied().collect()
}

#[cfg(test)]
mod tests;
