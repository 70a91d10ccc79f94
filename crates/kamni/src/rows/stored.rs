//! A whole row in memory, for work that goes from its end.

use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::rescale;
use crate::input::{Block, Reading, Row, TailSink, Units};

/// Blocks keep their own width and scale, so most rows take 4 bytes a number. A caller's slice takes none.
#[derive(Default)]
pub(crate) struct StoredRow<'a> {
    blocks: Vec<(Units<'a>, u8)>,
    /// How many units of the first block are not of the row: a slice's leading count.
    skipped: usize,
    pub len: usize,
    pub bytes: u64,
    /// The decimal places of the units that it hands out.
    pub scale: u8,
}

impl<'a> StoredRow<'a> {
    pub fn read(row: Row<'a>, meter: &Meter) -> Result<(Self, Reading)> {
        Self::read_front(row, meter, None)
    }

    /// Stores what [`Row::read_with_tail`] does not give to `tail`.
    pub(super) fn read_front(row: Row<'a>, meter: &Meter, tail: Option<TailSink>) -> Result<(Self, Reading)> {
        let mut stored = Self::default();
        if let Some(units) = row.in_memory() {
            let reading = row.read(meter, &mut |_| Ok(()))?;
            let len = reading.count as usize;
            return Ok((
                Self { skipped: units.len() - len, blocks: vec![(units, 0)], len, ..stored },
                reading,
            ));
        }
        let mut store = |block: Block| {
            stored.push(block);
            meter.fit(stored.bytes)
        };
        let reading = row.read_with_tail(meter, &mut store, tail)?;
        Ok((stored, reading))
    }

    pub(super) fn push(&mut self, block: Block) {
        let units = match block.units {
            Units::I64(wide) if wide.iter().all(|&unit| i32::try_from(unit).is_ok()) => {
                Vec::from_iter(wide.iter().map(|&unit| unit as i32)).into()
            }
            units => units.into_owned(),
        };
        self.bytes += (units.bytes() + size_of::<(Units, u8)>()) as u64;
        self.len += units.len();
        self.scale = block.scale;
        self.blocks.push((units, block.scale));
    }

    /// Each block with its own scale.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = (Units<'_>, u8)> {
        self.blocks.iter().enumerate().map(|(number, (units, scale))| {
            (units.slice(if number == 0 { self.skipped } else { 0 }..units.len()), *scale)
        })
    }

    /// Every unit in order.
    pub fn units(&self) -> impl Iterator<Item = Result<i128>> {
        self.blocks().flat_map(move |(units, scale)| {
            (0..units.len()).map(move |offset| rescale(units.get(offset), self.scale - scale))
        })
    }
}
