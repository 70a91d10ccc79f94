//! Questions about who wins, which a worksheet can put only of its one start and only alone.

use crate::base::error::Result;
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::{Pick, Scope, Thing, check};

/// The game with no `winner` question, and with a note if it then asks less than it did.
pub(super) fn with_one_start(source: &Source) -> Result<Source> {
    let mut source = source.without(Key::Answer);
    let questions = check(&source.without(Key::Require))?.questions;
    let (winners, others): (Vec<_>, Vec<_>) = questions.iter().partition(|each| each.pick == Pick::Winner);
    if winners.is_empty() {
        return Ok(source);
    }
    if !others.is_empty() {
        let is_kept = |value: &Span| others.iter().any(|other| other.span.text() == value.text());
        source.retain(|entry| entry.key != Key::Ask || is_kept(&entry.value));
        source.notes.push(msg!("variation-note-no-winner"));
        return Ok(source);
    }
    let mut source = source.without(Key::Ask);
    let starts = winners.iter().flat_map(|question| &question.starts);
    let starts = starts.map(|heaps| heaps.iter().map(|heap| heap.required(&Scope::default())).collect());
    let starts: Vec<Vec<i64>> = starts.collect::<Result<_>>()?;
    let Some(first) = starts.first() else { return Ok(source) };
    let heaps = first.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    if starts.len() > 1 {
        source.notes.push(msg!("variation-note-one-start", heaps = heaps.clone()));
    }
    let mut source = source.without(Key::Range);
    if source.values_mut(Key::Heaps).next().is_none() {
        source.add_flag(Key::Heaps.name(), &heaps)?;
    }
    for value in source.values_mut(Key::Heaps) {
        let noun = value.words().filter(|word| Thing::known(word.text()).is_some()).last();
        let noun = noun.map(|noun| format!(" {}", noun.text())).unwrap_or_default();
        *value = Span::whole_line("", None, &format!("{heaps}{noun}"));
    }
    Ok(source)
}
