//! The dense sweep. Where all moves go one way, positions can be solved in order in a flat table, at four
//! bytes each. [`Retrograde`](super::search::Retrograde) is the plain twin.

mod batch;
mod chunks;
mod fill;
mod grid;
mod key;
mod targets;
#[cfg(test)]
mod tests;
mod window;

use std::rc::Rc;

use self::batch::{Halt, Program};
use self::grid::Grid;
use self::key::{Key, MOST_CELLS, SLOTS};
use crate::base::budget::{Lease, Meter};
use crate::base::error::Result;
use crate::heaps::game::{Length, Verdict};
use crate::heaps::rules::{HeapGame, Interval, Move};

/// A sweep that is possible, and fits.
pub(super) struct ReadySweep {
    program: Program,
    grid: Grid,
    lease: Lease,
}

impl ReadySweep {
    /// For all play from `origin`, in a table of at most `most_keys`.
    pub fn new(game: &HeapGame, origin: &[i64], most_keys: u64, meter: &Rc<Meter>) -> Option<Self> {
        let heaps = game.heaps(origin);
        let is_upward = game.drift(&Vec::from_iter(heaps.iter().copied().map(Interval::point)))?.is_upward;
        let program = Program::of(game, origin, is_upward)?;
        let mut lease = Lease::new(meter);
        // A window may come to hold every cell.
        let keys_a_cell = (program.planes.count() + program.slopes.iter().flatten().count()) as u64;
        let most_keys = most_keys.min(lease.room().min(isize::MAX as u64) / size_of::<Key>() as u64);
        let grid = Grid::new(game, heaps, is_upward, (most_keys / keys_a_cell).min(MOST_CELLS) as u32)?;
        lease.resize(grid.bytes() + grid.cells() as u64 * keys_a_cell * size_of::<Key>() as u64).ok()?;
        Some(Self { program, grid, lease })
    }

    pub fn is_upward(&self) -> bool {
        self.grid.way > 0
    }

    /// Whether the time is in proportion to the cells.
    pub fn is_linear(&self, game: &HeapGame) -> bool {
        self.program.is_linear(game)
    }

    /// `None` if the rules fail somewhere in the table, perhaps out of play's reach.
    pub fn run(self, game: &HeapGame, meter: &Meter) -> Result<Option<Sweep>> {
        let Self { program, grid, lease } = self;
        match fill::fill(game, &program, &grid, meter) {
            Ok(keys) => Ok(Some(Sweep { program, grid, keys, _lease: lease })),
            Err(Halt::Fault) => Ok(None),
            Err(Halt::Error(error)) => Err(error),
        }
    }
}

pub(super) struct Sweep {
    program: Program,
    grid: Grid,
    keys: Vec<Key>,
    _lease: Lease,
}

impl Sweep {
    /// Where a position has a verdict here, so have all that its moves leave.
    #[inline]
    pub fn verdict(&self, game: &HeapGame, state: &[i64]) -> Option<Verdict> {
        let heaps = game.heaps(state);
        match self.grid.cell(|heap| heaps[heap]).zip(self.program.planes.find(state)) {
            Some((cell, plane)) => {
                Some(key::verdict(self.keys[plane * (self.grid.cells() + SLOTS.len()) + cell]))
            }
            None => Some(Verdict::decided(game.outcome_if_ended(state)?, Length::Exactly(0))),
        }
    }

    /// How many moves straight after `made`, in its range of moves, are legal and do not win.
    pub fn moves_that_miss(&self, state: &[i64], made: &Move) -> u64 {
        let cell = |state: &[i64]| self.grid.cell(|_| state[0]);
        let Some(slope) = self.program.slopes[made.item] else { return 0 };
        let Some((own, target)) = cell(state).zip(cell(made.next)) else { return 0 };
        let (misses, most) =
            (|key: &&Key| **key >= 0, usize::try_from(made.values_left).unwrap_or(usize::MAX));
        (if slope == self.grid.way {
            self.keys[target + 1..self.grid.cells()].iter().take(most).take_while(misses).count()
        } else {
            self.keys[own + 1..target].iter().rev().take(most).take_while(misses).count()
        }) as u64
    }
}
