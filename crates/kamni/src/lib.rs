//! Exact answers, with the reasoning, in Russian and English, to three problems: heap games given by
//! their rules, the scoring game on a row, and the maximum subarray.
//!
//! The common case is one call, such as [`Rules::solve`]. The functions below also take options and a [`Budget`].
//! An [`Answer`] gives typed values, JSON, or a [`Document`] in words.
//!
//! | Problem | Functions |
//! | --- | --- |
//! | A heap game's [`Rules`] | [`solve()`], [`ask`], [`table`], [`tree`], [`pattern`], [`check`], [`check_losing`] |
//! | A problem's Russian statement | [`read`]; it also parses as [`Rules`] |
//! | A [`Game`] of your own | [`solve_game`] |
//! | A slice of whole numbers | [`max_subarray`], [`stone_game`] |
//! | A [`Row`] of numbers | [`row`], [`segment`], [`RangeQueries`] |
//!
//! ```
//! let rules: kamni::Rules = "heaps: 15\ntake: 1, 2".parse()?;
//! let answer = rules.solve()?;
//! assert_eq!(answer.winner(), Some(kamni::Player::Second));
//! # Ok::<(), kamni::Error>(())
//! ```
//!
//! The cargo feature `spreadsheets` reads xlsx workbooks, and `threads` parses long files on several cores.

#[macro_use]
mod base;
#[macro_use]
mod document;
mod classroom;
mod heaps;
mod input;
#[doc(hidden)]
pub mod internal;
mod rows;

pub use base::budget::{Budget, Progress};
pub use base::error::{Error, ErrorKind, Location};
pub use base::number::Number;
pub use document::answer::Answer;
pub use document::{Document, Language};
pub use heaps::ask::{AskAnswer, AskOptions, Reply, ask};
pub use heaps::check::{CheckAnswer, check, check_losing};
pub use heaps::custom::{Game, GameSolution, solve_game};
pub use heaps::game::{Outcome, Player};
pub use heaps::heap::Heap;
pub use heaps::pattern::{PatternAnswer, PatternOptions, pattern};
pub use heaps::read::{ReadAnswer, read};
pub use heaps::rules::builder::{Rules, RulesBuilder};
pub use heaps::solve::{SolveAnswer, SolveOptions, solve};
pub use heaps::table::{TableAnswer, TableOptions, TableRow, table};
pub use heaps::tree::{TreeAnswer, TreeNode, TreeOptions, tree};
pub use input::{Decimal, Missing, Row};
pub use rows::scoring::outcome::{RowWinner, Side, TakeFrom};
pub use rows::scoring::{RowAnswer, RowOptions, row};
pub use rows::segment::options::SegmentOptions;
pub use rows::segment::range_queries::RangeQueries;
pub use rows::segment::runs::{Segment, Ties};
pub use rows::segment::{SegmentAnswer, segment};
pub use rows::slices::{max_subarray, stone_game};

macro_rules! fluent_files {
    ($($folder:literal),* $(,)?) => {
        [$([include_str!(concat!($folder, "/en.ftl")), include_str!(concat!($folder, "/ru.ftl"))]),*]
    };
}

/// Every sentence, in English and in Russian. Each folder keeps its own.
const FLUENT_FILES: &[[&str; 2]] = &fluent_files![
    "document",
    "input",
    "heaps/rules",
    "heaps/engine",
    "heaps/wording",
    "heaps/explanation",
    "heaps/statement",
    "heaps/solve",
    "heaps/solve/argument",
    "heaps/ask",
    "heaps/ask/python",
    "heaps/ask/derivation",
    "heaps/table",
    "heaps/tree",
    "heaps/pattern",
    "heaps/check",
    "heaps/play",
    "heaps/custom",
    "rows/scoring",
    "rows/segment",
    "classroom",
    "internal"
];
