//! Grundy values, heap after heap, from the batches in which a heap's moves come.

mod listed;
mod reached;
mod rows;
mod sparse;
#[cfg(test)]
mod tests;

use self::listed::Listed;
use self::reached::Reached;
use self::sparse::Sparse;
use super::family::Family;
use super::foresight::least_sum;
use super::options::Options;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::rules::HeapGame;

pub(super) struct Grundy {
    options: Options,
    reached: Reached,
    listed: Listed,
    sparse: Sparse,
}

impl Grundy {
    pub fn new(game: &HeapGame, family: &Family) -> Self {
        let (reached, listed, sparse) = Default::default();
        Self { options: Options::new(game, family), reached, listed, sparse }
    }

    /// The value that follows `values`, on the way to `wanted` of them, and the steps that it took.
    /// `None` where the interpreter must judge the heap.
    #[inline]
    pub fn next(
        &mut self,
        game: &HeapGame,
        values: &[u32],
        wanted: usize,
        meter: &Meter,
    ) -> Result<Option<(u32, usize)>> {
        let Self { options, reached, listed, sparse } = self;
        options.prepare(game, values.len() as i64, wanted.min(i32::MAX as usize) as i64, meter)?;
        if !options.turn_to(game, values.len() as i64, meter)? {
            return Ok(None);
        }
        reached.turn_to(values);
        let batches = &options.batches;
        // Heap 0 has no move, so its value adds nothing.
        let value = |[one, other]: [i64; 2]| values[one as usize] ^ values[other as usize];
        reached.mark_all(batches.singles.iter().copied().map(value));
        let mut steps = 1 + batches.singles.len() + reached.slide(&batches.runs, values);
        if let takes @ [_, ..] = options.takes_from(values.len() as i64) {
            steps += listed.mark(takes, values, reached);
        }
        for line in &batches.lines {
            for k in line.ks.clone() {
                let value = value(line.parts_at(k));
                if !reached.is_marked(value) && options.allows(line, k) {
                    reached.mark(value);
                }
            }
            steps += (line.ks.end - line.ks.start) as usize;
        }
        let (gap, split_steps) = if batches.cuts.is_empty() {
            (reached.gap_from(0), 0)
        } else {
            sparse.gap(options, values, reached)
        };
        Ok(Some((gap as u32, steps + split_steps)))
    }

    /// A lower bound on the steps from `known` values to `wanted`, which need be no higher than to pass `most`.
    pub fn least_steps(&mut self, game: &HeapGame, known: usize, wanted: usize, most: u64) -> u64 {
        let count = wanted.saturating_sub(known) as u64;
        let least = count
            + Listed::least_steps(self.options.takes_from(i64::MAX), known, wanted, self.reached.bound());
        let of_heap = |heap| {
            let interpreted = self.options.survey(game, heap);
            let batches = &self.options.batches;
            let lines = batches.lines.iter().map(|line| line.ks.end.abs_diff(line.ks.start)).sum::<u64>();
            interpreted.saturating_add(
                lines + (batches.singles.len() + self.sparse.least_steps(&batches.cuts)) as u64,
            )
        };
        least.saturating_add(least_sum(
            (known as i64..wanted as i64).rev(),
            count,
            most.saturating_sub(least),
            of_heap,
        ))
    }

    pub fn bytes(&self) -> u64 {
        self.options.bytes() + self.reached.bytes() + self.listed.bytes() + self.sparse.bytes()
    }
}
