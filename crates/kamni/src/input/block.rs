//! A stretch of a row, as readers hand it to solvers.

use std::borrow::Cow;
use std::ops::Range;

/// In characters.
const LONGEST_LABEL: usize = 100;

/// Where a number stood in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// From 0, counting skipped values too.
    pub index: u64,
    /// From 1. Only files and streams have lines.
    pub line: Option<std::num::NonZeroU64>,
}

/// Where each number of a block stood.
#[derive(Clone, Copy)]
pub(super) enum Spots<'a> {
    Listed(&'a [Spot]),
    /// The first number's spot. Each of the rest has the next index and, if there are lines, the next line.
    Consecutive(Spot),
    /// The first number's index, the line where the block's text starts, and how many numbers come before
    /// each line end in it.
    Broken(Spot, &'a [u32]),
}

/// Numbers without their decimal point.
#[derive(Clone, Debug)]
pub(crate) enum Units<'a> {
    I32(Cow<'a, [i32]>),
    I64(Cow<'a, [i64]>),
    I128(Cow<'a, [i128]>),
}

/// Evaluates `$body` with `$slice` bound to the units, whatever their width.
macro_rules! with_units {
    ($units:expr, $slice:ident => $body:expr) => {
        match $units {
            $crate::input::Units::I32($slice) => $body,
            $crate::input::Units::I64($slice) => $body,
            $crate::input::Units::I128($slice) => $body,
        }
    };
}
pub(crate) use with_units;

impl<'a> Units<'a> {
    pub(super) fn narrowest(units: &[i128]) -> Self {
        // A negative number has as many significant bits as its complement.
        let bits = units.iter().fold(0, |bits, &unit| bits | (unit ^ (unit >> 127)));
        if bits <= i32::MAX.into() {
            Self::I32(units.iter().map(|&unit| unit as i32).collect())
        } else if bits <= i64::MAX.into() {
            Self::I64(units.iter().map(|&unit| unit as i64).collect())
        } else {
            Self::I128(units.to_vec().into())
        }
    }

    pub fn slice(&self, range: Range<usize>) -> Units<'_> {
        with_units!(self, units => units[range].into())
    }

    pub fn into_owned(self) -> Units<'static> {
        with_units!(self, units => units.into_owned().into())
    }

    #[inline]
    pub fn get(&self, offset: usize) -> i128 {
        match self {
            Self::I32(units) => units[offset].into(),
            Self::I64(units) => units[offset].into(),
            Self::I128(units) => units[offset],
        }
    }

    pub fn len(&self) -> usize {
        with_units!(self, units => units.len())
    }

    pub fn bytes(&self) -> usize {
        with_units!(self, units => size_of_val(&units[..]))
    }
}

macro_rules! units_from {
    ($($variant:ident($unit:ty)),*) => {$(
        impl<'a> From<&'a [$unit]> for Units<'a> {
            fn from(units: &'a [$unit]) -> Self {
                Self::$variant(units.into())
            }
        }

        impl From<Vec<$unit>> for Units<'_> {
            fn from(units: Vec<$unit>) -> Self {
                Self::$variant(units.into())
            }
        }
    )*};
}
units_from!(I32(i32), I64(i64), I128(i128));

/// One or more neighbouring numbers of a row.
pub(crate) struct Block<'a> {
    pub units: Units<'a>,
    /// The decimal places of every unit. It never falls from one block to the next.
    pub scale: u8,
    pub(super) spots: Spots<'a>,
    pub(super) labels: &'a Labels,
}

impl<'a> Block<'a> {
    /// Numbers without labels or gaps: in memory, or one to a line.
    pub fn consecutive(units: Units<'a>, scale: u8, first: Spot) -> Self {
        static NO_LABELS: Labels = Labels { text: String::new(), ends: Vec::new() };
        Self { units, scale, spots: Spots::Consecutive(first), labels: &NO_LABELS }
    }

    /// Where the block's number at `offset` stood.
    pub fn spot(&self, offset: usize) -> Spot {
        match self.spots {
            Spots::Listed(spots) => spots[offset],
            Spots::Consecutive(Spot { index, line }) => Spot {
                index: index + offset as u64,
                line: line.map(|line| line.saturating_add(offset as u64)),
            },
            Spots::Broken(Spot { index, line }, breaks) => {
                let passed = breaks.partition_point(|&before| before as usize <= offset) as u64;
                Spot { index: index + offset as u64, line: line.map(|line| line.saturating_add(passed)) }
            }
        }
    }

    /// The label, such as a date, of the block's number at `offset`.
    pub fn label(&self, offset: usize) -> Option<&str> {
        self.labels.get(offset).filter(|label| !label.is_empty())
    }
}

/// A block's labels, end to end: one for each number, or none at all.
#[derive(Clone, Default)]
pub(super) struct Labels {
    text: String,
    ends: Vec<usize>,
}

impl Labels {
    #[inline]
    pub fn push(&mut self, label: &str) {
        match (label.len() > LONGEST_LABEL).then(|| label.char_indices().nth(LONGEST_LABEL)).flatten() {
            Some((end, _)) => self.text.extend([&label[..end], "…"]),
            None => self.text.push_str(label),
        }
        self.ends.push(self.text.len());
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.ends[..])
    }

    pub fn get(&self, offset: usize) -> Option<&str> {
        let end = *self.ends.get(offset)?;
        Some(&self.text[offset.checked_sub(1).map_or(0, |before| self.ends[before])..end])
    }
}
