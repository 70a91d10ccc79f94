//! The numbers of one chunk.

use crate::base::number::{Number, POWERS};
use crate::input::block::{Labels, Units};
use crate::input::sentinels::Extremes;

/// What the plain reader must know of a stretch that it did not see.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Digest {
    pub count: u64,
    /// How many line ends it holds, and how many of them come before its last number.
    pub lines: u64,
    pub lines_before_last: u64,
    /// In a list: the characters after the last line end, and whether a separator follows the last number.
    pub column: u64,
    pub is_separated: bool,
    /// In a table: the sum and the last number, as [`Number::finest`] gives them.
    pub sum: i128,
    pub last: i128,
    pub extremes: Extremes,
}

impl Digest {
    pub(super) fn then(self, next: Self) -> Self {
        Self {
            count: self.count + next.count,
            lines: self.lines + next.lines,
            lines_before_last: self.lines + next.lines_before_last,
            column: next.column + if next.lines == 0 { self.column } else { 0 },
            sum: self.sum.wrapping_add(next.sum),
            extremes: self.extremes.join(next.extremes),
            ..next
        }
    }
}

/// Its buffers serve chunk after chunk.
#[derive(Default)]
pub(crate) struct Batch {
    /// The units, unless `i64s` holds them.
    pub(super) i32s: Vec<i32>,
    pub(super) i64s: Vec<i64>,
    /// Each pushed number's decimal places, until `settle`.
    places: Vec<u8>,
    pub scale: u8,
    /// For each line end, how many numbers come before it. Empty too where each number has its own line.
    pub breaks: Vec<u32>,
    pub labels: Labels,
    pub digest: Digest,
    /// For each window of a list's text: the bytes that follow numbers, and the line ends.
    pub(super) masks: Vec<[u64; 2]>,
}

impl Batch {
    pub fn clear(&mut self) {
        self.i32s.clear();
        self.i64s.clear();
        self.places.clear();
        self.breaks.clear();
        self.labels.clear();
        self.masks.clear();
        (self.scale, self.digest) = Default::default();
    }

    pub fn len(&self) -> usize {
        self.i32s.len() + self.i64s.len()
    }

    #[inline(always)]
    pub fn push(&mut self, units: i64, places: u8) {
        self.i64s.push(units);
        self.places.push(places);
    }

    /// Brings the pushed numbers to one scale, if 64 bits hold them.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<()> {
        self.scale = self.places.iter().copied().max()?;
        if self.places.iter().copied().min()? < self.scale {
            for (units, &places) in self.i64s.iter_mut().zip(&self.places) {
                *units = units.checked_mul(POWERS[usize::from(self.scale - places)])?;
            }
        }
        self.shrink();
        Some(())
    }

    /// Takes the fewest bits and places that hold every number.
    #[inline(always)]
    pub(super) fn shrink(&mut self) {
        while self.scale > 0
            && self.i32s.iter().all(|units| units % 10 == 0)
            && self.i64s.iter().all(|units| units % 10 == 0)
        {
            self.i32s.iter_mut().for_each(|units| *units /= 10);
            self.i64s.iter_mut().for_each(|units| *units /= 10);
            self.scale -= 1;
        }
        let mut bits = 0;
        for &units in &self.i64s {
            bits |= units.wrapping_sub(i32::MIN.into());
        }
        if bits >> 32 == 0 {
            self.i32s.extend(self.i64s.iter().map(|&units| units as i32));
            self.i64s.clear();
        }
    }

    /// Counts the numbers, and the lines by `breaks`.
    pub fn count(&mut self) {
        self.digest.count = self.len() as u64;
        self.digest.lines = self.breaks.len() as u64;
        self.digest.lines_before_last = self.breaks.partition_point(|&at| (at as usize) < self.len()) as u64;
    }

    #[inline(always)]
    pub fn add_up(&mut self) {
        let i32s: i64 = self.i32s.iter().map(|&units| i64::from(units)).sum();
        let i64s: i128 = self.i64s.iter().map(|&units| i128::from(units)).sum();
        self.digest.sum = Number::new(i64s + i128::from(i32s), self.scale).finest();
        self.digest.last = Number::new(self.units(self.scale).get(self.len() - 1), self.scale).finest();
    }

    /// With `scale` decimal places, which are no fewer than its own.
    pub fn units(&self, scale: u8) -> Units<'_> {
        let units: Units = if self.i64s.is_empty() { self.i32s[..].into() } else { self.i64s[..].into() };
        if scale == self.scale {
            return units;
        }
        let factor = 10_i128.pow((scale - self.scale).into());
        Units::narrowest(&Vec::from_iter((0..units.len()).map(|offset| units.get(offset) * factor)))
    }
}
