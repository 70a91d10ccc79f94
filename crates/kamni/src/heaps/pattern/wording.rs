//! The answer of `pattern`.

use serde::Serialize;

use super::rule_wording::add_rule;
use super::values::{OUTCOMES, Pattern};
use crate::document::{Align, Document, Language, Section, json};
use crate::heaps::engine::theory::{Period, Proof};
use crate::heaps::game::Outcome;
use crate::heaps::rules::Rules;
use crate::heaps::wording::cast::{Case, Cast};
use crate::heaps::wording::conditions::Narrator;
use crate::heaps::wording::positions::some_of;

const FEWEST_SHOWN: usize = 24;
const MOST_SHOWN: usize = 120;
const BAND: usize = 12;
const LOSSES_SHOWN: usize = 20;

pub(super) fn document(pattern: &Pattern, language: Language) -> Document {
    let (rules, is_alone) = (&pattern.rules, pattern.rules.heap_count() == 1);
    let mut document = match is_alone {
        true => {
            Narrator::new(&Rules { start: Vec::new(), ..rules.clone() }, language).restate(std::iter::empty())
        }
        false => Narrator::new(rules, language).restate(0..rules.unknowns.len()),
    };
    if !pattern.values.is_empty() {
        first_values(&mut document, pattern, language);
        // Beside a proved rule, outcomes that are only seen to repeat say nothing more.
        if pattern.proof.is_some() || pattern.is_grundy || pattern.rule.is_none() {
            add_period(&mut document, pattern, language);
        }
    }
    add_rule(&mut document, pattern, is_alone && pattern.proof.is_some(), language);
    document
}

/// The period, unless it is that of heaps that cannot be played.
fn played_period(pattern: &Pattern) -> Option<Period> {
    let plays =
        |period: &Period| (period.preperiod..).take(period.length).any(|heap| pattern.is_playable(heap));
    let goes_on = |period: &Period| {
        (0..pattern.values.len()).rev().take(period.length).any(|heap| pattern.is_playable(heap))
    };
    pattern.period.filter(|period| pattern.proof.is_some() || (plays(period) && goes_on(period)))
}

fn add_period(document: &mut Document, pattern: &Pattern, language: Language) {
    document.section(Section::Answer, say!(language, "heading-pattern"));
    let (of, n) = (if pattern.is_grundy { "grundy" } else { "outcomes" }, pattern.checked_to);
    let n = (0..=n).rfind(|&heap| pattern.is_playable(heap)).unwrap_or(n);
    let mut sentences = vec![match played_period(pattern) {
        Some(period) => {
            say!(language, "pattern-period", of = of, period = period.length, from = period.preperiod)
        }
        None => say!(language, "pattern-none", of = of, n = n),
    }];
    sentences.extend(losses(pattern, language));
    sentences.extend(pattern.playable.contains(&false).then(|| say!(language, "pattern-playable")));
    // An ellipsis that ends a list ends its sentence too.
    document.paragraph(sentences.join(" ").replace("….", "…"));
    match (pattern.proof, played_period(pattern)) {
        (Some((proof, period)), _) => document.paragraph(reason(pattern, proof, period, language)),
        (None, _) if pattern.is_provable => document.paragraph(say!(language, "pattern-look-further", n = n)),
        (None, Some(_)) => document.paragraph(say!(language, "pattern-observed", n = n)),
        (None, None) => {}
    }
}

/// Enough to see the period twice, where that fits a page.
fn shown(pattern: &Pattern) -> &[u32] {
    let wanted = pattern.period.map_or(usize::MAX, |period| period.preperiod + 2 * period.length);
    let count =
        if wanted <= MOST_SHOWN { wanted.next_multiple_of(BAND).max(FEWEST_SHOWN) } else { 2 * FEWEST_SHOWN };
    &pattern.values[..count.min(pattern.values.len())]
}

fn first_values(document: &mut Document, pattern: &Pattern, language: Language) {
    let playable = (0..pattern.values.len()).filter(|&heap| pattern.is_playable(heap));
    let heaps: Vec<_> = playable.take(shown(pattern).len()).collect();
    let Some(last) = heaps.last() else { return };
    let values: Vec<_> = heaps.iter().map(|&heap| pattern.values[heap]).collect();
    document.section(Section::Answer, say!(language, "heading-first-values"));
    let label =
        if pattern.is_grundy { say!(language, "axis-grundy") } else { say!(language, "axis-outcome") };
    let mark = |&value: &u32| {
        if pattern.is_grundy { value.to_string() } else { ["−", "+", "="][value as usize].to_owned() }
    };
    let width = last.to_string().len();
    for (heaps, band) in heaps.chunks(BAND).zip(values.chunks(BAND)) {
        let heaps = heaps.iter().map(|heap| format!("{heap:>width$}"));
        let titles = [say!(language, "axis-heap")].into_iter().chain(heaps);
        let row = [label.clone()].into_iter().chain(band.iter().map(mark)).collect();
        document.aligned_table(Align::Right, titles, vec![row]);
    }
    let mut legend = match pattern.is_grundy {
        true => vec![say!(language, "legend-grundy")],
        false => vec![say!(language, "pattern-legend-win"), say!(language, "pattern-legend-loss")],
    };
    let has_draw =
        !pattern.is_grundy && values.iter().any(|&value| OUTCOMES[value as usize] == Outcome::Draw);
    legend.extend(has_draw.then(|| say!(language, "legend-draw")));
    document.list(legend);
}

