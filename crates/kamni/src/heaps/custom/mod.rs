//! Games whose moves the caller's own code gives.

pub(crate) mod search;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use self::search::{Turn, solve_foreign};
use super::game::{Outcome, Player};
use crate::base::budget::Budget;
use crate::base::error::Error;

/// A game of two players who move in turn, with no chance and nothing hidden, for [`solve_game`].
pub trait Game {
    /// All that the rest of play depends on. Where the players have different moves, that includes whose
    /// turn it is.
    type Position: Clone + Eq + Hash;

    /// The positions that the player to move can leave. Play may return to a position.
    fn moves(&self, position: &Self::Position) -> impl IntoIterator<Item = Self::Position>;

    /// How the game has ended for the player to move, if it has. By default play goes on while there is a move.
    fn outcome(&self, _position: &Self::Position) -> Option<Outcome> {
        None
    }

    /// Whether a player with no move wins. By default that player loses.
    fn is_misere(&self) -> bool {
        false
    }

    /// The most positions to hold, a million by default. A [`Budget`] does not count their own memory.
    fn max_positions(&self) -> u32 {
        1_000_000
    }
}

/// The answer of [`solve_game`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSolution<Position> {
    /// Who can force a win. `None` is a draw, by the rules or by endless play.
    pub winner: Option<Player>,
    /// As in [`SolveAnswer::plies`](crate::SolveAnswer::plies).
    pub plies: Option<u64>,
    /// The positions that the winning first moves leave: each once, in the order of [`Game::moves`].
    pub winning_moves: Vec<Position>,
    /// False if moves that could not be settled may be missing from `winning_moves`.
    pub is_complete: bool,
    /// The positions of one game under best play, the start first, where `plies` is known.
    pub principal_variation: Option<Vec<Position>>,
}

/// Solves `game` from `start` by retrograde analysis, in time linear in the moves that play can reach. It asks
/// at most once for each position's outcome and moves.
///
/// ```
/// struct SubtractASquare;
///
/// impl kamni::Game for SubtractASquare {
///     type Position = u32;
///
///     fn moves(&self, &heap: &u32) -> impl IntoIterator<Item = u32> {
///         (1..=heap.isqrt()).map(move |root| heap - root * root)
///     }
/// }
///
/// let solution = kamni::solve_game(&SubtractASquare, 11, &kamni::Budget::default())?;
/// assert_eq!((solution.winner, solution.winning_moves), (Some(kamni::Player::First), vec![10, 7, 2]));
/// # Ok::<(), kamni::Error>(())
/// ```
///
/// # Errors
/// A limit if the budget runs out, or if [`Game::max_positions`] positions do not settle who wins.
pub fn solve_game<G: Game>(
    game: &G,
    start: G::Position,
    budget: &Budget,
) -> Result<GameSolution<G::Position>, Error> {
    let (mut positions, mut numbers) = (vec![start.clone()], HashMap::from([(start, 0)]));
    let most = game.max_positions();
    let mut turn = |number: u32| {
        let position = positions[number as usize].clone();
        if let Some(outcome) = game.outcome(&position) {
            return Turn::Over(outcome);
        }
        let (mut moves, mut seen) = (Vec::new(), HashSet::new());
        for next in game.moves(&position) {
            let unused = positions.len() as u32;
            if unused >= most && !numbers.contains_key(&next) {
                return Turn::SomeMoves(moves);
            }
            let number = *numbers.entry(next).or_insert_with_key(|next| {
                positions.push(next.clone());
                unused
            });
            moves.extend(seen.insert(number).then_some(number));
        }
        let when_stuck = if game.is_misere() { Outcome::Win } else { Outcome::Loss };
        if moves.is_empty() { Turn::Over(when_stuck) } else { Turn::Moves(moves) }
    };
    let found = solve_foreign(|number| Ok(turn(number)), most.into(), budget)?.0;
    let named = |line: Vec<u32>| line.into_iter().map(|number| positions[number as usize].clone()).collect();
    Ok(GameSolution {
        winner: found.winner,
        plies: found.plies,
        winning_moves: named(found.winning_moves),
        is_complete: found.is_complete,
        principal_variation: found.principal_variation.map(named),
    })
}
