//! Heap games in words, tables and JSON.

pub(crate) mod answers;
mod cast;
pub(crate) mod checked;
mod conditions;
mod explanation;
mod moves;
pub(crate) mod pattern;
mod positions;
mod questions;
mod rules;
pub(crate) mod solution;
mod strategy;
pub(crate) mod table;
pub(crate) mod table_data;