fn losses(pattern: &Pattern, language: Language) -> Vec<String> {
    let zeros = |from: usize, to: usize| (from..to).filter(|&heap| pattern.values[heap] == 0);
    let losing = |from, to| zeros(from, to).filter(|&heap| pattern.is_playable(heap)).collect::<Vec<_>>();
    let list = |heaps: &[usize]| some_of(heaps.iter().map(usize::to_string), LOSSES_SHOWN);
    let Some(Period { preperiod, length }) = played_period(pattern) else {
        let heaps = losing(0, pattern.values.len());
        return Vec::from_iter(
            (!heaps.is_empty()).then(|| say!(language, "pattern-losses", heaps = list(&heaps))),
        );
    };
    let is_played = |first: usize| {
        pattern.proof.is_some()
            || (first..pattern.values.len()).step_by(length).any(|heap| pattern.is_playable(heap))
    };
    let mut residues: Vec<_> = zeros(preperiod, preperiod + length)
        .filter(|&heap| is_played(heap))
        .map(|heap| heap % length)
        .collect();
    residues.sort_unstable();
    let quantity = Cast::new(&pattern.rules, language).quantity();
    let mut sentences = vec![match residues[..] {
        [] => say!(language, "pattern-no-losses", from = preperiod),
        _ if length == 1 => say!(language, "pattern-all-lose", from = preperiod),
        [0] => say!(language, "pattern-multiples", quantity = quantity, from = preperiod, period = length),
        _ => say!(
            language,
            "pattern-residues",
            quantity = quantity,
            from = preperiod,
            period = length,
            n = residues.len(),
            residues = list(&residues)
        ),
    }];
    let early = losing(0, preperiod);
    sentences
        .extend((!early.is_empty()).then(|| say!(language, "pattern-early-losses", heaps = list(&early))));
    sentences
}

fn reason(pattern: &Pattern, proof: Proof, period: Period, language: Language) -> String {
    match proof {
        Proof::Window { width, earliest } => {
            let first = period.preperiod.max(earliest);
            let window = |first: usize| {
                if width == 1 { first.to_string() } else { format!("{first}..{}", first + width - 1) }
            };
            let of = if pattern.is_grundy { "grundy" } else { "outcomes" };
            say!(
                language,
                "pattern-window",
                of = of,
                n = width,
                things = Cast::new(&pattern.rules, language).things(width, Case::Genitive),
                one = window(first),
                other = window(first + period.length)
            )
        }
        Proof::GuySmith { .. } => {
            let last = proof.values_needed(period) - 1;
            say!(language, "pattern-guy-smith", period = period.length, from = period.preperiod, last = last)
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Value {
    Grundy(u32),
    Outcome(Outcome),
}

#[derive(Serialize)]
struct RuleJson<'a> {
    losing: Option<&'a str>,
    strategy: Option<&'a str>,
    proved: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    preperiod: Option<usize>,
    period: Option<usize>,
    proved: Option<bool>,
    checked_to: Option<usize>,
    first_values: Option<Vec<Value>>,
    rule: Option<RuleJson<'a>>,
}

pub(super) fn to_json(pattern: &Pattern) -> String {
    let value = |&value: &u32| {
        if pattern.is_grundy { Value::Grundy(value) } else { Value::Outcome(OUTCOMES[value as usize]) }
    };
    let has_values = !pattern.values.is_empty();
    json::to_string(&Json {
        preperiod: pattern.period.map(|period| period.preperiod),
        period: pattern.period.map(|period| period.length),
        proved: has_values.then_some(pattern.proof.is_some()),
        checked_to: has_values.then_some(pattern.checked_to),
        first_values: has_values.then(|| shown(pattern).iter().map(value).collect()),
        rule: pattern.rule.as_ref().map(|rule| RuleJson {
            losing: rule.formula.as_deref(),
            strategy: rule.strategy.as_deref(),
            proved: true,
        }),
    })
}
