//! The key `thing`, and the noun in `heaps: 15 counters`.

use crate::base::error::{Error, Result};
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::span::Span;
use crate::heaps::rules::thing::Thing;

const LONGEST_FORM: usize = 40;

/// `nouns` are those that follow numbers in other lines. They must all be forms of one word.
pub(super) fn settle(rules: &mut Rules, line: Option<&Span>, nouns: &[Span]) -> Result<()> {
    let known = |word: &Span| Thing::known(word.text()).cloned().ok_or_else(|| unknown(word));
    rules.thing = match (line, nouns.first()) {
        (Some(line), _) if line.text().contains([',', ';']) => spelt_out(line, rules)?,
        (Some(word), _) | (None, Some(word)) => known(word)?,
        (None, None) => return Ok(()),
    };
    let is_same = |noun: &&Span| {
        rules.thing.has_form(noun.text())
            || Thing::known(noun.text()).is_some_and(|thing| thing.russian == rules.thing.russian)
    };
    match nouns.iter().find(|noun| !is_same(noun)) {
        Some(noun) => Err(noun.error(msg!("rules-two-things", text = noun.text()))),
        None => Ok(()),
    }
}

fn unknown(word: &Span) -> Error {
    word.error(msg!("rules-unknown-thing", text = word.text())).hint(msg!("hint-thing"))
}

fn spelt_out(line: &Span, rules: &mut Rules) -> Result<Thing> {
    let forms: Vec<_> = line.text().split([',', ';']).map(str::trim).collect();
    if let Some(thing) = Thing::known(forms[0]).filter(|thing| forms.iter().all(|form| thing.has_form(form)))
    {
        return Ok(thing.clone());
    }
    let is_word = |form: &&str| {
        (1..=LONGEST_FORM).contains(&form.chars().count()) && form.chars().all(char::is_alphabetic)
    };
    let thing = Thing::from_forms(&forms)
        .filter(|_| forms.iter().all(is_word))
        .ok_or_else(|| line.error(msg!("rules-thing-forms")).hint(msg!("hint-thing")))?;
    // Stress and animacy do not show in three forms, so the guess is put before its author.
    if let Some(paradigm) = thing.russian.as_ref().filter(|paradigm| forms.len() < paradigm.len()) {
        rules.warnings.push(msg!("note-declension", forms = paradigm.join(", ")));
    }
    Ok(thing)
}
