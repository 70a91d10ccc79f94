//! Heap games: their rules, the engine that solves them, and a folder for each command.

pub(crate) mod ask;
pub(crate) mod check;
pub(crate) mod custom;
pub(crate) mod engine;
pub(crate) mod explanation;
pub(crate) mod game;
pub(crate) mod heap;
pub(crate) mod pattern;
pub(crate) mod play;
pub(crate) mod read;
pub(crate) mod rules;
pub(crate) mod solve;
pub(crate) mod statement;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod tree;
pub(crate) mod wording;
