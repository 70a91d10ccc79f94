//! Picks, from estimates, the tiles that need exact sums.

use num_traits::Signed;

use super::sums::{Sums, greater, lesser};

/// For each tile, whether the greatest or least prefix or a best run, ties included, may begin or end in it.
/// No estimate of a run's sum is further than `error` from the truth.
pub(super) fn contenders<T: Copy + Signed + PartialOrd>(estimates: &[Sums<T>], error: T) -> Vec<bool> {
    let Some(whole) = estimates.iter().copied().reduce(Sums::then) else { return Vec::new() };
    // Both the winner's estimate and the greatest estimate may be wrong.
    let is_near = |sum: T, greatest: T| sum >= greatest - (error + error);
    let mut found = Vec::with_capacity(estimates.len());
    let (mut base, mut earlier_low) = (T::zero(), None);
    for tile in estimates {
        let (high, low) = (base + tile.high, base + tile.low);
        let ending = earlier_low.map_or(tile.best, |earlier| greater(tile.best, high - earlier));
        found.push(is_near(high, whole.high) || is_near(-low, -whole.low) || is_near(ending, whole.best));
        earlier_low = Some(earlier_low.map_or(low, |earlier| lesser(earlier, low)));
        base = base + tile.total;
    }
    let mut later_high = None;
    for (tile, found) in estimates.iter().zip(&mut found).rev() {
        base = base - tile.total;
        *found |= later_high.is_some_and(|later: T| is_near(later - (base + tile.low), whole.best));
        later_high = Some(later_high.map_or(base + tile.high, |later| greater(later, base + tile.high)));
    }
    found
}
