//! Games whose moves the caller's own code gives.

pub(crate) mod search;
pub(crate) mod wording;
