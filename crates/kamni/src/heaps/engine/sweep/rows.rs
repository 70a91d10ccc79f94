//! A table with a wide counter: for each plane and cell, a row with a key for each value of the counter.

use std::ops::{Range, RangeInclusive};

use super::batch::{Candidate, Halt, Lanes};
use super::key::{Key, NO_MOVE, SLOTS};
use super::targets::{Locator, Targets};

#[derive(Clone, Default)]
pub(super) struct Row {
    low: i32,
    length: u32,
    /// The key of every value past `keys`. Where a counter bounds the moves, most of a row is the same.
    last: Key,
    keys: Box<[Key]>,
}

impl Row {
    /// With what the allocator adds.
    pub const BYTES: u64 = size_of::<Self>() as u64 + 16;

    pub fn new(low: i32, keys: &[Key]) -> Self {
        let last = keys.last().copied().unwrap_or_default();
        let differs = |keys: &[Key]| keys.iter().fold(false, |any, &key| any | (key != last));
        let same = keys.rchunks(32).take_while(|keys| !differs(keys)).map(<[Key]>::len).sum::<usize>();
        Self { low, length: keys.len() as u32, last, keys: keys[..keys.len() - same].into() }
    }

    pub fn uniform(values: &RangeInclusive<i32>, key: Key) -> Self {
        Self {
            low: *values.start(),
            length: values.start().abs_diff(*values.end()) + 1,
            last: key,
            ..Self::default()
        }
    }

    pub fn key_bytes(&self) -> u64 {
        size_of_val(&*self.keys) as u64
    }

    #[inline(always)]
    pub fn key(&self, value: i64) -> Option<Key> {
        let place = value.wrapping_sub(self.low.into()) as u64;
        (place < self.length.into()).then(|| self.keys.get(place as usize).copied().unwrap_or(self.last))
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.last == other.last && self.keys == other.keys
    }

    /// Lowers each of `least` to the key of the next value from `first` on.
    fn lower(&self, first: i64, least: &mut [Key]) -> Option<()> {
        self.key(first).and(self.key(first + least.len() as i64 - 1))?;
        let keys = self.keys.get((first - i64::from(self.low)) as usize..).unwrap_or_default();
        let (listed, rest) = least.split_at_mut(keys.len().min(least.len()));
        listed.iter_mut().zip(keys).for_each(|(least, &key)| *least = key.min(*least));
        rest.iter_mut().for_each(|least| *least = self.last.min(*least));
        Some(())
    }
}

/// Where one move leads from each lane, all of which are in one cell.
pub(super) struct RowTargets {
    lanes: Range<usize>,
    cells: Targets,
    layers: Lanes,
    values: Lanes,
    /// The cell that only a move which changes nothing leads to, and so is illegal.
    idle: Option<usize>,
}

impl RowTargets {
    pub fn of(candidate: &Candidate, locator: &Locator, own: usize) -> Result<Self, Halt> {
        let (counters, next) = (&locator.program.counters, &candidate.next);
        Ok(Self {
            lanes: candidate.lanes.clone(),
            cells: locator.locate(candidate)?,
            layers: counters.layer(next.counters, next.count),
            values: counters.wide_values(next.counters, next.count),
            idle: (!candidate.is_pass).then_some(own),
        })
    }

    /// Lowers each of `least` to its target's key. `plane` is the one that the move leads to within a layer. It is a
    /// fault to leave the rows.
    pub fn lower(
        &self,
        rows: &[Row],
        locator: &Locator,
        plane: usize,
        least: &mut [Key],
    ) -> Result<(), Halt> {
        let cells = locator.no_move;
        let rows_in =
            |layer: i64| Some(&rows[locator.program.plane(layer.try_into().ok()?, plane) * cells..][..cells]);
        let shared_rows = self.layers.uniform().and_then(rows_in);
        let key_at = |lane: usize, cell: usize| match cell.checked_sub(cells) {
            Some(slot) => Some(SLOTS[slot]),
            None if self.idle == Some(cell) => Some(NO_MOVE),
            None => shared_rows.or_else(|| rows_in(self.layers.at(lane)))?[cell].key(self.values.at(lane)),
        };
        let lower = |least: &mut Key, key: Option<Key>| key.map(|key| *least = key.min(*least));
        let (start, least) = (self.lanes.start, &mut least[self.lanes.clone()]);
        let done = match self.cells {
            Targets::Each(ref cells) => (least.iter_mut().zip(&cells[start..]).zip(start..))
                .try_for_each(|((least, &cell), lane)| lower(least, key_at(lane, cell as usize))),
            Targets::Stride { first, step, inside, beyond } => {
                let (within, past) = least.split_at_mut(inside.saturating_sub(start).min(least.len()));
                past.iter_mut().for_each(|least| *least = SLOTS[beyond - cells].min(*least));
                let (first, value) =
                    (first + start * step, self.values.at(start.min(inside.saturating_sub(1))));
                match (
                    shared_rows.filter(|_| !within.is_empty() && self.idle != Some(first)),
                    step,
                    &self.values,
                ) {
                    (Some(rows), 0, Lanes::Line { step: 1, .. }) => rows[first].lower(value, within),
                    (Some(rows), 0, Lanes::Line { step: 0, .. }) => (rows[first].key(value))
                        .map(|key| within.iter_mut().for_each(|least| *least = key.min(*least))),
                    (Some(rows), 1, &Lanes::Line { step, .. }) => {
                        let values = (0..).map(|lane| value.wrapping_add(step.wrapping_mul(lane)));
                        (within.iter_mut().zip(&rows[first..]).zip(values))
                            .try_for_each(|((least, row), value)| lower(least, row.key(value)))
                    }
                    _ => (within.iter_mut().enumerate()).try_for_each(|(lane, least)| {
                        lower(least, key_at(start + lane, first + lane * step))
                    }),
                }
            }
        };
        done.ok_or(Halt::Fault)
    }
}
