//! Crosses a long range in blocks that double while they are accepted, and halve when they are not.

use crate::base::error::Result;

const SHORTEST: u64 = 8;
/// A length fits `usize`, even in the page.
const LONGEST: u64 = (usize::MAX >> 2) as u64;

pub(super) struct Gallop {
    length: u64,
    /// The values to take one by one before another block is offered.
    singly: u64,
    /// It doubles at each stop in a row, so that a stretch without blocks costs few offers.
    pause: u64,
}

impl Gallop {
    pub fn new() -> Self {
        Self { length: SHORTEST, singly: SHORTEST, pause: SHORTEST }
    }

    /// The length of the next block that `accept` takes of the values left, or `None` to take one value.
    pub fn leap(&mut self, left: u64, mut accept: impl FnMut(u64) -> Result<bool>) -> Result<Option<u64>> {
        if self.singly > 0 {
            self.singly -= 1;
            return Ok(None);
        }
        let mut length = self.length.min(left);
        while length >= SHORTEST {
            if accept(length)? {
                (self.length, self.pause) = (LONGEST.min(2 * length), SHORTEST);
                return Ok(Some(length));
            }
            length /= 2;
        }
        *self = Self { length: SHORTEST, singly: self.pause, pause: self.pause.saturating_mul(2) };
        Ok(None)
    }
}
