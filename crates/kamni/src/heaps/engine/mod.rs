//! The solvers, and the one gate that chooses among them.

pub(crate) mod action;
pub(crate) mod assignments;
pub(crate) mod choices;
pub(crate) mod choose;
mod exhaustive;
pub(crate) mod legal_move;
pub(crate) mod position;
pub(crate) mod search;
pub(crate) mod step;
mod sweep;
#[cfg(test)]
mod tests;
pub(crate) mod theory;
