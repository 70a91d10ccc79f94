//! A worksheet's keys: as a table, as pages with the worked solutions, as CSV and as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use super::position_table;
use crate::classroom::keys::KEYS_FORMAT;
use crate::classroom::problem::Problem;
use crate::classroom::worksheet::{Variant, Worksheet};
use crate::document::{Align, Document, Language, Printable, Spread, json, spreadsheet};
use crate::heaps::ask::wording::ReplyJson;
use crate::heaps::game::winner_name;
use crate::heaps::solve::wording::Heaps;
use crate::heaps::wording::cast::Cast;
use crate::heaps::{ask, solve};

/// What the width of a page can hold.
const MOST_COLUMNS: usize = 16;

/// Each task's answer in brief.
pub(crate) fn key(problem: &Problem, language: Language) -> Vec<String> {
    let Problem::Winner(lesson) = problem else {
        return problem.replies().iter().map(ask::abridged::values).collect();
    };
    let name = lesson.winner().map(|winner| Cast::new(problem.rules(), language).name(winner).to_owned());
    vec![name.unwrap_or_else(|| say!(language, "keys-draw"))]
}

/// The titles, and a line for each variant. `last` gives the last column.
fn lines(
    worksheet: &Worksheet,
    last: (String, fn(&Variant) -> String),
    language: Language,
) -> (Vec<String>, Vec<Vec<String>>) {
    let first = worksheet.variants.iter().take(1).map(|variant| &variant.problem);
    let names = first.flat_map(|problem| (0..problem.tasks()).map(|task| problem.task_name(task)));
    let answers = names.map(|n| say!(language, "keys-column-answer", n = n));
    let titles = [say!(language, "keys-column-variant")].into_iter().chain(answers).chain([last.0]).collect();
    let line = |(number, variant): (usize, &Variant)| {
        [vec![number.to_string()], key(&variant.problem, language), vec![last.1(variant)]].concat()
    };
    (titles, (1..).zip(&worksheet.variants).map(line).collect())
}

pub(crate) fn document(worksheet: &Worksheet, language: Language) -> Document {
    let numbers = |variant: &Variant| {
        variant.values.iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    };
    let (titles, rows) = lines(worksheet, (say!(language, "keys-column-numbers"), numbers), language);
    let mut document = Document::default();
    document.heading(say!(language, "keys-title", seed = worksheet.seed));
    document.aligned_table(Align::Left, titles, rows);
    document
}

/// The table of keys, then the template if it is not the teacher's own.
pub(crate) fn with_template(worksheet: &Worksheet, language: Language) -> Document {
    let mut document = document(worksheet, language);
    if let Some(template) = &worksheet.template {
        document.heading(say!(language, "variation-title"));
        document.paragraph(say!(language, "variation-edit"));
        document.verbatim(template.lines().map(str::to_owned).collect());
    }
    document
}

/// The table of keys for one page. A long one loses its numbers, and is cut into parts that stand side by side.
fn one_page(worksheet: &Worksheet, language: Language) -> Document {
    let whole = document(worksheet, language);
    let Some(first) = worksheet.variants.first().filter(|_| !whole.fits_a_page()) else { return whole };
    let tasks = (0..first.problem.tasks()).map(|task| first.problem.task_name(task).to_string());
    let titles: Vec<_> = [say!(language, "keys-column-variant-short")].into_iter().chain(tasks).collect();
    let line = |(number, variant): (usize, &Variant)| {
        [vec![say!(language, "keys-variant-short", n = number)], key(&variant.problem, language)].concat()
    };
    let lines: Vec<_> = (1..).zip(&worksheet.variants).map(line).collect();
    let folded = |parts: usize| {
        let height = lines.len().div_ceil(parts);
        let row = |top: usize| {
            let mut cells: Vec<_> = lines.iter().skip(top).step_by(height).flatten().cloned().collect();
            cells.resize(parts * titles.len(), String::new());
            cells
        };
        let mut document = Document::default();
        document.heading(say!(language, "keys-title", seed = worksheet.seed));
        document.aligned_table(
            Align::Left,
            vec![titles.clone(); parts].concat(),
            (0..height).map(row).collect(),
        );
        document
    };
    let most = (MOST_COLUMNS / titles.len()).max(1);
    (1..most).map(folded).find(Document::fits_a_page).unwrap_or_else(|| folded(most))
}

pub(crate) fn pages(worksheet: &Worksheet, has_solutions: bool, language: Language) -> Printable {
    let shown =
        (1..).zip(&worksheet.variants).filter(|(_, variant)| has_solutions || variant.table.is_some());
    let solved = shown.map(|(n, variant): (usize, _)| {
        let mut sheet = Document::default();
        sheet.heading(say!(language, "sheet-variant", n = n));
        if has_solutions {
            sheet.append(match &variant.problem {
                Problem::Questions(answers) => ask::wording::document(answers, &[], language),
                Problem::Winner(lesson) => solve::wording::document(lesson, language),
            });
        }
        if let Some(table) = &variant.table {
            position_table::add(&mut sheet, table, true, language);
        }
        sheet
    });
    let sheets = [one_page(worksheet, language)].into_iter().chain(solved).collect();
    Printable {
        title: say!(language, "keys-title", seed = worksheet.seed),
        language,
        sheets,
        spread: Spread::Flowing,
    }
}

pub(crate) fn to_csv(worksheet: &Worksheet, language: Language) -> String {
    let title = say!(language, "keys-column-game", format = KEYS_FORMAT);
    let (titles, rows) = lines(worksheet, (title, |variant| variant.text.trim_end().to_owned()), language);
    spreadsheet::to_csv_file([titles].into_iter().chain(rows), language)
}

#[derive(Serialize)]
struct Json<'a> {
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    template: Option<&'a str>,
    variants: Vec<VariantJson<'a>>,
}

#[derive(Serialize)]
struct VariantJson<'a> {
    number: usize,
    varied: BTreeMap<&'a str, i64>,
    game: &'a str,
    answers: Vec<ReplyJson<'a>>,
    #[serde(flatten)]
    winner: Option<WinnerJson<'a>>,
}

#[derive(Serialize)]
struct WinnerJson<'a> {
    winner: &'static str,
    winning_moves: Vec<Heaps<'a>>,
}

pub(crate) fn to_json(worksheet: &Worksheet) -> String {
    let variants =
        (1..).zip(&worksheet.variants).map(|(number, Variant { values, text, problem, .. })| VariantJson {
            number,
            varied: values.iter().map(|(name, value)| (name.as_str(), *value)).collect(),
            game: text,
            answers: problem.rules().questions.iter().zip(problem.replies()).map(ReplyJson::of).collect(),
            winner: match problem {
                Problem::Questions(_) => None,
                Problem::Winner(lesson) => Some(WinnerJson {
                    winner: winner_name(lesson.winner()),
                    winning_moves: lesson
                        .solution
                        .winning_heaps()
                        .into_iter()
                        .map(solve::wording::heaps)
                        .collect(),
                }),
            },
        });
    json::to_string(&Json {
        seed: worksheet.seed,
        template: worksheet.template.as_deref(),
        variants: variants.collect(),
    })
}
