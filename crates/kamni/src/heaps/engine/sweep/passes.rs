//! A pass stays in its cell, so the plane that it leads to must be settled first.

use std::collections::BTreeSet;

/// Every pass met so far.
pub(super) struct Passes {
    /// For each plane, those that have a pass to it.
    sources: Vec<BTreeSet<usize>>,
    ranks: Option<Vec<usize>>,
    is_stale: bool,
}

impl Passes {
    pub fn among(planes: usize) -> Self {
        Self { sources: vec![BTreeSet::new(); planes], ranks: Some(vec![0; planes]), is_stale: false }
    }

    /// A pass whose plane is not known might lead back to its own.
    pub fn add(&mut self, plane: usize, next: Option<usize>) {
        self.is_stale |= self.sources[next.unwrap_or(plane)].insert(plane);
    }

    /// Each plane's place in an order in which passes lead only to earlier ones. `None` if they go round in a circle.
    pub fn ranks(&mut self) -> Option<&[usize]> {
        if std::mem::take(&mut self.is_stale) {
            let mut waits = vec![0; self.sources.len()];
            self.sources.iter().flatten().for_each(|&plane| waits[plane] += 1);
            let mut ready = Vec::from_iter((0..waits.len()).filter(|&plane| waits[plane] == 0));
            let (mut ranks, mut settled) = (vec![0; waits.len()], 0);
            while let Some(plane) = ready.pop() {
                ranks[plane] = settled;
                settled += 1;
                for &source in &self.sources[plane] {
                    waits[source] -= 1;
                    ready.extend((waits[source] == 0).then_some(source));
                }
            }
            self.ranks = (settled == waits.len()).then_some(ranks);
        }
        self.ranks.as_deref()
    }
}
