//! What is taught beside the answer of `solve`: the strategy and, on request, the worked solution.

use std::rc::Rc;

use num_bigint::BigInt;

use super::argument::{Argument, by_replies, find_argument};
use super::explanation::{explain_solution, layers_from};
use super::nim_sums::{NimSums, nim_sums};
use super::solution::{Solution, solve};
use super::strategy::{Strategy, find_strategy, proved_strategy, with_proved_rule};
use crate::base::budget::Meter;
use crate::base::error::{ErrorKind, Result};
use crate::base::message::Message;
use crate::heaps::engine::choose::Engine;
use crate::heaps::engine::theory::Theorem;
use crate::heaps::explanation::Explanation;
use crate::heaps::explanation::layers::Layers;
use crate::heaps::rules::Rules;

/// A huge heap is explained on a heap of this size, whose positions are also the huge game's last.
const SMALL_HEAP: i64 = 40;

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub solution: Solution,
    pub strategy: Option<Strategy>,
    pub explanation: Option<Explanation>,
    pub argument: Option<Argument>,
    /// The worked solution was asked for.
    pub explains: bool,
    pub nim_sums: NimSums,
    pub notes: Vec<Message>,
}

impl Solution {
    /// A game of one move, or one already begun, needs no rule: its winning moves say it all.
    pub fn needs_a_strategy(&self) -> bool {
        let takes_all = |heaps: &&[BigInt]| {
            self.theorem.is_some()
                && self.position.heaps.len() == 1
                && heaps.iter().all(|heap| *heap == BigInt::ZERO)
        };
        self.played.is_empty()
            && !self.winning_heaps().iter().any(takes_all)
            && self.verdict.length().is_some_and(|length| length.bound() > 1)
    }
}

/// The answer stands even where a limit leaves no room to look for a rule.
fn unless_limited<T>(result: Result<Option<T>>) -> Result<Option<T>> {
    result.or_else(|error| if error.kind() == ErrorKind::Limit { Ok(None) } else { Err(error) })
}

pub(crate) fn solve_with_lesson(
    rules: &Rules,
    after: &str,
    explains: bool,
    meter: &Rc<Meter>,
) -> Result<Lesson> {
    let (mut solution, searched) = solve(rules, after, meter)?;
    let _winning_moves = meter.lease(solution.choices.winning.bytes())?;
    let notes = std::mem::take(&mut solution.notes);
    let mut lesson = Lesson {
        solution,
        strategy: None,
        explanation: None,
        argument: None,
        explains,
        nim_sums: Vec::new(),
        notes,
    };
    if let Some((engine, state)) = searched {
        lesson.learn_from_search(engine, &state, explains)?;
    } else if let Some(theorem) = lesson.solution.theorem.clone() {
        lesson.learn_from_theorem(Engine::new(rules.bind(&[]), meter), &theorem, explains)?;
    }
    Ok(lesson)
}

impl Lesson {
    /// Seeks the game's rule for every size, which is worth the time only where the strategy is shown.
    pub fn with_rule(mut self, meter: &Meter) -> Result<Self> {
        if self.solution.needs_a_strategy() {
            self.strategy = with_proved_rule(self.strategy, &self.solution, meter)?;
            let found = unless_limited(find_argument(&self.solution, meter))?;
            self.argument = Argument::simpler(found, self.argument);
        }
        Ok(self)
    }

    fn learn_from_search(&mut self, mut engine: Engine, state: &[i64], explains: bool) -> Result<()> {
        let solution = &self.solution;
        engine.theory = None;
        if solution.needs_a_strategy() {
            self.strategy = unless_limited(find_strategy(&engine, state, solution))?;
        }
        if explains {
            self.explanation = Some(explain_solution(&mut engine, state, solution)?);
        }
        if solution.needs_a_strategy() {
            self.argument = unless_limited(by_replies(&mut engine, state))?;
        }
        if explains && (solution.position.heaps.len() > 1 || engine.game.rules.splits()) {
            let theorem = unless_limited(Theorem::of(&engine.game, &solution.position.heaps, &engine.meter))?;
            self.nim_sums = theorem.map(|theorem| nim_sums(&theorem, solution)).unwrap_or_default();
        }
        Ok(())
    }

    fn learn_from_theorem(&mut self, mut engine: Engine, theorem: &Theorem, explains: bool) -> Result<()> {
        let (solution, heaps) = (&self.solution, &self.solution.position.heaps);
        engine.theory = None;
        if solution.needs_a_strategy() {
            self.strategy = proved_strategy(&engine.game, theorem, solution);
        }
        if explains && heaps.len() == 1 && !engine.game.rules.splits() {
            let small = i64::try_from(&heaps[0]).map_or(SMALL_HEAP, |heap| heap.min(SMALL_HEAP));
            let layers = Layers { is_partial: true, ..layers_from(&mut engine, &[small])? };
            self.explanation = Some(Explanation { layers, proofs: Vec::new() });
        } else if explains {
            self.nim_sums = nim_sums(theorem, solution);
        }
        Ok(())
    }
}
