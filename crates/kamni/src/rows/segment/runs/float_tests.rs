//! Floats in lanes, on every back end, against the plain reader and its scan.

use proptest::prelude::*;
use proptest::sample::select;

use super::{Part, Question, Runs, find_runs};
use crate::base::budget::{Budget, Meter};
use crate::base::error::Result;
use crate::heaps::testing::seeded;
use crate::input::trial::every_level;
use crate::input::{Feed, Floats, Missing, Piece, Row};

/// A value of some kind, from a random whole number.
type Kind = fn(i64) -> f64;

fn noise(random: i64) -> f64 {
    random as f64 / i64::MAX as f64
}

const KINDS: [Kind; 16] = [
    |_| 0.0,
    |_| 0.1,
    |random| (random % 2) as f64,
    |random| (random % 4) as f64 / 10.0,
    |random| (random % 100_000) as f64 / 100.0,
    |random| -((random % 100_000).abs() + 1) as f64 / 100.0,
    |random| -((random % 3).abs()) as f64 / 10.0,
    |random| ((random % 1000).abs() + 1) as f64 / 100.0,
    noise,
    |random| noise(random).abs(),
    |random| 30.0 + noise(random),
    // Sums that differ only in the last bits of their terms.
    |random| (random % 2) as f64 * (1e6 + (random % 3) as f64 / (1_u64 << 33) as f64),
    |random| noise(random) * 10_f64.powi(-(random % 25).abs() as i32),
    // Sums on both sides of what the lanes hold.
    |random| noise(random) * 1e9,
    |random| 3.3e7 + noise(random) * 1e6,
    |random| noise(random) * 9.99e11,
];

fn rows() -> impl Strategy<Value = Vec<f64>> {
    let length = prop_oneof![0..20_usize, 2046..2052_usize, 4096..7000_usize, 12_000..17_000_usize];
    let period = prop_oneof![2 => Just(usize::MAX), 1 => 1..6_usize, 1 => select(vec![128, 1024, 1500])];
    let outlier = (0..64_usize, 0..3_usize, select(vec![1e-18, -1e-18, 5e3, -5e3, 4e11, 1e12, -3e15]));
    let outliers = prop_oneof![Just(Vec::new()), proptest::collection::vec(outlier, 1..4)];
    let gaps = select(vec![0, 0, 0, 1, 100, 500, 995, 1000]);
    let parts = (length, select(&KINDS[..]), period, any::<bool>(), outliers, gaps);
    parts.prop_perturb(|(length, kind, period, is_mirrored, outliers, gaps_in_1000), mut chance| {
        let mut pattern = Vec::from_iter((0..period.min(length)).map(|_| kind(chance.random())));
        // A pattern followed by its opposite comes back to zero, so its best runs tie.
        pattern.extend(pattern.clone().iter().filter(|_| is_mirrored).map(|value| -value));
        let mut values = Vec::from_iter(pattern.into_iter().cycle().take(length));
        for (stretch, beside, outlier) in outliers.into_iter().filter(|_| length > 0) {
            values[(stretch * 256 + beside + length - 1) % length] = outlier;
        }
        for value in &mut values {
            if chance.random_range(0..1000) < gaps_in_1000 {
                *value = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY][chance.random_range(0..3)];
            }
        }
        values
    })
}

fn feed<'a>(floats: &'a Floats, piece: usize, shift: i32) -> Feed<'a> {
    let pieces = Vec::from_iter(floats.chunks(piece).map(|some| Ok(Piece::Floats(some))));
    Feed { pieces: Box::new(pieces.into_iter()), shift }
}

/// The runs, the count and the notes, or the error.
fn told(runs: Result<Runs>) -> String {
    format!("{runs:?}")
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn floats_in_lanes_equal_the_plain_row(
        values in rows(),
        level in select(every_level()),
        [is_single, least, changes, allow_empty] in any::<[bool; 4]>(),
        missing in select(vec![Missing::Error, Missing::Skip, Missing::Skip, Missing::Zero]),
        shift in select(vec![0_i32, 0, 0, 0, 0, 0, 0, 0, 7, -12, 320, -296]),
        piece in prop_oneof![3 => Just(1 << 20), 1 => 7..3000_usize],
    ) {
        let unit: f64 = format!("1e{}", -shift).parse().unwrap();
        let values = values.iter().map(|value| value * unit);
        let floats = match is_single && shift.abs() < 20 {
            true => Floats::Single(values.map(|value| value as f32).collect()),
            false => Floats::Double(values.collect()),
        };
        let question = Question { least, changes, allow_empty, ..Question::default() };
        let meter = Meter::new(&Budget::default());
        let row = Row::from_feed(feed(&floats, 1 << 20, shift)).missing(missing);
        let expected = told(find_runs(row, &question, &meter, None));
        let part = Part::read_below(None, level, feed(&floats, piece, shift), missing, &question, &meter);
        let found = part.and_then(|part| part.unwrap().finish(missing, &question, &meter));
        prop_assert_eq!(told(found), expected);
    }
}

/// Each tile climbs by about 1024 and comes back. Float arithmetic loses the last bits, which alone decide.
#[test]
fn runs_that_estimates_rank_wrongly_are_told_apart() {
    let (meter, least_bit) = (Meter::new(&Budget::default()), f64::EPSILON);
    for (winner, least) in (0..6).flat_map(|winner| [(winner, false), (winner, true)]) {
        let tile = |number| {
            let mut climb = vec![if number == winner { 1.0 + 3.0 * least_bit } else { 1.0 }; 1024];
            climb[1000] += if number == winner { 0.0 } else { 2048.0 * least_bit };
            let descent = Vec::from_iter(climb.iter().map(|value| -value));
            [climb, descent].concat()
        };
        let floats =
            Floats::Double((0..6).flat_map(tile).map(|value| if least { -value } else { value }).collect());
        let question = Question { least, ..Question::default() };
        let part = Part::read(feed(&floats, 1 << 20, 0), Missing::Error, &question, &meter).unwrap();
        assert_eq!(
            part.finish(Missing::Error, &question, &meter).unwrap().segments[0].first(),
            2048 * winner
        );
    }
}
