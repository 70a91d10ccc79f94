//! The best run within bounds on its length, with a sum that a number divides, or with ties by length.
//!
//! A run's sum is the total up to its end less the total before its start. So the best run with a given
//! end has the start with the lowest total among those that the constraints allow.

use std::collections::VecDeque;

use super::starts::{Start, Starts};
use super::{Finder, Found, Question, Terms, Ties, bytes_of, rescale_each};
use crate::base::error::Result;
use crate::rows::{add, subtract};

pub(super) struct Constrained {
    min_len: u64,
    ties: Option<Ties>,
    total: i128,
    /// Starts that are still too near for a run of `min_len`.
    waiting: VecDeque<Start>,
    /// None where the bounds on the length contradict each other.
    starts: Option<Starts>,
    best: Option<Found>,
}

impl Constrained {
    pub fn new(question: &Question) -> Self {
        let &Question { max_len, divisor, ties, .. } = question;
        let min_len = question.min_len.unwrap_or(1);
        let starts = max_len.is_none_or(|most| most >= min_len).then(|| {
            Starts::new(max_len.map(|most| most - min_len + 1), divisor, ties == Some(Ties::Longest))
        });
        Self { min_len, ties, total: 0, waiting: VecDeque::new(), starts, best: None }
    }
}

impl Finder for Constrained {
    fn rescale(&mut self, more_places: u8) -> Result<()> {
        let waiting = self.waiting.iter_mut().map(|start| &mut start.total);
        let best = self.best.as_mut().map(|best| &mut best.sum);
        rescale_each(waiting.chain(best).chain([&mut self.total]), more_places)?;
        self.starts.as_mut().map_or(Ok(()), |starts| starts.rescale(more_places))
    }

    fn take(&mut self, terms: Terms) -> Result<()> {
        let Some(starts) = &mut self.starts else { return Ok(()) };
        terms.each(|position, value| {
            self.waiting.push_back(Start { total: self.total, position, mark: terms.opening(position) });
            self.total = add(self.total, value)?;
            if self.waiting.len() as u64 == self.min_len
                && let Some(start) = self.waiting.pop_front()
            {
                starts.admit(start);
            }
            let Some(start) = starts.lowest_for(self.total) else { return Ok(()) };
            let (sum, length) = (subtract(self.total, start.total)?, position - start.position + 1);
            let beats = |best: &Found| match self.ties {
                _ if sum != best.sum => sum > best.sum,
                Some(Ties::Shortest) => length < best.length,
                Some(Ties::Longest) => length > best.length,
                None => false,
            };
            if self.best.as_ref().is_none_or(beats) {
                let (first, last) = (start.mark.clone(), terms.closing(position));
                self.best = Some(Found { sum, first, last, length });
            }
            Ok(())
        })
    }

    fn bytes(&self) -> u64 {
        bytes_of::<Start>(self.waiting.capacity()) + self.starts.as_ref().map_or(0, Starts::bytes)
    }

    fn finish(self) -> Result<Vec<Found>> {
        Ok(Vec::from_iter(self.best))
    }
}
