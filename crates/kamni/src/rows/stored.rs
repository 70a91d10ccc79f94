//! A whole row in memory, for work that goes from its end.

use crate::budget::Meter;
use crate::error::Result;
use crate::input::{Block, Reading, Row, Units, rescale, with_units};

/// Blocks keep their own width and scale, so most rows take 4 bytes a number and nothing is ever copied.
#[derive(Default)]
pub(crate) struct StoredRow {
    blocks: Vec<(Units, u8)>,
    pub len: usize,
    pub bytes: u64,
    /// The decimal places of the units that it hands out.
    pub scale: u8,
}

impl StoredRow {
    pub fn read(row: Row, meter: &Meter) -> Result<(Self, Reading)> {
        let mut stored = Self::default();
        let reading = row.read(meter, &mut |block| {
            stored.push(block);
            meter.fit(stored.bytes)
        })?;
        Ok((stored, reading))
    }

    pub(super) fn push(&mut self, block: Block) {
        self.bytes += (block.units.bytes() + size_of::<(Units, u8)>()) as u64;
        self.len += block.units.len();
        self.scale = block.scale;
        self.blocks.push((block.units, block.scale));
    }

    /// Calls `visit` with each block from the last to the first, its units reversed too.
    pub fn visit_backwards(&self, mut visit: impl FnMut(&[i128]) -> Result<()>) -> Result<()> {
        let mut reversed = Vec::new();
        for (units, scale) in self.blocks.iter().rev() {
            reversed.clear();
            with_units!(units, units => widen(units.iter().rev(), &mut reversed));
            for unit in &mut reversed {
                *unit = rescale(*unit, self.scale - scale)?;
            }
            visit(&reversed)?;
        }
        Ok(())
    }

    /// Every unit in order.
    pub fn units(&self) -> impl Iterator<Item = Result<i128>> {
        self.blocks.iter().flat_map(move |(units, scale)| {
            let mut wide = Vec::new();
            with_units!(units, units => widen(units.iter(), &mut wide));
            wide.into_iter().map(move |unit| rescale(unit, self.scale - scale))
        })
    }
}

fn widen<'a, T: Copy + Into<i128> + 'a>(units: impl Iterator<Item = &'a T>, wide: &mut Vec<i128>) {
    wide.extend(units.map(|&unit| unit.into()));
}
