//! The lowest total in a sliding window, in constant time a step on average.

use std::collections::VecDeque;

use super::{Mark, bytes_of, rescale_each};
use crate::base::error::Result;

/// A term at which a run may begin.
pub(super) struct Start {
    /// The sum of all the terms before it.
    pub total: i128,
    pub position: u64,
    pub mark: Mark,
}

/// Which starts can yet become the lowest.
#[derive(Clone, Copy)]
pub(super) struct Keeping {
    /// Whether the earlier of two equal starts wins.
    pub earliest: bool,
    /// Whether starts leave the window. If not, only the lowest matters.
    pub expiring: bool,
}

/// Starts in row order whose totals never fall.
pub(super) struct MonotonicQueue(VecDeque<Start>);

impl MonotonicQueue {
    /// Most never hold a second start, and there may be millions of them.
    pub fn new() -> Self {
        Self(VecDeque::with_capacity(1))
    }

    #[inline]
    pub fn push(&mut self, start: Start, keeping: Keeping) {
        let is_beaten =
            |old: &Start| old.total > start.total || old.total == start.total && !keeping.earliest;
        while self.0.back().is_some_and(is_beaten) {
            self.0.pop_back();
        }
        if keeping.expiring || self.0.is_empty() {
            self.0.push_back(start);
        }
    }

    /// Positions must expire in order.
    #[inline]
    pub fn expire(&mut self, position: u64) {
        if self.lowest().is_some_and(|start| start.position == position) {
            self.0.pop_front();
        }
    }

    #[inline]
    pub fn lowest(&self) -> Option<&Start> {
        self.0.front()
    }

    pub fn rescale(&mut self, more_places: u8) -> Result<()> {
        rescale_each(self.0.iter_mut().map(|start| &mut start.total), more_places)
    }

    pub fn bytes(&self) -> u64 {
        bytes_of::<Start>(self.0.capacity())
    }
}
