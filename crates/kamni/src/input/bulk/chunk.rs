//! A stretch of the input's bytes, with room around it for reading whole words and vectors.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::Encoding;

/// Spaces on either side of the text.
pub(crate) const PADDING: usize = 64;

#[derive(Default)]
pub(crate) struct Chunk {
    bytes: Vec<u8>,
    text: Range<usize>,
    /// None while all the text before has been ASCII.
    pub encoding: Option<&'static Encoding>,
    /// Whether it starts and ends at cuts, as a parser needs.
    pub(super) is_cut: bool,
    pub is_last: bool,
}

impl Chunk {
    pub fn text(&self) -> &[u8] {
        &self.bytes[self.text.clone()]
    }

    pub fn padded(&self) -> &[u8] {
        &self.bytes[self.text.start - PADDING..self.text.end + PADDING]
    }

    /// Becomes `start` and then `count` bytes of `reader`. Tells whether there were so many.
    pub(super) fn fill(&mut self, start: &[u8], reader: &mut dyn Read, count: usize) -> io::Result<bool> {
        self.text = PADDING..PADDING + start.len();
        let full = self.text.end + count;
        if self.bytes.len() <= full + PADDING {
            self.bytes.resize(full + PADDING + 1, 0);
        }
        self.bytes[self.text.clone()].copy_from_slice(start);
        while self.text.end < full {
            match reader.read(&mut self.bytes[self.text.end..full]) {
                Ok(0) => return Ok(false),
                Ok(read) => self.text.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(true)
    }

    /// A file's last line may lack its end.
    pub(super) fn end_line(&mut self) {
        if !self.text().ends_with(b"\n") {
            self.bytes[self.text.end] = b'\n';
            self.text.end += 1;
        }
    }

    /// Keeps only this part of the text, and pads it.
    pub(super) fn keep(&mut self, part: Range<usize>) {
        self.text = self.text.start + part.start..self.text.start + part.end;
        self.bytes[self.text.start - PADDING..][..PADDING].fill(b' ');
        self.bytes[self.text.end..][..PADDING].fill(b' ');
    }
}
