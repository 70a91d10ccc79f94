//! What Kamni's own shells and benchmarks share with the library. It may change in any release.

mod embedding;
mod marked_statement;
mod outline;
mod screen;
mod tabulated;

pub use self::embedding::*;
pub use self::marked_statement::*;
pub use self::outline::*;
pub use self::screen::*;
pub use self::tabulated::*;
pub use crate::base::budget::{memory_limit, with_reports};
pub use crate::base::message::{Argument, IntoArgument, Message};
pub use crate::base::progress::Report;
pub use crate::classroom::practice::{Attempt, Exercise, Rematch, Task, attempt, exercise, task_hint};
pub use crate::classroom::worksheet::WorksheetOptions;
pub use crate::classroom::*;
pub use crate::document::{
    ErrorParts, Mention, Printable, Section, Shell, error_parts, say, select, terminal_safe,
};
pub use crate::heaps::custom::search::{ForeignAnswer, Turn, solve_foreign};
pub use crate::heaps::engine::rule::trial::rule_fault;
pub use crate::heaps::play::{Move, Session};
pub use crate::heaps::rules::{KeyTopic, RULE_KEYS};
pub use crate::heaps::table::view::TableView;
pub use crate::heaps::tree::view::TreeView;
pub use crate::input::trial::{in_chunks, plainly, row_entries, row_fault};
pub use crate::input::{decode, utf16};
