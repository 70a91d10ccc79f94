//! Every back end against the plain code.

use proptest::prelude::*;
use proptest::sample::select;

use super::lanes::STRETCH;
use super::scalar_roll::roll;
use super::speculation::{SHORTEST_GUESSED, speculate};
use super::*;
use crate::base::number::Number;
use crate::heaps::testing::seeded;
use crate::input::Row;
use crate::input::trial::every_level;
use crate::rows::summary::{Summary, Unit};
use crate::{Budget, RowOptions, SegmentOptions};

fn random(mut state: u64, least: i32, most: i32) -> impl Iterator<Item = i32> + Clone {
    std::iter::repeat_with(move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (i64::from(least) + (state >> 24) as i64 % (i64::from(most) - i64::from(least) + 1)) as i32
    })
}

/// Constant, periodic and random rows of every size of value, with a few outliers at stretch borders.
/// Lengths are at or just beside a multiple of [`STRETCH`].
fn rows(stretches: std::ops::Range<usize>) -> impl Strategy<Value = Vec<i32>> {
    let (min, max) = (i32::MIN, i32::MAX);
    let bounds = select(vec![
        (0, 0),
        (-1, 1),
        (-2, 1),
        (-1, 0),
        (-1000, 1000),
        (-1000, 1000),
        (-1000, -1),
        (0, 1000),
        (-1 << 20, 1 << 20),
        (-1 << 26, 1 << 26),
        ((1 << 22) - 1, 1 << 22),
        (-1 << 23, 1 - (1 << 23)),
        (min, max),
        (min, -1),
        (min, min + 1),
        (max - 1, max),
    ]);
    let period = prop_oneof![3 => Just(usize::MAX), 1 => 1..6_usize, 1 => Just(STRETCH)];
    let outlier =
        (any::<usize>(), 0..3_usize, select(vec![min, max, 1 << 30, -1 << 30, 1 << 20, 5000, -5000]));
    let outliers = prop_oneof![Just(Vec::new()), proptest::collection::vec(outlier, 1..5)];
    let parts = (stretches, 0..3_usize, bounds, any::<u64>(), period, any::<bool>(), outliers);
    parts.prop_map(|(stretches, beside, (least, most), seed, period, is_mirrored, outliers)| {
        let length = stretches * STRETCH + beside - 1;
        let pattern = random(seed, least, most).take(period);
        // A pattern followed by its opposite comes back to zero, so its best runs tie.
        let mirror = pattern.clone().map(i32::saturating_neg).take(if is_mirrored { period } else { 0 });
        let mut values: Vec<_> = pattern.chain(mirror).cycle().take(length).collect();
        for (stretch, beside, value) in outliers {
            values[(stretch % stretches * STRETCH + beside + length - 1) % length] = value;
        }
        values
    })
}

fn widened(values: &[i32], factor: i64) -> Vec<i64> {
    values.iter().map(|&value| i64::from(value) * factor).collect()
}

/// The margin, the scores and the openings. Asking for the line takes the plain path.
fn played(row: Row, most: usize, is_plain: bool) -> (Number, [Number; 2], Vec<(usize, Number)>) {
    let options = RowOptions::default().take(format!("1..{most}")).line(is_plain);
    let answer = crate::row(row, &options, &Budget::default()).unwrap();
    (answer.margin(), answer.scores(), answer.openings().collect())
}

