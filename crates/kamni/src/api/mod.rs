//! The public face: one request and one answer for each command.

mod answer;

pub use answer::Answer;
