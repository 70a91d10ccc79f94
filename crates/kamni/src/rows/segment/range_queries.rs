//! Range queries as the caller asks them: by the row's own indices, in exact numbers.

use std::ops::{Bound, RangeBounds};

use super::range_tree::RangeTree;
use super::runs::{Mark, Segment};
use crate::base::budget::{Budget, Meter};
use crate::base::error::{Error, Result};
use crate::base::number::{Number, rescale};
use crate::input::{Reading, Row, Spot};
use crate::rows::stored::StoredRow;

/// A row held in memory, to find the best run within any range and to change single numbers, each in
/// O(log n). It is built in linear time, and takes up to 70 bytes a number. Labels are not kept.
///
/// ```
/// use kamni::{Budget, RangeQueries, Row};
///
/// let mut row = RangeQueries::new(Row::from_list("4, -9, 2, 1, -1, 5"), &Budget::default())?;
/// let best = row.best(0..=3)?;
/// assert_eq!((best.sum(), best.first(), best.last()), (4.into(), 0, 0));
///
/// row.set(1, "-0.5".parse()?)?;
/// assert_eq!(row.get(1)?.to_string(), "-0.5");
/// assert_eq!(row.best(..)?.sum().to_string(), "10.5");
/// assert_eq!(row.end(), 6);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RangeQueries {
    tree: RangeTree,
    scale: u8,
    /// Skipped values leave gaps in the indices.
    spots: Vec<Spot>,
}

impl RangeQueries {
    /// Reads the row.
    pub fn new(row: Row<'_>, budget: &Budget) -> std::result::Result<Self, Error> {
        Ok(Self::read(row, budget)?.0)
    }

    pub(crate) fn read(row: Row<'_>, budget: &Budget) -> Result<(Self, Reading)> {
        let meter = Meter::new(budget);
        let (mut stored, mut spots) = (StoredRow::default(), Vec::new());
        let reading = row.read(&meter, &mut |block| {
            spots.extend((0..block.units.len()).map(|offset| block.spot(offset)));
            stored.push(block);
            meter.fit(
                stored.bytes + spots.len() as u64 * (size_of::<Spot>() + RangeTree::BYTES_A_NUMBER) as u64,
            )
        })?;
        let tree = RangeTree::new(stored.units().collect::<Result<_>>()?)?;
        Ok((Self { tree, scale: stored.scale, spots }, reading))
    }

    /// One past the last number's index.
    pub fn end(&self) -> u64 {
        self.spots.last().map_or(0, |spot| spot.index + 1)
    }

    /// The run that [`segment`](crate::segment) would find among these indices alone.
    ///
    /// # Errors
    /// Bad input if the range passes the row's end or holds no number.
    pub fn best(&self, indices: impl RangeBounds<u64>) -> std::result::Result<Segment, Error> {
        let start = match indices.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match indices.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.end(),
        };
        self.check_index(start.max(end.saturating_sub(1)))?;
        let summary = self.tree.summary(self.position_from(start)..self.position_from(end))?;
        let best = summary.ok_or_else(|| Error::bad_input(msg!("range-empty")))?.best;
        let [first, last] = [best.first, best.last].map(|at| Mark::unlabelled(self.spots[at as usize]));
        Ok(Segment::new(Number::new(best.sum, self.scale), &first, &last, best.last - best.first + 1))
    }

    /// The number at `index`.
    pub fn get(&self, index: u64) -> std::result::Result<Number, Error> {
        Ok(Number::new(self.tree.get(self.position_of(index)?), self.scale))
    }

    /// Replaces the number at `index`. One with more decimal places than any before it takes linear time.
    ///
    /// # Errors
    /// Bad input if no number has that index, and a limit if a sum would pass 128 bits. The row then stays
    /// as it was.
    pub fn set(&mut self, index: u64, value: Number) -> std::result::Result<(), Error> {
        let (position, scale) = (self.position_of(index)?, value.scale() as u8);
        if scale <= self.scale {
            return self.tree.set(position, rescale(value.units(), self.scale - scale)?);
        }
        let mut finer = self.tree.rescaled(scale - self.scale)?;
        finer.set(position, value.units())?;
        (self.tree, self.scale) = (finer, scale);
        Ok(())
    }

    fn check_index(&self, index: u64) -> Result<()> {
        if index < self.end() {
            return Ok(());
        }
        Err(Error::bad_input(msg!("range-past-end", index = index, last = self.end() - 1)))
    }

    /// The position of the first number whose index is at least `index`.
    fn position_from(&self, index: u64) -> usize {
        self.spots.partition_point(|spot| spot.index < index)
    }

    fn position_of(&self, index: u64) -> Result<usize> {
        self.check_index(index)?;
        let found = self.spots.binary_search_by_key(&index, |spot| spot.index);
        found.map_err(|_| Error::bad_input(msg!("range-skipped", index = index)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::heaps::testing::seeded;
    use crate::rows::tests::every_run_tried;
    use crate::{ErrorKind, Missing};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn equals_trying_every_run_after_each_change(
            mut values in vec(-3..=3_i64, 1..300),
            requests in vec((any::<[prop::sample::Index; 3]>(), -9..=9_i64), 12),
        ) {
            let mut row = RangeQueries::new(Row::from_integers(&values), &Budget::default()).unwrap();
            for (indices, value) in requests {
                let [changed, one, other] = indices.map(|index| index.index(values.len()));
                values[changed] = value;
                row.set(changed as u64, value.into()).unwrap();
                let (first, last) = (one.min(other), one.max(other));
                let (found, run) = (row.best(first as u64..=last as u64).unwrap(), every_run_tried(&values[first..=last]));
                let expected = (run.sum, run.first + first as u64, run.last + first as u64);
                prop_assert_eq!((found.sum().units(), found.first(), found.last()), expected);
            }
        }
    }

    #[test]
    fn skipped_values_keep_their_indices_and_bad_requests_change_nothing() {
        let list = Row::from_list("1e38, NaN, -5, 2").missing(Missing::Skip);
        let mut row = RangeQueries::new(list, &Budget::default()).unwrap();
        assert_eq!(row.best(1..).unwrap().first(), 3);
        for refused in [row.best(1..2), row.best(2..=4), row.best(3..3), row.best(4..)] {
            assert_eq!(refused.unwrap_err().kind(), ErrorKind::BadInput);
        }
        assert_eq!(row.set(1, 0.into()).unwrap_err().kind(), ErrorKind::BadInput);
        for too_much in ["1e38", "0.1"] {
            assert_eq!(row.set(2, too_much.parse().unwrap()).unwrap_err().kind(), ErrorKind::Limit);
        }
        assert_eq!((row.get(2).unwrap(), row.best(..).unwrap().last()), ((-5).into(), 0));
    }
}
