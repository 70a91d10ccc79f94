//! The rules language: text → tokens → syntax → checked [`Rules`]. Binding the unknowns gives a [`HeapGame`].

pub(crate) mod bind;
pub(crate) mod builder;
pub(crate) mod check;
pub(crate) mod eval;
pub(crate) mod expr;
mod features;
mod formula;
mod huge;
mod interval;
mod linear;
pub(crate) mod model;
mod question;
pub(crate) mod source;
pub(crate) mod span;
mod strategy_moves;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod thing;
mod trend;

pub(crate) use bind::HeapGame;
pub(crate) use bind::block::Block;
pub(crate) use bind::census::Census;
pub(crate) use bind::layout::{Context, PastMove};
pub(crate) use bind::move_bounds::MoveBounds;
pub(crate) use bind::moves::Move;
pub(crate) use check::{check, read_losing, read_positions, read_strategy};
pub(crate) use eval::Scope;
pub(crate) use expr::{Expr, Op, Unary, Var};
pub(crate) use features::Feature;
pub(crate) use formula::Names;
pub(crate) use interval::Interval;
pub(crate) use linear::Linear;
pub(crate) use model::*;
pub(crate) use question::*;
pub(crate) use source::Source;
pub use source::{KeyTopic, RULE_KEYS};
pub(crate) use span::Span;
pub(crate) use strategy_moves::StrategyMoves;
pub(crate) use thing::{Case, Thing};
