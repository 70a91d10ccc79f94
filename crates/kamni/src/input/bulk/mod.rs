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
pub(super) use tail::Tail;
pub(crate) use tail::TailSink;

use super::collector::Collector;
use super::encoding::{PIECE, Text};
use crate::base::error::Result;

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

/// Takes batches for as long as they come. The plain reader must have used up the held text, and stand
/// between values on `line`.
pub(super) fn skim(text: &mut Text, line: u64, collector: &mut Collector) -> Result<Option<Digest>> {
    if text.is_whole || !collector.is_under_way() {
        return Ok(None);
    }
    let mut taken: Option<Digest> = None;
    while let Some((ahead, batch)) = text.next_batch()? {
        if let Some(tail) = collector.tail.take()
            && let Some(rest) = tail.read(ahead, collector.scale())?
        {
            collector.count_passed(rest.count);
            text.is_whole = true;
            return Ok(Some(rest));
        }
        collector.batch(batch, line + taken.map_or(0, |taken| taken.lines))?;
        taken = Some(taken.map_or(batch.digest, |taken| taken.then(batch.digest)));
        text.skip_batch();
    }
    Ok(taken)
}
