//! The sizes that play can give one heap that is never split.

use std::ops::{ControlFlow, Range};

use super::family::Family;
use super::options::{MOST_VALUES, Options, outside};
use super::sequence::Theory;
use crate::base::error::Result;
use crate::heaps::rules::{MoveItem, Scope, Values};

/// Of the one play that is followed to tell whether a search would be long.
const STEPS_OF_A_PLAY: u64 = 1_000_000;

impl Theory {
    /// How many values the ranges hold among which the moves from `heap` seek a divisor.
    pub(super) fn divisor_candidates(&self, heap: i64) -> u64 {
        let scope = Scope { heaps: &[heap], ..Scope::default() };
        let length = |item: &MoveItem| match &item.dividend().and(item.loops.first())?.values {
            Values::Range(low, high) => {
                u64::try_from(high.value(&scope).ok()??.checked_sub(low.value(&scope).ok()??)?).ok()
            }
            _ => None,
        };
        self.game.rules.moves.iter().filter_map(length).fold(0, u64::saturating_add)
    }

    /// Whether one play from `heap` passes more candidates for a divisor than the budget has steps. A search skips
    /// most of them, but still takes seconds where the values take a moment.
    pub(super) fn passes_too_many_divisors(&self, mut heap: i64) -> bool {
        let (meter, mut candidates) = (self.meter.capped(STEPS_OF_A_PLAY), self.divisor_candidates(heap));
        while candidates > 0 && candidates <= self.meter.steps_left() {
            let mut next = None;
            let moved = self.game.moves(&[heap], &meter, |made| {
                next = made.next.first().copied().filter(|&next| next < heap);
                ControlFlow::Break(())
            });
            let (Ok(_), Some(next)) = (moved, next) else { return false };
            (heap, candidates) = (next, candidates.saturating_add(self.divisor_candidates(next)));
        }
        candidates > 0
    }

    /// Ascending. `None` if the start is too large to list, or some move has a fault or does not shrink the heap.
    pub fn sizes_reached(&self, start: i64) -> Result<Option<Vec<Range<i64>>>> {
        let (game, meter) = (&self.game, &*self.meter);
        if start >= MOST_VALUES as i64 || game.splits {
            return Ok(None);
        }
        if matches!(&self.theorem.family, Family::Subtraction(takes) if takes[0] == 1) {
            return Ok(Some(Vec::from_iter(Some(0..start + 1))));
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
