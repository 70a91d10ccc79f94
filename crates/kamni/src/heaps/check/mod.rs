//! `check`: a strategy against every reply, or a guess at the losing positions.

mod losing;
pub(crate) mod strategy;
mod wording;

use super::game::Player;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::base::message::Message;
use crate::document::answer::heap_answer;
use crate::document::{Document, Language};

/// The answer of [`check`] and of [`check_losing`].
#[derive(Clone, Debug)]
pub struct CheckAnswer(Report);

#[derive(Clone, Debug)]
struct Report {
    claim: Claim,
    notes: Vec<Message>,
}

#[derive(Clone, Debug)]
enum Claim {
    Strategy(Box<strategy::Check>),
    Losing(Box<losing::Guess>),
}

/// Finds whether `strategy` wins for `player` against every reply.
///
/// A strategy is a move list, or `take` and a take list. Its first item that gives a legal move is played,
/// lowest heap first.
///
/// # Errors
/// Bad input if the strategy cannot be read or an unknown has no value; a limit if the budget runs out.
pub fn check(rules: &Rules, player: Player, strategy: &str, budget: &Budget) -> Result<CheckAnswer, Error> {
    let check = rules.within(budget, |rules, meter| strategy::check(rules, player, strategy, meter))?;
    Ok(CheckAnswer(Report { notes: check.notes.clone(), claim: Claim::Strategy(Box::new(check)) }))
}

/// Proves or refutes, for heaps of every size, that the player to move loses exactly where `condition` holds.
///
/// It speaks only of positions inside `limit` at which `end` does not hold. The start gives just the number of heaps.
///
/// ```
/// use kamni::{Budget, check_losing};
///
/// let rules = "take: 1, 2".parse()?;
/// assert!(check_losing(&rules, "x % 3 == 0", &Budget::default())?.holds());
/// let even = check_losing(&rules, "x % 2 == 0", &Budget::default())?;
/// assert_eq!(even.counterexample().unwrap(), [[2], [0]]);
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if the condition cannot be read; a limit if it is neither proved nor refuted.
pub fn check_losing(rules: &Rules, condition: &str, budget: &Budget) -> Result<CheckAnswer, Error> {
    let guess = rules.within(budget, |rules, meter| losing::check(rules, condition, meter))?;
    Ok(CheckAnswer(Report { notes: guess.rules.warnings.clone(), claim: Claim::Losing(Box::new(guess)) }))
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
    /// Whether the strategy wins every game, or the guess is proved.
    pub fn holds(&self) -> bool {
        match &self.0.claim {
            Claim::Strategy(check) => !matches!(check.result, strategy::Checked::Fails(_)),
            Claim::Losing(guess) => guess.flaw.is_none(),
        }
    }

    /// The positions of a shortest game that the strategy does not win, the start first. For a guess, the position
    /// at which it breaks, and then the one that a move leaves if both are said to lose.
    pub fn counterexample(&self) -> Option<Vec<Vec<Heap>>> {
        Some(match &self.0.claim {
            Claim::Strategy(check) => check.counterexample()?.map(Heap::list).collect(),
            Claim::Losing(guess) => guess.flaw.as_ref()?.positions().map(Heap::list).collect(),
        })
    }
}

impl Report {
    fn document(&self, language: Language) -> Document {
        match &self.claim {
            Claim::Strategy(check) => wording::document(check, language),
            Claim::Losing(guess) => losing::wording::document(guess, language),
        }
    }

    fn to_json(&self) -> String {
        match &self.claim {
            Claim::Strategy(check) => wording::to_json(check),
            Claim::Losing(guess) => losing::wording::to_json(guess),
        }
    }
}

heap_answer!(CheckAnswer, Report::document, Report::to_json);
