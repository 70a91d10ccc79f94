//! The halving of a row, in words and as data.

use serde::Serialize;

use super::runs::Question;
use super::runs::halving::{Candidate, Halving, Step, Stretch};
use crate::base::number::Number;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Table};
use crate::rows::scoring::table_wording::term;

pub(crate) fn add(document: &mut Document, halving: &Halving, question: &Question, language: Language) {
    let (goal, terms) = (question.goal(), question.terms());
    document.heading(say!(language, "halving-heading"));
    if question.changes {
        document.paragraph(say!(language, "halving-changes"));
    }
    if question.allow_empty {
        document.paragraph(say!(language, "halving-allow-empty"));
    }
    let Some(whole) = halving.steps.last() else {
        return document.paragraph(say!(language, "halving-single"));
    };
    document.paragraph(say!(language, "halving-idea", goal = goal));
    document.list(vec![
        say!(language, "halving-idea-left"),
        say!(language, "halving-idea-right"),
        say!(language, "halving-idea-crossing", goal = goal),
    ]);
    match &halving.values {
        Some(values) => {
            document.table(indexed_row(values, terms, language));
            document.paragraph(say!(language, "halving-legend"));
        }
        None => document.paragraph(say!(language, "halving-legend-shortened")),
    }
    document.table(layout(&halving.steps, language));
    if halving.steps.iter().any(Step::is_tied) {
        document.paragraph(say!(language, "halving-ties", goal = goal));
    }
    let best = whole.best();
    // The smallest part that holds the answer is the one whose middle it crosses.
    let origin = halving.steps.iter().find(|step| step.chosen == Candidate::Crossing && step.best() == best);
    document.paragraph(match origin {
        Some(Step { part, suffix, prefix, .. }) => say!(
            language,
            "halving-answer-crossing",
            run = span(best),
            part = span(*part),
            suffix = span(*suffix),
            prefix = span(*prefix),
            working = format!("{} + {} = {}", suffix.sum, term(prefix.sum), best.sum)
        ),
        None if question.changes => say!(language, "halving-answer-change", run = span(best), sum = best.sum),
        None => say!(language, "halving-answer-single", index = best.first, sum = best.sum),
    });
}

fn span(run: Stretch) -> String {
    if run.first == run.last { format!("[{}]", run.first) } else { format!("[{}..{}]", run.first, run.last) }
}

fn indexed_row(values: &[(u64, Number)], terms: &str, language: Language) -> Table {
    let mut columns = vec![(say!(language, "halving-index"), Align::Left)];
    columns.extend(values.iter().map(|(index, _)| (index.to_string(), Align::Right)));
    let mut cells = vec![say!(language, "halving-number", terms = terms)];
    cells.extend(values.iter().map(|(_, value)| value.to_string()));
    Table { columns, rows: vec![cells] }
}

fn layout(steps: &[Step], language: Language) -> Table {
    let titles = [
        say!(language, "halving-column-part"),
        say!(language, "halving-column-left"),
        say!(language, "halving-column-right"),
        say!(language, "halving-column-crossing"),
        say!(language, "halving-column-chosen"),
    ];
    let cells = |step: &Step| {
        let [left, right, crossing] = step.candidates.map(|run| format!("{} {}", run.sum, span(run)));
        let chosen = match step.chosen {
            Candidate::Left => say!(language, "halving-left"),
            Candidate::Right => say!(language, "halving-right"),
            Candidate::Crossing => say!(language, "halving-crossing"),
        };
        vec![span(step.part), left, right, crossing, chosen + if step.is_tied() { " *" } else { "" }]
    };
    Table {
        columns: titles.map(|title| (title, Align::Left)).into(),
        rows: steps.iter().map(cells).collect(),
    }
}

#[derive(Serialize)]
pub(crate) struct Data {
    /// Whether `steps` has every step.
    complete: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Vec<(u64, Exact<Number>)>>,
    steps: Vec<StepData>,
}

#[derive(Serialize)]
struct StepData {
    depth: u32,
    first: u64,
    middle: u64,
    last: u64,
    left: Stretch,
    right: Stretch,
    crossing: Stretch,
    suffix: Stretch,
    prefix: Stretch,
    chosen: Candidate,
    tied: bool,
}

pub(crate) fn data(halving: &Halving) -> Data {
    let step = |step: &Step| {
        let [left, right, crossing] = step.candidates;
        StepData {
            depth: step.depth,
            first: step.part.first,
            middle: step.suffix.last,
            last: step.part.last,
            left,
            right,
            crossing,
            suffix: step.suffix,
            prefix: step.prefix,
            chosen: step.chosen,
            tied: step.is_tied(),
        }
    };
    let values = halving.values.as_ref();
    Data {
        complete: values.is_some(),
        values: values.map(|values| values.iter().map(|&(index, value)| (index, Exact(value))).collect()),
        steps: halving.steps.iter().map(step).collect(),
    }
}
