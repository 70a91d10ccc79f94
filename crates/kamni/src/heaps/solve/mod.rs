//! `solve`: who wins from one start.

mod argument;
mod explanation;
pub(crate) mod lesson;
mod nim_sums;
pub(crate) mod solution;
mod strategy;
pub(crate) mod wording;

use super::game::Player;
use super::heap::Heap;
use super::rules::builder::Rules;
use crate::base::budget::Budget;
use crate::base::error::Error;
use crate::document::answer::heap_answer;

/// What [`solve`] is asked beyond the rules.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    after: String,
    explain: bool,
}

impl SolveOptions {
    /// Adds the worked solution to the answer's document.
    pub fn explain(mut self, explain: bool) -> Self {
        self.explain = explain;
        self
    }

    /// Plays these positions first: `"14; 12"`, or `"7, 14; 8, 14"` with two heaps.
    pub fn after(mut self, positions: impl Into<String>) -> Self {
        self.after = positions.into();
        self
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug)]
pub struct SolveAnswer(pub(super) lesson::Lesson);

/// Finds who wins with best play, how fast, and by which moves.
///
/// ```
/// use kamni::{Answer, Budget, Language, SolveOptions};
///
/// let options = SolveOptions::default().after("14").explain(true);
/// let answer = kamni::solve(&"heaps: 15\ntake: 1, 2".parse()?, &options, &Budget::default())?;
/// assert_eq!(answer.winning_moves(), [[12]]);
/// assert!(answer.document(Language::English).to_text(80).contains("Working back"));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if an unknown has no value or a move is faulty; a limit if the budget runs out, or if the
/// positions never do and no win is proved.
pub fn solve(rules: &Rules, options: &SolveOptions, budget: &Budget) -> Result<SolveAnswer, Error> {
    rules
        .within(budget, |rules, meter| {
            lesson::solve_with_lesson(rules, &options.after, options.explain, meter)?.with_rule(meter)
        })
        .map(SolveAnswer)
}

impl Rules {
    /// [`solve`] with the default options and budget.
    ///
    /// ```
    /// let answer = "heaps: 15\ntake: 1, 2".parse::<kamni::Rules>()?.solve()?;
    /// assert_eq!((answer.winner(), answer.plies()), (Some(kamni::Player::Second), Some(10)));
    /// assert_eq!((answer.strategy(), answer.is_complete()), (Some("take 3 - prev"), true));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    pub fn solve(&self) -> Result<SolveAnswer, Error> {
        solve(self, &SolveOptions::default(), &Budget::default())
    }
}

impl SolveAnswer {
    /// Who can force a win. `None` is a draw.
    pub fn winner(&self) -> Option<Player> {
        self.0.solution.outcome.winner(self.0.solution.to_move())
    }

    /// The moves left to both players together, the winner hurrying and the loser holding out.
    /// `None` for a draw, and where the length is not known exactly.
    pub fn plies(&self) -> Option<u64> {
        self.0.solution.verdict.plies()
    }

    /// The positions that the winning moves of the player to move leave: ascending, each once.
    pub fn winning_moves(&self) -> Vec<Vec<Heap>> {
        self.0.solution.winning_heaps().into_iter().map(Heap::list).collect()
    }

    /// The winner's strategy as [`check`](crate::check) takes it, where it has such a form.
    pub fn strategy(&self) -> Option<&str> {
        self.0.strategy.as_ref()?.written.as_deref()
    }

    /// False if moves that could not be settled may be missing from the winning moves.
    pub fn is_complete(&self) -> bool {
        self.0.solution.is_complete()
    }
}

heap_answer!(SolveAnswer, wording::document, wording::to_json);
