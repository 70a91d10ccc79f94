//! The scoring game worked by hand: the two ends of the backward table, and the play after each opening.

use super::backward::Solved;
use super::outcome::Play;
use super::play::play_watched;
use super::takes::Takes;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::base::number::Number;
use crate::rows::stored::StoredRow;
use crate::rows::subtract;

/// The table of a row of up to this many stones is shown whole.
const LONGEST_WHOLE: usize = 16;
/// Of a longer table, the positions shown at each end.
const SHOWN_AT_AN_END: usize = 5;
/// With more takes than this, a position shows only the best one.
const MOST_COMPARED: usize = 3;
/// The openings that are followed, besides the best one.
const FOLLOWED_OPENINGS: usize = 4;
/// On a short row the best opening is followed to the end.
const FOLLOWED_MOVES: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct BackwardTable {
    /// The takes that each position compares; none where there are too many.
    pub compared: Vec<usize>,
    /// In the order of solving, from the empty row.
    pub entries: Vec<Entry>,
    pub openings: Vec<Opening>,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub left: usize,
    /// The value of the front stone.
    pub front: Option<Number>,
    /// The compared takes that fit, or else the best take alone.
    pub moves: Vec<Move>,
    pub best: Option<Move>,
}

/// A take, as its maker sees it: `lead` is `points` less `reply`, the lead that the opponent then forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Move {
    pub take: usize,
    #[serde(serialize_with = "crate::document::json::exact")]
    pub points: Number,
    #[serde(serialize_with = "crate::document::json::exact")]
    pub reply: Number,
    #[serde(serialize_with = "crate::document::json::exact")]
    pub lead: Number,
}

#[derive(Clone, Debug)]
pub(crate) struct Opening {
    /// The opening itself, then best play.
    pub moves: Vec<Move>,
    /// The final scores, where `moves` reach the end of the game.
    pub scores: Option<[Number; 2]>,
}

/// The positions near the two ends of the row: all that the explanation reads.
struct Kept {
    last_stones: Vec<Solved>,
    /// Ascending from `front_starts` stones left.
    front: Vec<Solved>,
    front_starts: usize,
    scale: u8,
}

pub(crate) fn explained_play(
    row: &StoredRow,
    takes: &Takes,
    wants_line: bool,
    meter: &Meter,
) -> Result<(Play, BackwardTable)> {
    let largest = takes.up_to(row.len).last().map_or(0, |range| *range.end());
    let reach = row.len.min(largest.saturating_mul(FOLLOWED_MOVES).saturating_add(SHOWN_AT_AN_END));
    let bytes = (reach as u64 + 1) * size_of::<Solved>() as u64;
    meter.fit(row.bytes + bytes)?;
    let mut kept = Kept {
        last_stones: Vec::new(),
        front: Vec::with_capacity(reach + 1),
        front_starts: row.len - reach,
        scale: row.scale,
    };
    kept.keep(0, Solved::default());
    let play = play_watched(row, takes, wants_line, meter, bytes, |left, solved| kept.keep(left, solved))?;

    let openings = || play.openings.iter().map(|&(take, _)| take);
    let compared = if play.openings.len() <= MOST_COMPARED { openings().collect() } else { Vec::new() };
    let shown: Vec<usize> = if row.len <= LONGEST_WHOLE {
        (0..=row.len).collect()
    } else {
        (0..=SHOWN_AT_AN_END).chain(row.len + 1 - SHOWN_AT_AN_END..=row.len).collect()
    };
    let entries = shown.into_iter().map(|left| kept.entry(left, &compared)).collect::<Result<_>>()?;
    let mut followed: Vec<_> = openings().take(FOLLOWED_OPENINGS).collect();
    followed.extend(kept.at(row.len).take.filter(|best| !followed.contains(best)));
    let openings = followed.into_iter().map(|take| kept.opening(row.len, take)).collect::<Result<_>>()?;
    Ok((play, BackwardTable { compared, entries, openings }))
}

impl Kept {
    fn keep(&mut self, left: usize, solved: Solved) {
        if left <= LONGEST_WHOLE {
            self.last_stones.push(solved);
        }
        if left >= self.front_starts {
            self.front.push(solved);
        }
    }

    fn at(&self, left: usize) -> &Solved {
        self.last_stones.get(left).unwrap_or_else(|| &self.front[left - self.front_starts])
    }

    fn points(&self, left: usize, take: usize) -> Result<i128> {
        subtract(self.at(left).sum, self.at(left - take).sum)
    }

    fn make_move(&self, left: usize, take: usize) -> Result<Move> {
        let next = self.at(left - take);
        let (points, reply) = (self.points(left, take)?, subtract(next.cost, next.sum)?);
        let [points, reply, lead] =
            [points, reply, subtract(points, reply)?].map(|units| Number::new(units, self.scale));
        Ok(Move { take, points, reply, lead })
    }

    fn entry(&self, left: usize, compared: &[usize]) -> Result<Entry> {
        let best = self.at(left).take.map(|take| self.make_move(left, take)).transpose()?;
        let fitting = compared.iter().filter(|&&take| take <= left);
        let mut moves = fitting.map(|&take| self.make_move(left, take)).collect::<Result<Vec<_>>>()?;
        moves.extend(best.filter(|_| compared.is_empty()));
        let front = (left > 0).then(|| self.points(left, 1)).transpose()?;
        Ok(Entry { left, front: front.map(|units| Number::new(units, self.scale)), moves, best })
    }

    fn opening(&self, mut left: usize, first_take: usize) -> Result<Opening> {
        let (mut moves, mut scores) = (Vec::new(), [0, 0]);
        let mut next = Some(first_take);
        let is_whole = left <= LONGEST_WHOLE && self.at(left).take == next;
        while let Some(take) = next.filter(|_| is_whole || moves.len() < FOLLOWED_MOVES) {
            let score = &mut scores[moves.len() % 2];
            *score = crate::rows::add(*score, self.points(left, take)?)?;
            moves.push(self.make_move(left, take)?);
            left -= take;
            next = self.at(left).take;
        }
        let scores = next.is_none().then(|| scores.map(|units| Number::new(units, self.scale)));
        Ok(Opening { moves, scores })
    }
}
