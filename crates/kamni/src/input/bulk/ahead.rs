//! Cuts a stream into chunks ahead of the plain reader.

use std::io::{self, Read};
use std::sync::Arc;

use encoding_rs::Encoding;

use super::pool::{Job, Pool};
use super::{Batch, Chunk, Parser, Tuning};

/// The first chunk starts anywhere, and so goes to the plain reader. Chunks double from this size.
const FIRST_CHUNK: usize = 1 << 12;
/// A list is cut at a line end if one is so near, so that an error can quote a whole line.
const NEAR: usize = 1 << 10;

pub(crate) struct ReadAhead {
    pub(super) pool: Pool,
    /// The job whose turn it is, and one whose buffers are free.
    front: Option<Box<Job>>,
    spare: Option<Box<Job>>,
    /// What followed the last cut.
    rest: Vec<u8>,
    is_at_cut: bool,
    is_ended: bool,
    chunk_size: usize,
    /// The bytes that have been read and cut, and the bytes of the chunks that have had their turn.
    cut: u64,
    passed: u64,
}

impl ReadAhead {
    pub fn new(parser: Arc<dyn Parser>, tuning: Tuning) -> Option<Self> {
        Some(Self {
            pool: Pool::new(parser, tuning.level?, tuning),
            front: None,
            spare: None,
            rest: Vec::new(),
            is_at_cut: false,
            is_ended: false,
            chunk_size: FIRST_CHUNK.min(tuning.chunk),
            cut: 0,
            passed: 0,
        })
    }

    /// Makes the next chunk the front one, unless there is one. The last chunk must not have been passed.
    pub fn advance(
        &mut self,
        reader: &mut dyn Read,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<&Chunk> {
        if self.front.is_none() {
            if self.passed >= self.pool.tuning.long {
                self.pool.spawn_workers();
            }
            while !self.is_ended && self.pool.has_room() {
                let mut job = self.spare.take().unwrap_or_default();
                job.chunk.encoding = encoding;
                self.read(reader, &mut job.chunk)?;
                self.pool.submit(job);
            }
            self.front = self.pool.next();
        }
        Ok(&self.front.as_ref().expect("the last chunk is yet to pass").chunk)
    }

    /// The front chunk's numbers, if the parser took it.
    pub fn batch(&self) -> Option<&Batch> {
        self.front.as_ref().filter(|job| job.is_parsed).map(|job| &job.batch)
    }

    pub fn pass(&mut self) {
        self.spare = self.front.take();
        self.passed += self.spare.as_ref().map_or(0, |job| job.chunk.text().len() as u64);
    }

    pub(super) fn encoding(&self) -> Option<&'static Encoding> {
        self.front.as_ref()?.chunk.encoding
    }

    /// How far the stream has been read beyond the start of the front chunk.
    pub(super) fn lead(&self) -> u64 {
        self.cut + self.rest.len() as u64 - self.passed
    }

    fn read(&mut self, reader: &mut dyn Read, chunk: &mut Chunk) -> io::Result<()> {
        self.is_ended = !chunk.fill(&self.rest, reader, self.chunk_size)?;
        self.chunk_size = (2 * self.chunk_size).min(self.pool.tuning.chunk);
        let text = chunk.text();
        let line_end = text.iter().rev().take(NEAR).position(|&byte| byte == b'\n');
        let any_cut = || text.iter().rev().position(|&byte| self.pool.is_cut(byte));
        // The plain reader takes the last chunk, as only it knows how a text may end.
        let left_over = line_end.or_else(any_cut).filter(|_| !self.is_ended);
        let length = text.len() - left_over.unwrap_or(0);
        self.rest.clear();
        self.rest.extend(&text[length..]);
        self.cut += length as u64;
        chunk.keep(0..length);
        (chunk.is_cut, chunk.is_last) = (self.is_at_cut && left_over.is_some(), self.is_ended);
        self.is_at_cut = left_over.is_some();
        Ok(())
    }
}
