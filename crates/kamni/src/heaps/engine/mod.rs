//! The solvers, and the one gate that chooses among them.

pub(crate) mod action;
pub(crate) mod assignments;
pub(crate) mod by_rule;
pub(crate) mod choices;
pub(crate) mod choose;
pub(crate) mod engines;
mod exhaustive;
mod gallop;
pub(crate) mod legal_move;
pub(crate) mod position;
pub(crate) mod rule;
pub(crate) mod search;
mod search_size;
pub(crate) mod small_positions;
pub(crate) mod step;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod theory;
