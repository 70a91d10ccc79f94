//! Guesses the losing positions of a game from a small table, and proves the guess for every size with automata that
//! read numbers in base 2. This crate is a part of `kamni`, and may change in any release.
//!
//! A [`Game`] of [`Term`]s is compiled to an [`Arena`], in which a set of positions is an [`Automaton`]. A [`Proved`]
//! rule comes only from [`Arena::prove`], so no guesser has to be right.

mod answer;
mod arena;
mod arithmetic;
mod automaton;
mod compile;
mod effort;
mod equivalence;
mod game;
mod guess;
mod horizon;
mod members;
mod numbers;
mod proof;
mod squeeze;
mod strategy;
mod term;
mod termination;
#[cfg(test)]
mod tests;

pub use answer::{Answer, find_answers};
pub use arena::Arena;
pub use automaton::Automaton;
pub use effort::{Effort, Result, Stop};
pub use game::{Game, Move};
pub use guess::{Band, Rule, find_rule};
pub use proof::{Flaw, FlawKind, Proved};
pub use strategy::Claim;
pub use term::{Function, Op, Term};
pub use termination::Rank;
