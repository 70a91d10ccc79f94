//! Whether a search, which also finds the game's length, would be quick.

use std::ops::ControlFlow;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::family::Family;
use super::sequence::{MOST_VALUES, Theory};
use super::theorem::TheoremKind;
use crate::heaps::engine::search::StateSet;
use crate::heaps::rules::HeapGame;

const MOST_POSITIONS: f64 = 1e7;
const BYTES_PER_POSITION: f64 = 80.0;
pub(crate) const BYTES_PER_SWEPT_POSITION: f64 = 4.0;
const MOST_MOVES: f64 = 1e8;
/// Where lengths are not wanted, a search is kept only while it is too short to notice.
const MOST_MOVES_UNNOTICED: f64 = 1e6;
/// In the time of interpreted moves.
const STEPS_PER_BRISK_VALUE: f64 = 8.0;
/// The most moves that an estimate may itself try from one heap.
const MOST_PROBES: u64 = 50_000;

impl Theory {
    pub fn is_search_quick(&self, heaps: &[BigInt]) -> bool {
        self.is_search_within(heaps, MOST_MOVES)
            && !heaps.iter().filter_map(ToPrimitive::to_i64).any(|heap| self.passes_too_many_divisors(heap))
    }

    /// Whether a search surely cannot finish within the budget.
    pub fn is_search_hopeless(&self, heaps: &[BigInt]) -> bool {
        let Some(heaps) = small_heaps(heaps) else { return true };
        let (least_take, has_known_moves) = match &self.theorem.family {
            Family::Nim => (1, true),
            Family::Subtraction(takes) => (takes[0] as i64, true),
            Family::Octal(_) | Family::General => (0, false),
        };
        let sizes = |&heap: &i64| match heap.checked_div(least_take) {
            Some(takes) => takes as f64 + 1.0,
            None => self.sizes_reachable(heap).unwrap_or_else(|seen| seen),
        };
        let positions: f64 = heaps.iter().map(sizes).product();
        // One heap's range of moves is swept as one move, and smaller heaps have fewer moves than the start.
        let moves =
            if has_known_moves && heaps.len() > 1 { self.moves_per_position(&heaps) / 4.0 } else { 0.0 };
        positions * BYTES_PER_SWEPT_POSITION > self.meter.max_memory() as f64
            || positions * moves > self.meter.steps_left() as f64
    }

    /// Whether the values that `heaps` need, having no period to end them, would take more than `most_steps`.
    pub fn is_slow(&self, heaps: &[BigInt], most_steps: f64) -> bool {
        let largest =
            heaps.iter().max().map_or(Some(0), ToPrimitive::to_i64).filter(|&heap| heap < MOST_VALUES as i64);
        let steps = |heap: i64| {
            // Where only the outcome is wanted, the moves of the largest heap are not gone through.
            if most_steps < self.meter.steps_left() as f64 && self.is_brisk() {
                return heap as f64 * STEPS_PER_BRISK_VALUE;
            }
            let meter = self.meter.capped(MOST_PROBES);
            let moved = self.game.moves(&[heap], &meter, |_| ControlFlow::Continue(()));
            // Candidates that are skipped count too, so that a large heap still gets a rule, and with it a strategy.
            let tried = meter.spent().max(self.divisor_candidates(heap));
            heap as f64 * if moved.is_ok() && tried <= MOST_PROBES { tried as f64 } else { heap as f64 } / 2.0
        };
        let is_sieved = self.theorem.kind == TheoremKind::Outcomes;
        self.theorem.family == Family::General
            && largest.is_none_or(|heap| {
                !is_sieved && !self.theorem.covers(&heap.into()) && steps(heap) > most_steps
            })
    }

    pub fn is_search_instant(&self, heaps: &[BigInt]) -> bool {
        self.is_search_within(heaps, MOST_MOVES_UNNOTICED)
    }

    fn is_search_within(&self, heaps: &[BigInt], most_moves: f64) -> bool {
        let Some(heaps) = small_heaps(heaps) else { return false };
        let fits = |positions: f64| {
            positions <= MOST_POSITIONS.min(self.meter.max_memory() as f64 / BYTES_PER_POSITION)
                && positions * self.moves_per_position(&heaps)
                    <= most_moves.min(self.meter.steps_left() as f64)
        };
        // Moves such as `//2` skip most sizes.
        let reachable = |&heap: &i64| self.sizes_reachable(heap).unwrap_or(heap as f64 + 1.0);
        fits(most_positions(&self.game, &heaps))
            || (!self.game.rules.splits() && fits(heaps.iter().map(reachable).product()))
    }

    fn moves_per_position(&self, heaps: &[i64]) -> f64 {
        let from_heap = |&heap: &i64| match &self.theorem.family {
            Family::Nim => heap as f64 / 2.0,
            Family::Subtraction(takes) => takes.partition_point(|&take| take as i64 <= heap) as f64,
            _ if self.game.rules.splits() => heap as f64,
            _ => {
                let mut count = 0;
                let counted = self.game.moves(&[heap], &self.meter, |_| {
                    count += 1;
                    if count < MOST_PROBES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                if counted.is_ok() { count as f64 } else { heap as f64 }
            }
        };
        heaps.iter().map(from_heap).sum()
    }

    /// How many sizes play can give a heap, or else how many were seen before counting stopped.
    fn sizes_reachable(&self, heap: i64) -> Result<f64, f64> {
        let last_step = self.meter.spent() + MOST_PROBES.min(self.meter.steps_left() / 100);
        let has_steps = || self.meter.spent() < last_step;
        let mut sizes = StateSet::default();
        sizes.insert(&[heap]);
        let mut done = 0;
        while done < sizes.len() && has_steps() {
            let size = sizes.get(done as u32)[0];
            let visited = self.game.moves(&[size], &self.meter, |made| {
                sizes.insert(made.next);
                if has_steps() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            visited.map_err(|_| sizes.len() as f64)?;
            done += 1;
        }
        if has_steps() { Ok(done as f64) } else { Err(sizes.len() as f64) }
    }
}

pub(crate) fn small_heaps(heaps: &[BigInt]) -> Option<Vec<i64>> {
    heaps.iter().map(ToPrimitive::to_i64).collect()
}

fn most_positions(game: &HeapGame, heaps: &[i64]) -> f64 {
    let sizes = heaps.iter().map(|&heap| heap as f64);
    if game.rules.splits() {
        partitions_up_to(sizes.clone().sum()).min(sizes.map(partitions_up_to).product())
    } else {
        sizes.map(|size| size + 1.0).product()
    }
}

/// About how many sets of heaps hold at most `stones`: Hardy and Ramanujan's estimate, summed.
fn partitions_up_to(stones: f64) -> f64 {
    use std::f64::consts::PI;
    let stones = stones.max(1.0);
    (PI * (2.0 * stones / 3.0).sqrt()).exp() / (2.0 * PI * (2.0 * stones).sqrt())
}
