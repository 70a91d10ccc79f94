//! One move of a game that is being told.

use super::action::Action;
use super::choose::Engine;
use super::position::Position;
use crate::base::error::Result;
use crate::heaps::rules::{HeapGame, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub action: Action,
    pub leaves: Position,
}

impl Step {
    pub fn of(game: &HeapGame, state: &[i64], made: &Move) -> Self {
        Self { action: Action::of(game, state, made), leaves: Position::of(game, made.next) }
    }

    pub fn bytes(&self) -> u64 {
        size_of::<Action>() as u64 + self.leaves.bytes()
    }

    /// The first move that leads from `state` to `next`, which one must.
    pub(crate) fn between(engine: &Engine, state: &[i64], next: &[i64]) -> Result<Self> {
        let mut found = None;
        engine.game.moves_to(state, engine.game.heaps(next), &engine.meter, &mut |made| {
            if found.is_none() && made.next == next {
                found = Some(Self::of(&engine.game, state, made));
            }
        })?;
        Ok(found.expect("the states are a move apart"))
    }
}
