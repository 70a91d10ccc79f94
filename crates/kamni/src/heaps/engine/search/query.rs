//! A question about the next few moves.

use crate::heaps::game::{Outcome, State};

/// What is asked of one position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Query {
    /// The outcome sought, for the player to move there.
    pub outcome: Outcome,
    pub plies: u64,
    pub mode: Mode,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Forced,
    /// Both sides may play toward the outcome.
    Possible,
    /// As `Possible`, but play must last until the final ply or the one before it.
    PossibleLate,
}

impl Query {
    pub(super) fn after_a_move(self) -> Self {
        let outcome = if self.outcome == Outcome::Win { Outcome::Loss } else { Outcome::Win };
        Self { outcome, plies: self.plies - 1, ..self }
    }

    /// The answer of one move that settles the position: "yes" if any move will do, "no" if all must.
    pub(super) fn decisive(self) -> bool {
        self.mode != Mode::Forced || self.outcome == Outcome::Win
    }

    /// The answer where play stops in `outcome`.
    pub(super) fn is_met_by(self, outcome: Outcome) -> bool {
        outcome == self.outcome && (self.mode != Mode::PossibleLate || self.plies <= 1)
    }

    pub(super) fn key(self, state: &[i64]) -> State {
        let mut key = State::from_slice(state);
        key.push(
            ((self.plies as i64) << 3) | ((self.mode as i64) << 1) | i64::from(self.outcome == Outcome::Win),
        );
        key
    }
}
