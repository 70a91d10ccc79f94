//! The values of the unknowns behind an answer.

use std::rc::Rc;

use super::answers::reply;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::engine::assignments::{Assignments, Cut};
use crate::heaps::engine::engines::Engines;
use crate::heaps::rules::{Condition, Expr, Op, Pick, Question, Rules, Var};

/// Which unknowns the question goes through.
pub(super) fn needed(rules: &Rules, question: &Question, meter: &Meter) -> Vec<bool> {
    let uncut = Cut { at_least: 0, fewest_values: 1, proved_for: None };
    Assignments::new(rules, &question.expressions(), uncut, meter).is_needed
}

/// The unknowns' values, where the question asks for the unknowns themselves.
pub(super) fn start_named(question: &Question, value: &[i128], needed: &[bool]) -> Option<Vec<i64>> {
    let place = |index| question.what.iter().position(|what| what.is(Var::Unknown(index)));
    let named = |(index, &is_needed)| {
        if is_needed { i64::try_from(*value.get(place(index)?)?).ok() } else { Some(0) }
    };
    let is_all = needed.iter().filter(|&&is_needed| is_needed).count() == value.len();
    needed.iter().enumerate().map(named).collect::<Option<_>>().filter(|_| is_all)
}

/// The least values of all the unknowns that meet the question's condition and, if `value` is not empty, give it.
/// A value that names them all must be a match.
pub(super) fn witness(
    rules: &Rules,
    question: &Question,
    value: &[i128],
    engines: &mut Engines,
    meter: &Rc<Meter>,
) -> Result<Option<Vec<i64>>> {
    let needed = needed(rules, question, meter);
    if let Some(unknowns) = start_named(question, value, &needed).filter(|_| !value.is_empty()) {
        return Ok(Some(unknowns));
    }
    let unknown =
        |(index, is_needed)| if is_needed { Expr::Var(Var::Unknown(index)) } else { Expr::Const(0) };
    let mut condition = question.condition.clone();
    for (expr, &number) in question.what.iter().zip(value) {
        let Ok(number) = i64::try_from(number) else { return Ok(None) };
        let equal = Expr::binary(Op::Eq, expr.clone(), Expr::Const(number), &question.span);
        condition = Condition::And(Box::new([Condition::Plain(equal), condition]));
    }
    let what = needed.into_iter().enumerate().map(unknown).collect();
    let search = Question::new(Pick::Least(1), what, condition, &question.span);
    let values = reply(rules, &search, engines, meter, &mut Some(true))?.values;
    Ok(values.first().map(|found| found.iter().map(|&number| number as i64).collect()))
}
