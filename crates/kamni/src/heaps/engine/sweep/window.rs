//! The least key among a whole range of moves, in constant time for each position.

use std::ops::Range;

use super::batch::{FAULT, Halt, MoveRange};
use super::key::Key;
use super::targets::Locator;

/// Slides towards the first cell.
pub(super) struct Window {
    /// The cells from `nearest` on whose keys are below those of all before them, the farthest first.
    records: Vec<u32>,
    nearest: usize,
    /// The record that answered last. The next answer is usually beside it.
    finger: usize,
    /// The cells that each lane's moves reach.
    reaches: Vec<Range<u32>>,
    /// Cells that were scanned one by one since this was last taken.
    pub scanned: u64,
}

impl Window {
    pub fn new(cells: usize) -> Self {
        Self { records: Vec::new(), nearest: cells, finger: 0, reaches: Vec::new(), scanned: 0 }
    }

    /// Takes a chunk's moves. Those that leave the grid end play, and lower `least` to `ending` at once.
    pub fn aim(
        &mut self,
        range: MoveRange,
        locator: &Locator,
        chunk: &Range<usize>,
        ending: Key,
        least: &mut [Key],
    ) -> Result<(), Halt> {
        let (origin, way, cells) = (locator.grid.size(0, 0), locator.grid.way, locator.no_move as i64);
        let [mut smallest, mut largest] = range.bounds.map(|bound| bound.into_each(chunk.len()));
        let has_faults = |values: &[i64]| values.iter().fold(false, |any, &value| any | (value == FAULT));
        if range.is_allowed.uniform() != Some(1) || has_faults(&smallest) || has_faults(&largest) {
            for (lane, (smallest, largest)) in smallest.iter_mut().zip(&mut largest).enumerate() {
                match range.is_allowed.at(lane) {
                    0 => (*smallest, *largest) = (1, 0),
                    flag if [flag, *smallest, *largest].contains(&FAULT) => return Err(Halt::Fault),
                    _ => {}
                }
            }
        }
        // Sizes are cut to the legal ones that lie ahead, and to one step past the grid, before any arithmetic.
        let past = origin + way * cells;
        let lanes = chunk.clone().zip(least).zip(smallest.into_iter().zip(largest));
        self.reaches.clear();
        self.reaches.extend(lanes.map(|((own, least), (smallest, largest))| {
            let next = origin + way * (own as i64 + 1);
            let (smallest, largest) = match way {
                1 => (smallest.max(next), largest),
                _ => (smallest.max(locator.floor), largest.min(next)),
            };
            if smallest > largest {
                return 0..0;
            }
            let (near, far) = match way {
                1 => (smallest.min(past) - origin, largest.min(past) - origin),
                _ => (origin - largest.max(past), origin - smallest.max(past)),
            };
            if far == cells {
                *least = ending.min(*least);
            }
            near as u32..(far + 1).min(cells) as u32
        }));
        Ok(())
    }

    /// The least key that the lane's moves reach. Every later cell must have its key.
    #[inline(always)]
    pub fn least(&mut self, keys: &[Key], lane: usize) -> Option<Key> {
        let Range { start, end } = self.reaches[lane];
        if start >= end {
            return None;
        }
        if start as usize > self.nearest {
            self.scanned += u64::from(end - start);
            return keys[start as usize..end as usize].iter().copied().min();
        }
        while self.nearest > start as usize {
            self.nearest -= 1;
            let key = keys[self.nearest];
            while self.records.last().is_some_and(|&record| keys[record as usize] >= key) {
                self.records.pop();
            }
            self.records.push(self.nearest as u32);
        }
        let records = &self.records[..];
        let mut finger = self.finger.min(records.len() - 1);
        finger += usize::from(records[finger] >= end);
        if records[finger] >= end || finger > 0 && records[finger - 1] < end {
            finger = records.partition_point(|&record| record >= end);
        }
        self.finger = finger;
        Some(keys[records[finger] as usize])
    }
}
