//! The positions from which play ends within a few moves. They need no rule, but every move must be known.

use crate::arena::Arena;
use crate::automaton::Automaton;
use crate::effort::{Effort, Result, Stop};

impl Arena {
    /// The positions with a move, and those without at which the player to move has won, and has lost.
    fn stops(&self, effort: &Effort) -> Result<(Automaton, [Automaton; 2])> {
        if !self.is_exact() {
            return Err(Stop::Unsupported);
        }
        let moving = self.predecessors(&self.domain, effort)?;
        let stopped = self.domain.without(&moving, effort)?;
        let won = stopped.and(&self.stop_wins, effort)?;
        let lost = stopped.and(&self.stop_loses, effort)?.without(&won, effort)?;
        Ok((moving, [won, lost]))
    }

    /// Where the player to move can force a win within `plies`, or if not `wins`, cannot put off a loss beyond them.
    pub fn forced(&self, wins: bool, plies: u64, effort: &Effort) -> Result<Automaton> {
        let (moving, ends) = self.stops(effort)?;
        let wins_with = |left: u64| wins == (plies - left).is_multiple_of(2);
        let end = |left| &ends[usize::from(!wins_with(left))];
        (1..=plies).try_fold(end(0).clone(), |later, left| {
            let by_a_move = match wins_with(left) {
                true => self.predecessors(&later, effort)?,
                false => moving.without(&self.predecessors(&later.complement(), effort)?, effort)?,
            };
            by_a_move.or(end(left), effort)
        })
    }

    /// Where some play ends in a win for the player to move, or else a loss, within `plies`; if `is_late`, in the last
    /// two of them.
    pub fn possible(&self, wins: bool, plies: u64, is_late: bool, effort: &Effort) -> Result<Automaton> {
        let (_, ends) = self.stops(effort)?;
        let end = |left: u64| &ends[usize::from(wins != (plies - left).is_multiple_of(2))];
        (1..=plies).try_fold(end(0).clone(), |later, left| {
            let by_a_move = self.predecessors(&later, effort)?;
            if is_late && left > 1 { Ok(by_a_move) } else { by_a_move.or(end(left), effort) }
        })
    }
}
