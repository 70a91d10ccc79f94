//! The rules language: text → tokens → syntax → checked [`Rules`]. Binding the unknowns gives a [`HeapGame`].

pub(crate) mod bind;
pub(crate) mod builder;
pub(crate) mod check;
pub(crate) mod eval;
pub(crate) mod expr;
mod formula;
mod huge;
mod interval;
mod layout;
pub(crate) mod model;
mod moves;
mod question;
mod region;
pub(crate) mod source;
pub(crate) mod span;
mod steps;
mod strategy_moves;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod trend;

pub(crate) use bind::HeapGame;
pub(crate) use check::{check, read_positions, read_strategy};
pub(crate) use eval::Scope;
pub(crate) use expr::{Expr, Op, Var};
pub(crate) use formula::Names;
pub(crate) use interval::Interval;
pub(crate) use layout::{Context, PastMove};
pub(crate) use model::*;
pub(crate) use moves::Move;
pub(crate) use question::*;
pub(crate) use source::Source;
pub use source::{KeyTopic, RULE_KEYS};
pub(crate) use span::Span;
pub(crate) use strategy_moves::StrategyMoves;
