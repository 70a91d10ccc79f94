//! The `require` lines by which a variant's answers have the shape of the original's.

use std::rc::Rc;

use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::classroom::problem::Problem;
use crate::classroom::worksheet::is_met;
use crate::heaps::engine::engines::Engines;
use crate::heaps::rules::Pick;
use crate::heaps::rules::syntax::split_label;

/// A longer list of values need only stay long.
const LONGEST_COUNTED: usize = 4;
/// A condition that costs more than this is not worth testing in every variant.
const MOST_STEPS: u64 = 10_000_000;

pub(super) fn requirements(
    game: &str,
    problem: &Problem,
    is_russian: bool,
    meter: &Rc<Meter>,
) -> Result<String> {
    let mut lines = String::new();
    for [english, russian] in conditions(problem) {
        let line = if is_russian {
            format!("требование: {russian}\n")
        } else {
            format!("require: {english}\n")
        };
        if holds(&format!("{game}{line}"), problem, &Rc::new(meter.capped(MOST_STEPS)))? {
            lines += &line;
        }
    }
    Ok(lines)
}

/// What may be worth keeping, in English and in Russian.
fn conditions(problem: &Problem) -> Vec<[String; 2]> {
    if let Problem::Winner(_) = problem {
        let open = ["not first wins in 1 and not draw", "не первый выигрывает за 1 ход и не ничья"];
        return vec![open.map(str::to_owned)];
    }
    let tasks = problem.rules().questions.iter().zip(problem.replies()).enumerate();
    let conditions = tasks.filter_map(|(task, (question, reply))| {
        let (n, count) = (question.name(task), reply.values.len());
        let (values, counted) =
            if count == 1 { ("value", "значение") } else { ("values", "значения") };
        let long = LONGEST_COUNTED + 1;
        match question.pick {
            Pick::All if count >= long => Some([
                format!("at least {long} values in question {n}"),
                format!("не меньше {long} значений в вопросе {n}"),
            ]),
            Pick::All if count > 0 => Some([
                format!("exactly {count} {values} in question {n}"),
                format!("ровно {count} {counted} в вопросе {n}"),
            ]),
            // These have an answer even where nothing fits.
            Pick::Count | Pick::Sum => {
                let asked = split_label(&question.span).1;
                let (_, what) = asked.text().split_once(char::is_whitespace)?;
                Some([format!("at least 1 {what}"), format!("хотя бы 1 {what}")])
            }
            _ => None,
        }
    });
    conditions.collect()
}

/// Whether the original meets the one requirement of `text`.
fn holds(text: &str, problem: &Problem, meter: &Rc<Meter>) -> Result<bool> {
    let verdict = Problem::read("", text).and_then(|rules| {
        is_met(&rules.requirements[0], &rules, problem, &mut Engines::new(&rules, meter), meter)
    });
    match verdict {
        Err(error) if matches!(error.kind(), ErrorKind::BadInput | ErrorKind::Limit) => Ok(false),
        verdict => verdict,
    }
}
