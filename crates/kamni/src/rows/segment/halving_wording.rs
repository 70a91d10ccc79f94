//! The halving of a row, in words and as data.

use serde::Serialize;

use super::runs::Question;
use super::runs::halving::{Candidate, Crossing, Halving, Outward, Step, Stretch};
use crate::base::number::Number;
use crate::document::json::Exact;
use crate::document::{Align, Document, Language, Table, unbroken};
use crate::rows::notation::{equality, signed};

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
    for crossing in &halving.crossings {
        add_crossing(document, crossing, &halving.steps[crossing.step], question, language);
    }
    let (best, sum) = (whole.best(), signed(whole.best().sum, language));
    document.paragraph(match halving.origin.map(|origin| halving.steps[origin].part) {
        Some(part) => {
            say!(language, "halving-answer-crossing", run = span(best), part = span(part), sum = sum)
        }
        None if question.changes => say!(language, "halving-answer-change", run = span(best), sum = sum),
        None => say!(language, "halving-answer-single", index = best.first, sum = sum),
    });
    let (count, levels) = (u128::from(halving.count), halving.count.next_power_of_two().ilog2());
    document.paragraph(say!(
        language,
        "halving-cost",
        additions = unbroken(&format!("{count} · {levels} = {}", count * u128::from(levels))),
        runs = count * (count + 1) / 2
    ));
}

/// The numbers around a middle in their own order, over the sums that grow outward from it.
fn add_crossing(
    document: &mut Document,
    crossing: &Crossing,
    step: &Step,
    question: &Question,
    language: Language,
) {
    let side = |side: &Outward| {
        let sums = side.sums.iter().map(|&(index, number, sum)| {
            [index.to_string(), signed(number, language), signed(sum, language)]
        });
        Vec::from_iter(sums.chain(side.is_cut.then(|| ["…"; 3].map(str::to_owned))))
    };
    let titles = [
        say!(language, "halving-index"),
        say!(language, "halving-number", terms = question.terms()),
        say!(language, "halving-running-sum"),
    ];
    let [left, right] = crossing.sides.each_ref().map(side);
    let middle = ["│"; 3].map(str::to_owned);
    let cells: Vec<_> =
        [titles].into_iter().chain(left.into_iter().rev()).chain([middle]).chain(right).collect();
    let [indices, numbers, sums] =
        [0, 1, 2].map(|line| Vec::from_iter(cells.iter().map(|cell| cell[line].clone())));
    let aligns = [Align::Left].into_iter().chain(std::iter::repeat(Align::Right));
    document.paragraph(say!(
        language,
        "halving-outward",
        part = span(step.part),
        goal = question.goal(),
        left = signed(step.suffix.sum, language),
        suffix = span(step.suffix),
        right = signed(step.prefix.sum, language),
        prefix = span(step.prefix),
        working = equality(
            step.suffix.sum,
            '+',
            step.prefix.sum,
            step.candidates[Candidate::Crossing as usize].sum,
            language
        )
    ));
    document.table(Table { columns: indices.into_iter().zip(aligns).collect(), rows: vec![numbers, sums] });
}

fn span(run: Stretch) -> String {
    if run.first == run.last { format!("[{}]", run.first) } else { format!("[{}..{}]", run.first, run.last) }
}

fn indexed_row(values: &[(u64, Number)], terms: &str, language: Language) -> Table {
    let mut columns = vec![(say!(language, "halving-index"), Align::Left)];
    columns.extend(values.iter().map(|(index, _)| (index.to_string(), Align::Right)));
    let mut cells = vec![say!(language, "halving-number", terms = terms)];
    cells.extend(values.iter().map(|&(_, value)| signed(value, language)));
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
        let [left, right, crossing] =
            step.candidates.map(|run| format!("{} {}", signed(run.sum, language), span(run)));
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
