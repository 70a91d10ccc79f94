//! The sizes that play can give one heap that is never split.

use std::ops::Range;

use super::options::{MOST_VALUES, Options, outside};
use super::sequence::Theory;
use crate::base::error::Result;

impl Theory {
    /// Ascending. `None` if the start is too large to list, or some move has a fault or does not shrink the heap.
    pub fn sizes_reached(&self, start: i64) -> Result<Option<Vec<Range<i64>>>> {
        let (game, meter) = (&self.game, &*self.meter);
        if start >= MOST_VALUES as i64 || game.splits {
            return Ok(None);
        }
        let mut lease = meter.lease(start as u64)?;
        let mut options = Options::new(game, &self.theorem.family);
        options.prepare(game, start, start, meter)?;
        let (mut is_reached, mut unreached) = (vec![false; start as usize], start);
        let (mut sizes, mut runs) = (Vec::<Range<i64>>::new(), Vec::new());
        let mut next = Some(start);
        while let Some(heap) = next {
            if !options.turn_to(game, heap, meter)? {
                return Ok(None);
            }
            let (batches, mut steps) = (&options.batches, 0);
            let mut reach = |heap: i64| {
                unreached -= i64::from(!std::mem::replace(&mut is_reached[heap as usize], true));
                steps += 1;
            };
            options.each_scattered(heap, &mut reach);
            runs.resize(batches.runs.len(), 0..0);
            for (run, earlier) in batches.runs.iter().zip(&mut runs) {
                outside(run, earlier).for_each(&mut reach);
                earlier.clone_from(run);
            }
            meter.spend(steps)?;
            let found = if unreached == 0 { 0..heap + 1 } else { heap..heap + 1 };
            next = is_reached[..found.start as usize].iter().rposition(|&is| is).map(|heap| heap as i64);
            unreached -= next.map_or(0, |next| heap - 1 - next);
            match sizes.last_mut() {
                Some(last) if last.start == found.end => last.start = found.start,
                _ => {
                    lease.grow(2 * size_of::<Range<i64>>() as u64)?;
                    sizes.push(found);
                }
            }
        }
        sizes.reverse();
        Ok(Some(sizes))
    }
}
