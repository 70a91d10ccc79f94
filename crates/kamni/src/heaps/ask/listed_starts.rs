//! A question about every size of one heap in a long range, read straight from a theorem's list of values.

use std::ops::RangeInclusive;

use super::matches::Matches;
use crate::base::error::Result;
use crate::heaps::engine::assignments::Assignments;
use crate::heaps::engine::choose::{Engine, Method, Want};
use crate::heaps::engine::theory::IDLE_END_BELOW;
use crate::heaps::game::Player;
use crate::heaps::rules::{Claim, Condition, Expr, Pick, Question, Rules, Scope, Values, Var};

/// Fewer starts are as well judged one by one.
const FEWEST_STARTS: i64 = 1000;
/// More starts than this are worth an attempt at a rule.
pub(super) const MOST_READ: i64 = 100_000_000;
/// Starts between two looks at the budget.
const STRETCH: usize = 1 << 12;

pub(super) struct ListedStarts<'a> {
    rules: &'a Rules,
    condition: &'a Condition,
    unknown: usize,
    heaps: RangeInclusive<i64>,
}

impl<'a> ListedStarts<'a> {
    /// If the only needed unknown is both the heap and what is asked for, and the question counts no moves.
    /// `min` and `max` are left out, since they seldom need the whole range.
    pub fn of(rules: &'a Rules, question: &'a Question, assignments: &Assignments) -> Option<Self> {
        let ([Expr::Var(Var::Unknown(unknown))], [what]) = (&rules.start[..], &question.what[..]) else {
            return None;
        };
        let (unknown, range) = (*unknown, &rules.unknowns[*unknown]);
        let (Values::Range(low, high), None) = (&range.values, &range.condition) else { return None };
        let is_listed = what.is(Var::Unknown(unknown))
            && !rules.reads(Var::Unknown(unknown))
            && assignments.is_needed.iter().filter(|&&is_needed| is_needed).count() == 1
            && !matches!(question.pick, Pick::Least(_) | Pick::Greatest(_))
            && !question.condition.counts_moves();
        let heaps = low.as_const().filter(|&low| low >= 0)?..=assignments.cut.clip(unknown, high.as_const()?);
        is_listed.then_some(Self { rules, condition: &question.condition, unknown, heaps })
    }

    /// Whether a theorem stands in for the search at the largest start, and so can judge them all.
    pub fn are_covered(&self, engine: &mut Engine) -> Result<bool> {
        let (&low, &high) = (self.heaps.start(), self.heaps.end());
        if high.saturating_sub(low) < FEWEST_STARTS {
            return Ok(false);
        }
        engine.meter.foresee_steps(high.abs_diff(low) + 1)?;
        self.has_values(engine)
    }

    fn has_values(&self, engine: &mut Engine) -> Result<bool> {
        let high = *self.heaps.end();
        Ok(engine.theory.is_some()
            && engine.choose(&[high.into()], Want::Outcome)? == Method::Theorem
            && engine.theory.as_ref().is_some_and(|theory| !theory.theorem.values.is_empty())
            && engine.can_move(&[high]).unwrap_or(false))
    }

    /// Adds every match by arithmetic, if the range is long, the values have a period, and only who wins matters.
    pub fn add_by_period(&self, matches: &mut Matches, engine: &mut Engine) -> Result<bool> {
        let (&low, &high) = (self.heaps.start(), self.heaps.end());
        let (Some(if_lost), Some(if_won)) = (self.truth(false, None)?, self.truth(true, None)?) else {
            return Ok(false);
        };
        let may_repeat = engine.theory.as_ref().is_some_and(|theory| theory.proof.is_some());
        if high.saturating_sub(low) < FEWEST_STARTS || !may_repeat || !self.has_values(engine)? {
            return Ok(false);
        }
        let theorem = &engine.chosen_theory().theorem;
        let Some(period) = theorem.period else { return Ok(false) };
        let (first, step) = (low.max(IDLE_END_BELOW).max(period.preperiod as i64), period.length as i64);
        Self { heaps: low..=high.min(first - 1), ..*self }
            .matches(engine, |heaps| matches.add_ascending(heaps))?;
        for (heap, &value) in (first..=high).zip(theorem.values_from(first as u64)).take(period.length) {
            engine.meter.spend(1)?;
            if if value == 0 { if_lost } else { if_won } {
                matches.add_progression(heap, step, (high - heap) / step + 1)?;
            }
        }
        Ok(true)
    }

    /// Visits the matching heaps, ascending, a stretch at a time. The starts must be covered.
    /// False, having stopped, at a plain condition with a fault, which may or may not count.
    pub fn matches(&self, engine: &Engine, mut visit: impl FnMut(&[i64]) -> Result<()>) -> Result<bool> {
        let Some(theory) = &engine.theory else { return Ok(false) };
        let by_outcome = [self.truth(false, None)?, self.truth(true, None)?];
        let (mut unknowns, mut found) = (vec![0; self.rules.unknowns.len()], vec![0; STRETCH]);
        let mut values = theory.theorem.values_from(*self.heaps.start() as u64);
        for first in self.heaps.clone().step_by(STRETCH) {
            let length = (self.heaps.end() - first).min(STRETCH as i64 - 1) + 1;
            engine.meter.spend(length as u64)?;
            let mut count = 0;
            for (heap, &value) in (0..length).map(|place| first + place).zip(&mut values) {
                let holds = by_outcome[usize::from(value != 0)].or_else(|| {
                    unknowns[self.unknown] = heap;
                    self.truth(value != 0, Some(&unknowns)).ok().flatten()
                });
                let Some(holds) = holds else { return Ok(false) };
                // Written either way, since a branch here could not be foreseen.
                found[count] = heap;
                count += usize::from(
                    holds && (heap >= IDLE_END_BELOW || engine.game.has_ended(&[heap])? == Some(false)),
                );
            }
            visit(&found[..count])?;
        }
        Ok(true)
    }

    /// Without `unknowns`, plain conditions are not known.
    fn truth(&self, first_wins: bool, unknowns: Option<&[i64]>) -> Result<Option<bool>> {
        self.condition.truth(&mut |leaf| match (leaf, unknowns) {
            (Condition::Plain(_), None) => Ok(None),
            (Condition::Plain(expr), Some(unknowns)) => {
                expr.required(&Scope { unknowns, ..Scope::default() }).map(|value| Some(value != 0))
            }
            (Condition::Term(player, Claim::Wins, _), _) => {
                Ok(Some((*player == Player::First) == first_wins))
            }
            _ => Ok(Some(false)),
        })
    }
}
