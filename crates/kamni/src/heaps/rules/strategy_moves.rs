//! A user's strategy: a move list that proposes positions, for the game's own rules to accept or refuse.

use std::ops::ControlFlow;

use super::bind::HeapGame;
use super::bind::moves::Move;
use super::expr::Var;
use super::model::{Effect, MoveItem};
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::game::{Expansion, Player};

/// The strategy's items as a game of their own, with no end and no limit.
pub(crate) struct StrategyMoves(pub(crate) HeapGame);

impl StrategyMoves {
    pub fn reads_prev(&self) -> bool {
        self.0.rules.reads(Var::Prev)
    }

    /// The first item that gives a heap's new size without reading any heap, as `3 - prev` does. It may well
    /// have been meant as an amount to take.
    pub fn doubtful_size(&self) -> Option<&str> {
        let is_size = |var| !matches!(var, Var::Prev | Var::Turn | Var::Memory(_));
        let is_doubtful = |item: &&MoveItem| {
            !item.is_take && matches!(&item.effect, Effect::AnyHeap(size) if !size.reads(&is_size))
        };
        self.0.rules.moves.iter().find(is_doubtful).map(|item| item.span.text())
    }

    /// Visits the proposals at `game`'s `state` in order, each with the strategy's game and its own state there.
    pub fn propose(
        &self,
        game: &HeapGame,
        state: &[i64],
        (prev, turn): (i64, Player),
        meter: &Meter,
        mut visit: impl FnMut(&HeapGame, &[i64], &Move) -> ControlFlow<()>,
    ) -> Result<Option<Expansion>> {
        let layout = &self.0.layout;
        let mut own = vec![0; layout.heaps];
        layout.prev.into_iter().for_each(|word| own[word] = prev);
        layout.turn.into_iter().for_each(|word| own[word] = turn as i64);
        own[layout.memory.clone()].copy_from_slice(&state[game.layout.memory.clone()]);
        own.extend_from_slice(game.heaps(state));
        self.0.generate(&own, meter, |made| visit(&self.0, &own, made))
    }
}
