//! A row shrunk to the few hundred columns that a picture can show, as it streams past.

use crate::input::{Block, with_units};

/// Even, so that columns merge in pairs.
const MOST_COLUMNS: u64 = 720;

/// The least and the greatest of some values. Floats are exact enough to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub low: f64,
    pub high: f64,
}

impl Extent {
    pub fn of(value: f64) -> Self {
        Self { low: value, high: value }
    }

    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// The numbers at `width` neighbouring indices.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Column {
    pub values: Extent,
    /// Of the running total after each of them.
    pub totals: Extent,
    /// The first number's index and label.
    pub label: Option<(u64, String)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    /// `None` where every value was skipped.
    pub columns: Vec<Option<Column>>,
    /// A column is `2^shift` indices wide.
    pub shift: u32,
    /// One past the last index.
    pub end: u64,
    total: f64,
}

impl Outline {
    pub fn add(&mut self, block: &Block) {
        let unit = 10_f64.powi(block.scale.into());
        with_units!(&block.units, units => {
            for (offset, &value) in units.iter().enumerate() {
                self.push(block.spot(offset).index, value as f64 / unit, || block.label(offset));
            }
        });
    }

    fn push<'a>(&mut self, index: u64, value: f64, label: impl FnOnce() -> Option<&'a str>) {
        while index >> self.shift >= MOST_COLUMNS {
            self.halve();
        }
        let at = (index >> self.shift) as usize;
        if at >= self.columns.len() {
            self.columns.resize(at + 1, None);
        }
        self.total += value;
        self.end = index + 1;
        let (values, totals) = (Extent::of(value), Extent::of(self.total));
        match &mut self.columns[at] {
            Some(column) => column.widen(values, totals),
            empty => {
                *empty = Some(Column { values, totals, label: label().map(|text| (index, text.to_owned())) })
            }
        }
    }

    fn halve(&mut self) {
        let merge = |pair: &[Option<Column>]| {
            pair.iter().flatten().cloned().reduce(|mut left, right| {
                left.widen(right.values, right.totals);
                left
            })
        };
        self.columns = self.columns.chunks(2).map(merge).collect();
        self.shift += 1;
    }
}

impl Column {
    fn widen(&mut self, values: Extent, totals: Extent) {
        (self.values, self.totals) = (self.values.and(values), self.totals.and(totals));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_column_keeps_the_extremes_of_its_numbers() {
        let values: Vec<f64> = (0..5000_u64).map(|at| (at * at % 1009) as f64 - 500.0).collect();
        let mut outline = Outline::default();
        (0..).zip(&values).for_each(|(index, &value)| outline.push(index, value, || None));
        assert_eq!((outline.shift, outline.columns.len(), outline.end), (3, 625, 5000));
        for (column, numbers) in outline.columns.iter().zip(values.chunks(8)) {
            let extent = numbers.iter().map(|&value| Extent::of(value)).reduce(Extent::and);
            assert_eq!(column.as_ref().map(|column| column.values), extent);
        }
    }
}
