//! `pattern`: the period of one heap's outcomes or Grundy values.

pub(crate) mod values;
mod wording;

use std::rc::Rc;

use self::wording as report;
use super::rules::builder::Rules;
use crate::base::budget::{Budget, Meter};
use crate::base::error::Error;
use crate::document::answer::heap_answer;

/// What [`pattern`] is asked beyond the rules.
///
/// ```
/// let options = kamni::PatternOptions::default().grundy(true).up_to(5000);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PatternOptions {
    grundy: bool,
    up_to: Option<u64>,
}

impl PatternOptions {
    /// Looks at Grundy values, not outcomes.
    ///
    /// ```
    /// let options = kamni::PatternOptions::default().grundy(true);
    /// let rules = "take: 1..3".parse()?;
    /// let answer = kamni::pattern(&rules, &options, &Default::default())?;
    /// assert_eq!(answer.period(), Some(4));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn grundy(mut self, grundy: bool) -> Self {
        self.grundy = grundy;
        self
    }

    /// Looks at heaps up to this size, unless a period is proved sooner. The default is a few seconds' work.
    ///
    /// ```
    /// let options = kamni::PatternOptions::default().up_to(100);
    /// let rules = "take: k*k for k in 1..x".parse()?;
    /// let answer = kamni::pattern(&rules, &options, &Default::default())?;
    /// assert_eq!(answer.checked_to(), 100);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn up_to(mut self, heap: u64) -> Self {
        self.up_to = Some(heap);
        self
    }
}

/// The answer of [`pattern`].
///
/// ```
/// let options = kamni::PatternOptions::default().up_to(200);
/// let answer = kamni::pattern(&"take: 1, 2, 300".parse()?, &options, &Default::default())?;
/// assert_eq!((answer.period(), answer.is_proved(), answer.checked_to()), (Some(3), false, 200));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PatternAnswer(values::Pattern);

/// Finds the least period of one heap's outcomes or Grundy values, and proves it where a theorem can.
///
/// ```
/// let options = kamni::PatternOptions::default().grundy(true);
/// let kayles = kamni::pattern(&"octal: 0.77".parse()?, &options, &Default::default())?;
/// assert_eq!((kayles.preperiod(), kayles.period(), kayles.is_proved()), (Some(71), Some(12), true));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if the heaps depend on each other, or Grundy values are asked where they do not apply; a limit
/// if the budget runs out.
pub fn pattern(rules: &Rules, options: &PatternOptions, budget: &Budget) -> Result<PatternAnswer, Error> {
    values::pattern(&rules.0, options.grundy, options.up_to, &Rc::new(Meter::new(budget))).map(PatternAnswer)
}

impl PatternAnswer {
    /// The least period, if one is seen.
    ///
    /// ```
    /// let rules = "take: 1, 2".parse()?;
    /// let answer = kamni::pattern(&rules, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.period(), Some(3));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn period(&self) -> Option<u64> {
        self.0.period.map(|period| period.length as u64)
    }

    /// The least heap from which the values keep to the period.
    ///
    /// ```
    /// let rules = "take: 1, 2".parse()?;
    /// let answer = kamni::pattern(&rules, &Default::default(), &Default::default())?;
    /// assert_eq!(answer.preperiod(), Some(0));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn preperiod(&self) -> Option<u64> {
        self.0.period.map(|period| period.preperiod as u64)
    }

    /// Whether a theorem shows that the period goes on for ever.
    ///
    /// ```
    /// let rules = "take: 1, 2".parse()?;
    /// let answer = kamni::pattern(&rules, &Default::default(), &Default::default())?;
    /// assert!(answer.is_proved());
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn is_proved(&self) -> bool {
        self.0.proof.is_some()
    }

    /// The heap up to which the proof needed values, or else the largest that was looked at.
    ///
    /// ```
    /// let rules = "take: 1, 2".parse()?;
    /// let answer = kamni::pattern(&rules, &Default::default(), &Default::default())?;
    /// assert!(answer.checked_to() < 10);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn checked_to(&self) -> u64 {
        self.0.checked_to as u64
    }
}

heap_answer!(PatternAnswer, report::document, report::to_json);
