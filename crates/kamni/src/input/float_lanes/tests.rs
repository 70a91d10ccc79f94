//! Every back end against `float`, on the values that are hardest to round.

use fearless_simd::dispatch;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Converter, Extent, Float};
use crate::heaps::testing::seeded;
use crate::input::Floats;
use crate::input::float::{finest_units, shifted_units};
use crate::input::trial::every_level;

fn decimal(digits: i64, exponent: i32) -> f64 {
    format!("{digits}e{exponent}").parse().unwrap()
}

fn beside(float: f64, steps: i64) -> f64 {
    f64::from_bits(float.to_bits().saturating_add_signed(steps))
}

/// Times ten to the power of `shift`, they lie between 10^-22 and 10^13.
fn floats(shift: i32) -> impl Strategy<Value = f64> {
    let parts = (0..7, any::<i64>(), 1..=18_u32, -22..=12, prop_oneof![Just(0), -5..=5_i64], any::<bool>());
    parts.prop_map(move |(kind, random, length, decade, steps, is_negative)| {
        let digits = (random % 10_i64.pow(length)).abs();
        let short = decimal(digits, decade - shift - length as i32);
        let size = match kind {
            0 => decimal(1, decade - shift),
            1 => f64::from(short as f32),
            // Few bits: powers of two, and ties between decimals.
            2 => f64::from_bits(short.to_bits() & (u64::MAX << (random >> 32).rem_euclid(53))),
            // Half a unit over: as a decimal, and as a binary value.
            3 => decimal(digits / 10 * 10 + 5, -19 - shift),
            4 => (digits >> 8 | 1) as f64 / f64::from(1 << 19) * decimal(1, -shift),
            _ => short,
        };
        if is_negative { -beside(size, steps) } else { beside(size, steps) }
    })
}

fn assert_equal(mut floats: Vec<f64>, shift: i32) {
    let converter = Converter::new(shift);
    floats.retain(|float| float.abs() < converter.bound());
    let plainly = |&float| if shift == 0 { finest_units(float) } else { shifted_units(float, shift) };
    let expected = Vec::from_iter(floats.iter().map(|float| plainly(float).unwrap()));
    for level in every_level() {
        for (floats, expected) in floats.chunks(8).zip(expected.chunks(8)) {
            let (units, rounded) = converter.units(level, floats);
            let (expected, underflows): (Vec<_>, Vec<_>) = expected.iter().copied().unzip();
            let expected = (expected, underflows.into_iter().filter(|&underflows| underflows).count());
            assert_eq!((units, rounded as usize), expected, "{floats:?} {shift} {level:?}");
        }
    }
}

/// Floats within a few decades. Many have few bits, or lie beside a power of ten.
fn neighbours() -> impl Strategy<Value = Vec<f64>> {
    (-10..12, select(vec![0.01, 1.0, 4.0, 5.0, 6.4]), 1..=53, any::<bool>(), select(vec![8, 2048]))
        .prop_perturb(|(least, decades, bits, is_signed, count), mut chance| {
            let float = |_| {
                let size = 10_f64.powf(f64::from(least) + chance.random_range(0.0..decades)).min(9.99e11);
                let size = match chance.random_range(0..20) {
                    0 => 0.0,
                    1 => beside(decimal(1, size.log10() as i32), chance.random_range(-1..=1) << 29),
                    2..10 => f64::from_bits(size.to_bits() & (u64::MAX << (53 - bits))),
                    _ => size,
                };
                if is_signed && chance.random() { -size } else { size }
            };
            (0..count).map(float).collect()
        })
}

fn assert_total(floats: &[impl Float]) {
    let plain = floats.iter().map(|&float| finest_units(float.into()).unwrap());
    let expected = plain
        .fold((0, 0), |(sum, rounded), (units, underflows)| (sum + units, rounded + u64::from(underflows)));
    for level in every_level() {
        let total = dispatch!(level, simd => {
            Converter::new(0).total(simd, floats.as_chunks().0, Extent::of(simd, floats), |_| ())
        });
        assert_eq!(total, expected, "{level:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lanes_round_as_the_plain_code(floats in vec(floats(0), 200)) {
        assert_equal(floats, 0);
    }

    #[test]
    fn totals_equal_the_plain_sums(floats in neighbours()) {
        assert_total(&Vec::from_iter(floats.iter().map(|&float| float as f32)));
        assert_total(&floats);
    }

    #[test]
    fn shifted_lanes_round_as_the_plain_code(
        (shift, floats) in prop_oneof![-25..=25, -300..=324]
            .prop_flat_map(|shift| (Just(shift), vec(floats(shift), 200))),
    ) {
        assert_equal(floats, shift);
    }

    #[test]
    fn surveys_equal_the_plain_loops(
        floats in vec(
            prop_oneof![30 => select(vec![0.0, -0.25, 1e3, f64::NAN, f64::NEG_INFINITY]), 1 => any::<f64>()],
            0..90,
        ),
    ) {
        let singles = Floats::Single(floats.iter().map(|&float| float as f32).collect());
        for floats in [singles, Floats::Double(floats.into())] {
            let finite = Vec::from_iter(floats.widened().iter().copied().filter(|float| float.is_finite()));
            let largest = finite.iter().fold(0.0, |largest, float| float.abs().max(largest));
            prop_assert_eq!(floats.largest(), largest);
            let is_long = |&float: &f64| (float * 1e12).round_ties_even() / 1e12 != float;
            prop_assert_eq!(floats.have_more_places(1e12), finite.iter().any(is_long));
        }
    }
}

#[test]
fn every_power_of_two_and_its_neighbours_round_as_in_the_plain_code() {
    let powers = (0..2047).map(|exponent| f64::from_bits(exponent << 52));
    let floats = Vec::from_iter(powers.flat_map(|power| [-1, 0, 1].map(|steps| beside(power, steps))));
    for shift in [0, 5, -9, 300, 324, -297] {
        assert_equal(floats.clone(), shift);
    }
}
