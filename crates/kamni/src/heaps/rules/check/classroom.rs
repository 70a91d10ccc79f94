//! The lines that teachers add: `vary`, `require` and `answer`.

use num_bigint::BigInt;

use super::names::{Namespace, Reach};
use super::{question, unknowns};
use crate::base::error::Result;
use crate::heaps::rules::eval::Scope;
use crate::heaps::rules::expr::Var;
use crate::heaps::rules::model::Rules;
use crate::heaps::rules::question::{Condition, Counted, Pick, Requirement};
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::span::Span;
use crate::heaps::rules::syntax::Parser;
use crate::heaps::rules::syntax::words::spells;

/// Rules that have only the varied names that are not fixed, as their unknowns.
pub(crate) fn declare_varied(source: &Source) -> Result<Rules> {
    let mut varied = Rules { fixed: unknowns::fixed(&source.fixed)?, ..Rules::default() };
    let entries = source.entries()?;
    unknowns::declare(
        &mut varied,
        entries.iter().filter(|entry| entry.key == Key::Vary).map(|entry| &entry.value),
    )?;
    Ok(varied)
}

/// The value of arithmetic on numbers and fixed names.
pub(crate) fn value_of(text: &Span, rules: &Rules) -> Result<BigInt> {
    let expr = Namespace::new(rules, Reach::Constants).number(&Parser::read(text, Parser::expression)?)?;
    expr.unbounded_value(&Scope::default())
}

/// The first word, and what follows it.
fn first_word(text: &Span) -> (Span, Span) {
    let end = text.text().find(char::is_whitespace).unwrap_or(text.text().len());
    (text.part(0..end), text.part(end..text.text().len()).trimmed())
}

/// What follows one of `phrases`, if the text opens with it.
fn after(text: &Span, phrases: &[&str]) -> Option<Span> {
    let step =
        |rest: Span, wanted: &str| Some(first_word(&rest)).filter(|(word, _)| spells(word.text(), &[wanted]));
    phrases
        .iter()
        .find_map(|phrase| phrase.split(' ').try_fold(text.clone(), |rest, word| Some(step(rest, word)?.1)))
}

fn small_number(word: &Span) -> Result<usize> {
    const SPELT: [&[&str]; 4] = [
        &["one", "одно", "одного"],
        &["two", "два", "двух"],
        &["three", "три", "трех"],
        &["four", "четыре", "четырех"],
    ];
    let spelt = SPELT.iter().position(|spellings| spells(word.text(), spellings)).map(|at| at + 1);
    spelt.or_else(|| word.text().parse().ok()).ok_or_else(|| bad_requirement(word))
}

fn bad_requirement(place: &Span) -> crate::Error {
    place.error(msg!("require-form")).hint(msg!("require-hint"))
}

/// `exactly 2 values in question 2`, `at least 1 S where draw`, or a question's condition.
pub(super) fn requirement(line: &Span, rules: &Rules) -> Result<Requirement> {
    let openings: [(&[&str], bool, bool); 3] = [
        (&["exactly", "ровно"], true, true),
        (&["at least", "не меньше", "не менее", "хотя бы"], true, false),
        (&["at most", "не больше", "не более"], false, true),
    ];
    let opened = openings.iter().find_map(|(phrases, low, high)| Some((after(line, phrases)?, *low, *high)));
    let Some((rest, has_low, has_high)) = opened else {
        let question = question::holding(line, rules).map_err(|error| match error.0.cause.id {
            "rules-unexpected" => error.hint(msg!("require-hint")),
            _ => error.or_hint(msg!("require-hint")),
        })?;
        let is_about_play =
            question.condition.leaves().iter().any(|leaf| !matches!(leaf, Condition::Plain(_)));
        let is_read = |&index: &usize| {
            is_about_play && rules.needs(index)
                || question.expressions().iter().any(|expr| expr.reads(&|var| var == Var::Unknown(index)))
        };
        if let Some(index) = (0..rules.unknowns.len()).find(is_read) {
            let name = &rules.unknowns[index].name;
            let hint = msg!("require-hint-count", name = name, condition = line.text());
            return Err(line.error(msg!("require-many-starts", name = name)).hint(hint));
        }
        return Ok(Requirement { counted: Counted::Matches(question), allowed: 1..=1, span: line.clone() });
    };
    let (count, rest) = first_word(&rest);
    let count = small_number(&count)?;
    let allowed = if has_low { count } else { 0 }..=if has_high { count } else { usize::MAX };
    let counted = match after(&rest, &["values", "value", "значения", "значение", "значений"])
    {
        Some(which) if which.text().is_empty() || after(&which, &["in", "в"]).is_some() => {
            Counted::Answers(questions_named(&which, line, rules)?)
        }
        Some(what) => Counted::Matches(question::counting(&after(&what, &["of"]).unwrap_or(what), rules)?),
        None => Counted::Matches(question::counting(&rest, rules)?),
    };
    Ok(Requirement { counted, allowed, span: line.clone() })
}

/// `in question 2`; or, where `which` is empty, each question that asks for all values.
fn questions_named(which: &Span, line: &Span, rules: &Rules) -> Result<Vec<usize>> {
    let count = rules.questions.len();
    if which.text().is_empty() {
        let lists: Vec<_> = (0..count).filter(|&at| rules.questions[at].pick == Pick::All).collect();
        return if lists.is_empty() {
            Err(line.error(msg!("require-no-list")).hint(msg!("require-hint")))
        } else {
            Ok(lists)
        };
    }
    let number = after(which, &["in question", "in task", "в вопросе", "в задании"])
        .ok_or_else(|| bad_requirement(which))?;
    let is_labelled = |&at: &usize| rules.questions[at].label.as_deref() == Some(number.text());
    let labelled: Vec<_> = (0..count).filter(is_labelled).collect();
    if !labelled.is_empty() {
        return Ok(labelled);
    }
    let index = small_number(&number)?.checked_sub(1).filter(|&index| index < count);
    Ok(vec![index.ok_or_else(|| number.error(msg!("require-no-question", n = count)))?])
}

/// What the `answer` lines state for each question. Semicolons part several on one line, and `?` states nothing.
pub(super) fn stated_answers(lines: &[&Span], rules: &Rules) -> Result<Vec<Option<Span>>> {
    let Some(last) = lines.last() else { return Ok(Vec::new()) };
    let mut stated = Vec::new();
    for line in lines {
        let mut start = 0;
        // With a line for each question, a semicolon parts only values.
        let is_whole = lines.len() == rules.questions.len();
        for piece in line.text().split_terminator(|mark| mark == ';' && !is_whole) {
            stated.push(
                Some(line.part(start..start + piece.len()).trimmed()).filter(|text| text.text() != "?"),
            );
            start += piece.len() + 1;
        }
    }
    if stated.len() != rules.questions.len() {
        let cause = msg!("stated-count", answers = stated.len(), questions = rules.questions.len());
        return Err(last.error(cause).hint(msg!("stated-hint-count")));
    }
    Ok(stated)
}
