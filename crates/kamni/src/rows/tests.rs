//! Both solvers against brute force. Small values make ties common.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use super::scoring::backward_table::{Move, Opening, explained_play};
use super::scoring::outcome::Play;
use super::scoring::play::play;
use super::scoring::takes::Takes;
use super::segment::runs::halving::Stretch;
use super::segment::runs::{Question, Segment, find_runs};
use super::stored::StoredRow;
use super::summary::{Run, Summary};
use crate::base::budget::{Budget, Meter, Progress};
use crate::base::error::{ErrorKind, Result};
use crate::base::number::Number;
use crate::heaps::testing::seeded;
use crate::input::{Missing, Row};

fn values(longest: usize) -> impl Strategy<Value = Vec<i64>> {
    let extreme = prop_oneof![Just(i64::MAX), Just(i64::MIN), Just(1 << 31), -1..=1_i64];
    prop_oneof![vec(-2..=2_i64, 1..longest), vec(-1000..=1000_i64, 1..longest), vec(extreme, 1..longest)]
}

pub(super) fn every_run_tried(values: &[i64]) -> Run {
    let runs = (0..values.len()).flat_map(|first| {
        (first..values.len()).scan(0, move |sum, last| {
            *sum += i128::from(values[last]);
            Some(Run { sum: *sum, first: first as u64, last: last as u64 })
        })
    });
    runs.min_by_key(|run| (Reverse(run.sum), run.last, run.last - run.first)).unwrap()
}

fn merged_singles(values: &[i64], first: usize) -> Summary {
    let singles = (first..).zip(values).map(|(at, &value)| Summary::single(value.into(), at as u64));
    singles.reduce(|left, right| left.merge(right).unwrap()).unwrap()
}

/// The mover's and the other's scores and the line, by trying every game.
fn every_game_tried(values: &[i64], takes: &[usize]) -> ([i128; 2], Vec<usize>) {
    let games = takes.iter().filter(|&&take| take <= values.len()).map(|&take| {
        let ([other, mover], line) = every_game_tried(&values[take..], takes);
        let points: i128 = values[..take].iter().map(|&value| i128::from(value)).sum();
        ([mover + points, other], [vec![take], line].concat())
    });
    games.min_by_key(|([mover, other], line)| (other - mover, line[0])).unwrap_or_default()
}

fn played(row: Row, takes: &str, budget: &Budget) -> Result<Play> {
    let meter = Meter::new(budget);
    play(&StoredRow::read(row, &meter)?.0, &Takes::parse(takes)?, true, &meter)
}

fn found(row: Row) -> Result<Segment> {
    Ok(find_runs(row, &Question::default(), &Meter::new(&Budget::default()), None)?.segments.remove(0))
}

