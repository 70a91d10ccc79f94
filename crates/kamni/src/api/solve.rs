//! `solve`: who wins from one start.

use std::rc::Rc;

use super::answer::heap_answer;
use super::{Heap, Rules};
use crate::analysis;
use crate::budget::{Budget, Meter};
use crate::error::Error;
use crate::game::Player;
use crate::report::heaps::solution;

/// What [`solve`] is asked beyond the rules.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    after: String,
}

impl SolveOptions {
    /// Plays these positions first: `"14; 12"`, or `"7, 14; 8, 14"` with two heaps.
    pub fn after(mut self, positions: impl Into<String>) -> Self {
        self.after = positions.into();
        self
    }
}

/// The answer of [`solve`].
#[derive(Clone, Debug)]
pub struct SolveAnswer(analysis::Solution);

/// Finds who wins with best play, how fast, and by which moves.
///
/// ```
/// use kamni::{Budget, Player, SolveOptions};
///
/// let rules = "heaps: 15\ntake: 1, 2".parse()?;
/// let answer = kamni::solve(&rules, &SolveOptions::default(), &Budget::default())?;
/// assert_eq!((answer.winner(), answer.plies()), (Some(Player::Second), Some(10)));
///
/// let later = kamni::solve(&rules, &SolveOptions::default().after("14"), &Budget::default())?;
/// assert_eq!(later.winning_moves(), [[12]]);
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// Bad input if an unknown has no value or a move is faulty; a limit if the budget runs out, or if the
/// positions never do and no win is proved.
pub fn solve(rules: &Rules, options: &SolveOptions, budget: &Budget) -> Result<SolveAnswer, Error> {
    analysis::solve(&rules.0, &options.after, &Rc::new(Meter::new(budget))).map(SolveAnswer)
}

impl SolveAnswer {
    /// Who can force a win. `None` is a draw.
    pub fn winner(&self) -> Option<Player> {
        self.0.outcome.winner(self.0.to_move())
    }

    /// The moves left to both players together, the winner hurrying and the loser holding out.
    /// `None` for a draw, and where the length is not known exactly.
    pub fn plies(&self) -> Option<u64> {
        self.0.verdict.plies()
    }

    /// The positions that the winning moves of the player to move leave: ascending, each once.
    pub fn winning_moves(&self) -> Vec<Vec<Heap>> {
        self.0.winning_heaps().into_iter().map(Heap::list).collect()
    }

    /// False if moves that could not be settled may be missing from the winning moves.
    pub fn is_complete(&self) -> bool {
        self.0.is_complete()
    }
}

heap_answer!(SolveAnswer, solution::document, solution::to_json);