fn speculation_equals_rolling<const K: usize>(values: &[i32], before: &[i32]) {
    let mut start = [0; K];
    roll(&mut start, before);
    let mut expected = start;
    let sum = roll(&mut expected, values);
    for level in every_level() {
        let mut excess = start;
        assert_eq!((speculate(level, &mut excess, values).0, excess), (sum, expected), "{level:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn summaries_in_lanes_equal_the_scan(values in rows(1..42), factor in select(vec![1, 3, 1 << 10])) {
        let wide = widened(&values, factor);
        let expected = [Summary::scan(&values, 7).ok(), Summary::scan(&wide, 7).ok()];
        for level in every_level() {
            let found = [i32::summary_in_lanes(level, &values, 7), i64::summary_in_lanes(level, &wide, 7)];
            prop_assert_eq!(found, expected, "{:?}", level);
        }
    }

    /// Large steps that cancel, with small noise: the estimates of many tiles are nearly equal.
    #[test]
    fn near_ties_of_large_values_equal_the_scan(noise in rows(60..90), seed: u64, period in 1..3000_usize) {
        let pattern = random(seed, -1 << 30, 1 << 30).take(period);
        let steps = pattern.clone().chain(pattern.map(|step| -step)).cycle();
        let values: Vec<_> = steps.zip(noise).map(|(step, noise)| step + noise % 256).collect();
        for level in every_level() {
            prop_assert_eq!(i32::summary_in_lanes(level, &values, 0), Summary::scan(&values, 0).ok());
        }
    }

    #[test]
    fn least_sums_and_changes_equal_the_scan(values in rows(1..20), min: bool, changes: bool) {
        let levels = widened(&values, 1);
        let terms = if changes { levels.windows(2).map(|pair| pair[1] - pair[0]).collect() } else { levels };
        let sign = if min { -1 } else { 1 };
        let best = Summary::scan(&terms.iter().map(|term| sign * term).collect::<Vec<_>>(), 0).unwrap().best;
        let options = SegmentOptions::default().min(min).changes(changes);
        let answer = crate::segment(Row::from_i32s(&values), &options, &Budget::default()).unwrap();
        let run = &answer.segments()[0];
        let expected = (i128::from(sign) * best.sum, best.first, best.last + u64::from(changes));
        prop_assert_eq!((run.sum().units(), run.first(), run.last()), expected);
    }

    #[test]
    fn short_rolls_equal_the_plain_game(
        values in rows(1..2),
        length in 1..40_usize,
        most in 1..=MOST_TAKEN + 1,
        factor in select(vec![1, 1 << 8, 1 << 31]),
    ) {
        let values = widened(&values[..length], factor);
        let row = || Row::from_integers(&values);
        prop_assert_eq!(played(row(), most, false), played(row(), most, true));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn speculation_equals_the_loop(values in rows(257..300), before in 0..9_usize) {
        speculation_equals_rolling::<2>(&values, &values[..before]);
        speculation_equals_rolling::<3>(&values, &values[..before]);
        speculation_equals_rolling::<4>(&values, &values[..before]);
    }

    #[test]
    fn long_rolls_equal_the_plain_game(values in rows(255..270), most in 1..=MOST_TAKEN) {
        let expected = played(Row::from_i32s(&values), most, true);
        prop_assert_eq!(&played(Row::from_i32s(&values), most, false), &expected);
        prop_assert_eq!(&played(Row::from_integers(&widened(&values, 1)), most, false), &expected);
    }
}

#[test]
fn guesses_are_met_on_random_values() {
    let values: Vec<_> = random(1, -1000, 1000).take(8 * SHORTEST_GUESSED).collect();
    for level in every_level() {
        let (_, rolled) = speculate(level, &mut [0; 3], &values);
        assert!(rolled < values.len() / 4, "{level:?} rolled {rolled}");
    }
}

#[test]
fn long_slices_equal_the_plain_code() {
    let length = 2 * LONGEST_ROLL + 2;
    let periodic = [0, 0, 0, 100_000].into_iter().cycle().take(length).collect();
    for values in [periodic, random(2, -1000, 1000).take(length).collect::<Vec<_>>()] {
        assert_eq!(played(Row::from_i32s(&values), 3, false), played(Row::from_i32s(&values), 3, true));
        let expected = Summary::scan(&values, 0).unwrap();
        assert_eq!(Summary::of(&values, 0).unwrap(), expected);
        let answer = crate::segment(Row::from_i32s(&values), &SegmentOptions::default(), &Budget::default());
        let (run, best) = (answer.unwrap().segments()[0].clone(), expected.best);
        assert_eq!((run.sum().units(), run.first(), run.last()), (best.sum, best.first, best.last));
    }
}

#[test]
fn sums_past_64_bits_leave_the_lanes() {
    for value in [i64::MAX, i64::MIN, 1 << 53] {
        let values = [value; 2 * TILE];
        assert_eq!(Summary::of(&values, 0).unwrap(), Summary::scan(&values, 0).unwrap());
    }
}

#[test]
fn a_slice_is_not_copied_and_may_begin_with_its_count() {
    let values: Vec<_> = [99_999].into_iter().chain(random(3, -9, 9).take(99_999)).collect();
    let (row, budget) = (Row::from_i32s(&values).count_first(true), Budget::default().max_memory(1000));
    let margin = crate::row(row, &RowOptions::default(), &budget).unwrap().margin();
    assert_eq!(margin, played(Row::from_i32s(&values[1..]), 3, true).0);
}
