//! A game whose moves the caller's own code gives, for retrograde analysis.

use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use crate::base::budget::Meter;
use crate::base::error::{Error, Result};
use crate::heaps::engine::search::Retrograde;
use crate::heaps::game::{Expansion, Forecast, Game, Outcome, Verdict};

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

pub(crate) struct Solved {
    /// Unsettled if the answer lies past the limit on positions.
    pub verdict: Verdict,
    /// In the caller's order.
    pub winning_moves: Vec<u32>,
    pub is_complete: bool,
    /// One game under best play, from the start, where its length is known.
    pub line: Option<Vec<u32>>,
}

struct Foreign<F> {
    ask: F,
    /// Kept so that the caller is asked only once about each position.
    moves: Vec<u32>,
    spans: Vec<Range<usize>>,
    is_start_cut: bool,
}

impl<F: FnMut(u32) -> Result<Turn>> Game for RefCell<Foreign<F>> {
    fn expand(
        &self,
        state: &[i64],
        meter: &Meter,
        mut visit: impl FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<Expansion> {
        let (game, position) = (&mut *self.borrow_mut(), state[0] as usize);
        let (moves, expansion) = match (game.ask)(position as u32)? {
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

pub(crate) fn solve(ask: impl FnMut(u32) -> Result<Turn>, meter: &Rc<Meter>) -> Result<Solved> {
    let game = RefCell::new(Foreign { ask, moves: Vec::new(), spans: Vec::new(), is_start_cut: false });
    let mut solver = Retrograde::new(meter);
    let verdict = solver.verdict_with_moves(&game, &[0])?;
    let game = game.into_inner();
    let moves = |from: u32| game.spans.get(from as usize).map_or(&[][..], |span| &game.moves[span.clone()]);
    let verdict_of = |&position: &u32| solver.peek(&[position.into()]);
    let line = verdict.plies().map(|plies| {
        let best = |&from: &u32| moves(from).iter().copied().min_by_key(|next| verdict_of(next).preference());
        std::iter::successors(Some(0), best).take(plies as usize + 1).collect()
    });
    let outcomes = || moves(0).iter().map(|next| (*next, verdict_of(next).outcome()));
    Ok(Solved {
        verdict,
        winning_moves: outcomes()
            .filter(|&(_, left)| left == Some(Outcome::Loss))
            .map(|(next, _)| next)
            .collect(),
        is_complete: !game.is_start_cut && outcomes().all(|(_, left)| left.is_some()),
        line,
    })
}

pub(crate) fn too_many_positions(most: u64) -> Error {
    Error::limit(msg!("foreign-limit", n = most)).hint(msg!("foreign-hint-limit"))
}