fn listed(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_cut_gives_the_best_run(values in values(30), cut: prop::sample::Index) {
        let summary = Summary::of(&values, 0).unwrap();
        prop_assert_eq!(summary.best, every_run_tried(&values));
        prop_assert_eq!(summary, merged_singles(&values, 0));
        let (left, right) = values.split_at(cut.index(values.len()));
        if !left.is_empty() {
            prop_assert_eq!(summary, merged_singles(left, 0).merge(merged_singles(right, left.len())).unwrap());
        }
    }

    #[test]
    fn calls_on_a_slice_equal_brute_force(values in values(13)) {
        let (best, run) = (crate::max_subarray(&values).unwrap(), every_run_tried(&values));
        prop_assert_eq!((best.sum().units(), best.range()), (run.sum, run.first as usize..run.last as usize + 1));
        prop_assert_eq!(best.sum().to_i64(), run.sum.try_into().ok());
        let [first, second] = every_game_tried(&values, &[1, 2, 3]).0;
        prop_assert_eq!(crate::stone_game(&values), first - second);
    }

    #[test]
    fn a_stream_of_blocks_gives_the_best_run_and_its_lines(values in values(5000)) {
        let expected = merged_singles(&values, 0).best;
        let segment = found(Row::from_reader(listed(&values, "\n\n").as_bytes())).unwrap();
        prop_assert_eq!(segment.sum(), Number::new(expected.sum, 0));
        prop_assert_eq!((segment.first(), segment.last()), (expected.first, expected.last));
        prop_assert_eq!(segment.lines(), Some(2 * expected.first + 1..=2 * expected.last + 1));
    }

    #[test]
    fn the_game_equals_brute_force(values in values(13), takes in btree_set(1..7_usize, 1..4)) {
        let takes = Vec::from_iter(takes);
        let play = played(Row::from_integers(&values), &listed(&takes, ","), &Budget::default()).unwrap();
        let (scores, line) = every_game_tried(&values, &takes);
        prop_assert_eq!(play.scores.map(Number::units), scores);
        prop_assert_eq!(play.margin.units(), scores[0] - scores[1]);
        prop_assert_eq!(play.leftover.0, values.len() - line.iter().sum::<usize>());
        prop_assert_eq!(play.detailed_moves.last().map_or(play.scores, |last| last.1), play.scores);
        prop_assert_eq!(play.line, Some(line));
        prop_assert_eq!(play.openings.len(), takes.iter().filter(|&&take| take <= values.len()).count());
        for (take, margin) in play.openings {
            let ([second, first], _) = every_game_tried(&values[take..], &takes);
            let points: i128 = values[..take].iter().map(|&value| i128::from(value)).sum();
            prop_assert_eq!(margin.units(), points + first - second);
        }
    }

    #[test]
    fn wide_ranges_equal_the_textbook_table(values in values(90), ranges in vec((1..40_usize, 0..20_usize), 1..4)) {
        let allowed = |take: &usize| ranges.iter().any(|&(least, more)| (least..=least + more).contains(take));
        let mut table = vec![(0, Vec::new()); values.len() + 1];
        for from in (0..values.len()).rev() {
            let games = (1..=values.len() - from).filter(allowed).map(|take| {
                let points: i128 = values[from..from + take].iter().map(|&value| i128::from(value)).sum();
                (points - table[from + take].0, [&[take], &table[from + take].1[..]].concat())
            });
            table[from] = games.min_by_key(|(margin, _)| Reverse(*margin)).unwrap_or_default();
        }
        let takes = listed(ranges.iter().map(|(least, more)| format!("{least}..{}", least + more)), ",");
        let play = played(Row::from_integers(&values), &takes, &Budget::default()).unwrap();
        prop_assert_eq!(&(play.margin.units(), play.line.unwrap()), &table[0]);
    }

    #[test]
    fn the_backward_table_agrees_with_each_position_solved_alone(values in values(70), takes in btree_set(1..9_usize, 1..7)) {
        let (takes, budget) = (listed(&takes, ","), Budget::default());
        let meter = Meter::new(&budget);
        let stored = StoredRow::read(Row::from_integers(&values), &meter).unwrap().0;
        let (play, table) = explained_play(&stored, &Takes::parse(&takes).unwrap(), true, &meter).unwrap();
        let alone = |left: usize| played(Row::from_integers(&values[values.len() - left..]), &takes, &budget).unwrap();
        prop_assert_eq!(format!("{play:?}"), format!("{:?}", alone(values.len())));
        let is_true = |left: usize, step: &Move| {
            let points: i128 = values[values.len() - left..][..step.take].iter().map(|&value| i128::from(value)).sum();
            step.points.units() == points
                && step.lead.units() == points - step.reply.units()
                && alone(left).openings.contains(&(step.take, step.lead))
        };
        let best_take = |left| if left == 0 { None } else { alone(left).line.unwrap().first().copied() };
        prop_assert_eq!(table.entries.last().unwrap().left, values.len());
        for entry in &table.entries {
            prop_assert_eq!(entry.best.map(|best| best.take), best_take(entry.left));
            prop_assert!(entry.moves.iter().chain(&entry.best).all(|step| is_true(entry.left, step)));
        }
        prop_assert_eq!(table.openings.iter().map(|opening| opening.moves[0].lead).max().unwrap_or_default(), play.margin);
        for Opening { moves, scores } in &table.openings {
            let mut left = values.len();
            for (turn, step) in moves.iter().enumerate() {
                prop_assert!(is_true(left, step) && (turn == 0 || Some(step.take) == best_take(left)));
                left -= step.take;
            }
            let margin = scores.map(|[alice, bob]| alice.units() - bob.units());
            prop_assert_eq!(margin, best_take(left).is_none().then_some(moves[0].lead.units()));
        }
    }

    #[test]
    fn each_step_of_the_halving_equals_brute_force(values in values(50), gaps in vec(0..3_usize, 50)) {
        let text = listed(values.iter().zip(&gaps).map(|(value, &gap)| format!("{}{value}", "nan ".repeat(gap))), " ");
        let indices: Vec<u64> = (0..values.len()).map(|at| (at + gaps[..=at].iter().sum::<usize>()) as u64).collect();
        let row = || Row::from_list(&text).missing(Missing::Skip);
        let question = Question { explain: true, ..Question::default() };
        let mut runs = find_runs(row(), &question, &Meter::new(&Budget::default()), None).unwrap();
        let (answer, halving) = (runs.segments.remove(0), runs.halving.unwrap());
        prop_assert_eq!(&answer, &found(row()).unwrap());
        let position = |index| indices.binary_search(&index).unwrap();
        let best_of = |first, last| {
            let run = every_run_tried(&values[position(first)..=position(last)]);
            let index = |offset| indices[position(first) + offset as usize];
            Stretch { sum: Number::new(run.sum, 0), first: index(run.first), last: index(run.last) }
        };
        for step in &halving.steps {
            let [left, right, crossing] = step.candidates;
            prop_assert_eq!(left, best_of(step.part.first, step.suffix.last));
            prop_assert_eq!(right, best_of(step.prefix.first, step.part.last));
            prop_assert_eq!(step.best(), best_of(step.part.first, step.part.last));
            let sum = |first: usize, last: usize| values[first..=last].iter().map(|&value| i128::from(value)).sum::<i128>();
            let ends = position(step.prefix.first)..=position(step.part.last);
            let starts = position(step.part.first)..=position(step.suffix.last);
            let greatest = starts.flat_map(|first| ends.clone().map(move |last| sum(first, last))).max();
            prop_assert_eq!(Some(crossing.sum.units()), greatest);
            prop_assert_eq!(Some(sum(position(crossing.first), position(crossing.last))), greatest);
        }
        let last = halving.steps.last().map(|step| (step.depth, step.best().first, step.best().last));
        prop_assert_eq!(last, (values.len() > 1).then_some((0, answer.first(), answer.last())));
    }

    #[test]
    fn decimals_equal_whole_thousandths(digits in vec((-30..30_i64, 0..4_u32), 1..20)) {
        let text = listed(digits.iter().map(|(units, places)| format!("{units}e-{places}")), " ");
        let whole: Vec<_> = digits.iter().map(|(units, places)| units * 10_i64.pow(3 - places)).collect();
        let (segment, run) = (found(Row::from_list(&text)).unwrap(), every_run_tried(&whole));
        prop_assert_eq!((segment.sum(), segment.first(), segment.last()), (Number::new(run.sum, 3), run.first, run.last));
        let scores = played(Row::from_list(&text), "2,3", &Budget::default()).unwrap().scores;
        prop_assert_eq!(scores, every_game_tried(&whole, &[2, 3]).0.map(|score| Number::new(score, 3)));
    }
}

