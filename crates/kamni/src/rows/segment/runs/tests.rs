//! Each question and each allowed combination against brute force. A row starts a new block wherever its
//! decimal places rise, so short rows cross blocks too.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;

use super::brute_force::Span;
use super::{brute_force, *};
use crate::base::budget::Budget;
use crate::base::error::ErrorKind;
use crate::heaps::testing::seeded;
use crate::input::Missing;

const PLACES: u8 = 3;
const ONE: i128 = 1000;

/// A number in thousandths, and whether a missing value comes before it.
type Cell = (i128, bool);

fn cells(lengths: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Cell>> {
    let whole = || (-2..=2_i128).prop_map(|value| value * ONE);
    let fraction = (-2..=2_i128, prop_oneof![Just(500), Just(250), Just(125)]).prop_map(|(a, b)| a * b);
    let edges = [i64::MAX, i64::MIN, i32::MAX.into(), i32::MIN.into(), -1, 0, 1];
    let edge = prop::sample::select(edges.map(|edge| i128::from(edge) * ONE).to_vec());
    let row = |values: BoxedStrategy<i128>| vec((values, prop::bool::weighted(0.1)), lengths.clone());
    prop_oneof![
        row(whole().boxed()),
        row(prop_oneof![3 => whole(), 1 => fraction].boxed()),
        row((-50..=50_i128).prop_map(|value| value * ONE).boxed()),
        row(edge.boxed()),
    ]
}

fn questions(longest: u64) -> impl Strategy<Value = Question> {
    let plain = Question::default;
    let divisor = prop_oneof![8 => 1..8_u64, 1 => Just(u64::MAX)];
    let ties = option::of(prop_oneof![Just(Ties::Shortest), Just(Ties::Longest)]);
    let constraints = (option::of(1..longest), option::of(1..2 * longest), option::of(divisor), ties);
    let method = prop_oneof![
        1 => Just(plain()),
        1 => Just(Question { explain: true, ..plain() }),
        2 => Just(Question { circular: true, ..plain() }),
        1 => Just(Question { all: true, ..plain() }),
        1 => (1..5_u64).prop_map(move |top| Question { top: Some(top), ..plain() }),
        6 => constraints.prop_map(move |(min_len, max_len, divisor, ties)| {
            Question { min_len, max_len, divisor, ties, ..plain() }
        }),
    ];
    (method, any::<[bool; 3]>()).prop_map(|(method, [least, changes, allow_empty])| Question {
        least,
        changes: changes && !method.circular,
        allow_empty,
        ..method
    })
}

fn found(row: Row, question: &Question, budget: &Budget) -> Result<Runs> {
    find_runs(row, question, &Meter::new(budget), None)
}

fn hold_to_brute_force(cells: &[Cell], question: &Question) {
    let (mut text, mut indices) = (String::new(), Vec::new());
    for &(value, after_gap) in cells {
        indices.push(indices.last().map_or(0, |index| index + 1) + u64::from(after_gap));
        writeln!(text, "{}{}", if after_gap { "NaN\n" } else { "" }, Number::new(value, PLACES)).unwrap();
    }
    let terms: Vec<_> = match question.changes {
        true => cells.windows(2).map(|pair| pair[1].0 - pair[0].0).collect(),
        false => cells.iter().map(|cell| cell.0).collect(),
    };
    let as_seen = |Span { sum, start, end }| {
        let last = if question.changes { end } else { (end - 1) % terms.len() };
        (Number::new(sum, PLACES), indices[start], indices[last], (end - start) as u64)
    };
    let expected: Vec<_> = brute_force::answer(&terms, ONE, question).into_iter().map(as_seen).collect();
    let row = Row::from_reader(text.as_bytes()).missing(Missing::Skip);
    let Runs { segments, halving, .. } = found(row, question, &Budget::default()).unwrap();
    let actual: Vec<_> = segments.iter().map(|run| (run.sum(), run.first(), run.last(), run.count)).collect();
    assert_eq!(actual, expected);
    assert!(segments.iter().all(|run| run.lines() == Some(run.first() + 1..=run.last() + 1)));
    assert_eq!(halving.is_some(), question.explain && !terms.is_empty());
    if let Some(whole) = halving.as_ref().and_then(|halving| halving.steps.last()) {
        let never_empty = Question { allow_empty: false, ..question.clone() };
        let (sum, first, last, _) = as_seen(brute_force::answer(&terms, ONE, &never_empty)[0]);
        assert_eq!(whole.best(), crate::rows::segment::runs::halving::Stretch { sum, first, last });
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn short_rows_equal_brute_force(cells in cells(1..24), question in questions(7)) {
        hold_to_brute_force(&cells, &question);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn rows_past_a_full_block_equal_brute_force(cells in cells(2040..2400), question in questions(1500)) {
        hold_to_brute_force(&cells, &question);
    }
}

/// One question for each way of searching, by its flag.
fn methods() -> [(&'static str, Question); 8] {
    let plain = Question::default;
    [
        ("--min-len", Question { min_len: Some(2), ..plain() }),
        ("--max-len", Question { max_len: Some(2), ..plain() }),
        ("--divisible-by", Question { divisor: Some(2), ..plain() }),
        ("--ties", Question { ties: Some(Ties::Longest), ..plain() }),
        ("--circular", Question { circular: true, ..plain() }),
        ("--all", Question { all: true, ..plain() }),
        ("--top", Question { top: Some(2), ..plain() }),
        ("--explain", Question { explain: true, ..plain() }),
    ]
}

#[test]
fn other_combinations_are_refused_by_name() {
    let refused = |question: Question, flags: &[&str]| {
        let error = found(Row::from_list("1, 2"), &question, &Budget::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadInput);
        assert!(flags.iter().all(|flag| error.to_string().contains(flag)), "{flags:?}: {error}");
    };
    for (flag, one) in methods() {
        for (other_flag, other) in methods().into_iter().skip(4).filter(|(other, _)| *other != flag) {
            let (circular, all) = (one.circular || other.circular, one.all || other.all);
            let (top, explain) = (one.top.or(other.top), one.explain || other.explain);
            refused(Question { circular, all, top, explain, ..one.clone() }, &[flag, other_flag]);
        }
    }
    let plain = Question::default;
    refused(Question { changes: true, circular: true, ..plain() }, &["--changes", "--circular"]);
    refused(Question { min_len: Some(0), ..plain() }, &["--min-len", "--allow-empty"]);
    refused(Question { max_len: Some(0), ..plain() }, &["--max-len"]);
    refused(Question { divisor: Some(0), ..plain() }, &["--divisible-by"]);
    refused(Question { top: Some(0), ..plain() }, &["--top"]);
}

#[test]
fn a_sum_past_128_bits_is_refused() {
    let kind =
        |list, question| found(Row::from_list(list), &question, &Budget::default()).unwrap_err().kind();
    for (_, question) in methods() {
        for list in ["1e38 1e38", "1e30 1e-18"] {
            assert_eq!(kind(list, question.clone()), ErrorKind::Limit);
        }
        assert_eq!(kind("-1e38 -1e38", Question { least: true, ..question }), ErrorKind::Limit);
    }
    assert_eq!(kind("-1e38 1e38", Question { changes: true, ..Question::default() }), ErrorKind::Limit);
}

#[test]
fn only_memory_that_grows_meets_the_budget() {
    let plain = Question::default;
    let budget = Budget::default().max_memory(64 << 10);
    let (rising, jagged) = (vec![1; 50_000], [1, -2].repeat(25_000));
    let outcome = |values, question| {
        found(Row::from_integers(values), &question, &budget).map(|_| ()).map_err(|error| error.kind())
    };
    for (flag, question) in methods() {
        let expected = if ["--all", "--explain"].contains(&flag) { Err(ErrorKind::Limit) } else { Ok(()) };
        assert_eq!(outcome(&jagged, question), expected, "{flag}");
    }
    let few_at_once = Question { divisor: Some(1 << 40), max_len: Some(10), ..plain() };
    assert_eq!(outcome(&rising, few_at_once), Ok(()));
    for question in [
        Question { min_len: Some(40_000), ..plain() },
        Question { max_len: Some(40_000), ..plain() },
        Question { divisor: Some(1 << 40), ..plain() },
    ] {
        assert_eq!(outcome(&rising, question), Err(ErrorKind::Limit));
    }
}

#[test]
fn an_observer_sees_the_numbers_as_they_were_read() {
    for explain in [false, true] {
        let question = Question { least: true, changes: true, explain, ..Question::default() };
        let mut seen = Vec::new();
        let mut observe = |block: &Block| {
            seen.push(format!("{:?}", block.units));
            Ok(())
        };
        let meter = Meter::new(&Budget::default());
        find_runs(Row::from_list("7, 1, 0.5"), &question, &meter, Some(&mut observe)).unwrap();
        assert_eq!(seen, ["I32([7, 1])", "I32([5])"]);
    }
}
