//! Each question of `segment` on a row and on one ten times as long, which should take ten times as long.

use kamni::{Budget, Row, SegmentOptions, Ties};

use crate::harness::{Entry, compare, random_values};

const SHORT: usize = 1_000_000;

pub fn run() {
    // A falling row has a maximal run every few numbers, which is the most work for `--all` and `--top`.
    let values: Vec<i64> =
        random_values(10 * SHORT).into_iter().map(|value| i64::from(value) - 100).collect();
    let plain = SegmentOptions::default;
    let questions = [
        ("plain", plain()),
        ("--min", plain().min(true)),
        ("--changes", plain().changes(true)),
        ("--allow-empty", plain().allow_empty(true)),
        ("--min-len 1000", plain().min_len(1000)),
        ("--max-len 1000", plain().max_len(1000)),
        ("--divisible-by 43", plain().divisible_by(43)),
        ("--ties longest", plain().ties(Ties::Longest)),
        ("all constraints", plain().min_len(10).max_len(1000).divisible_by(43).ties(Ties::Shortest)),
        ("--circular", plain().circular(true)),
        ("--all", plain().all(true)),
        ("--top 100", plain().top(100)),
    ];
    for (name, options) in questions {
        let rows = [&values[..SHORT], &values].map(|row| (format!("{name}, {} values", row.len()), row));
        let options = &options;
        let entries = rows.iter().map(|(title, row)| Entry::new(title, move || solve(row, options, name)));
        compare(5, entries.collect());
    }
}

/// Checks that the first run has the sum that it claims. The tests check that it is the best.
fn solve(row: &[i64], options: &SegmentOptions, name: &str) {
    let answer = kamni::segment(Row::from_integers(row), options, &Budget::default()).expect("an answer");
    let run = &answer.segments()[0];
    let (first, last) = (run.first() as usize, run.last() as usize);
    let sum: i64 = match name {
        "--changes" => row[last] - row[first],
        _ if first > last => row[first..].iter().chain(&row[..=last]).sum(),
        _ => row[first..=last].iter().sum(),
    };
    assert_eq!(run.sum(), sum.into(), "{name}");
}
