//! `check`: a strategy against every reply.

pub(crate) mod strategy;
mod wording;

use self::strategy::Checked;
use super::game::Player;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::answer::heap_answer;

/// The answer of [`check`].
#[derive(Clone, Debug)]
pub struct CheckAnswer(strategy::Check);

/// Finds whether `strategy` wins for `player` against every reply.
///
/// A strategy is a move list, or `take` and a take list. Its first item that gives a legal move is played,
/// lowest heap first.
///
/// # Errors
/// Bad input if the strategy cannot be read or an unknown has no value; a limit if the budget runs out.
pub fn check(rules: &Rules, player: Player, strategy: &str, budget: &Budget) -> Result<CheckAnswer, Error> {
    rules.within(budget, |rules, meter| strategy::check(rules, player, strategy, meter)).map(CheckAnswer)
}

impl Rules {
    /// [`check`] with the default budget.
    ///
    /// ```
    /// use kamni::{Player, Rules};
    ///
    /// let rules: Rules = "heaps: 3\ntake: 1, 2".parse()?;
    /// assert!(rules.check(Player::Second, "take 3 - prev")?.holds());
    /// let timid = rules.check(Player::Second, "take 1")?;
    /// assert!(!timid.holds());
    /// assert_eq!(timid.counterexample().unwrap(), [[3], [2], [1], [0]]);
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn check(&self, player: Player, strategy: &str) -> Result<CheckAnswer, Error> {
        check(self, player, strategy, &Budget::default())
    }
}

impl CheckAnswer {
    /// Whether the strategy wins every game.
    pub fn holds(&self) -> bool {
        matches!(self.0.result, Checked::Holds { .. } | Checked::Proved)
    }

    /// The positions of a shortest game that the strategy does not win, the start first.
    pub fn counterexample(&self) -> Option<Vec<Vec<Heap>>> {
        Some(self.0.counterexample()?.map(Heap::list).collect())
    }
}

heap_answer!(CheckAnswer, wording::document, wording::to_json);
