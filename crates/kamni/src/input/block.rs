//! A stretch of a row, as readers hand it to solvers.

/// Where a number stood in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    /// From 0, counting skipped values too.
    pub index: u64,
    /// From 1. Only files and streams have lines.
    pub line: Option<std::num::NonZeroU64>,
}

/// Numbers without their decimal point, in the narrowest type that holds them all.
#[derive(Clone, Debug)]
pub(crate) enum Units {
    I32(Vec<i32>),
    I64(Vec<i64>),
    I128(Vec<i128>),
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

impl Units {
    pub(super) fn narrowest(units: &[i128]) -> Self {
        // A negative number has as many significant bits as its complement.
        let bits = units.iter().fold(0, |bits, &unit| bits | (unit ^ (unit >> 127)));
        if bits <= i32::MAX.into() {
            Self::I32(units.iter().map(|&unit| unit as i32).collect())
        } else if bits <= i64::MAX.into() {
            Self::I64(units.iter().map(|&unit| unit as i64).collect())
        } else {
            Self::I128(units.to_vec())
        }
    }

    pub fn len(&self) -> usize {
        with_units!(self, units => units.len())
    }

    pub fn bytes(&self) -> usize {
        with_units!(self, units => size_of_val(&units[..]))
    }
}

/// One or more neighbouring numbers of a row.
pub(crate) struct Block<'a> {
    pub units: Units,
    /// The decimal places of every unit. It never falls from one block to the next.
    pub scale: u8,
    pub(super) spots: &'a [Spot],
    pub(super) labels: &'a Labels,
}

impl Block<'_> {
    /// Where the block's number at `offset` stood.
    pub fn spot(&self, offset: usize) -> Spot {
        self.spots[offset]
    }

    /// The label, such as a date, of the block's number at `offset`.
    pub fn label(&self, offset: usize) -> Option<&str> {
        self.labels.get(offset).filter(|label| !label.is_empty())
    }
}

/// A block's labels, end to end: one for each number, or none at all.
#[derive(Default)]
pub(super) struct Labels {
    text: String,
    ends: Vec<usize>,
}

impl Labels {
    pub fn push(&mut self, label: &str) {
        self.text.push_str(label);
        self.ends.push(self.text.len());
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    fn get(&self, offset: usize) -> Option<&str> {
        let end = *self.ends.get(offset)?;
        Some(&self.text[offset.checked_sub(1).map_or(0, |before| self.ends[before])..end])
    }
}
