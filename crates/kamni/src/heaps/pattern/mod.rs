//! `pattern`: a game's rule for every size, and the period of one heap's outcomes or Grundy values.

mod rule;
mod rule_wording;
#[cfg(test)]
mod tests;
pub(crate) mod values;
mod wording;

use super::rules::builder::Rules;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::answer::heap_answer;

/// What [`pattern`] is asked beyond the rules.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PatternOptions {
    grundy: bool,
    up_to: Option<u64>,
}

impl PatternOptions {
    /// Looks at Grundy values, not outcomes.
    pub fn grundy(mut self, grundy: bool) -> Self {
        self.grundy = grundy;
        self
    }

    /// Looks at heaps up to this size, unless a period is proved sooner. The default is a few seconds' work.
    pub fn up_to(mut self, heap: u64) -> Self {
        self.up_to = Some(heap);
        self
    }
}

/// The answer of [`pattern`].
#[derive(Clone, Debug)]
pub struct PatternAnswer(values::Pattern);

/// Finds and proves which positions lose, for heaps of every size. Unless the heaps depend on each other, it also
/// finds the least period of one heap's outcomes or Grundy values, and proves it where a theorem can.
///
/// ```
/// use kamni::{Budget, PatternOptions};
///
/// let grundy = PatternOptions::default().grundy(true);
/// let kayles = kamni::pattern(&"octal: 0.77".parse()?, &grundy, &Budget::default())?;
/// assert_eq!((kayles.preperiod(), kayles.period(), kayles.is_proved()), (Some(71), Some(12), true));
///
/// let short = PatternOptions::default().up_to(200);
/// let seen = kamni::pattern(&"take: 1, 2, 300".parse()?, &short, &Budget::default())?;
/// assert_eq!((seen.period(), seen.is_proved(), seen.checked_to()), (Some(3), false, 200));
///
/// let king = "heaps: 7, 7\ntake: 1, (1, 1)".parse::<kamni::Rules>()?.pattern()?;
/// assert_eq!((king.losing_condition(), king.period()), (Some("a % 2 == 0 and b % 2 == 0"), None));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if Grundy values are asked where they do not apply; a limit if the budget runs out.
pub fn pattern(rules: &Rules, options: &PatternOptions, budget: &Budget) -> Result<PatternAnswer, Error> {
    rules
        .within(budget, |rules, meter| values::pattern(rules, options.grundy, options.up_to, meter))
        .map(PatternAnswer)
}

impl Rules {
    /// [`pattern`] with the default options and budget.
    ///
    /// ```
    /// let answer = "take: 1, 2".parse::<kamni::Rules>()?.pattern()?;
    /// assert_eq!((answer.preperiod(), answer.period(), answer.is_proved()), (Some(0), Some(3), true));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn pattern(&self) -> Result<PatternAnswer, Error> {
        pattern(self, &PatternOptions::default(), &Budget::default())
    }
}

impl PatternAnswer {
    /// Whether a rule is proved that tells the losing positions of every size.
    pub fn has_rule(&self) -> bool {
        self.0.rule.is_some()
    }

    /// That rule as [`check_losing`](crate::check_losing) takes it, where it has such a form.
    pub fn losing_condition(&self) -> Option<&str> {
        self.0.rule.as_ref()?.formula.as_deref()
    }

    /// A strategy that wins from every winning position, as [`check`](crate::check) takes it, where one is found.
    pub fn strategy(&self) -> Option<&str> {
        self.0.rule.as_ref()?.strategy.as_deref()
    }

    /// The least period, if one is seen.
    pub fn period(&self) -> Option<u64> {
        self.0.period.map(|period| period.length as u64)
    }

    /// The least heap from which the values keep to the period.
    pub fn preperiod(&self) -> Option<u64> {
        self.0.period.map(|period| period.preperiod as u64)
    }

    /// Whether a theorem shows that the period goes on for ever.
    pub fn is_proved(&self) -> bool {
        self.0.proof.is_some()
    }

    /// The heap up to which the proof needed values, or else the largest that was looked at. It is 0 where
    /// the heaps depend on each other.
    pub fn checked_to(&self) -> u64 {
        self.0.checked_to as u64
    }
}

heap_answer!(PatternAnswer, wording::document, wording::to_json);
