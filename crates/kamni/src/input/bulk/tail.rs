//! Reads the rest of a file from its end, for a solver that works backwards and would else have to store it.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::ops::Range;

use encoding_rs::Encoding;

use super::pool::{Job, Pool};
use super::{Chunk, Digest, ReadAhead};
use crate::base::error::Result;
use crate::input::block::Units;
use crate::input::faults::unreadable;

/// Takes blocks from the last to the first, each with its decimal places, which never fall.
pub(crate) type TailSink<'a> = &'a mut dyn FnMut(&Units, u8) -> Result<()>;

pub(crate) struct Tail<'a> {
    pub file: &'a File,
    pub sink: TailSink<'a>,
}

impl Tail<'_> {
    /// Hands over all from the front chunk of `ahead` on. Gives up, with the file where it was, if that is
    /// short or if any of it is for the plain reader.
    pub(super) fn read(mut self, ahead: &ReadAhead, scale: u8) -> Result<Option<Digest>> {
        let Some(metadata) = self.file.metadata().ok().filter(|metadata| metadata.is_file()) else {
            return Ok(None);
        };
        let Ok(position) = self.file.stream_position() else { return Ok(None) };
        if metadata.len().saturating_sub(position) < ahead.pool.tuning.long || position < ahead.lead() {
            return Ok(None);
        }
        let bytes = position - ahead.lead()..metadata.len();
        let digest = self.hand_over(ahead.pool.twin(), bytes, ahead.encoding(), scale)?;
        let next = if digest.is_some() { metadata.len() } else { position };
        self.file.seek(SeekFrom::Start(next)).map_err(unreadable)?;
        Ok(digest)
    }

    fn hand_over(
        &mut self,
        mut pool: Pool,
        bytes: Range<u64>,
        encoding: Option<&'static Encoding>,
        mut scale: u8,
    ) -> Result<Option<Digest>> {
        pool.spawn_workers();
        let (mut unread, mut spare, mut later) = (bytes.clone(), None::<Box<Job>>, None);
        loop {
            while !unread.is_empty() && pool.has_room() {
                let mut job = spare.take().unwrap_or_default();
                (job.chunk.encoding, job.chunk.is_last) = (encoding, unread.end == bytes.end);
                if !self.cut_off(&mut unread, &pool, &mut job.chunk).map_err(unreadable)? {
                    return Ok(None);
                }
                pool.submit(job);
            }
            let Some(job) = pool.next() else { return Ok(later) };
            if !job.is_parsed {
                return Ok(None);
            }
            scale = scale.max(job.batch.scale);
            (self.sink)(&job.batch.units(scale), scale)?;
            later = Some(later.map_or(job.batch.digest, |later| job.batch.digest.then(later)));
            spare = Some(job);
        }
    }

    /// Moves the end of `unread` into `chunk`, and tells whether there was a place to cut.
    fn cut_off(&mut self, unread: &mut Range<u64>, pool: &Pool, chunk: &mut Chunk) -> io::Result<bool> {
        let from = unread.end.saturating_sub(pool.tuning.chunk as u64).max(unread.start);
        let count = (unread.end - from) as usize;
        self.file.seek(SeekFrom::Start(from))?;
        if !chunk.fill(&[], &mut self.file, count)? {
            return Ok(false);
        }
        let cut = || Some(chunk.text()[..count - 1].iter().position(|&byte| pool.is_cut(byte))? + 1);
        let Some(start) = (if from == unread.start { Some(0) } else { cut() }) else { return Ok(false) };
        if chunk.is_last {
            chunk.end_line();
        }
        chunk.keep(start..chunk.text().len());
        chunk.is_cut = true;
        unread.end = from + start as u64;
        Ok(true)
    }
}
