//! One start worth a closer look, where the rules have unknowns.

use std::ops::ControlFlow;

use super::Answers;
use super::assignments::{Assignments, Cut};
use crate::budget::Meter;
use crate::error::Result;
use crate::rules::{Pick, Rules, Var};

/// A range's first values often end the game at once.
const VALUES_PASSED: i64 = 12;

/// The name of each unknown that play depends on, with a value in its range.
pub(crate) fn example_start(rules: &Rules, meter: &Meter) -> Result<Vec<(String, i64)>> {
    let cut = Cut { at_least: i64::MIN, fewest_values: VALUES_PASSED, proved_for: None };
    let mut assignments = Assignments::new(rules, &[], cut, meter);
    assignments.leading = assignments.is_needed.iter().position(|&is_needed| is_needed).map(|at| (at, false));
    let (mut example, mut passed) = (Vec::new(), 0);
    assignments.walk(&mut |values| {
        (example, passed) = (values.to_vec(), passed + 1);
        Ok(if passed < VALUES_PASSED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    let named = rules.unknowns.iter().zip(example).zip(&assignments.is_needed);
    Ok(named
        .filter(|(_, needed)| **needed)
        .map(|((unknown, value), _)| (unknown.name.clone(), value))
        .collect())
}

/// The values that the last question with an answer found for the unknowns it asks about.
pub(crate) fn found_start(answers: &Answers) -> Vec<(String, i128)> {
    let rules = &answers.rules;
    let found = rules.questions.iter().zip(&answers.replies).rev().find_map(|(question, reply)| {
        let values = reply.values.first().filter(|_| !matches!(question.pick, Pick::Count | Pick::Sum))?;
        let named = |(what, &value): (&crate::rules::Expr, &i128)| {
            let index = (0..rules.unknowns.len()).find(|&index| what.is(Var::Unknown(index)))?;
            Some((rules.unknowns[index].name.clone(), value))
        };
        question.what.iter().zip(values.iter()).map(named).collect::<Option<Vec<_>>>()
    });
    found.unwrap_or_default()
}
