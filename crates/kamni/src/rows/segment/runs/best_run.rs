//! The best run of a row that streams past, in constant memory.

use std::collections::BTreeMap;

use super::{Finder, Found, Mark, Terms};
use crate::base::error::Result;
use crate::input::with_units;
use crate::rows::summary::Summary;

#[derive(Default)]
pub(crate) struct BestRun {
    so_far: Option<Summary>,
    /// The marks of the two terms that can still begin the best run, by position.
    openings: BTreeMap<u64, Mark>,
    closing: Option<Mark>,
}

impl BestRun {
    pub fn merge(&mut self, terms: &Terms) -> Result<()> {
        let mut summary = with_units!(terms.units(), units => Summary::of(units, terms.start))?;
        if let Some(earlier) = self.so_far {
            summary = earlier.merge(summary)?;
        }
        let firsts = [summary.best.first, summary.suffix.first];
        self.openings.retain(|position, _| firsts.contains(position));
        for position in firsts.into_iter().filter(|&position| position >= terms.start) {
            self.openings.insert(position, terms.opening(position));
        }
        if summary.best.last >= terms.start {
            self.closing = Some(terms.closing(summary.best.last));
        }
        self.so_far = Some(summary);
        Ok(())
    }
}

impl Finder for BestRun {
    fn rescale(&mut self, more_places: u8) -> Result<()> {
        self.so_far = self.so_far.map(|summary| summary.rescaled(more_places)).transpose()?;
        Ok(())
    }

    fn take(&mut self, terms: Terms) -> Result<()> {
        self.merge(&terms)
    }

    fn finish(self) -> Result<Vec<Found>> {
        let found = self.so_far.zip(self.closing).map(|(Summary { best, .. }, last)| Found {
            sum: best.sum,
            first: self.openings[&best.first].clone(),
            last,
            length: best.last - best.first + 1,
        });
        Ok(Vec::from_iter(found))
    }
}
