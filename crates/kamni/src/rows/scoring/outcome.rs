//! What solving the scoring game gives.

use std::cmp::Ordering;

use crate::base::error::Result;
use crate::base::number::Number;
use crate::rows::add;

/// How many moves of the optimal line are kept with their points, for a table.
const DETAILED_MOVES: usize = 100;

/// Who wins the scoring game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowWinner {
    /// Alice, who moves first.
    First,
    /// Bob.
    Second,
    /// The scores are equal.
    Draw,
}

/// The game under best play, with the smallest take among equals.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub stones: usize,
    pub margin: Number,
    pub scores: [Number; 2],
    pub from: TakeFrom,
    /// Each first take with the margin that it leads to: ascending, and the front before the back.
    pub openings: Vec<(usize, Number)>,
    /// How many stones nobody can take, and their sum.
    pub leftover: (usize, Number),
    pub line: Option<Vec<usize>>,
    /// Beside `line`, where stones come from both ends.
    pub sides: Option<Vec<Side>>,
    /// For the first moves of `line`: the points taken, and both scores afterwards.
    pub detailed_moves: Vec<(Number, [Number; 2])>,
}

impl RowWinner {
    pub(crate) fn by_margin(margin: Number) -> Self {
        match margin.units().cmp(&0) {
            Ordering::Greater => Self::First,
            Ordering::Less => Self::Second,
            Ordering::Equal => Self::Draw,
        }
    }
}

/// Where in the row a move may take its stones.
///
/// ```
/// use kamni::{Budget, Row, RowOptions, Side, TakeFrom};
///
/// let options = RowOptions::default().take_from(TakeFrom::Ends).line(true);
/// let answer = kamni::row(Row::from_integers(&[3, 9, 1, 2]), &options, &Budget::default())?;
/// assert_eq!(answer.margin(), 7.into());
/// assert_eq!(answer.sides(), Some(&[Side::Back, Side::Front, Side::Front, Side::Front][..]));
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TakeFrom {
    /// The front only.
    #[default]
    Front,
    /// Either end, but only one in a move.
    Ends,
}

/// An end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The end with the lowest index.
    Front,
    /// The end with the highest index.
    Back,
}

impl Play {
    /// The end that the opening at this place in `openings` takes from, where there is a choice of ends.
    pub fn opening_side(&self, place: usize) -> Option<Side> {
        (self.from == TakeFrom::Ends).then_some(if place.is_multiple_of(2) {
            Side::Front
        } else {
            Side::Back
        })
    }
}

/// `Play::detailed_moves`, from the points of each move.
pub(super) fn detail(
    points: impl Iterator<Item = Result<i128>>,
    scale: u8,
) -> Result<Vec<(Number, [Number; 2])>> {
    let (number, mut scores) = (|units| Number::new(units, scale), [0, 0]);
    let make_move = |(turn, points): (usize, Result<i128>)| {
        let points = points?;
        scores[turn % 2] = add(scores[turn % 2], points)?;
        Ok((number(points), scores.map(number)))
    };
    points.take(DETAILED_MOVES).enumerate().map(make_move).collect()
}
