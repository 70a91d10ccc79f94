//! The rules worked out for hundreds of positions at once, for the dense sweep. `rules::moves` is the plain twin.

mod counters;
mod fold;
mod lanes;
mod moves;
mod planes;
mod program;
mod ranges;
mod scope;
mod stretches;

pub(crate) use counters::Wide;
pub(crate) use lanes::{FAULT, Lanes};
pub(crate) use moves::Candidate;
pub(crate) use planes::Planes;
pub(crate) use program::{Program, has_long_range};
pub(crate) use ranges::MoveRange;
pub(crate) use scope::Batch;

use crate::base::error::Error;

/// Why work on a batch stopped.
pub(crate) enum Halt {
    /// Some position divides by zero, or outgrows 64 bits or the table. Only a search can tell whether play reaches it.
    Fault,
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}
