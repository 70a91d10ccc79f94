//! Whether a search, which also finds the game's length, would be quick.

use std::ops::ControlFlow;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::family::Family;
use super::sequence::Theory;
use crate::heaps::engine::search::StateSet;
use crate::heaps::rules::HeapGame;

const MOST_POSITIONS: f64 = 1e7;
const BYTES_PER_POSITION: f64 = 80.0;
const MOST_MOVES: f64 = 1e8;
/// Where lengths are not wanted, a search is kept only while it is too short to notice.
const MOST_MOVES_UNNOTICED: f64 = 1e6;
/// The most moves that an estimate may itself try from one heap.
const MOST_PROBES: u64 = 50_000;

impl Theory {
    pub fn is_search_quick(&self, game: &HeapGame, heaps: &[BigInt]) -> bool {
        self.is_search_within(game, heaps, MOST_MOVES)
    }

    pub fn is_general(&self) -> bool {
        self.family == Family::General
    }

    pub fn is_search_instant(&self, game: &HeapGame, heaps: &[BigInt]) -> bool {
        self.is_search_within(game, heaps, MOST_MOVES_UNNOTICED)
    }

    fn is_search_within(&self, game: &HeapGame, heaps: &[BigInt], most_moves: f64) -> bool {
        let Some(heaps) = small_heaps(heaps) else { return false };
        let fits = |positions: f64| {
            positions <= MOST_POSITIONS.min(self.meter.max_memory() as f64 / BYTES_PER_POSITION)
                && positions * self.moves_per_position(game, &heaps)
                    <= most_moves.min(self.meter.steps_left() as f64)
        };
        // Moves such as `//2` skip most sizes.
        let reachable = |&heap: &i64| self.sizes_reachable(game, heap).unwrap_or(heap as f64 + 1.0);
        fits(most_positions(game, &heaps))
            || (!game.rules.splits() && fits(heaps.iter().map(reachable).product()))
    }

    fn moves_per_position(&self, game: &HeapGame, heaps: &[i64]) -> f64 {
        let from_heap = |&heap: &i64| match &self.family {
            Family::Nim => heap as f64 / 2.0,
            Family::Subtraction(takes) => takes.partition_point(|&take| take as i64 <= heap) as f64,
            _ if game.rules.splits() => heap as f64,
            _ => {
                let mut count = 0;
                let counted = game.moves(&[heap], &self.meter, |_| {
                    count += 1;
                    if count < MOST_PROBES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                if counted.is_ok() { count as f64 } else { heap as f64 }
            }
        };
        heaps.iter().map(from_heap).sum()
    }

    /// How many sizes play can give a heap, if they are few enough to count.
    fn sizes_reachable(&self, game: &HeapGame, heap: i64) -> Option<f64> {
        let last_step = self.meter.spent() + MOST_PROBES.min(self.meter.steps_left() / 100);
        let has_steps = || self.meter.spent() < last_step;
        let mut sizes = StateSet::default();
        sizes.insert(&[heap]);
        let mut done = 0;
        while done < sizes.len() && has_steps() {
            let size = sizes.get(done as u32)[0];
            let visited = game.moves(&[size], &self.meter, |made| {
                sizes.insert(made.next);
                if has_steps() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            visited.ok()?;
            done += 1;
        }
        has_steps().then_some(done as f64)
    }
}

fn small_heaps(heaps: &[BigInt]) -> Option<Vec<i64>> {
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
