//! Every maximal run with a positive sum, by Ruzzo and Tompa's method, or the greatest few of them.
//!
//! A run is maximal if each of its proper parts has a smaller sum, and no longer run around it has that
//! property. A positive term opens a run, which swallows an earlier one that starts lower and ends lower.

use std::cmp::Reverse;

use super::{Finder, Found, Mark, Terms, bytes_of, rescale_each};
use crate::base::error::Result;
use crate::rows::{add, subtract};

/// A finished run is also copied into the answer and printed, which takes about this much more.
const PRINTED_BYTES: u64 = 200;

pub(super) struct Maximal {
    top: Option<usize>,
    total: i128,
    /// Runs that a later one may yet swallow, in row order.
    open: Vec<Open>,
    finished: Vec<Found>,
}

struct Open {
    /// The row's total before the run and after it.
    low: i128,
    high: i128,
    /// The nearest earlier open run with a lower `low`. These links keep the search linear.
    lower: Option<usize>,
    start: u64,
    end: u64,
    first: Mark,
    last: Mark,
}

impl Maximal {
    pub fn new(top: Option<u64>) -> Self {
        let top = top.map(|top| usize::try_from(top).unwrap_or(usize::MAX));
        Self { top, total: 0, open: Vec::new(), finished: Vec::new() }
    }

    fn add_run(&mut self, mut run: Open) -> Result<()> {
        while let Some(at) = run.lower {
            let earlier = &self.open[at];
            if earlier.low >= run.low {
                run.lower = earlier.lower;
            } else if earlier.high >= run.high {
                break;
            } else {
                run = Open { high: run.high, end: run.end, last: run.last, ..self.open.swap_remove(at) };
                self.open.truncate(at);
            }
        }
        // No later run can reach back past a start that is the lowest so far.
        if run.lower.is_none() {
            self.finish_open()?;
        }
        self.open.push(run);
        Ok(())
    }

    fn finish_open(&mut self) -> Result<()> {
        for Open { low, high, start, end, first, last, .. } in self.open.drain(..) {
            self.finished.push(Found { sum: subtract(high, low)?, first, last, length: end - start });
            // Dropping half at a time costs a constant a run.
            if let Some(top) = self.top.filter(|&top| self.finished.len() / 2 >= top) {
                self.finished.select_nth_unstable_by_key(top, rank);
                self.finished.truncate(top);
            }
        }
        Ok(())
    }
}

/// The greatest sum first, then the earliest.
fn rank(run: &Found) -> (Reverse<i128>, u64) {
    (Reverse(run.sum), run.last.spot.index)
}

impl Finder for Maximal {
    fn rescale(&mut self, more_places: u8) -> Result<()> {
        let open = self.open.iter_mut().flat_map(|run| [&mut run.low, &mut run.high]);
        let finished = self.finished.iter_mut().map(|run| &mut run.sum);
        rescale_each(open.chain(finished).chain([&mut self.total]), more_places)
    }

    fn take(&mut self, terms: Terms) -> Result<()> {
        terms.each(|position, value| {
            let low = self.total;
            self.total = add(low, value)?;
            if value <= 0 {
                return Ok(());
            }
            self.add_run(Open {
                low,
                high: self.total,
                lower: self.open.len().checked_sub(1),
                start: position,
                end: position + 1,
                first: terms.opening(position),
                last: terms.closing(position),
            })
        })
    }

    fn bytes(&self) -> u64 {
        let printed = (self.finished.len() + self.open.len()).min(self.top.unwrap_or(usize::MAX));
        bytes_of::<Open>(self.open.capacity())
            + bytes_of::<Found>(self.finished.capacity())
            + printed as u64 * PRINTED_BYTES
    }

    fn finish(mut self) -> Result<Vec<Found>> {
        self.finish_open()?;
        if let Some(top) = self.top {
            self.finished.sort_unstable_by_key(rank);
            self.finished.truncate(top);
        }
        Ok(self.finished)
    }
}
