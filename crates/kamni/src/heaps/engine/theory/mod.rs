//! Theorems about heap games, each used only where the rules meet its conditions.

mod family;
mod moves;
mod octal;
mod period;
mod reach;
mod search_size;
mod sequence;
mod sieve;
#[cfg(test)]
mod sieve_tests;
mod subtraction;
mod takes;
#[cfg(test)]
mod tests;
mod theorem;

pub(crate) use family::{constant_takes, size_step};
pub(crate) use period::{Period, Proof};
pub(crate) use reach::Reach;
pub(crate) use sequence::{Effort, Theory};
pub(crate) use theorem::{Theorem, TheoremKind};
