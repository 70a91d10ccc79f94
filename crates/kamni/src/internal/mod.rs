//! What Kamni's own shells and benchmarks share with the library. It may change in any release.

mod embedding;
mod screen;

pub use self::embedding::*;
pub use self::screen::*;
pub use crate::base::budget::memory_limit;
pub use crate::base::message::{Argument, IntoArgument, Message};
pub use crate::classroom::worksheet::WorksheetOptions;
pub use crate::classroom::*;
pub use crate::document::{ErrorParts, Printable, Section, error_parts, reword, say, select, terminal_safe};
pub use crate::heaps::custom::search::{ForeignAnswer, Turn, solve_foreign};
pub use crate::heaps::play::{Move, Session};
pub use crate::heaps::rules::is_key;
pub use crate::input::trial::{in_chunks, plainly, row_entries, row_fault};
pub use crate::input::{decode, utf16};
