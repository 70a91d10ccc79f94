//! Retrograde analysis of a game whose positions the caller numbers, in Rust or in Python.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use super::GameSolution;
use crate::base::budget::{Budget, Meter};
use crate::base::error::{Error, Result};
use crate::heaps::engine::search::Retrograde;
use crate::heaps::game::{Expansion, Forecast, Game, Outcome, Player};
use crate::input::Stopped;

/// What the caller says of a position. Positions are numbered, the start as 0.
#[derive(Clone, Debug)]
pub enum Turn {
    /// Play stops, with this outcome for the player to move.
    Over(Outcome),
    /// The positions that the moves leave. There is at least one.
    Moves(Vec<u32>),
    /// As `Moves`, but the limit on positions kept some moves out, perhaps all.
    SomeMoves(Vec<u32>),
}

/// The answer of [`solve_foreign`]. Its JSON gives positions by their numbers.
pub struct ForeignAnswer(pub(super) GameSolution<u32>);

struct Foreign<F> {
    ask: F,
    /// Kept so that the caller is asked only once about each position.
    moves: Vec<u32>,
    spans: Vec<Range<usize>>,
    is_start_cut: bool,
}

impl<F: FnMut(u32) -> std::result::Result<Turn, Stopped>> Game for RefCell<Foreign<F>> {
    fn expand(
        &self,
        state: &[i64],
        meter: &Meter,
        mut visit: impl FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<Expansion> {
        let (game, position) = (&mut *self.borrow_mut(), state[0] as usize);
        let (moves, expansion) = match (game.ask)(position as u32).map_err(|Stopped| Error::cancelled())? {
            Turn::Over(outcome) => return Ok(Expansion::Over(outcome)),
            Turn::Moves(moves) => (moves, Expansion::Moves),
            Turn::SomeMoves(moves) => (moves, Expansion::Overflowing),
        };
        meter.spend(moves.len() as u64)?;
        game.is_start_cut |= position == 0 && expansion == Expansion::Overflowing;
        game.spans.resize(game.spans.len().max(position + 1), 0..0);
        game.spans[position] = game.moves.len()..game.moves.len() + moves.len();
        game.moves.extend(&moves);
        meter.fit((size_of_val(&game.moves[..]) + size_of_val(&game.spans[..])) as u64)?;
        let _ = moves.iter().try_for_each(|&next| visit(&[next.into()]));
        Ok(expansion)
    }

    fn forecast(&self, _: &[i64]) -> Forecast {
        Forecast::default()
    }

    fn can_climb(&self, _: &[i64]) -> bool {
        false
    }

    fn outlasts(&self, _: &[i64], _: u64) -> bool {
        false
    }
}

/// Solves a game from position 0, asking once about each position that it needs. `ask` itself keeps to
/// `most_positions`.
pub fn solve_foreign(
    ask: impl FnMut(u32) -> std::result::Result<Turn, Stopped>,
    most_positions: u64,
    budget: &Budget,
) -> Result<ForeignAnswer> {
    let game = RefCell::new(Foreign { ask, moves: Vec::new(), spans: Vec::new(), is_start_cut: false });
    let mut solver = Retrograde::new(&Rc::new(Meter::new(budget)));
    let verdict = solver.verdict_with_moves(&game, &[0])?;
    let Some(outcome) = verdict.outcome() else {
        return Err(Error::limit(msg!("foreign-limit", n = most_positions)).hint(msg!("foreign-hint-limit")));
    };
    let game = game.into_inner();
    let moves = |from: u32| game.spans.get(from as usize).map_or(&[][..], |span| &game.moves[span.clone()]);
    let verdict_of = |&position: &u32| solver.peek(&[position.into()]);
    let principal_variation = verdict.plies().map(|plies| {
        let best = |&from: &u32| moves(from).iter().copied().min_by_key(|next| verdict_of(next).preference());
        std::iter::successors(Some(0), best).take(plies as usize + 1).collect()
    });
    let outcomes = || moves(0).iter().map(|next| (*next, verdict_of(next).outcome()));
    Ok(ForeignAnswer(GameSolution {
        winner: outcome.winner(Player::First),
        plies: verdict.plies(),
        winning_moves: outcomes()
            .filter(|&(_, left)| left == Some(Outcome::Loss))
            .map(|(next, _)| next)
            .collect(),
        is_complete: !game.is_start_cut && outcomes().all(|(_, left)| left.is_some()),
        principal_variation,
    }))
}
