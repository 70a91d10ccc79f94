//! Problems on a row of numbers: the scoring game and the best run.

mod backward;
mod backward_table;
mod best_run;
mod both_ends;
mod halving;
mod kernels;
mod outline;
mod range_queries;
mod range_tree;
mod recent;
mod runs;
mod scoring;
mod stored;
mod streamed;
mod summary;
mod takes;
#[cfg(test)]
mod tests;
mod wide_roll;

pub(crate) use backward_table::{BackwardTable, Entry, Move, Opening, explained_play};
pub(crate) use both_ends::play_from_ends;
pub use both_ends::{Side, TakeFrom};
pub(crate) use halving::{Candidate, Halving, Step, Stretch};
pub(crate) use outline::{Column, Extent, Outline};
pub use range_queries::RangeQueries;
pub(crate) use runs::{Part, Question, Runs, find_runs};
pub use runs::{Segment, Ties};
pub use scoring::RowWinner;
pub(crate) use scoring::{Play, play};
pub(crate) use stored::StoredRow;
pub(crate) use streamed::play_streamed;
pub(crate) use takes::Takes;

use crate::error::Result;
use crate::input::overflow;

#[inline]
fn add(left: i128, right: i128) -> Result<i128> {
    left.checked_add(right).ok_or_else(overflow)
}

#[inline]
fn subtract(left: i128, right: i128) -> Result<i128> {
    left.checked_sub(right).ok_or_else(overflow)
}
