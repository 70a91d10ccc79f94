//! Exact answers, with the reasoning, in Russian and English, to three problems: heap games given by
//! their rules, the scoring game on a row, and the maximum subarray.
//!
//! Each function takes the problem, its options and a [`Budget`], and gives an [`Answer`]: typed values, JSON, or a
//! [`Document`] in words.
//!
//! | Problem | Functions |
//! | --- | --- |
//! | A heap game's [`Rules`] | [`solve()`], [`ask`], [`table`], [`tree`], [`pattern`], [`check`] |
//! | A [`Row`] of numbers | [`row`], [`segment`], [`RangeQueries`] |
//!
//! ```
//! let rules = "heaps: 15\ntake: 1, 2".parse()?;
//! let answer = kamni::solve(&rules, &Default::default(), &Default::default())?;
//! assert_eq!(answer.winner(), Some(kamni::Player::Second));
//! # Ok::<(), kamni::Error>(())
//! ```
//!
//! The cargo feature `spreadsheets` reads xlsx workbooks, and `threads` parses long files on several cores.

#[macro_use]
mod message;

mod analysis;
mod api;
mod budget;
mod error;
mod game;
mod input;
mod report;
mod rows;
mod rules;
mod solve;
#[cfg(test)]
mod testing;

pub use api::Answer;
pub use api::{AskAnswer, AskOptions, Reply, ask};
pub use api::{CheckAnswer, check};
pub use api::{Heap, Rules, RulesBuilder};
pub use api::{PatternAnswer, PatternOptions, pattern};
pub use api::{RowAnswer, RowOptions, SegmentAnswer, SegmentOptions, row, segment};
pub use api::{SolveAnswer, SolveOptions, solve};
pub use api::{TableAnswer, TableOptions, TableRow, table};
pub use api::{TreeAnswer, TreeNode, TreeOptions, tree};
pub use budget::{Budget, Progress};
pub use error::{Error, ErrorKind};
pub use game::{Outcome, Player};
pub use input::{Decimal, Missing, Number, Row};
pub use report::{Document, Language};
pub use rows::{RangeQueries, RowWinner, Segment, Side, TakeFrom, Ties};

/// What Kamni's own shells and benchmarks share with the library. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::api::classroom::*;
    pub use crate::api::embedding::*;
    pub use crate::api::screen::*;
    pub use crate::api::{Move, Session};
    pub use crate::budget::memory_limit;
    pub use crate::input::trial::{in_chunks, plainly, row_entries, row_fault};
    pub use crate::input::{decode, utf16};
    pub use crate::message::{Argument, IntoArgument, Message};
    pub use crate::report::{ErrorParts, Printable, error_parts, reword, say, sections, terminal_safe};
    pub use crate::rules::is_key;
}
