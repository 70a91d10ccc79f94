//! The least key among a whole range of moves, in constant time for each position.

use std::ops::Range;

use super::batch::MoveRange;
use super::key::Key;
use super::tail::Tail;
use super::targets::Locator;

/// Slides towards the first cell.
#[derive(Default)]
pub(super) struct Window {
    /// Where the plane that the moves lead to begins among the keys.
    plane_start: usize,
    /// The line last aimed along, and what lies past it.
    line: Range<usize>,
    tail: Tail,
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
    pub fn is_along(&self, line: &Range<usize>) -> bool {
        self.line == *line
    }

    pub fn begin(&mut self, plane_start: usize, line: &Range<usize>, tail: Tail) {
        self.records.clear();
        (self.plane_start, self.line, self.tail, self.nearest) = (plane_start, line.clone(), tail, line.end);
    }

    /// Takes the moves of a chunk of `line`. Those that leave the line end play, and lower `least` at once.
    pub fn aim(&mut self, mut range: MoveRange, locator: &Locator, chunk: &Range<usize>, least: &mut [Key]) {
        let (origin, way) = (locator.grid.size(locator.grid.line_heap(), 0), locator.grid.way);
        let (start, length) = (self.line.start as i64, self.line.len() as i64);
        range.close_barred_lanes(chunk.len());
        let [smallest, largest] = range.bounds.map(|bound| bound.into_each(chunk.len()));
        // Sizes are cut to the legal ones that lie ahead, and to the tail, before any arithmetic.
        let past = origin + way * (length + range.reach.unwrap_or(0) as i64);
        let lanes = chunk.clone().zip(least).zip(smallest.into_iter().zip(largest));
        self.reaches.clear();
        self.reaches.extend(lanes.map(|((own, least), (smallest, largest))| {
            let next = origin + way * (own as i64 - start + 1);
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
            if far >= length {
                *least = self.tail.least((near - length).max(0) as u32, (far - length) as u32).min(*least);
            }
            (start + near.min(length)) as u32..(start + length.min(far + 1)) as u32
        }));
    }

    /// The least key that the lane's moves reach. Every later cell must have its key. `is_barred` is empty, or
    /// marks the cells at which `limit` fails.
    #[inline(always)]
    pub fn least(&mut self, keys: &[Key], is_barred: &[bool], lane: usize) -> Option<Key> {
        let Range { start, end } = self.reaches[lane];
        if start >= end {
            return None;
        }
        let keys = &keys[self.plane_start..];
        if start as usize > self.nearest {
            self.scanned += u64::from(end - start);
            let cells = start as usize..end as usize;
            return match is_barred.get(cells.clone()) {
                Some(flags) => {
                    keys[cells].iter().zip(flags).filter(|(_, flag)| !**flag).map(|(&key, _)| key).min()
                }
                None => keys[cells].iter().copied().min(),
            };
        }
        while self.nearest > start as usize {
            self.nearest -= 1;
            if is_barred.get(self.nearest) == Some(&true) {
                continue;
            }
            let key = keys[self.nearest];
            while self.records.last().is_some_and(|&record| keys[record as usize] >= key) {
                self.records.pop();
            }
            self.records.push(self.nearest as u32);
        }
        let records = &self.records[..];
        records.last().filter(|&&record| record < end)?;
        let mut finger = self.finger.min(records.len() - 1);
        finger += usize::from(records[finger] >= end);
        if records[finger] >= end || finger > 0 && records[finger - 1] < end {
            finger = records.partition_point(|&record| record >= end);
        }
        self.finger = finger;
        Some(keys[records[finger] as usize])
    }
}
