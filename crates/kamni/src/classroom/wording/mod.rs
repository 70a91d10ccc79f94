//! What a teacher prints and reads: problems, keys and marks.

pub(crate) mod keys;
pub(crate) mod marks;
mod position_table;
pub(crate) mod statement;
