//! The fast way through a long text.
//!
//! Once the plain reader has settled what the text is, the rest is cut into chunks between values, and a
//! [`Parser`] turns each into a [`Batch`] on any thread. A parser knows only the commonest forms, and never
//! reports a fault: a chunk with anything else in it goes to the plain reader, in its turn.

mod ahead;
mod batch;
mod chunk;
mod digits;
mod list;
mod masks;
mod pool;
#[cfg(test)]
mod samples;
mod skim;
mod tail;
#[cfg(test)]
mod tests;
pub(crate) mod trial;
mod words;

pub(super) use ahead::ReadAhead;
pub(super) use batch::{Batch, Digest};
pub(super) use chunk::{Chunk, PADDING};
pub(super) use digits::{FractionMarks, Fractions, number_before};
use fearless_simd::Level;
pub(super) use list::ListParser;
pub(super) use masks::{Window, places_of};
pub(super) use skim::skim;
pub(super) use tail::Tail;
pub(crate) use tail::TailSink;

/// Bytes read at a time.
pub(super) const PIECE: usize = 1 << 16;

/// Reads chunks without knowing what came before them.
pub(super) trait Parser: Send + Sync {
    /// Whether a chunk may end with this byte.
    fn is_cut(&self, byte: u8) -> bool;

    /// Fills the empty `batch`, unless the plain reader might do more than take each number as it stands.
    fn parse(&self, level: Level, chunk: &Chunk, batch: &mut Batch) -> Option<()>;
}

/// How the work is divided. No answer depends on it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// None leaves everything to the plain reader.
    pub level: Option<Level>,
    /// The bytes that the plain reader takes at a time.
    pub piece: usize,
    pub chunk: usize,
    /// Fewer bytes than this are not worth a thread, or a reading from the end.
    pub long: u64,
    /// None asks the system.
    pub threads: Option<usize>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { level: Some(Level::new()), piece: PIECE, chunk: 1 << 17, long: 1 << 20, threads: None }
    }
}
