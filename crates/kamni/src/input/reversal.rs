//! Holds a whole row, to hand it over from its end.

use super::block::{Block, Labels, Spot, Spots, Units};
use super::collector::BLOCK;
use crate::base::budget::{Lease, Meter, Progress};
use crate::base::error::Result;
use crate::base::number::rescale;

pub(super) struct Reversal<'a> {
    blocks: Vec<Held>,
    meter: &'a Meter,
    memory: Lease<&'a Meter>,
    bytes: u64,
}

/// A block that owns its parts.
struct Held {
    units: Units<'static>,
    scale: u8,
    spots: HeldSpots,
    labels: Labels,
    bytes: u64,
}

/// As [`Spots`].
enum HeldSpots {
    Listed(Vec<Spot>),
    Consecutive(Spot),
    Broken(Spot, Vec<u32>),
}

impl<'a> Reversal<'a> {
    pub fn new(meter: &'a Meter) -> Result<Self> {
        Ok(Self { blocks: Vec::new(), meter, memory: meter.lease(0)?, bytes: 0 })
    }

    pub fn push(&mut self, block: Block) -> Result<()> {
        let (spots, spot_bytes) = match block.spots {
            Spots::Listed(spots) => (HeldSpots::Listed(spots.to_vec()), size_of_val(spots)),
            Spots::Consecutive(first) => (HeldSpots::Consecutive(first), 0),
            Spots::Broken(first, breaks) => (HeldSpots::Broken(first, breaks.to_vec()), size_of_val(breaks)),
        };
        let bytes = (size_of::<Held>() + block.units.bytes() + spot_bytes + block.labels.bytes()) as u64;
        self.bytes += bytes;
        self.memory.resize(self.bytes)?;
        let (units, labels) = (block.units.into_owned(), block.labels.clone());
        self.blocks.push(Held { units, scale: block.scale, spots, labels, bytes });
        Ok(())
    }

    /// `seen` is the row's length, skipped values included.
    pub fn hand_over(mut self, seen: u64, sink: &mut dyn FnMut(Block) -> Result<()>) -> Result<()> {
        let scale = self.blocks.last().map_or(0, |last| last.scale);
        let (mut units, mut spots, mut labels) = (Vec::new(), Vec::new(), Labels::default());
        while let Some(held) = self.blocks.pop() {
            let block = held.block();
            for start in (0..block.units.len()).step_by(BLOCK).rev() {
                for offset in (start..block.units.len().min(start + BLOCK)).rev() {
                    let Spot { index, line } = block.spot(offset);
                    units.push(rescale(block.units.get(offset), scale - block.scale)?);
                    spots.push(Spot { index: seen - 1 - index, line });
                    block.labels.get(offset).into_iter().for_each(|label| labels.push(label));
                }
                sink(Block {
                    units: Units::narrowest(&units),
                    scale,
                    spots: Spots::Listed(&spots),
                    labels: &labels,
                })?;
                units.clear();
                spots.clear();
                labels.clear();
            }
            self.bytes -= held.bytes;
            self.memory.resize(self.bytes)?;
            self.meter.report(Progress::Numbers(seen))?;
        }
        Ok(())
    }
}

impl Held {
    fn block(&self) -> Block<'_> {
        let spots = match &self.spots {
            HeldSpots::Listed(spots) => Spots::Listed(spots),
            HeldSpots::Consecutive(first) => Spots::Consecutive(*first),
            HeldSpots::Broken(first, breaks) => Spots::Broken(*first, breaks),
        };
        Block { units: self.units.slice(0..self.units.len()), scale: self.scale, spots, labels: &self.labels }
    }
}
