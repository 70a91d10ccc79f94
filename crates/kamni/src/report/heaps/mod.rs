//! Heap games in words, tables and JSON.

pub(crate) mod answers;
mod cast;
pub(crate) mod checked;
pub(crate) mod classroom;
mod conditions;
mod explanation;
mod moves;
pub(crate) mod pattern;
pub(crate) mod play;
mod positions;
mod proof;
mod questions;
mod rules;
pub(crate) mod solution;
mod strategy;
pub(crate) mod table;
pub(crate) mod table_data;
pub(crate) mod table_picture;
pub(crate) mod table_view;
pub(crate) mod tree;
pub(crate) mod tree_picture;

pub(crate) use rules::restated;
