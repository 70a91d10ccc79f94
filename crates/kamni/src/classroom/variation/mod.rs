//! A class set from a game with no `vary` lines, by way of a template that is made for it.

mod numbers;
mod shape;

use std::rc::Rc;

use self::numbers::{Freedom, vary_numbers};
use super::problem::Problem;
use super::template::Template;
use super::worksheet::{Worksheet, WorksheetOptions, check_count, check_start, count_variants, worksheet};
use crate::base::budget::Meter;
use crate::base::error::{Error, ErrorKind, Result};
use crate::heaps::rules::source::{Key, Source};
use crate::heaps::rules::syntax::split_label;
use crate::heaps::rules::{Pick, Rules, check};

/// A template must give this many variants if any can, so that a class of any size gets the same one.
const LARGE_CLASS: usize = 36;

pub(super) fn from_one_problem(
    source: &Source,
    options: WorksheetOptions,
    meter: &Rc<Meter>,
) -> Result<Worksheet> {
    check_count(options.count)?;
    let game = game_text(source, meter)?;
    let is_russian = game.starts_with(|letter: char| !letter.is_ascii());
    let required = source.entries()?.into_iter().filter(|entry| entry.key == Key::Require);
    let mut required: String =
        required.map(|entry| format!("{}: {}\n", entry.typed_key(), entry.value.text())).collect();
    if required.is_empty() {
        required = shape::requirements(&game, is_russian, meter)?;
    }
    let mut texts = Vec::new();
    for freedom in Freedom::RISING {
        texts.extend(vary_numbers(&game, freedom, is_russian)?.map(|text| text + &required));
    }
    texts.dedup();
    let text = choose(&texts, options, meter)?;
    let mut set = worksheet(&read(text)?, options, meter).map_err(|error| with_template(error, text))?;
    set.notes.splice(0..0, source.notes.iter().cloned());
    Ok(Worksheet { template: Some(text.to_owned()), ..set })
}

/// The first template that gives enough variants.
fn choose<'a>(texts: &'a [String], options: WorksheetOptions, meter: &Rc<Meter>) -> Result<&'a str> {
    let wanted = options.count.max(LARGE_CLASS);
    let mut best: Option<(usize, &str)> = None;
    for text in texts {
        let found = read(text)
            .and_then(|template| count_variants(&template, options.seed, wanted, meter))
            .map_err(|error| with_template(error, text))?;
        if found == wanted {
            return Ok(text);
        }
        if best.is_none_or(|(most, _)| most < found.min(options.count)) {
            best = Some((found, text));
        }
    }
    match best {
        Some((found, text)) if found >= options.count => Ok(text),
        Some((found, text)) => {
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

/// The game's lines, with its questions as a worksheet can set them. Its own faults point into the teacher's text.
fn game_text(source: &Source, meter: &Rc<Meter>) -> Result<String> {
    let mut source = source.without(Key::Answer).without(Key::Require);
    let rules = check(&source)?;
    if matches!(&rules.questions[..], [only] if only.pick == Pick::Winner && only.starts.is_empty()) {
        source = source.without(Key::Ask);
    } else if !has_task_numbers(&rules) {
        source.values_mut(Key::Ask).for_each(|question| *question = split_label(question).1);
    }
    let filled = Template::new(source)?.fill(&[])?;
    check_start(&filled.rules)?;
    Problem::solve(&filled.rules, false, meter)?;
    Ok(filled.text)
}

/// Labels such as `1a` and `1b` give way to plain numbers.
fn has_task_numbers(rules: &Rules) -> bool {
    let numbers =
        rules.questions.iter().enumerate().map(|(at, question)| question.name(at).parse::<u16>().ok());
    [None].into_iter().chain(numbers).is_sorted_by(|earlier, later| earlier < later)
}
