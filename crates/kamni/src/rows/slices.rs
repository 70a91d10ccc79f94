//! The two classic problems, each as one call on a slice.

use super::scoring::{RowOptions, row};
use super::segment::runs::{Mark, Segment};
use super::summary::Summary;
use crate::base::budget::Budget;
use crate::base::number::Number;
use crate::input::{Row, Spot};

const FITS: &str = "a slice has under 2^60 numbers of 64 bits, so its sums stay far within 128";

/// The non-empty run with the greatest sum, or `None` for an empty slice. Among equal sums the earliest end
/// wins, and then the shortest run. [`segment`](crate::segment) reads files and takes options.
///
/// Any slice will do: sums are exact, even past 64 bits. It takes O(n) time and does not copy the slice.
///
/// ```
/// let values = [-2, 1, -3, 4, -1, 2, 1, -5, 4];
/// let best = kamni::max_subarray(&values).unwrap();
/// assert_eq!(best.sum().to_i64(), Some(6));
/// assert_eq!(values[best.range()], [4, -1, 2, 1]);
/// ```
pub fn max_subarray(values: &[i64]) -> Option<Segment> {
    let best = (!values.is_empty()).then(|| Summary::of(values, 0))?.expect(FITS).best;
    let [first, last] = [best.first, best.last].map(|index| Mark::unlabelled(Spot { index, line: None }));
    Some(Segment::new(Number::new(best.sum, 0), &first, &last, best.last - best.first + 1))
}

/// The first player's score less the second's, where they take 1 to 3 stones from the front in turn, each for
/// the greatest lead. An empty slice gives 0. [`row`] takes other rules, and gives the play.
///
/// Any slice will do: the margin is exact, even past 64 bits. It takes O(n) time and a few megabytes at most.
///
/// ```
/// assert_eq!(kamni::stone_game(&[1, 2, 3, 7]), -1);
/// assert_eq!(kamni::stone_game(&[1, 2, 3, -9]), 15);
/// ```
pub fn stone_game(values: &[i64]) -> i128 {
    if values.is_empty() {
        return 0;
    }
    let unlimited = Budget::default().max_steps(u64::MAX);
    row(Row::from_integers(values), &RowOptions::default(), &unlimited).expect(FITS).margin().units()
}
