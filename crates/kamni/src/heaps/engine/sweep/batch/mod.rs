//! The rules worked out for hundreds of positions at once, for the dense sweep. `rules::moves` is the plain twin.

mod lanes;
mod moves;
mod planes;
mod program;
mod scope;

pub(crate) use lanes::{FAULT, Lanes};
pub(crate) use moves::{Candidate, MoveRange};
pub(crate) use program::Program;
pub(crate) use scope::Batch;

use crate::base::error::Error;

/// Why work on a batch stopped.
pub(crate) enum Halt {
    /// Some position divides by zero or outgrows 64 bits. Only a search can tell whether play reaches it.
    Fault,
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}
