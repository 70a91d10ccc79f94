//! A class set from a game with no `vary` lines, by way of a template that is made for it.

mod numbers;
mod shape;
mod starts;

use std::collections::HashSet;
use std::rc::Rc;

use self::numbers::{Freedom, vary_numbers};
use super::problem::Problem;
use super::template::Template;
use super::worksheet::{Worksheet, WorksheetOptions, check_count, check_start, sample_keys, worksheet};
use crate::base::budget::Meter;
use crate::base::error::{Error, ErrorKind, Result};
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::syntax::split_label;
use crate::heaps::rules::{Rules, check};

/// A template must give this many variants if any can, so that a class of any size gets the same one.
const LARGE_CLASS: usize = 36;
/// Neighbours should seldom have the same answers.
const DIFFERENT_KEYS: usize = 12;

pub(super) fn from_one_problem(
    source: &Source,
    options: WorksheetOptions,
    meter: &Rc<Meter>,
) -> Result<Worksheet> {
    check_count(options.count)?;
    let source = &starts::with_one_start(source)?;
    let (game, original) = original(source, meter)?;
    let is_russian = game.starts_with(|letter: char| !letter.is_ascii());
    let required = source.entries()?.into_iter().filter(|entry| entry.key == Key::Require);
    let mut required: String =
        required.map(|entry| format!("{}: {}\n", entry.typed_key(), entry.value.text())).collect();
    if required.is_empty() {
        required = shape::requirements(&game, &original, is_russian, meter)?;
    }
    let mut texts = Vec::new();
    for freedom in Freedom::RISING {
        texts.extend(vary_numbers(&game, freedom, is_russian)?.map(|text| text + &required));
    }
    texts.dedup();
    let enough_keys = if matches!(original, Problem::Winner(_)) { 2 } else { DIFFERENT_KEYS };
    let text = choose(&texts, enough_keys, options, meter)?;
    let mut set = worksheet(&read(text)?, options, meter).map_err(|error| with_template(error, text))?;
    set.notes.splice(0..0, source.notes.iter().cloned());
    let keys: HashSet<_> = set.variants.iter().map(|variant| variant.problem.fingerprint()).collect();
    if keys.len() == 1 && options.count >= DIFFERENT_KEYS {
        set.notes.push(msg!("variation-note-same"));
    }
    Ok(Worksheet { template: Some(text.to_owned()), ..set })
}

/// The first template that gives enough variants with enough different keys, or else the nearest to that.
fn choose<'a>(
    texts: &'a [String],
    enough_keys: usize,
    options: WorksheetOptions,
    meter: &Rc<Meter>,
) -> Result<&'a str> {
    let wanted = options.count.max(LARGE_CLASS);
    let mut best: Option<((usize, usize), &str)> = None;
    for text in texts {
        let keys = read(text)
            .and_then(|template| sample_keys(&template, options.seed, wanted, meter))
            .map_err(|error| with_template(error, text))?;
        let merit = (keys.len(), HashSet::<_>::from_iter(keys).len());
        if merit >= (wanted, enough_keys) {
            return Ok(text);
        }
        if best.is_none_or(|(most, _)| most < merit) {
            best = Some((merit, text));
        }
    }
    match best {
        Some(((found, _), text)) if found >= options.count => Ok(text),
        Some(((found, _), text)) => {
            let cause = msg!("variation-too-few", n = found, wanted = options.count);
            Err(with_template(Error::bad_input(cause), text))
        }
        None => Err(Error::bad_input(msg!("variation-no-numbers")).hint(msg!("template-hint-vary"))),
    }
}

fn read(text: &str) -> Result<Template> {
    let mut source = Source::default();
    source.add_text("", text)?;
    Template::new(source)
}

fn with_template(error: Error, text: &str) -> Error {
    if error.kind() != ErrorKind::BadInput && error.kind() != ErrorKind::Limit {
        return error;
    }
    error.hint(msg!("variation-hint-edit")).listing(text.lines().map(str::to_owned).collect())
}

/// The game's lines, with labels that a worksheet can set, and its key. Faults point into the teacher's text.
fn original(source: &Source, meter: &Rc<Meter>) -> Result<(String, Problem)> {
    let mut source = source.without(Key::Answer).without(Key::Require);
    if !has_task_numbers(&check(&source)?) {
        source.values_mut(Key::Ask).for_each(|question| *question = split_label(question).1);
    }
    let filled = Template::new(source)?.fill(&[])?;
    check_start(&filled.rules)?;
    Ok((filled.text, Problem::solve(&filled.rules, false, meter)?))
}

/// Labels such as `1a` and `1b` give way to plain numbers.
fn has_task_numbers(rules: &Rules) -> bool {
    let numbers =
        rules.questions.iter().enumerate().map(|(at, question)| question.name(at).parse::<u16>().ok());
    [None].into_iter().chain(numbers).is_sorted_by(|earlier, later| earlier < later)
}
