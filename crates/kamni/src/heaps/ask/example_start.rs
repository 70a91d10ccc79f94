//! Starts worth a word, where the rules have unknowns.

use std::ops::ControlFlow;
use std::rc::Rc;

use super::answers::Answers;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::engine::assignments::{Assignments, Cut};
use crate::heaps::engine::engines::Engines;
use crate::heaps::explanation::sight::first_moves;
use crate::heaps::game::State;
use crate::heaps::rules::{Rules, Var};

/// A range's first values often end the game at once.
const VALUES_PASSED: i64 = 12;
/// Of an open range. Where there are far more starts than this, some are taken to have ended.
const MOST_LOOKED_AT: i64 = 1000;
const MOST_EXAMPLE_MOVES: usize = 6;

/// The name of each unknown that play depends on, with a value in its range.
pub(crate) fn example_start(rules: &Rules, meter: &Meter) -> Result<Vec<(String, i64)>> {
    let cut = Cut::after(VALUES_PASSED);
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

/// A start and all that one move can leave from it, if that is few enough to make an example of.
pub(crate) fn example_moves(rules: &Rules, meter: &Rc<Meter>) -> Result<Option<(State, Vec<State>)>> {
    let named = example_start(rules, meter)?;
    let value = |name: &str| named.iter().find(|(known, _)| known == name).map_or(0, |(_, value)| *value);
    let unknowns: Vec<_> = rules.unknowns.iter().map(|unknown| value(&unknown.name)).collect();
    let mut engines = Engines::new(rules, meter);
    let is_one_game = engines.has_one_game();
    let engine = engines.of(&unknowns);
    let Some(start) = engine.game.start(&unknowns).ok().flatten().filter(|_| is_one_game) else {
        return Ok(None);
    };
    let Ok((states, false)) = first_moves(engine, &start, MOST_EXAMPLE_MOVES) else { return Ok(None) };
    let heaps = |state: &State| State::from_slice(engine.game.heaps(state));
    let mut leaves: Vec<_> = states.iter().map(heaps).collect();
    leaves.sort();
    leaves.dedup();
    Ok((!leaves.is_empty()).then(|| (heaps(&start), leaves)))
}

/// Whether the game's `end` holds at one of the first starts in its ranges.
pub(crate) fn has_ended_start(rules: &Rules, meter: &Rc<Meter>) -> Result<bool> {
    let mut assignments = Assignments::new(rules, &[], Cut::after(MOST_LOOKED_AT), meter);
    if rules.end.is_none() || assignments.fewest() > MOST_LOOKED_AT.unsigned_abs().pow(2) {
        return Ok(rules.end.is_some());
    }
    let (mut engines, mut is_found) = (Engines::new(rules, meter), false);
    assignments.walk(&mut |values| {
        let game = &engines.of(values).game;
        is_found =
            matches!(game.start(values), Ok(Some(start)) if matches!(game.has_ended(&start), Ok(Some(true))));
        Ok(if is_found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok(is_found)
}

/// The values that the last question with an answer found for the unknowns it asks about.
pub(crate) fn found_start(answers: &Answers) -> Vec<(String, i128)> {
    let rules = &answers.rules;
    let found = rules.questions.iter().zip(&answers.replies).rev().find_map(|(question, reply)| {
        let values = reply.values.first().filter(|_| !question.pick.is_tally())?;
        let named = |(what, &value): (&crate::heaps::rules::Expr, &i128)| {
            let index = (0..rules.unknowns.len()).find(|&index| what.is(Var::Unknown(index)))?;
            Some((rules.unknowns[index].name.clone(), value))
        };
        question.what.iter().zip(values.iter()).map(named).collect::<Option<Vec<_>>>()
    });
    found.unwrap_or_default()
}
