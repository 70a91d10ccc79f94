//! How many stones a move may take: `1..3`, `1, 3, 4`, `2..`.

use std::ops::RangeInclusive;

use crate::base::error::{Error, Place, Result};
use crate::base::message::Message;

/// Ascending ranges that neither overlap nor touch. The numbers are as written, however small a `usize` is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Takes(Vec<RangeInclusive<u128>>);

impl Takes {
    /// The end of an open range, above any take that can be written.
    pub const OPEN: u128 = u128::MAX;

    pub fn parse(text: &str) -> Result<Self> {
        let list = text.trim().trim_start_matches(['[', '{', '(']).trim_end_matches([']', '}', ')']);
        let mut ranges = Vec::new();
        for item in list.trim_end_matches([',', ';']).split([',', ';']).map(str::trim) {
            // `1 .. 3` is one range, and `1 3` two takes.
            let words = if item.contains(['.', '…']) || item.is_empty() {
                vec![item]
            } else {
                item.split_whitespace().collect()
            };
            for word in words {
                ranges.push(parse_range(word).map_err(|cause| {
                    let start = word.as_ptr().addr() - text.as_ptr().addr();
                    let range = start..start + word.len();
                    let place = Place {
                        origin: "--take".into(),
                        line: None,
                        text: text.into(),
                        is_cell: false,
                        columns_before: 0,
                        range,
                    };
                    Error::bad_input(cause).hint(msg!("takes-hint")).at(place)
                })?);
            }
        }
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, kept| {
            let joins = *next.start() <= kept.end().saturating_add(1);
            if joins {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            joins
        });
        Ok(Self(ranges))
    }

    pub fn ranges(&self) -> &[RangeInclusive<u128>] {
        &self.0
    }

    pub(super) fn is_one(&self) -> bool {
        self.0 == [1..=1]
    }

    /// No move takes more stones than this from any row.
    pub(super) fn largest(&self) -> usize {
        self.up_to(usize::MAX).last().map_or(usize::MAX, |range| *range.end())
    }

    /// The takes that a row of `stones` has room for.
    pub(super) fn up_to(&self, stones: usize) -> Vec<RangeInclusive<usize>> {
        let fitting = self.0.iter().filter(|range| *range.start() <= stones as u128);
        fitting.map(|range| *range.start() as usize..=(stones as u128).min(*range.end()) as usize).collect()
    }
}

fn parse_range(word: &str) -> std::result::Result<RangeInclusive<u128>, Message> {
    let take = |digits: &str| match digits.trim().parse::<i128>() {
        Ok(take) if take <= 0 => Err(msg!("takes-not-positive")),
        Ok(take) => Ok(take.unsigned_abs()),
        Err(_) => Err(msg!("takes-unreadable", word = word)),
    };
    let range = match ["...", "..=", "..", "…"].into_iter().find_map(|dots| word.split_once(dots)) {
        None => take(word)?..=take(word)?,
        Some((least, "")) => take(least)?..=Takes::OPEN,
        Some((least, most)) => take(least)?..=take(most)?,
    };
    if range.is_empty() { Err(msg!("takes-backwards", word = word)) } else { Ok(range) }
}
