//! A game's rule for every size: which positions lose, proved.

pub(crate) mod automatic;
mod counting;
pub(crate) mod named;
mod strategy;
pub(crate) mod terms;
#[cfg(test)]
mod tests;
pub(crate) mod translate;
pub(crate) mod trial;

use self::automatic::Automatic;
use self::counting::Counting;
use self::named::Named;
use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::heaps::game::{Length, Outcome, State};
use crate::heaps::rules::HeapGame;

#[derive(Debug)]
pub(crate) enum Rule {
    /// Guessed from a table, and proved with automata.
    Automatic(Box<Automatic>),
    Named(Named),
    Counting(Box<Counting>),
}

/// The heaps that some moves leave, ascending, and whether those are all the moves of their kind.
pub(crate) type Listed = (Vec<State>, bool);

impl Rule {
    /// Within about a second. Failing a rule for every size, one heap may get one for the sizes up to `needed`.
    pub fn find(game: &HeapGame, needed: Option<u64>, meter: &Meter) -> Result<Option<Self>> {
        match Self::of_a_family(game, meter)? {
            None if !game.rules.splits() => {
                Ok(Automatic::find(game, needed, meter)?.map(|found| Self::Automatic(Box::new(found))))
            }
            found => Ok(found),
        }
    }

    /// The rule of a game that is recognised, with no guessing.
    pub fn of_a_family(game: &HeapGame, meter: &Meter) -> Result<Option<Self>> {
        if game.rules.splits() {
            return Ok(Counting::find(game, meter)?.map(|found| Self::Counting(Box::new(found))));
        }
        Ok(Named::find(game, meter)?.map(Self::Named))
    }

    /// Whether the rule speaks of the state, and with it all that play can reach from there.
    pub fn covers(&self, state: &[i64]) -> bool {
        match self {
            Self::Automatic(rule) => rule.covers(state),
            Self::Named(_) | Self::Counting(_) => state.iter().all(|&word| word >= 0),
        }
    }

    /// Whether the state is covered, or is a start whose moves all lead to covered states.
    pub fn judges(&self, state: &[i64], meter: &Meter) -> Result<bool> {
        Ok(self.covers(state)
            || self.automatic().map_or(Ok(false), |rule| rule.is_entered_from(state, meter))?)
    }

    /// The automata behind the rule, if it has any.
    pub fn automatic(&self) -> Option<&Automatic> {
        if let Self::Automatic(found) = self { Some(found) } else { None }
    }

    /// Whether the proof stops at some size.
    pub fn is_bounded(&self) -> bool {
        matches!(self, Self::Automatic(found) if found.rule.proved.bound().is_some())
    }

    /// For the player to move, at a state that is judged.
    pub fn outcome(&self, state: &[i64]) -> Outcome {
        match self {
            Self::Automatic(rule) => rule.outcome(state),
            Self::Named(rule) => rule.outcome(state),
            Self::Counting(rule) => rule.outcome(state),
        }
    }

    /// How long play lasts from a state that is judged.
    pub fn length(&self, state: &[i64]) -> Length {
        match self {
            Self::Counting(_) => {
                counting::moves_left(state).try_into().map_or(Length::Unknown, Length::Exactly)
            }
            Self::Automatic(_) | Self::Named(_) => Length::Unknown,
        }
    }

    /// Up to `most` of the moves that leave the opponent `outcome`. Of winning moves, at least one if there is any.
    pub fn moves(&self, state: &[i64], outcome: Outcome, most: usize, meter: &Meter) -> Result<Listed> {
        match self {
            Self::Automatic(rule) => rule.moves(state, outcome, most, meter),
            Self::Named(rule) => rule.moves(state, outcome, most, meter),
            Self::Counting(rule) => rule.moves(state, outcome, most, meter),
        }
    }

    /// What gave the answer, as a phrase.
    pub fn name(&self) -> Message {
        match self {
            Self::Automatic(_) => msg!("theorem-automata"),
            Self::Named(rule) => rule.name(),
            Self::Counting(_) => msg!("theorem-counting"),
        }
    }

    /// The rule as a sentence, where it has a fixed one.
    pub fn statement(&self) -> Option<Message> {
        match self {
            Self::Automatic(_) => None,
            Self::Named(rule) => Some(rule.statement()),
            Self::Counting(rule) if rule.is_misere => Some(msg!("statement-counting-misere")),
            Self::Counting(_) => Some(msg!("statement-counting")),
        }
    }
}

/// The error for moves that the prover stopped listing.
fn unlisted(_: kamni_prover::Stop) -> Error {
    Error::limit(msg!("limit-rule-moves")).hint(msg!("hint-max-steps"))
}
