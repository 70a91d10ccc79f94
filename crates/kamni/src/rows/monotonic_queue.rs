//! The lowest total in a sliding window, in constant time a step on average.

use std::collections::VecDeque;

use super::rescale_each;
use crate::base::error::Result;

/// A place at which a run or a move may begin.
#[derive(Clone)]
pub(super) struct Start<T, M = ()> {
    /// What beginning here takes off the sum.
    pub total: T,
    pub position: u64,
    pub mark: M,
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
#[derive(Clone)]
pub(super) struct MonotonicQueue<T, M = ()>(VecDeque<Start<T, M>>);

impl<T: Ord, M> MonotonicQueue<T, M> {
    /// Most never hold a second start, and there may be millions of them.
    pub fn new() -> Self {
        Self(VecDeque::with_capacity(1))
    }

    #[inline]
    pub fn push(&mut self, start: Start<T, M>, keeping: Keeping) {
        let is_beaten =
            |old: &Start<T, M>| old.total > start.total || old.total == start.total && !keeping.earliest;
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
    pub fn lowest(&self) -> Option<&Start<T, M>> {
        self.0.front()
    }

    pub fn bytes(&self) -> u64 {
        (self.0.capacity() * size_of::<Start<T, M>>()) as u64
    }
}

impl<M> MonotonicQueue<i128, M> {
    pub fn rescale(&mut self, more_places: u8) -> Result<()> {
        rescale_each(self.0.iter_mut().map(|start| &mut start.total), more_places)
    }
}

impl<T: Ord + Copy> MonotonicQueue<T> {
    /// Takes the total of the next position, and gives the lowest of the latest `window`, or of all.
    #[inline]
    pub fn slide(&mut self, position: usize, total: T, window: Option<usize>) -> T {
        if let Some(expired) = window.and_then(|window| position.checked_sub(window)) {
            self.expire(expired as u64);
        }
        let keeping = Keeping { earliest: false, expiring: window.is_some() };
        self.push(Start { total, position: position as u64, mark: () }, keeping);
        self.0[0].total
    }
}
