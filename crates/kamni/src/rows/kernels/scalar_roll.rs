//! The scalar loop of the scoring game, which `rolling` and `speculation` share.

use std::hint::{black_box, select_unpredictable};

/// Moves `excess` back over `values` one by one, and returns their sum.
#[inline(never)]
pub(super) fn roll<const K: usize, T: Copy + Into<i64>>(excess: &mut [i64; K], values: &[T]) -> i64 {
    // Twice the sum is kept in two copies that the compiler cannot tell are equal. It then subtracts
    // beside the last comparison and not after it, which takes a third off the chain between steps.
    let (mut costs, mut twice, mut copy) = (*excess, 0, black_box(0));
    let mut step = |&value: &T| {
        twice += 2 * value.into();
        copy += 2 * value.into();
        let cost = match costs[1..].iter().copied().rev().reduce(i64::min) {
            Some(farther) => select_unpredictable(costs[0] < farther, twice - costs[0], copy - farther),
            None => twice - costs[0],
        };
        costs = std::array::from_fn(|back| if back == 0 { cost } else { costs[back - 1] });
    };
    let (rest, groups) = values.as_rchunks::<8>();
    for group in groups.iter().rev() {
        group.iter().rev().for_each(&mut step);
    }
    rest.iter().rev().for_each(step);
    *excess = costs.map(|cost| cost - twice / 2);
    twice / 2
}
