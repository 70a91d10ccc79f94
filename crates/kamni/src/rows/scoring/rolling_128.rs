//! The loop of `kernels::rolling` in 128 bits, for numbers too large for it.

use crate::rows::kernels::MOST_TAKEN;

/// No slice of 64-bit values can carry an excess from below this past 128 bits.
const LARGEST_EXCESS: u128 = 1 << 120;

/// Moves `excess` back over `values` and returns their sum, or `None` if 128 bits might not do.
pub(crate) fn roll<T: Copy + Into<i64>>(excess: &mut [i128], values: &[T]) -> Option<i128> {
    if excess.iter().any(|excess| excess.unsigned_abs() >= LARGEST_EXCESS) {
        return None;
    }
    Some(match excess.len() {
        1 => roll_fixed::<1, T>(excess.try_into().ok()?, values),
        2 => roll_fixed::<2, T>(excess.try_into().ok()?, values),
        3 => roll_fixed::<3, T>(excess.try_into().ok()?, values),
        4 => roll_fixed::<4, T>(excess.try_into().ok()?, values),
        5 => roll_fixed::<5, T>(excess.try_into().ok()?, values),
        _ => roll_fixed::<MOST_TAKEN, T>(excess.try_into().ok()?, values),
    })
}

fn roll_fixed<const K: usize, T: Copy + Into<i64>>(excess: &mut [i128; K], values: &[T]) -> i128 {
    let (mut costs, mut sum) = (*excess, 0);
    for &value in values.iter().rev() {
        sum += i128::from(value.into());
        let least = costs.iter().rev().copied().fold(costs[K - 1], i128::min);
        costs = std::array::from_fn(|back| if back == 0 { 2 * sum - least } else { costs[back - 1] });
    }
    *excess = costs.map(|cost| cost - sum);
    sum
}
