//! The values, where they fit a byte, that are reached from each of a run of heaps. A move is tried on the whole run at
//! once: the heaps that it leaves are then neighbours, and no place in a table needs checking.

use super::reached::Reached;

pub(super) const RUN: usize = 16;
pub(super) const BYTE_VALUES: usize = 256;

pub(super) struct Rows([[bool; BYTE_VALUES]; RUN]);

impl Default for Rows {
    fn default() -> Self {
        Self([[false; BYTE_VALUES]; RUN])
    }
}

impl Rows {
    /// For each move, the values of what it leaves of the run's heaps, and the value of a part that it leaves of all.
    #[inline]
    pub fn add<'a>(&mut self, moves: impl Iterator<Item = (&'a [u8], u8)>) {
        for (values, part) in moves {
            self.0
                .iter_mut()
                .zip(&values[..RUN])
                .for_each(|(row, value)| row[usize::from(value ^ part)] = true);
        }
    }

    /// Marks what is reached from the heap at this place in the run.
    pub fn mark(&self, place: usize, reached: &mut Reached) {
        reached.mark_flagged(&self.0[place]);
    }
}
