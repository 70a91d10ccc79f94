//! The dense sweep. Where all moves go one way, positions can be solved in order in a flat table, at four
//! bytes each. [`Retrograde`](super::search::Retrograde) is the plain twin.

mod batch;
mod chunks;
mod fan;
mod fill;
mod fill_rows;
mod grid;
mod key;
mod passes;
mod plan;
mod rows;
mod settle;
mod tail;
mod targets;
#[cfg(test)]
mod tests;
mod window;

use self::batch::Program;
use self::grid::Grid;
use self::key::{Key, SLOTS};
pub(super) use self::plan::ReadySweep;
use self::rows::Row;
use crate::base::budget::Lease;
use crate::heaps::game::{Length, Verdict};
use crate::heaps::rules::{HeapGame, Move};

enum Table {
    Keys(Vec<Key>),
    Rows(Vec<Row>),
}

pub(crate) struct Sweep {
    program: Program,
    grid: Grid,
    table: Table,
    _lease: Lease,
}

impl Sweep {
    /// Where a position has a verdict here, so have all that its moves leave.
    #[inline]
    pub fn verdict(&self, game: &HeapGame, state: &[i64]) -> Option<Verdict> {
        match self.key(game, state) {
            Some(key) => Some(key::verdict(key)),
            None => Some(Verdict::decided(game.outcome_if_ended(state)?, Length::Exactly(0))),
        }
    }

    #[inline]
    fn key(&self, game: &HeapGame, state: &[i64]) -> Option<Key> {
        let (heaps, cells) = (game.heaps(state), self.grid.cells());
        let (cell, (plane, wide)) = (self.grid.cell(|heap| heaps[heap])?, self.plane(state)?);
        match &self.table {
            Table::Keys(keys) => Some(keys[plane * (cells + SLOTS.len()) + cell]),
            Table::Rows(rows) => rows[plane * cells + cell].key(wide),
        }
    }

    /// A state's plane, and its wide counter.
    #[inline]
    fn plane(&self, state: &[i64]) -> Option<(usize, i64)> {
        let (layer, wide) = self.program.counters.find(state)?;
        Some((self.program.plane(layer, self.program.planes.find(state)?), wide))
    }

    /// How many moves straight after `made`, in its range of moves, are legal and do not win.
    pub fn moves_that_miss(&self, game: &HeapGame, state: &[i64], made: &Move) -> u64 {
        let cell = |state: &[i64]| self.grid.cell(|_| game.heaps(state)[0]);
        let (Some(slope), Table::Keys(keys)) = (self.program.slope(game, made.item), &self.table) else {
            return 0;
        };
        let Some(((own, target), (plane, _))) = cell(state).zip(cell(made.next)).zip(self.plane(made.next))
        else {
            return 0;
        };
        let keys = &keys[plane * (self.grid.cells() + SLOTS.len())..][..self.grid.cells()];
        let (misses, most) =
            (|key: &&Key| **key >= 0, usize::try_from(made.values_left).unwrap_or(usize::MAX));
        (if slope == self.grid.way {
            keys[target + 1..].iter().take(most).take_while(misses).count()
        } else {
            keys[own + 1..target].iter().rev().take(most).take_while(misses).count()
        }) as u64
    }
}
