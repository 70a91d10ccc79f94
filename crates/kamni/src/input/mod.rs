//! Bytes to text, and text to blocks of exact numbers.
//!
//! A row flows through `encoding` (bytes → pieces of text), `list` (text → words with their places, as
//! `layout` says), `numeral` (word → number) and `collector` (numbers → blocks). A table goes through
//! `records` (text or workbook → cells) and `table` (cells → one column) in place of `list`; `file` chooses.
//! Past the start of a long text, `bulk` takes what it can off both.

mod block;
mod bulk;
mod collector;
mod columns;
mod comments;
mod encoding;
mod faults;
mod feed;
mod file;
#[cfg(test)]
mod flag_tests;
mod float;
mod float_lanes;
mod floats;
mod gaps;
mod grid;
mod layout;
mod list;
mod numeral;
mod records;
mod reversal;
mod row;
mod sentinels;
mod settings;
mod sizes;
mod splitter;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod thousands;

pub(crate) use block::{Block, Spot, Units, with_units};
pub(crate) use bulk::{TailSink, trial};
pub(crate) use collector::{Reading, Tally};
pub use encoding::{decode, utf16};
pub use feed::{Feed, Piece, Stopped, Value, exact_number};
pub(crate) use float::UNDERFLOW_BOUND;
pub(crate) use float_lanes::{Converter, Extent, Float, Limbs, Present};
pub use floats::Floats;
pub(crate) use floats::with_floats;
pub(crate) use grid::Grid;
pub(crate) use records::{Record, numbered_names};
pub use row::Row;
pub use settings::{Decimal, Missing};
