//! A game's rule for every size: which positions lose, proved. It gives no game's length.

pub(crate) mod automatic;
mod strategy;
pub(crate) mod terms;
#[cfg(test)]
mod tests;
pub(crate) mod translate;

use self::automatic::Automatic;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::heaps::game::{Outcome, State};
use crate::heaps::rules::HeapGame;

#[derive(Debug)]
pub(crate) enum Rule {
    /// Guessed from a table, and proved with automata.
    Automatic(Box<Automatic>),
}

/// The heaps that some moves leave, ascending, and whether those are all the moves of their kind.
pub(crate) type Listed = (Vec<State>, bool);

impl Rule {
    /// Within about a second. Failing a rule for every size, one heap may get one for the sizes up to `needed`.
    pub fn find(game: &HeapGame, needed: Option<u64>, meter: &Meter) -> Result<Option<Self>> {
        Ok(Automatic::find(game, needed, meter)?.map(|found| Self::Automatic(Box::new(found))))
    }

    /// Whether the rule judges the state, and with it all that play can reach from there.
    pub fn covers(&self, state: &[i64]) -> bool {
        match self {
            Self::Automatic(rule) => rule.covers(state),
        }
    }

    /// Whether the proof stops at some size.
    pub fn is_bounded(&self) -> bool {
        matches!(self, Self::Automatic(found) if found.rule.proved.bound().is_some())
    }

    /// For the player to move, at a state that is covered.
    pub fn outcome(&self, state: &[i64]) -> Outcome {
        match self {
            Self::Automatic(rule) => rule.outcome(state),
        }
    }

    /// Up to `most` of the moves that leave the opponent `outcome`. Of winning moves, at least one if there is any.
    pub fn moves(&self, state: &[i64], outcome: Outcome, most: usize, meter: &Meter) -> Result<Listed> {
        match self {
            Self::Automatic(rule) => rule.moves(state, outcome, most, meter),
        }
    }

    /// What gave the answer, as a phrase.
    pub fn name(&self) -> Message {
        match self {
            Self::Automatic(_) => msg!("theorem-automata"),
        }
    }
}
