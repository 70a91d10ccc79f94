//! The terms whose sums are compared: the row's numbers or their changes, negated to find the least sum.

use super::mark::{Labels, Mark};
use super::question::Question;
use crate::base::error::Result;
use crate::base::number::{overflow, rescale};
use crate::input::{Block, Units, with_units};
use crate::rows::kernels::{differences, opposites};

/// One block's terms, of which there is at least one. Positions count the terms of the whole row.
pub(crate) struct Terms<'a> {
    /// Its units are the terms, while its spots and labels are still the numbers'.
    block: Block<'a>,
    /// The position of the first term.
    pub start: u64,
    kind: Kind,
    labels: &'a Labels,
}

enum Kind {
    Numbers,
    /// The first term leads from the block's first level to its second.
    FirstChanges,
    /// The first term leads from this level of an earlier block to the block's first.
    ChangesAfter(Mark),
}

impl<'a> Terms<'a> {
    pub fn units(&self) -> &Units<'a> {
        &self.block.units
    }

    pub fn into_block(self) -> Block<'a> {
        self.block
    }

    /// Calls `visit` with the position and the value of each term.
    #[inline]
    pub fn each(&self, visit: impl FnMut(u64, i128) -> Result<()>) -> Result<()> {
        with_units!(self.units(), units => visit_each(units, self.start, visit))
    }

    /// Where a run begins whose first term is at `position`.
    #[inline]
    pub fn opening(&self, position: u64) -> Mark {
        match (&self.kind, (position - self.start) as usize) {
            (Kind::ChangesAfter(level), 0) => level.clone(),
            (Kind::ChangesAfter(_), offset) => self.labels.mark(&self.block, offset - 1),
            (_, offset) => self.labels.mark(&self.block, offset),
        }
    }

    /// Where a run ends whose last term is at `position`.
    #[inline]
    pub fn closing(&self, position: u64) -> Mark {
        let shift = usize::from(matches!(self.kind, Kind::FirstChanges));
        self.labels.mark(&self.block, (position - self.start) as usize + shift)
    }
}

/// Turns a row's blocks into terms.
pub(super) struct Source {
    least: bool,
    changes: bool,
    next_position: u64,
    last_level: Option<(i128, Mark)>,
    pub labels: Labels,
}

impl Source {
    pub fn new(question: &Question) -> Self {
        let &Question { least, changes, .. } = question;
        Self { least, changes, next_position: 0, last_level: None, labels: Labels::default() }
    }

    /// `block` has `more_places` decimal places than the one before. A lone first level gives no terms.
    pub fn terms<'a>(&'a mut self, mut block: Block<'a>, more_places: u8) -> Result<Option<Terms<'a>>> {
        let kind = if self.changes { self.take_differences(&mut block, more_places)? } else { Kind::Numbers };
        if self.least {
            negate(&mut block.units)?;
        }
        let start = self.next_position;
        self.next_position += block.units.len() as u64;
        Ok((self.next_position > start).then_some(Terms { block, start, kind, labels: &self.labels }))
    }

    fn take_differences(&mut self, block: &mut Block, more_places: u8) -> Result<Kind> {
        let (previous, kind) = match self.last_level.take() {
            Some((level, mark)) => (Some(rescale(level, more_places)?), Kind::ChangesAfter(mark)),
            None => (None, Kind::FirstChanges),
        };
        let last = block.units.len() - 1;
        self.last_level = Some((block.units.get(last), self.labels.mark(block, last)));
        block.units = match with_units!(&block.units, levels => differences(previous, levels).map(Units::from))
        {
            Some(changes) => changes,
            None => differences(previous, &widened(&block.units)).ok_or_else(overflow)?.into(),
        };
        Ok(kind)
    }
}

/// Keeps the width, unless it has no room for the opposite of its least value.
fn negate(units: &mut Units) -> Result<()> {
    *units = match with_units!(&*units, units => opposites(units).map(Units::from)) {
        Some(opposites) => opposites,
        None => opposites(&widened(units)).ok_or_else(overflow)?.into(),
    };
    Ok(())
}

fn widened(units: &Units) -> Vec<i128> {
    (0..units.len()).map(|offset| units.get(offset)).collect()
}

#[inline]
fn visit_each<T: Copy + Into<i128>>(
    units: &[T],
    start: u64,
    mut visit: impl FnMut(u64, i128) -> Result<()>,
) -> Result<()> {
    (start..).zip(units).try_for_each(|(position, &unit)| visit(position, unit.into()))
}
