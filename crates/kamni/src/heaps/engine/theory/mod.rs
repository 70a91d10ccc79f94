//! Theorems about heap games, each used only where the rules meet its conditions.

mod family;
mod foresight;
mod grundy;
mod limit;
mod listing;
mod mirror;
mod moves;
mod normal_form;
mod options;
mod period;
mod reach;
mod reachable;
mod search_size;
mod sequence;
mod sieve;
#[cfg(test)]
mod sieve_tests;
mod spelling;
mod subtraction;
mod takes;
#[cfg(test)]
mod tests;
mod theorem;

pub(crate) use family::Family;
pub(crate) use foresight::least_sum;
pub(crate) use listing::{Listing, Parts};
pub(crate) use mirror::Mirror;
pub(crate) use normal_form::{IDLE_END_BELOW, normal_form};
pub(crate) use period::{Period, Proof};
pub(crate) use reach::Reach;
pub(crate) use search_size::{BYTES_PER_SWEPT_POSITION, small_heaps};
pub(crate) use sequence::{Effort, Theory};
pub(super) use spelling::Spelling;
pub(crate) use theorem::{Theorem, TheoremKind};
