//! The positions of the scoring game that a take can still reach, and the best among a range of them.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// A position, known by how many stones are left.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    pub cost: i128,
    /// The stones left when play from here stops, and their sum.
    pub leftover: (usize, i128),
}

/// The latest positions, in a ring whose length is a power of two.
pub(super) struct Recent(pub Vec<Position>);

impl Recent {
    pub fn at(&self, left: usize) -> &Position {
        &self.0[left & (self.0.len() - 1)]
    }

    pub fn set(&mut self, left: usize, position: Position) {
        let slot = left & (self.0.len() - 1);
        self.0[slot] = position;
    }
}

/// Finds the best of a range of takes in constant time on average.
pub(super) struct Window {
    takes: RangeInclusive<usize>,
    /// The positions in reach that no nearer one equals or beats, farthest first.
    candidates: VecDeque<usize>,
}

impl Window {
    pub fn new(takes: RangeInclusive<usize>) -> Self {
        Self { takes, candidates: VecDeque::new() }
    }

    /// Must be called for each `left` in turn.
    pub fn best_take(&mut self, left: usize, recent: &Recent) -> Option<usize> {
        let nearest = left.checked_sub(*self.takes.start())?;
        if self.candidates.front().is_some_and(|&farthest| left - farthest > *self.takes.end()) {
            self.candidates.pop_front();
        }
        while self.candidates.back().is_some_and(|&last| recent.at(last).cost >= recent.at(nearest).cost) {
            self.candidates.pop_back();
        }
        self.candidates.push_back(nearest);
        Some(left - self.candidates[0])
    }
}
