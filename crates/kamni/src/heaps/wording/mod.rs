//! The words that all commands share: for rules, questions, positions and players.

pub(crate) mod cast;
pub(crate) mod conditions;
mod moves;
pub(crate) mod positions;
mod questions;
pub(crate) mod rules;
pub(crate) mod spelling;

pub(crate) use rules::restated;
