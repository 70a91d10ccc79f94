//! Gives a chunk's cells their keys, the last first, from the moves that stay within the chunk.

use std::ops::Range;

use super::key;
use super::key::{Key, NO_MOVE};
use super::window::Window;

/// A chunk of one plane among several.
pub(super) struct Plane<'a> {
    /// Where its keys begin.
    pub start: usize,
    pub least: &'a [Key],
    pub stops: &'a [Key],
    pub near: Vec<(&'a [u32], usize)>,
    pub shifts: &'a [usize],
    /// A bit for each shift that it has, of those that planes share.
    pub shared: u64,
    pub windows: &'a mut [Window],
    pub is_barred: &'a [bool],
}

/// Passes lead only to earlier planes, unless they `may_circle`.
pub(super) fn settle_planes(keys: &mut [Key], planes: &mut [Plane], lanes: usize, may_circle: bool) {
    let shifts = share_shifts(planes);
    for lane in (0..lanes).rev() {
        let with_place = |(place, first): (i64, &usize)| i64::from(keys[first + lane]) << 6 | place;
        let best = (0..)
            .zip(&shifts)
            .map(with_place)
            .min()
            .map_or((0, 0), |best| ((best >> 6) as Key, 1 << (best & 63)));
        if may_circle {
            // The cell's keys begin as draws, and are worked out again until none changes.
            let mut changes = |plane: &mut Plane| keys[plane.start + lane] != plane.settle(keys, lane, best);
            while planes.iter_mut().fold(false, |any, plane| any | changes(plane)) {}
        } else {
            for plane in planes.iter_mut() {
                plane.settle(keys, lane, best);
            }
        }
    }
}

/// Where planes have mostly the same moves, as when one is barred in each, the best of all serves most of them.
fn share_shifts(planes: &mut [Plane]) -> Vec<usize> {
    let mut all = Vec::from_iter(planes.iter().flat_map(|plane| plane.shifts).copied());
    let count = all.len();
    all.sort_unstable();
    all.dedup();
    let has_passes = || planes.iter().any(|plane| all.binary_search(&plane.start).is_ok());
    if all.len() > 64 || count < 3 * all.len() || has_passes() {
        return Vec::new();
    }
    for plane in planes {
        plane.shared =
            plane.shifts.iter().fold(0, |bits, shift| bits | 1 << all.partition_point(|other| other < shift));
    }
    all
}

impl Plane<'_> {
    /// `best` is the least key that a shared shift leaves, and that shift's bit.
    #[inline(always)]
    fn settle(&mut self, keys: &mut [Key], lane: usize, (best, bit): (Key, u64)) -> Key {
        let mut least = match self.shared & bit {
            0 => self.shifts.iter().fold(self.least[lane], |least, first| least.min(keys[first + lane])),
            _ => self.least[lane].min(best),
        };
        for (targets, next) in &self.near {
            least = least.min(keys[next + targets[lane] as usize]);
        }
        for window in self.windows.iter_mut() {
            least = least.min(window.least(keys, self.is_barred, lane).unwrap_or(NO_MOVE));
        }
        let key = key::before(least, || self.stops[lane]);
        keys[self.start + lane] = key;
        key
    }
}

/// A chunk of a game that has one plane.
pub(super) struct OnlyPlane<'a> {
    pub keys: &'a mut [Key],
    pub cells: Range<usize>,
    pub least: &'a [Key],
    pub stops: &'a [Key],
    pub is_barred: &'a [bool],
    pub neighbour: Option<Key>,
}

impl OnlyPlane<'_> {
    #[inline(always)]
    pub fn settle(mut self, near: &[&[u32]], windows: &mut [Window]) {
        let lanes = (0..self.cells.len()).rev();
        if let Some(mut next) = self.neighbour {
            // The next cell's key is carried along, which is quicker than reading it back.
            for lane in lanes {
                next = self.settle_cell(lane, next, near, windows);
            }
        } else {
            for lane in lanes {
                self.settle_cell(lane, NO_MOVE, near, windows);
            }
        }
    }

    #[inline(always)]
    fn settle_cell(&mut self, lane: usize, known: Key, near: &[&[u32]], windows: &mut [Window]) -> Key {
        let mut least = self.least[lane];
        for targets in near {
            least = least.min(self.keys[targets[lane] as usize]);
        }
        for window in windows {
            least = least.min(window.least(self.keys, self.is_barred, lane).unwrap_or(NO_MOVE));
        }
        let key = key::before(least.min(known), || self.stops[lane]);
        self.keys[self.cells.start + lane] = key;
        key
    }
}
