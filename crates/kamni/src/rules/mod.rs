//! The rules language: text → tokens → syntax → checked [`Rules`]. Binding the unknowns gives a [`HeapGame`].

mod batch;
mod bind;
mod check;
mod eval;
mod expr;
mod formula;
mod huge;
mod interval;
mod layout;
mod model;
mod moves;
mod plan;
mod question;
mod region;
mod sheet;
mod span;
mod steps;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod trend;

pub(crate) use batch::{Batch, Candidate, FAULT, Halt, Lanes, MoveRange, Program};
pub(crate) use bind::HeapGame;
pub(crate) use check::{check, read_positions, read_strategy};
pub(crate) use eval::Scope;
pub(crate) use expr::{Expr, Op, Var};
pub(crate) use formula::Names;
pub(crate) use interval::Interval;
pub(crate) use layout::{Context, PastMove};
pub(crate) use model::*;
pub(crate) use moves::Move;
pub(crate) use plan::Plan;
pub(crate) use question::*;
pub use sheet::is_key;
pub(crate) use sheet::{LARGEST_FILE, Sheet};
pub(crate) use span::Span;
pub(crate) use template::{Filled, Template};
