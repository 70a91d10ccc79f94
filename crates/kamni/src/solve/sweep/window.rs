//! The least key among a whole range of moves, in constant time for each position.

use std::ops::Range;

use super::key::Key;
use super::targets::Locator;
use crate::rules::{FAULT, Halt, MoveRange};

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
        let distance =
            |size: i64| if way > 0 { size.saturating_sub(origin) } else { origin.saturating_sub(size) };
        let last_legal = if way > 0 { i64::MAX } else { distance(locator.floor) };
        let mut is_faulty = false;
        let lanes = chunk.clone().zip(least).enumerate();
        self.reaches.clear();
        self.reaches.extend(lanes.map(|(lane, (own, least))| {
            let (is_allowed, one, other) =
                (range.is_allowed.at(lane), range.bounds[0].at(lane), range.bounds[1].at(lane));
            is_faulty |= (is_allowed != 0) & (is_allowed.min(one).min(other) == FAULT);
            let (one, other) = (distance(one), distance(other));
            let (near, far) = (one.min(other).max(own as i64 + 1), one.max(other).min(last_legal));
            if is_allowed == 0 || near > far {
                return 0..0;
            }
            if far >= cells {
                *least = ending.min(*least);
            }
            near.min(cells) as u32..far.min(cells - 1) as u32 + 1
        }));
        if is_faulty { Err(Halt::Fault) } else { Ok(()) }
    }

    /// The least key that the lane's moves reach. Every later cell must have its key.
    #[inline]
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
