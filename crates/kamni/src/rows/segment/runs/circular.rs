//! The best run of a row whose end is joined to its start, in constant memory.
//!
//! A run that wraps is the whole row less a gap. The best gap that closes before a given term opens
//! after the greatest prefix so far.

use super::best_run::BestRun;
use super::{Finder, Found, Mark, Terms, rescale_each};
use crate::base::error::Result;
use crate::rows::{add, subtract};

#[derive(Default)]
pub(super) struct Circular {
    straight: BestRun,
    total: i128,
    length: u64,
    /// The earliest of the greatest prefixes.
    prefix: Option<Prefix>,
    gap: Option<Gap>,
}

struct Prefix {
    sum: i128,
    length: u64,
    last: Mark,
}

/// The terms that a wrapping run leaves out.
struct Gap {
    sum: i128,
    start: u64,
    length: u64,
    before: Mark,
    after: Mark,
}

impl Finder for Circular {
    fn rescale(&mut self, more_places: u8) -> Result<()> {
        let prefix = self.prefix.as_mut().map(|prefix| &mut prefix.sum);
        let gap = self.gap.as_mut().map(|gap| &mut gap.sum);
        rescale_each([&mut self.total].into_iter().chain(prefix).chain(gap), more_places)?;
        self.straight.rescale(more_places)
    }

    fn take(&mut self, terms: Terms) -> Result<()> {
        self.straight.merge(&terms)?;
        terms.each(|position, value| {
            if let Some(prefix) = self.prefix.as_ref().filter(|prefix| prefix.length < position) {
                let (sum, start) = (subtract(self.total, prefix.sum)?, prefix.length);
                // Among equals, the earlier gap ends the run earlier, and the longer one makes it shorter.
                if self.gap.as_ref().is_none_or(|gap| (sum, start) <= (gap.sum, gap.start)) {
                    let (before, after) = (prefix.last.clone(), terms.opening(position));
                    self.gap = Some(Gap { sum, start, length: position - start, before, after });
                }
            }
            (self.total, self.length) = (add(self.total, value)?, position + 1);
            if self.prefix.as_ref().is_none_or(|prefix| self.total > prefix.sum) {
                self.prefix =
                    Some(Prefix { sum: self.total, length: self.length, last: terms.closing(position) });
            }
            Ok(())
        })
    }

    fn finish(self) -> Result<Vec<Found>> {
        let mut found = self.straight.finish()?;
        if let (Some(gap), [best]) = (self.gap, &mut found[..]) {
            let sum = subtract(self.total, gap.sum)?;
            if sum > best.sum {
                *best = Found { sum, first: gap.after, last: gap.before, length: self.length - gap.length };
            }
        }
        Ok(found)
    }
}
