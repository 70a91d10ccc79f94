//! The public face: one request and one answer for each command.

mod answer;
mod row;
mod segment;

pub use answer::Answer;
pub use row::{RowAnswer, RowOptions, row};
pub use segment::{SegmentAnswer, SegmentOptions, segment};
