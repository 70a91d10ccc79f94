//! `segment` and `row` on 10^8 values in memory, on one thread, beside the ways that textbooks give.

use std::hint::black_box;

use fearless_simd::{Level, dispatch};
use kamni::{Budget, Row, RowOptions, SegmentOptions};

use crate::harness::{Entry, compare, random_values};

const COUNT: usize = 100_000_000;

/// Makes a value from its index and a random one.
type Shape = fn(usize, i32) -> i32;

pub fn run() {
    let random = random_values(COUNT);
    let shaped = |shape: Shape| -> Vec<i32> {
        random.iter().enumerate().map(|(index, &value)| shape(index, value)).collect()
    };
    println!("  random values in ±1000");
    beside_sum(&random);
    beside_recursion(&random);
    other_questions(&random);
    beside_array(&random, 10.0);
    let shapes: [(_, Shape); 4] = [
        ("negative values", |_, value| value - 1001),
        ("a constant", |_, _| 7),
        ("0, 0, 0, 1000 repeated", |index, _| if index % 4 == 3 { 1000 } else { 0 }),
        ("random values of all 32 bits", |index, value| value * 2_147_000 + (index % 1009) as i32),
    ];
    for (name, shape) in shapes {
        println!("  {name}");
        let values = shaped(shape);
        beside_sum(&values);
        beside_array(&values, 4.0);
    }
}

fn beside_sum(values: &[i32]) {
    let total = values.iter().map(|&value| i64::from(value)).sum::<i64>() as i32;
    let sum = Entry::new("vectorised sum", || assert_eq!(vectorised_sum(black_box(values)), total));
    compare(9, vec![sum, plain_segment(values).at_most(1.3)]);
}

fn beside_recursion(values: &[i32]) {
    let best = kadane(values.iter().map(|&value| value.into())).0;
    let slow = Entry::new("O(n log n) recursion", || assert_eq!(recursion(black_box(values)), best));
    compare(3, vec![plain_segment(values), slow.at_least(100.0)]);
}

fn other_questions(values: &[i32]) {
    let wide: Vec<i64> = values.iter().map(|&value| value.into()).collect();
    let plain = SegmentOptions::default;
    let best = kadane(wide.iter().copied());
    let least = kadane(wide.iter().map(|value| -value));
    let rise = kadane(wide.windows(2).map(|pair| pair[1] - pair[0]));
    let narrow = || Row::from_i32s(values);
    let entries = vec![
        plain_segment(values),
        segment("segment --min", narrow, plain().min(true), (-least.0, least.1, least.2)),
        segment("segment --changes", narrow, plain().changes(true), (rise.0, rise.1, rise.2 + 1)),
        segment("segment, 64-bit slice", || Row::from_integers(&wide), plain(), best),
    ];
    compare(5, entries);
}

fn beside_array(values: &[i32], bound: f64) {
    let margin = textbook_array(values);
    let row = Entry::new("row", || {
        let answer = kamni::row(Row::from_i32s(values), &RowOptions::default(), &Budget::default());
        assert_eq!(answer.expect("an answer").margin(), margin.into());
    });
    let array = Entry::new("textbook array", || assert_eq!(textbook_array(black_box(values)), margin));
    compare(3, vec![row, array.at_least(bound)]);
}

fn plain_segment(values: &[i32]) -> Entry<'_> {
    let best = kadane(values.iter().map(|&value| value.into()));
    segment("segment", || Row::from_i32s(values), SegmentOptions::default(), best)
}

fn segment<'a>(
    name: &'a str,
    row: impl Fn() -> Row<'a> + 'a,
    options: SegmentOptions,
    (sum, first, last): (i64, u64, u64),
) -> Entry<'a> {
    Entry::new(name, move || {
        let answer = kamni::segment(row(), &options, &Budget::default()).expect("an answer");
        let run = &answer.segments()[0];
        assert_eq!((run.sum(), run.first(), run.last()), (sum.into(), first, last), "{name}");
    })
}

/// Wraps at 32 bits and is compiled for the widest vectors of this CPU, so only memory holds it back. It reads
/// one stream, which a kernel that reads several can beat.
fn vectorised_sum(values: &[i32]) -> i32 {
    dispatch!(Level::new(), _ => values.iter().fold(0_i32, |sum, &value| sum.wrapping_add(value)))
}

/// The best sum with its first and last index.
fn kadane(values: impl Iterator<Item = i64>) -> (i64, u64, u64) {
    let (mut best, mut sum, mut first) = ((i64::MIN, 0, 0), 0, 0);
    for (index, value) in (0..).zip(values) {
        (sum, first) = if sum > 0 { (sum + value, first) } else { (value, index) };
        if sum > best.0 {
            best = (sum, first, index);
        }
    }
    best
}

fn recursion(values: &[i32]) -> i64 {
    fn best_prefix<'a>(values: impl Iterator<Item = &'a i32>) -> i64 {
        let step =
            |(best, sum): (i64, i64), &value| (best.max(sum + i64::from(value)), sum + i64::from(value));
        values.fold((i64::MIN, 0), step).0
    }
    if let [value] = *values {
        return value.into();
    }
    let (left, right) = values.split_at(values.len() / 2);
    let crossing = best_prefix(left.iter().rev()) + best_prefix(right.iter());
    recursion(left).max(recursion(right)).max(crossing)
}

fn textbook_array(values: &[i32]) -> i64 {
    let mut margins = vec![0_i64; values.len() + 1];
    for start in (0..values.len()).rev() {
        let (mut points, mut best) = (0, i64::MIN);
        for end in start..values.len().min(start + 3) {
            points += i64::from(values[end]);
            best = best.max(points - margins[end + 1]);
        }
        margins[start] = best;
    }
    margins[0]
}
