//! The summary of a slice of floats. Every tile gets its exact total, but only estimates of its other sums.
//! The ones that these cannot rule out are redone exactly.

mod estimates;
mod exact;
mod tile;

use std::collections::BTreeMap;

use fearless_simd::{Level, dispatch};

pub(crate) use self::tile::Columns;
use self::tile::Tile;
use super::lanes::{STRETCH, TILE};
use super::leaders::Leaders;
use super::sums::Sums;
use crate::input::{Converter, Extent, Present};
use crate::rows::summary::Summary;

/// How floats become terms.
pub(crate) struct FloatTerms {
    pub level: Level,
    pub converter: Converter,
    /// At most the converter's own.
    pub bound: f64,
    pub least: bool,
    pub changes: bool,
}

impl FloatTerms {
    /// The summary of the floats' terms, if there are any, and how many floats lost most of their digits.
    /// Gives `None` where one is missing, or comes near the bound.
    pub fn summary<T: Columns>(&self, present: &Present<T>) -> Option<(Option<Summary>, u64)> {
        let (floats, next) = (&present.floats[..], present.all.as_ptr_range().end);
        let lead = self.lead().min(floats.len());
        let count = floats.len() - lead;
        let (tiled, rest) = (&floats[..lead + count / TILE * TILE], &floats[count / TILE * TILE..]);
        if dispatch!(self.level, simd => Extent::of(simd, rest)).greatest >= self.bound {
            return None;
        }
        let tiles = dispatch!(self.level, simd => self.tiles(simd, tiled))?;
        let mut leaders = Leaders::default();
        let mut rounded = self.push_tiles(&tiles, next, &mut leaders);
        rounded += self.converter.units(self.level, &floats[..lead]).1;
        rounded += self.converter.units(self.level, &rest[lead..]).1;
        leaders.push_plainly(&self.terms(rest));
        let stretch = |number: usize| {
            let start = number * STRETCH;
            self.terms(&floats[start..floats.len().min(start + lead + STRETCH)]).into_iter()
        };
        Some(((count > 0).then(|| leaders.summary_by_stretch(count, 0, stretch)), rounded))
    }

    /// How many floats come before that of the first term.
    fn lead(&self) -> usize {
        self.changes.into()
    }

    fn sign(&self) -> i8 {
        if self.least { -1 } else { 1 }
    }

    fn terms<T: Columns>(&self, floats: &[T]) -> Vec<i128> {
        let (units, sign) = (self.converter.units(self.level, floats).0, i128::from(self.sign()));
        match self.changes {
            true => units.windows(2).map(|pair| sign * (pair[1] - pair[0])).collect(),
            false => units.into_iter().map(|units| sign * units).collect(),
        }
    }

    /// Counts the floats that lost most of their digits.
    fn push_tiles<T: Columns>(&self, tiles: &[Tile<T>], next: *const T, leaders: &mut Leaders<i128>) -> u64 {
        // Along a constant or periodic row all tiles tie, but few differ. Equal ones have equal estimates.
        let (mut rounded, mut known) = (0, BTreeMap::new());
        for (number, (tile, is_contender)) in tiles.iter().zip(self.contenders(tiles)).enumerate() {
            if !is_contender {
                let (total, more) = self.exact_total(tile, next.wrapping_add(number * TILE));
                leaders.pass_tile(total);
                rounded += more;
                continue;
            }
            let Sums { total, high, low, best } = tile.estimate;
            let key = [total, high, low, best].map(f64::to_bits);
            if !known
                .get(&key)
                .is_some_and(|&(floats, _)| dispatch!(self.level, _ => are_equal(floats, tile.floats)))
            {
                known.insert(key, (tile.floats, Box::new(self.exact_sums(tile))));
            }
            let (sums, more) = *known[&key].1;
            sums.into_iter().for_each(|sums| leaders.push(sums));
            rounded += more;
        }
        rounded
    }
}

/// Unlike `==`, it does not stop at a difference, and so runs in lanes.
#[inline(always)]
fn are_equal<T: PartialEq>(left: &[T], right: &[T]) -> bool {
    let mut are_equal = true;
    for (left, right) in left.iter().zip(right) {
        are_equal &= left == right;
    }
    are_equal
}
