//! Picks, from estimates, the tiles that need exact sums.

use super::sums::{ESTIMATE_ERROR, Sums};

/// For each tile, whether the greatest or least prefix or a best run, ties included, may begin or end in it.
pub(super) fn contenders(estimates: &[Sums<i64>]) -> Vec<bool> {
    let Some(whole) = estimates.iter().copied().reduce(Sums::then) else { return Vec::new() };
    // Both the winner's estimate and the greatest estimate may be wrong.
    let is_near = |sum: i64, greatest: i64| sum >= greatest - 2 * ESTIMATE_ERROR;
    let mut found = Vec::with_capacity(estimates.len());
    let (mut base, mut earlier_low) = (0, None);
    for tile in estimates {
        let (high, low) = (base + tile.high, base + tile.low);
        let ending = earlier_low.map_or(tile.best, |earlier: i64| tile.best.max(high - earlier));
        found.push(is_near(high, whole.high) || is_near(-low, -whole.low) || is_near(ending, whole.best));
        earlier_low = Some(earlier_low.map_or(low, |earlier| earlier.min(low)));
        base += tile.total;
    }
    let mut later_high = None;
    for (tile, found) in estimates.iter().zip(&mut found).rev() {
        base -= tile.total;
        *found |= later_high.is_some_and(|later: i64| is_near(later - (base + tile.low), whole.best));
        later_high = later_high.max(Some(base + tile.high));
    }
    found
}
