//! Heap games in words, tables and JSON.

pub(crate) mod cast;
pub(crate) mod conditions;
mod moves;
pub(crate) mod positions;
mod questions;
pub(crate) mod rules;

pub(crate) use rules::restated;
