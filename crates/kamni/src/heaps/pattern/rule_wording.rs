//! A game's rule in words.

use kamni_prover::Band;

use super::rule::Proven;
use super::values::Pattern;
use crate::document::{Document, Language, Section, say};
use crate::heaps::engine::position::Position;
use crate::heaps::wording::conditions::Narrator;
use crate::heaps::wording::positions::some_of;
use crate::heaps::wording::spelling::spelt;

const MOST_SHOWN: usize = 20;
const MOST_BANDS_SHOWN: usize = 60;
/// A longer formula is left to the JSON.
const LONGEST_FORMULA: usize = 300;

/// `is_said`: the period has already told the rule and its proof.
pub(super) fn add_rule(document: &mut Document, pattern: &Pattern, is_said: bool, language: Language) {
    let narrator = Narrator::new(&pattern.rules, language);
    if !is_said && (pattern.rule.is_some() || pattern.values.is_empty()) {
        document.section(Section::Answer, say!(language, "heading-pattern-rule"));
    }
    let losses = some_of(pattern.first_losses.iter().map(|heaps| Position::text(heaps)), MOST_SHOWN);
    let losses = (!losses.is_empty())
        .then(|| say!(language, "pattern-first-losses", positions = losses).replace("….", "…"));
    let Some(rule) = &pattern.rule else {
        if pattern.values.is_empty() {
            document.paragraph(
                Vec::from_iter([say!(language, "pattern-no-rule")].into_iter().chain(losses)).join(" "),
            );
        }
        return;
    };
    let spelling = rule.formula.as_ref().map(|formula| spelt(formula, language));
    let mut formula = spelling.as_ref().filter(|formula| formula.chars().count() <= LONGEST_FORMULA);
    let mut sentences = Vec::new();
    if !is_said {
        let words = rule.losing.as_ref().map(|losing| narrator.condition(losing, &[]));
        let is_plain = rule.bands.len() <= 1 && words != spelling;
        match (words, formula) {
            _ if !is_plain && !rule.bands.is_empty() => add_bands(document, rule, language),
            (Some(words), Some(_)) if is_plain => {
                sentences.push(say!(language, "pattern-rule", condition = words))
            }
            (_, Some(text)) => {
                sentences.push(say!(language, "pattern-rule", condition = format!("`{text}`")));
                sentences.extend(narrator.glossary());
                formula = None;
            }
            _ if rule.theorem.is_none() => sentences.push(say!(language, "pattern-no-formula")),
            _ => sentences.extend(rule.statement.as_ref().map(|statement| say(language, statement))),
        }
        sentences.extend(losses);
        let is_cut = pattern.rules.end.is_some() || pattern.rules.limit.is_some();
        sentences.extend(is_cut.then(|| say!(language, "pattern-playable")));
        if !sentences.is_empty() {
            document.paragraph(sentences.join(" "));
        }
        document.paragraph(match &rule.theorem {
            Some(theorem) => say!(language, "pattern-by-theorem", theorem = say(language, theorem)),
            None => say!(language, "pattern-by-machine"),
        });
    }
    let formula = formula.map(|formula| say!(language, "pattern-formula", formula = formula));
    let strategy = rule
        .strategy
        .as_ref()
        .map(|strategy| say!(language, "pattern-strategy", strategy = spelt(strategy, language)));
    let written = Vec::from_iter(formula.into_iter().chain(strategy));
    if !written.is_empty() {
        document.paragraph(written.join(" "));
    }
}

fn add_bands(document: &mut Document, rule: &Proven, language: Language) {
    let stretch = |band: &Band| match band.high {
        Some(high) if high == band.low => high.to_string(),
        Some(high) => say!(language, "pattern-band", low = band.low, high = high),
        None => say!(language, "pattern-band-open", low = band.low),
    };
    let is_whole = |band: &Band| band.modulus == 1 || band.high == Some(band.low);
    if rule.bands.iter().all(is_whole) {
        let heaps = some_of(rule.bands.iter().map(stretch), MOST_BANDS_SHOWN);
        document.paragraph(say!(language, "pattern-losses", heaps = heaps).replace("….", "…"));
        return;
    }
    let item = |band: &Band| match is_whole(band) {
        true => stretch(band),
        false => say!(
            language,
            "pattern-band-remainders",
            stretch = stretch(band),
            modulus = band.modulus,
            n = band.remainders.len(),
            remainders = some_of(band.remainders.iter().map(i64::to_string), MOST_SHOWN)
        ),
    };
    let more = (rule.bands.len() > MOST_BANDS_SHOWN).then(|| "…".to_owned());
    document.paragraph(say!(language, "pattern-bands"));
    document.list(rule.bands.iter().take(MOST_BANDS_SHOWN).map(item).chain(more).collect::<Vec<_>>());
}