#[test]
fn calls_on_a_slice_take_empty_and_extreme_ones() {
    assert_eq!((crate::max_subarray(&[]), crate::stone_game(&[])), (None, 0));
    let (high, low) = ([i64::MAX; 9003], [i64::MIN; 9003]);
    assert_eq!(crate::max_subarray(&high).unwrap().sum().units(), 9003 * i128::from(i64::MAX));
    assert_eq!(crate::max_subarray(&low).unwrap().range(), 0..1);
    assert_eq!(crate::stone_game(&high), 3 * i128::from(i64::MAX));
}

#[test]
fn scores_pass_32_bits_across_many_blocks() {
    let play = played(Row::from_integers(&[2_000_000_000; 10_001]), "1", &Budget::default()).unwrap();
    assert_eq!(play.scores, [10_002_000_000_000.into(), 10_000_000_000_000.into()]);
}

#[test]
fn a_sum_past_128_bits_is_refused() {
    for list in ["1e38 1e38", "1e30 1e-18", "1e-18 1e30"] {
        assert_eq!(found(Row::from_list(list)).unwrap_err().kind(), ErrorKind::Limit);
        assert_eq!(
            played(Row::from_list(list), "1", &Budget::default()).unwrap_err().kind(),
            ErrorKind::Limit
        );
    }
}

#[test]
fn the_budget_is_kept() {
    let values = vec![1; 300_000];
    let kind = |budget: Budget| played(Row::from_integers(&values), "1..3", &budget).unwrap_err().kind();
    assert_eq!(kind(Budget::default().max_memory(1 << 20)), ErrorKind::Limit);
    assert_eq!(kind(Budget::default().max_memory(2 << 20)), ErrorKind::Limit);
    assert_eq!(kind(Budget::default().max_steps(1000)), ErrorKind::Limit);
    let stop_reading = |progress| match progress {
        Progress::Numbers(_) => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    assert_eq!(kind(Budget::default().on_progress(stop_reading)), ErrorKind::Cancelled);
}

#[test]
fn takes_are_read_as_people_type_them() {
    for text in ["1..3", "3, 2, 1", "1 2 3", "1 .. 3", "[1,2,3]", "1…3", "1..2; 2..3,"] {
        assert_eq!(Takes::parse(text).unwrap().ranges(), [1..=3], "{text}");
    }
    assert_eq!(Takes::parse("4.., 1").unwrap().ranges(), [1..=1, 4..=Takes::OPEN]);
    for text in ["", "0", "-2", "1-3", "3..1", "1.5", "1,,2", "..3"] {
        assert!(Takes::parse(text).unwrap_err().to_string().contains("--take, column"), "{text}");
    }
}
