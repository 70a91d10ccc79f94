//! A variant as an exam paper would set it.

use super::position_table;
use crate::classroom::problem::Problem;
use crate::classroom::worksheet::{Variant, Worksheet};
use crate::document::{Document, Language, Printable, Spread};
use crate::heaps::engine::position::Position;
use crate::heaps::game::Player;
use crate::heaps::rules::{Pick, Question};
use crate::heaps::wording::cast::Case;
use crate::heaps::wording::conditions::Narrator;

pub(crate) fn pages(worksheet: &Worksheet, language: Language) -> Printable {
    let sheets = (1..)
        .zip(&worksheet.variants)
        .map(|(number, variant)| statement(number, worksheet.seed, variant, language));
    let has_tables = worksheet.variants.iter().any(|variant| variant.table.is_some());
    let spread = if has_tables { Spread::ApartInSmallType } else { Spread::Apart };
    let title = say!(language, "sheet-title", seed = worksheet.seed);
    Printable { title, language, sheets: sheets.collect(), spread }
}

fn statement(number: usize, seed: u64, variant: &Variant, language: Language) -> Document {
    let rules = variant.problem.rules();
    let narrator = Narrator::new(rules, language).for_an_exam();
    let (first, second) = (narrator.cast.name(Player::First), narrator.cast.name(Player::Second));
    let mut document = Document::default();
    document.heading(say!(language, "sheet-variant", n = number));
    document.paragraph(say!(language, "sheet-pupil", seed = seed));
    document.append(setting(variant, &narrator));

    for (index, question) in rules.questions.iter().enumerate() {
        document.heading(say!(language, "sheet-task", n = question.name(index)));
        document.paragraph(task(question, &narrator));
        document.paragraph(say!(language, "sheet-answer"));
    }
    if rules.questions.is_empty() {
        document.heading(say!(language, "sheet-only-task"));
        document.paragraph(say!(language, "sheet-who-wins", first = first, second = second));
        if matches!(&variant.problem, Problem::Winner(lesson) if lesson.winner().is_none()) {
            document.paragraph(say!(language, "sheet-or-draw"));
        }
        document.paragraph(say!(language, "sheet-answer"));
    }
    if let Some(table) = &variant.table {
        position_table::add(&mut document, table, false, language);
    }
    document
}

/// All that comes before the tasks.
pub(crate) fn setting(variant: &Variant, narrator: &Narrator) -> Document {
    let (rules, language) = (variant.problem.rules(), narrator.language);
    let (first, second) = (narrator.cast.name(Player::First), narrator.cast.name(Player::Second));
    let mut document = Document::default();
    let moves = narrator.moves();
    let cast = &narrator.cast;
    let things = cast.thing_plural(Case::Genitive);
    let mut opening = vec![say!(language, "sheet-players", first = first, second = second)];
    opening.extend(narrator.setting(0..rules.unknowns.len()));
    opening.push(say!(language, "sheet-turns", first = first, n = moves.len()));
    document.paragraph(opening.join(" "));
    let last = moves.len() - 1;
    document.list(
        moves.into_iter().enumerate().map(|(at, text)| text + if at < last { ";" } else { "." }).collect(),
    );

    let mut closing = Vec::new();
    if let Some((from, leaves)) = &variant.example {
        let to: Vec<_> = leaves.iter().map(|heaps| Position::text(heaps)).collect();
        let total = |heaps: &[i64]| heaps.iter().copied().map(i128::from).sum::<i128>();
        let grows = leaves.iter().any(|heaps| total(heaps) > total(from));
        let (from, to) = (Position::text(from), language.list_or(&to));
        let heaps = narrator.heaps();
        closing.push(match cast.is_number() {
            true => say!(language, "sheet-example-number", heaps = heaps, from = from, to = to),
            false => say!(language, "sheet-example", heaps = heaps, things = things, from = from, to = to),
        });
        closing.extend((grows && !cast.is_number()).then(|| say!(language, "sheet-supply", things = things)));
    }
    closing.extend(narrator.closing());
    closing.extend(variant.skips_starts.then(|| say!(language, "sheet-skipped-starts")));
    document.paragraph(closing.join(" "));
    document.paragraph(say!(language, "sheet-strategy"));
    document
}

pub(crate) fn task(question: &Question, narrator: &Narrator) -> String {
    let language = narrator.language;
    let mut sentences = vec![say!(language, "sheet-find", sought = narrator.sought(question))];
    sentences.extend(question.pick.is_list().then(|| match question.is_descending {
        true => say!(language, "sheet-descending"),
        false => say!(language, "sheet-ascending"),
    }));
    sentences.extend(
        (question.what.len() > 1 && question.pick != Pick::Count).then(|| say!(language, "sheet-tuples")),
    );
    sentences.join(" ")
}
