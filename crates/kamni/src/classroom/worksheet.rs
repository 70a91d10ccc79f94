//! Different, well-posed problems from one template.

use std::collections::HashSet;
use std::rc::Rc;

use super::draw::draw;
use super::problem::Problem;
use super::template::{Filled, Template};
use crate::base::budget::Meter;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::base::progress::Stage;
use crate::heaps::ask::answers::reply;
use crate::heaps::ask::example_start::{example_moves, has_ended_start};
use crate::heaps::engine::engines::Engines;
use crate::heaps::game::State;
use crate::heaps::rules::{Counted, Pick, Requirement, Rules, Unknown};
use crate::heaps::table::positions::{PositionTable, table};

const MOST_VARIANTS: usize = 1000;
/// The choices that are tried are this many, and `TRIES_PER_VARIANT` more for each variant.
const SPARE_TRIES: usize = 5000;
const TRIES_PER_VARIANT: usize = 20;
/// Reading a choice's game takes at least as long as this many moves, even if it is never solved.
const STEPS_PER_TRY: u64 = 100;
const TRIES_BETWEEN_REPORTS: usize = 32;
/// A variant's pages as documents and as HTML; then what a worked solution adds to them.
const BYTES_PER_PAGE: u64 = 10_000;
const BYTES_PER_SOLUTION: u64 = 40_000;

/// What the teacher asks for.
#[derive(Clone, Copy, Debug)]
pub struct WorksheetOptions {
    /// How many variants.
    pub count: usize,
    /// Picks the set.
    pub seed: u64,
    /// Whether to work out the solutions that the keys' pages show.
    pub explain: bool,
    /// Whether each variant has a table of positions to fill in.
    pub table: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Variant {
    /// The varied names and their values.
    pub values: Vec<(String, i64)>,
    pub text: String,
    pub problem: Problem,
    /// A position and all that one move can leave from it.
    pub example: Option<(State, Vec<State>)>,
    /// At some start in the ranges play has already stopped.
    pub skips_starts: bool,
    pub table: Option<PositionTable>,
}

#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    pub seed: u64,
    pub variants: Vec<Variant>,
    pub notes: Vec<Message>,
    /// The template that was made for a game with no `vary` lines.
    pub template: Option<String>,
}

/// Each cause for which choices were turned down, with how many, in the order first met.
#[derive(Default)]
struct Rejections {
    causes: Vec<(Message, usize)>,
    first_fault: Option<Error>,
    faults: usize,
}

impl Rejections {
    fn add(&mut self, cause: Message) {
        match self.causes.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, count)) => *count += 1,
            None => self.causes.push((cause, 1)),
        }
    }

    fn too_few(self, found: usize, wanted: usize, tried: usize, tried_all: bool) -> Error {
        let faults = self.faults;
        let faulty = match self.first_fault {
            // The fault is the template's own, whatever the numbers.
            Some(fault) if faults == tried => return fault,
            fault => fault.map(|fault| (msg!("rejected-faulty", cause = fault.0.cause), faults)),
        };
        let scope = if tried_all { "all" } else { "some" };
        let error = Error::bad_input(msg!(
            "worksheet-too-few",
            n = found,
            wanted = wanted,
            tried = tried,
            scope = scope
        ));
        error.hint(match self.causes.into_iter().chain(faulty).rev().max_by_key(|(_, count)| *count) {
            Some((cause, n)) => msg!("worksheet-most-rejected", n = n, cause = cause),
            None => msg!("worksheet-hint-widen"),
        })
    }
}

