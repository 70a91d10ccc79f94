//! Wythoff's game: take any number from one heap, or the same number from both.

use kamni_prover::{Game, Op, Term};
use num_bigint::BigInt;

use super::{normal_play, ranged};

pub(super) fn game() -> Game {
    let [a, b, k] = [0, 1, 2].map(|var| move || Term::Var(var));
    normal_play(vec![
        ranged([1.into(), a()], 1.into(), [a() - k(), b()]),
        ranged([1.into(), b()], 1.into(), [a(), b() - k()]),
        ranged([1.into(), a()], 1.into(), [a() - k(), b() - k()]),
    ])
}

/// `⌊nφ⌋`, exactly.
pub(super) fn times_phi(n: i64) -> i128 {
    let root = (BigInt::from(n).pow(2) * 5_u8).sqrt();
    (i128::from(n) + i128::try_from(root).expect("the root is below 2^65")) / 2
}

pub(super) fn loses(a: i64, b: i64) -> bool {
    times_phi((a - b).abs()) == a.min(b).into()
}

/// Each number is in one losing pair, with one of these.
fn partners(n: i64) -> [i128; 2] {
    [times_phi(n) - i128::from(n), times_phi(n) + 1]
}

pub(super) fn losing_beside(heap: i64, other: &Term) -> Term {
    let partners = partners(heap).into_iter().filter_map(|partner| i64::try_from(partner).ok());
    let losing = partners.filter(|&partner| loses(heap, partner));
    Term::join(Op::Or, losing.map(|partner| other.clone().with(Op::Eq, partner)))
}

pub(super) fn telling_moves(a: i64, b: i64) -> Vec<[i64; 2]> {
    // Each difference is in one losing pair too.
    let from_both = i128::from(a.min(b)) - times_phi((a - b).abs());
    let (wide_a, wide_b) = (i128::from(a), i128::from(b));
    let takes = [[1, 0], [0, 1], [from_both; 2]]
        .into_iter()
        .chain(partners(b).map(|left| [wide_a - left, 0]))
        .chain(partners(a).map(|left| [0, wide_b - left]));
    takes
        .filter(|take| *take != [0, 0] && (0..=wide_a).contains(&take[0]) && (0..=wide_b).contains(&take[1]))
        .map(|take| [a - take[0] as i64, b - take[1] as i64])
        .collect()
}
