//! How play stops at the sizes past the end of a line.

use std::ops::Range;

use super::batch::{Batch, Candidate, Halt, Lanes};
use super::chunks::WIDTH;
use super::key::{Key, NO_MOVE, SLOTS};
use super::targets::Locator;
use crate::heaps::rules::HeapGame;

/// For each ending's key, ascending: the runs of legal sizes that have it, counted from the line's end.
#[derive(Default)]
pub(super) struct Tail([Vec<Range<u32>>; 3]);

impl Tail {
    /// For `length` sizes past `line`, whose other heaps, counters and turn are those of `next`.
    pub fn of(
        game: &HeapGame,
        locator: &Locator,
        next: Batch,
        line: &Range<usize>,
        length: usize,
    ) -> Result<Self, Halt> {
        let (grid, mut heaps, mut tail) = (locator.grid, next.heaps.to_vec(), Self::default());
        for start in (0..length).step_by(WIDTH) {
            let (heap, lanes) = (grid.line_heap(), start..length.min(start + WIDTH));
            heaps[heap] = Lanes::Line { first: grid.size(heap, line.len() + start), step: grid.way };
            let next = Batch::new(&heaps, next.counters, lanes.len(), next.turn);
            let is_allowed = locator.program.is_within_limit(game, &next);
            let candidate = Candidate { is_allowed, next, is_pass: false, lanes: 0..lanes.len(), leads: &[] };
            let slots = locator.locate(&candidate)?.into_cells(&lanes, None);
            for (place, slot) in (start as u32..).zip(slots) {
                let Some(ending) = (slot as usize - locator.no_move).checked_sub(1) else { continue };
                match tail.0[ending].last_mut() {
                    Some(run) if run.end == place => run.end += 1,
                    _ => tail.0[ending].push(place..place + 1),
                }
            }
        }
        Ok(tail)
    }

    /// The least key among the sizes from `first` to `last`.
    #[inline]
    pub fn least(&self, first: u32, last: u32) -> Key {
        let is_met = |runs: &Vec<Range<u32>>| {
            runs.get(runs.partition_point(|run| run.end <= first)).is_some_and(|run| run.start <= last)
        };
        self.0.iter().position(is_met).map_or(NO_MOVE, |ending| SLOTS[1 + ending])
    }
}