pub(super) fn worksheet(
    template: &Template,
    options: WorksheetOptions,
    meter: &Rc<Meter>,
) -> Result<Worksheet> {
    check_count(options.count)?;
    let (choices, tried_all) =
        draw(template.varied(), options.seed, SPARE_TRIES + TRIES_PER_VARIANT * options.count)?;
    let (mut variants, mut seen, mut rejections) = (Vec::new(), HashSet::new(), Rejections::default());
    let mut kept = meter.lease(0)?;
    for (tried, values) in choices.iter().enumerate() {
        let (found, wanted) = (variants.len(), options.count);
        meter.stage.set(Some(Stage::Variants { found, wanted, tried, choices: choices.len() }));
        if (tried + 1) % TRIES_BETWEEN_REPORTS == 0 {
            meter.report_moves()?;
        }
        let in_variant = |error| in_variant(error, template, values);
        match try_choice(template, values, &mut seen, meter) {
            Ok(Ok((text, problem))) => {
                let values =
                    template.varied().iter().map(|name| name.name.clone()).zip(values.iter().copied());
                let variant = finish(values.collect(), text, problem, options, meter).map_err(in_variant)?;
                let pages = BYTES_PER_PAGE + if options.explain { BYTES_PER_SOLUTION } else { 0 };
                kept.grow(
                    pages + variant.problem.bytes() + variant.table.as_ref().map_or(0, PositionTable::bytes),
                )?;
                variants.push(variant);
            }
            Ok(Err(cause)) => rejections.add(cause),
            Err(fault) if fault.kind() == ErrorKind::BadInput => {
                rejections.faults += 1;
                rejections.first_fault.get_or_insert(fault);
            }
            Err(error) => return Err(in_variant(error)),
        }
        if variants.len() == options.count {
            let mut notes = Vec::new();
            for note in variants.iter().flat_map(|variant| variant.problem.notes()) {
                if !notes.iter().any(|known: &Message| known.id == note.id) {
                    notes.push(note.clone());
                }
            }
            return Ok(Worksheet { seed: options.seed, variants, notes, template: None });
        }
    }
    Err(rejections.too_few(variants.len(), options.count, choices.len(), tried_all))
}

pub(super) fn check_count(count: usize) -> Result<()> {
    match count {
        0 => Err(Error::bad_input(msg!("worksheet-no-variants"))),
        1..=MOST_VARIANTS => Ok(()),
        _ => Err(Error::limit(msg!("worksheet-too-many", n = MOST_VARIANTS))),
    }
}

/// The keys of up to `wanted` variants, from the first of the choices that `worksheet` would try.
pub(super) fn sample_keys(
    template: &Template,
    seed: u64,
    wanted: usize,
    meter: &Rc<Meter>,
) -> Result<Vec<u64>> {
    let (mut keys, mut seen) = (Vec::new(), HashSet::new());
    for values in draw(template.varied(), seed, TRIES_PER_VARIANT * wanted)?.0 {
        match try_choice(template, &values, &mut seen, meter) {
            Ok(vetted) => keys.extend(vetted.map(|(_, problem)| problem.fingerprint())),
            Err(fault) if fault.kind() == ErrorKind::BadInput => {}
            Err(error) => return Err(in_variant(error, template, &values)),
        }
        if keys.len() == wanted {
            break;
        }
    }
    Ok(keys)
}

/// The game's text and its problem, or why they will not do.
fn try_choice(
    template: &Template,
    values: &[i64],
    seen: &mut HashSet<Vec<String>>,
    meter: &Rc<Meter>,
) -> Result<std::result::Result<(String, Problem), Message>> {
    meter.spend(STEPS_PER_TRY)?;
    let filled = template.fill(values)?;
    if !filled.repeats_a_move && !seen.insert(filled.identity.clone()) {
        return Ok(Err(msg!("rejected-same")));
    }
    Ok(vet(&filled, meter)?.map(|problem| (filled.text, problem)))
}

/// A limit ends the work, since skipping its variant would make the set depend on the budget.
fn in_variant(mut error: Error, template: &Template, values: &[i64]) -> Error {
    let cause = error.0.cause.clone();
    error.0.cause = msg!("worksheet-in-variant", values = template.describe(values), cause = cause);
    error
}

