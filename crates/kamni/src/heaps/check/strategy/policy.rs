//! How the checked player chooses.

use std::ops::ControlFlow;

use crate::base::error::Result;
use crate::heaps::engine::action::Action;
use crate::heaps::engine::choose::Engine;
use crate::heaps::game::{Player, State};
use crate::heaps::rules::StrategyMoves;

/// A position at which the checked player is to move.
pub(crate) struct Turn<'a> {
    pub state: &'a [i64],
    pub prev: i64,
    pub player: Player,
    /// The state after each legal move.
    pub legal: &'a [State],
}

pub(crate) trait Policy {
    fn reads_prev(&self) -> bool;

    /// The legal moves that the strategy allows, by their places in `turn.legal`. Each must win.
    fn choose(&mut self, engine: &Engine, turn: &Turn) -> Result<Vec<usize>>;
}

/// The first item that gives a legal move, lowest heap first.
pub(crate) struct Written(pub StrategyMoves);

impl Policy for Written {
    fn reads_prev(&self) -> bool {
        self.0.reads_prev()
    }

    fn choose(&mut self, engine: &Engine, turn: &Turn) -> Result<Vec<usize>> {
        let (game, mut chosen, mut action) = (&engine.game, Vec::new(), None);
        self.0.propose(
            game,
            turn.state,
            (turn.prev, turn.player),
            &engine.meter,
            |own_game, own_state, made| {
                chosen.extend(
                    (0..turn.legal.len())
                        .filter(|&at| game.heaps(&turn.legal[at]) == own_game.heaps(made.next)),
                );
                action = (chosen.len() > 1).then(|| Action::of(own_game, own_state, made));
                if chosen.is_empty() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        )?;
        // `+1` and `*2` both take 1 to 2, and under `no-repeat` it matters which was meant.
        if let Some(action) = action {
            let mut at = 0;
            game.moves(turn.state, &engine.meter, |made| {
                if chosen.contains(&at) && Action::of(game, turn.state, made) == action {
                    chosen = vec![at];
                }
                at += 1;
                ControlFlow::Continue(())
            })?;
        }
        chosen.truncate(1);
        Ok(chosen)
    }
}
