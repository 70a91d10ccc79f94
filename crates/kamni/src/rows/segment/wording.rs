//! The best runs of a row, in words and as JSON.

use serde::{Serialize, Serializer};

use super::runs::{Question, Runs, Segment, Ties};
use super::{halving_wording, run_table};
use crate::base::number::Number;
use crate::document::json::Exact;
use crate::document::{Document, Language, json};

pub(crate) fn document(runs: &Runs, question: &Question, language: Language) -> Document {
    let mut document = Document::default();
    let count = runs.reading.count - u64::from(question.changes);
    let (goal, terms) = (question.goal(), question.terms());
    match &runs.segments[..] {
        [] if count == 0 => document.paragraph(say!(language, "segment-one-level")),
        [] => document.paragraph(nothing_found(question, language)),
        segments if question.lists_runs() => {
            let n = segments.len() as u64;
            let total = runs.total.map(|total| language.decimal(total));
            document.paragraph(match question.top {
                _ if total.is_some() => {
                    say!(
                        language,
                        "segment-total",
                        goal = goal,
                        terms = terms,
                        n = n,
                        sum = total.unwrap_or_default()
                    )
                }
                Some(top) if top == n => say!(language, "segment-top", goal = goal, terms = terms, n = n),
                Some(_) => say!(language, "segment-top-all", goal = goal, terms = terms, n = n),
                None => say!(language, "segment-all", goal = goal, terms = terms, n = n),
            });
            run_table::add(&mut document, segments, language);
            document.paragraph(say!(language, "segment-table-legend", terms = terms));
        }
        [segment, ..] => {
            document.paragraph(headline(segment.sum(), question, language));
            document.list(facts(segment, question, count, language));
        }
    }
    let conditions = conditions(question, language);
    if !conditions.is_empty() {
        document.paragraph(say!(language, "segment-conditions"));
        document.list(conditions);
    }
    document
}

fn nothing_found(question: &Question, language: Language) -> String {
    let (goal, terms) = (question.goal(), question.terms());
    match (question.is_constrained(), question.allow_empty) {
        (_, false) if question.runs.is_some() => say!(language, "segment-no-room"),
        (true, false) => say!(language, "segment-none-fits"),
        (true, true) => say!(language, "segment-none-fits-and-gains", goal = goal),
        (false, _) => say!(language, "segment-none-gains", goal = goal, terms = terms),
    }
}

fn headline(sum: Number, question: &Question, language: Language) -> String {
    let written = language.decimal(sum);
    match (question.changes, question.least) {
        (false, false) => say!(language, "segment-sum", sum = written),
        (false, true) => say!(language, "segment-least-sum", sum = written),
        (true, false) if sum.units() > 0 => say!(language, "segment-rise", sum = written),
        (true, true) if sum.units() < 0 => say!(language, "segment-fall", sum = written),
        (true, _) => say!(language, "segment-change", goal = question.goal(), sum = written),
    }
}

fn facts(segment: &Segment, question: &Question, count: u64, language: Language) -> Vec<String> {
    let (first, last, n) = (segment.first(), segment.last(), segment.count);
    let wraps = first > last;
    let mut facts = vec![match () {
        () if question.changes => say!(language, "segment-levels", first = first, last = last),
        () if wraps => say!(language, "segment-indices-wrapped", first = first, last = last),
        () if first == last => say!(language, "segment-index", index = first),
        () => say!(language, "segment-indices", first = first, last = last),
    }];
    facts.extend(segment.labels().map(|(from, to)| {
        if first == last {
            say!(language, "segment-label", label = from)
        } else {
            say!(language, "segment-labels", first = from, last = to)
        }
    }));
    facts.push(if question.changes {
        say!(language, "segment-length-changes", n = n, count = count)
    } else {
        say!(language, "segment-length", n = n, count = count)
    });
    facts.extend(segment.lines().map(|lines| match lines.into_inner() {
        (first, last) if wraps => say!(language, "segment-lines-wrapped", first = first, last = last),
        (first, last) if first == last => say!(language, "segment-line", line = first),
        (first, last) => say!(language, "segment-lines", first = first, last = last),
    }));
    facts
}

fn conditions(question: &Question, language: Language) -> Vec<String> {
    let terms = question.terms();
    let length = match (question.min_len, question.max_len) {
        (Some(least), Some(most)) if least == most => Some(msg!("segment-exactly", n = least)),
        (Some(least), Some(most)) => Some(msg!("segment-between", least = least, most = most)),
        (Some(least), None) => Some(msg!("segment-at-least", n = least)),
        (None, most) => most.map(|most| msg!("segment-at-most", n = most)),
    };
    let conditions = [
        length.map(|bounds| say!(language, "segment-if-length", terms = terms, bounds = bounds)),
        question.runs.map(|n| {
            let bounds = if question.allow_empty {
                msg!("segment-at-most", n = n)
            } else {
                msg!("segment-exactly", n = n)
            };
            say!(language, "segment-if-runs", bounds = bounds)
        }),
        question.divisor.map(|divisor| say!(language, "segment-if-divisible", divisor = divisor)),
        question.ties.map(|ties| match ties {
            Ties::Shortest => say!(language, "segment-if-shortest"),
            Ties::Longest => say!(language, "segment-if-longest"),
        }),
        question.circular.then(|| say!(language, "segment-if-circular")),
    ];
    conditions.into_iter().flatten().collect()
}

pub(crate) fn json(runs: &Runs, question: &Question) -> String {
    #[derive(Serialize)]
    struct Found<'a> {
        #[serde(serialize_with = "each_run")]
        segments: &'a [Segment],
        #[serde(skip_serializing_if = "Option::is_none")]
        total: Option<Option<Exact<Number>>>,
        count: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<halving_wording::Data>,
    }
    json::to_string(&Found {
        segments: &runs.segments,
        total: question.runs.map(|_| runs.total.map(Exact)),
        count: runs.reading.count,
        explanation: runs.halving.as_ref().map(halving_wording::data),
    })
}

fn each_run<S: Serializer>(segments: &[Segment], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Run<'a> {
        sum: Exact<Number>,
        first: u64,
        last: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        lines: Option<(u64, u64)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        labels: Option<(&'a str, &'a str)>,
    }
    serializer.collect_seq(segments.iter().map(|segment| Run {
        sum: Exact(segment.sum()),
        first: segment.first(),
        last: segment.last(),
        lines: segment.lines().map(|lines| lines.into_inner()),
        labels: segment.labels(),
    }))
}