/// Only a question can range over an unknown.
pub(super) fn check_start(rules: &Rules) -> Result<()> {
    match (0..rules.unknowns.len()).find(|&index| rules.questions.is_empty() && rules.needs(index)) {
        Some(index) => {
            let Unknown { name, span, .. } = &rules.unknowns[index];
            Err(span
                .error(msg!("template-no-question", name = name))
                .hint(msg!("template-hint-ask", name = name)))
        }
        None => Ok(()),
    }
}

/// The problem, or why it will not do. Its key comes from the very text that is given out.
fn vet(filled: &Filled, meter: &Rc<Meter>) -> Result<std::result::Result<Problem, Message>> {
    if filled.repeats_a_move {
        return Ok(Err(msg!("rejected-same-move")));
    }
    if filled.has_idle_move {
        return Ok(Err(msg!("rejected-idle-move")));
    }
    let rules = &filled.rules;
    check_start(rules)?;
    let problem = Problem::read("", &filled.text)
        .and_then(|game| Problem::solve(&game, false, meter))
        .map_err(|error| {
            // The same fault in the template has a place that the teacher can find.
            let in_template =
                (error.kind() == ErrorKind::BadInput).then(|| Problem::solve(rules, false, meter).err());
            in_template.flatten().unwrap_or(error)
        })?;
    if matches!(&problem, Problem::Winner(lesson) if lesson.solution.is_over) {
        return Ok(Err(msg!("rejected-over")));
    }
    for (task, (question, reply)) in problem.rules().questions.iter().zip(problem.replies()).enumerate() {
        let n = question.name(task);
        let wanted = match question.pick {
            Pick::Least(count) | Pick::Greatest(count) => count,
            Pick::Ends => 2,
            _ => 1,
        };
        match reply.values.chunk_by(PartialEq::eq).count().max(reply.has_values().into()) {
            0 => return Ok(Err(msg!("rejected-no-answer", n = n))),
            found if found < wanted => return Ok(Err(msg!("rejected-few-values", n = n, wanted = wanted))),
            _ if reply.searched_to.is_some() => return Ok(Err(msg!("rejected-incomplete", n = n))),
            _ => {}
        }
    }
    let mut engines = Engines::new(&filled.rules, meter);
    for requirement in &filled.rules.requirements {
        if !is_met(requirement, &filled.rules, &problem, &mut engines, meter)? {
            return Ok(Err(msg!("rejected-required", text = requirement.span.text())));
        }
    }
    Ok(Ok(problem))
}

pub(super) fn is_met(
    Requirement { counted, allowed, .. }: &Requirement,
    rules: &Rules,
    problem: &Problem,
    engines: &mut Engines,
    meter: &Rc<Meter>,
) -> Result<bool> {
    Ok(match counted {
        Counted::Answers(questions) => {
            questions.iter().all(|&at| allowed.contains(&problem.replies()[at].values.len()))
        }
        Counted::Matches(question) => {
            let reply = reply(rules, question, engines, meter, &mut Some(true))?;
            // A count that was cut short is only a lower bound.
            let is_known = reply.searched_to.is_none() || *allowed.end() == usize::MAX;
            is_known && allowed.contains(&usize::try_from(reply.values[0][0]).unwrap_or(usize::MAX))
        }
    })
}

fn finish(
    values: Vec<(String, i64)>,
    text: String,
    problem: Problem,
    options: WorksheetOptions,
    meter: &Rc<Meter>,
) -> Result<Variant> {
    let problem = if options.explain { Problem::solve(problem.rules(), true, meter)? } else { problem };
    let table = options.table.then(|| table(problem.rules(), false, meter)).transpose()?;
    let skips_starts = has_ended_start(problem.rules(), meter)?;
    Ok(Variant {
        values,
        text,
        skips_starts,
        example: example_moves(problem.rules(), meter)?,
        problem,
        table,
    })
}
