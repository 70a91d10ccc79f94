//! What reading one part of a row found besides its numbers.

use super::block::Block;
use super::collector::{Collector, Reading, Tally};
use super::feed::{Piece, missing_at};
use super::float_lanes::{Float, Present};
use super::settings::{Missing, Settings};
use crate::base::budget::Meter;
use crate::base::error::Result;

impl Tally {
    /// Hands a part to `sink`. A missing value is no error yet, since its index in the row is not known.
    pub fn read(
        piece: &Piece,
        shift: i32,
        missing: Missing,
        meter: &Meter,
        sink: &mut dyn FnMut(Block) -> Result<()>,
    ) -> Result<Self> {
        let missing = if missing == Missing::Error { Missing::Skip } else { missing };
        let settings = Settings { missing, ..Settings::default() };
        let mut collector = Collector::new(&settings, meter, sink);
        piece.read(shift, &mut collector)?;
        collector.hand_over().map(|()| collector.tally)
    }

    /// Of floats, `rounded` of which lost most of their digits.
    pub fn of_floats(present: &Present<impl Float>, rounded: u64) -> Self {
        Self {
            seen: present.all.len() as u64,
            handed_over: present.floats.len() as u64,
            missing: present.missing as u64,
            first_missing: present.first_missing().map(|offset| offset as u64),
            rounded,
        }
    }

    /// Whether the row ends in an error, whatever follows.
    pub fn is_refused(&self, missing: Missing) -> bool {
        missing == Missing::Error && self.missing > 0
    }

    pub fn join(self, next: Self) -> Self {
        Self {
            seen: self.seen + next.seen,
            handed_over: self.handed_over + next.handed_over,
            missing: self.missing + next.missing,
            first_missing: self.first_missing.or(next.first_missing.map(|index| self.seen + index)),
            rounded: self.rounded + next.rounded,
        }
    }

    /// The errors and notes of reading the whole row at once.
    pub fn finish(self, missing: Missing, meter: &Meter) -> Result<Reading> {
        if let Some(index) = self.first_missing.filter(|_| missing == Missing::Error) {
            return Err(missing_at(index));
        }
        let (settings, mut sink) = (Settings { missing, ..Settings::default() }, |_: Block| Ok(()));
        let mut collector = Collector::new(&settings, meter, &mut sink);
        collector.tally = self;
        collector.finish()
    }
}
