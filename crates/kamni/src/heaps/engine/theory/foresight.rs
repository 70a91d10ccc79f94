//! Lower bounds on work that goes heap by heap.

/// Enough to meet each remainder of 2 and 3.
const PROBES: usize = 6;
/// A sum that is already too large goes on for a moment, to tell better how large.
const FEWEST_ADDED: usize = 200_000;
/// A fraction of a second.
const MOST_ADDED: u64 = 10_000_000;

/// At most the sum of `steps` over the `count` heaps of `descending`. It is added up only if the largest heaps show
/// that it may pass `most`.
pub(crate) fn least_sum(
    descending: impl Iterator<Item = i64> + Clone,
    count: u64,
    most: u64,
    mut steps: impl FnMut(i64) -> u64,
) -> u64 {
    let dearest = descending.clone().take(PROBES).map(&mut steps).max().unwrap_or(0);
    let mut sum = 0_u64;
    let count = count.min(MOST_ADDED);
    let count = if dearest.saturating_mul(count) > most { count as usize } else { 0 };
    for (added, heap) in descending.take(count).enumerate() {
        sum = sum.saturating_add(steps(heap));
        if sum > most && added >= FEWEST_ADDED {
            break;
        }
    }
    sum
}
