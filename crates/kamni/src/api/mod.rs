//! The public face: one request and one answer for each command.

mod answer;
mod ask;
mod check;
pub(crate) mod classroom;
pub(crate) mod embedding;
mod heap;
mod pattern;
mod row;
mod rules;
pub(crate) mod screen;
mod segment;
mod segment_options;
mod session;
mod solve;
mod table;
mod tree;

pub use answer::Answer;
pub use ask::{AskAnswer, AskOptions, Reply, ask};
pub use check::{CheckAnswer, check};
pub use heap::Heap;
pub use pattern::{PatternAnswer, PatternOptions, pattern};
pub use row::{RowAnswer, RowOptions, row};
pub use rules::{Rules, RulesBuilder};
pub use segment::{SegmentAnswer, segment};
pub use segment_options::SegmentOptions;
pub use session::{Move, Session};
pub use solve::{SolveAnswer, SolveOptions, solve};
pub use table::{TableAnswer, TableOptions, TableRow, table};
pub use tree::{TreeAnswer, TreeNode, TreeOptions, tree};
