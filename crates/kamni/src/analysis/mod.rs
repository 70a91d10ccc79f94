//! Answers to the requests about a heap game, each from the solver that suits it.

mod action;
mod ask;
mod assignments;
mod checker;
mod judge;
mod open_range;
mod pattern;
mod position;
mod solution;
mod step;
mod table;
#[cfg(test)]
mod tests;
mod theory;

pub(crate) use action::Action;
pub(crate) use ask::{Answers, Reply, ask};
pub(crate) use checker::{Blame, Check, Checked, Counterexample, Failure, check};
pub(crate) use pattern::{OUTCOMES, Pattern, pattern};
pub(crate) use position::Position;
pub(crate) use solution::{Choice, Solution, solve};
pub(crate) use step::Step;
pub(crate) use table::{PositionTable, Row, table};
pub(crate) use theory::{Period, Proof, Theorem};
