//! The cell that one move leads to from each cell of a chunk.

use std::ops::Range;

use super::batch::{Batch, Candidate, FAULT, Halt, Lanes, Program};
use super::grid::Grid;
use super::key;
use super::key::Key;
use crate::heaps::rules::HeapGame;

const OUTSIDE: u32 = u32::MAX - 1;
const FAULTY: u32 = u32::MAX;

pub(super) enum Targets {
    /// The first `inside` lanes step through a line, and the rest all lead to the slot `beyond`.
    Stride {
        first: usize,
        step: usize,
        inside: usize,
        beyond: usize,
    },
    Each(Vec<u32>),
}

impl Targets {
    /// Whether some move stays within the chunk, and so must wait for its later cells.
    pub fn is_near(&self, chunk: &Range<usize>) -> bool {
        match self {
            Self::Stride { first, inside, .. } => *inside > 0 && *first < chunk.end,
            Self::Each(cells) => {
                cells.iter().fold(false, |is_near, &cell| is_near | (cell < chunk.end as u32))
            }
        }
    }

    /// Where each move but the last leads to the very next cell: the last one's target.
    pub fn after_neighbours(&self, chunk: &Range<usize>) -> Option<usize> {
        match *self {
            Self::Stride { first, step: 1, inside, beyond }
                if first == chunk.start + 1 && inside + 1 >= chunk.len() =>
            {
                Some(if inside == chunk.len() { chunk.end } else { beyond })
            }
            _ => None,
        }
    }

    /// Lowers each of `least` to its target's key.
    #[inline]
    pub fn lower(&self, keys: &[Key], least: &mut [Key]) {
        let lower = |(least, &key): (&mut Key, &Key)| *least = key.min(*least);
        match *self {
            Self::Stride { first, step, inside, beyond } => {
                let (within, past) = least.split_at_mut(inside);
                match step {
                    1 => within.iter_mut().zip(&keys[first..]).for_each(lower),
                    0 => within.iter_mut().for_each(|least| lower((least, &keys[first]))),
                    _ => within.iter_mut().zip(keys[first..].iter().step_by(step)).for_each(lower),
                }
                if keys[beyond] != key::NO_MOVE {
                    past.iter_mut().for_each(|least| lower((least, &keys[beyond])));
                }
            }
            Self::Each(ref cells) => {
                least.iter_mut().zip(cells).for_each(|(least, &cell)| lower((least, &keys[cell as usize])));
            }
        }
    }

    /// Where every lane's target lies equally far ahead: the first lane's.
    pub fn shifted(&self, chunk: &Range<usize>) -> Option<usize> {
        match *self {
            Self::Stride { first, step: 1, inside, .. } if inside == chunk.len() => Some(first),
            _ => None,
        }
    }

    /// A move that changes nothing leads to `idle`, if that is given.
    pub fn into_cells(self, chunk: &Range<usize>, idle: Option<usize>) -> Vec<u32> {
        let mut cells = match self {
            Self::Each(cells) => cells,
            Self::Stride { first, step, inside, beyond } => {
                let mut cells = Vec::with_capacity(chunk.len());
                cells.extend((0..inside as u32).map(|lane| first as u32 + lane * step as u32));
                cells.resize(chunk.len(), beyond as u32);
                cells
            }
        };
        let Some(idle) = idle else { return cells };
        for (own, cell) in (chunk.start as u32..chunk.end as u32).zip(&mut cells) {
            debug_assert!(*cell >= own, "a move goes against the proved way");
            *cell = if *cell == own { idle as u32 } else { *cell };
        }
        cells
    }
}

#[derive(Clone, Copy)]
pub(super) struct Locator<'a> {
    pub grid: &'a Grid,
    pub program: &'a Program,
    /// The least legal size of a heap.
    pub floor: i64,
    /// The first slot after the cells.
    pub no_move: usize,
}

impl<'a> Locator<'a> {
    pub fn new(game: &HeapGame, grid: &'a Grid, program: &'a Program) -> Self {
        let floor = if game.rules.allows_negative { FAULT + 1 } else { 0 };
        Self { grid, program, floor, no_move: grid.cells() }
    }

    #[inline]
    pub fn locate(&self, candidate: &Candidate) -> Result<Targets, Halt> {
        self.stride(candidate).map_or_else(|| self.lane_by_lane(candidate).map(Targets::Each), Ok)
    }

    /// The line that holds every target, if one does.
    #[inline]
    fn shared_line(&self, heaps: &[Lanes]) -> Option<Range<usize>> {
        let is_shared =
            |(heap, sizes): (usize, &Lanes)| heap == self.grid.line_heap() || sizes.uniform().is_some();
        heaps.iter().enumerate().all(is_shared).then(|| self.grid.line(|heap| heaps[heap].at(0)))
    }

    #[inline]
    fn stride(&self, Candidate { is_allowed, next, .. }: &Candidate) -> Option<Targets> {
        let heap = self.grid.line_heap();
        let Lanes::Line { first, step } = next.heaps[heap] else { return None };
        let step = usize::try_from(step.checked_mul(self.grid.way)?).ok()?;
        let first = u32::try_from(self.grid.coordinate(heap, first)).ok()? as usize;
        is_allowed.uniform().filter(|&is_allowed| is_allowed != 0)?;
        let line = self.shared_line(next.heaps)?;
        let inside = match (line.len().saturating_sub(first), step) {
            (0, _) => 0,
            (_, 0) => next.count,
            (room, 1) => room.min(next.count),
            (room, _) => room.div_ceil(step).min(next.count),
        };
        let beyond = if inside == next.count { self.no_move } else { self.slot_past(inside, next)? };
        let first = if inside == 0 { 0 } else { line.start + first };
        Some(Targets::Stride { first, step: if inside > 1 { step } else { 1 }, inside, beyond })
    }

    /// The slot of every lane from `lane` on, where none is in the grid, if they share one.
    fn slot_past(&self, lane: usize, next: &Batch) -> Option<usize> {
        let mut is_legal = true;
        for sizes in next.heaps {
            let [first, last] = [sizes.at(lane), sizes.ends(next.count)?[1]].map(|size| size >= self.floor);
            if !first && !last {
                return Some(self.no_move);
            }
            is_legal &= first && last;
        }
        is_legal.then(|| Some(self.no_move + key::slot_of_ending(self.program.ending(next).uniform()?)))?
    }

    /// [`Grid::cell`] for every lane.
    fn axis_by_axis(&self, next: &Batch) -> Vec<u32> {
        let mut nodes = vec![0; next.count];
        for (&heap, starts) in self.grid.heap_of_axis.iter().zip(&self.grid.starts) {
            let descend = |(node, size): (&mut u32, i64)| {
                let coordinate = self.grid.coordinate(heap, size);
                *node = match starts.get(*node as usize..) {
                    Some(&[start, end, ..]) if coordinate < u64::from(end - start) => {
                        start + coordinate as u32
                    }
                    _ => OUTSIDE,
                };
            };
            match &next.heaps[heap] {
                Lanes::Each(sizes) => nodes.iter_mut().zip(sizes.iter().copied()).for_each(descend),
                sizes => nodes.iter_mut().zip((0..).map(|lane| sizes.at(lane))).for_each(descend),
            }
        }
        nodes
    }

    fn lane_by_lane(&self, Candidate { is_allowed, next, .. }: &Candidate) -> Result<Vec<u32>, Halt> {
        let (grid, heaps, lanes) = (self.grid, next.heaps, 0..next.count);
        let mut cells: Vec<u32> = match self.shared_line(heaps) {
            Some(line) => {
                let (heap, length) = (grid.line_heap(), line.len() as u64);
                let cell = |size| match grid.coordinate(heap, size) {
                    coordinate if coordinate < length => line.start as u32 + coordinate as u32,
                    _ => OUTSIDE,
                };
                match &heaps[heap] {
                    Lanes::Each(sizes) => sizes.iter().map(|&size| cell(size)).collect(),
                    sizes => lanes.map(|lane| cell(sizes.at(lane))).collect(),
                }
            }
            None => self.axis_by_axis(next),
        };
        let mask = |cell: &mut u32, is_allowed: i64| {
            let allowed = if is_allowed == 0 { self.no_move as u32 } else { *cell };
            *cell = if is_allowed == FAULT { FAULTY } else { allowed };
        };
        match is_allowed {
            Lanes::Line { first: 1, step: 0 } => {}
            Lanes::Each(flags) => cells.iter_mut().zip(flags).for_each(|(cell, &flag)| mask(cell, flag)),
            line => cells.iter_mut().enumerate().for_each(|(lane, cell)| mask(cell, line.at(lane))),
        }
        if cells.iter().fold(false, |any, &cell| any | (cell >= OUTSIDE)) {
            let ending = self.program.ending(next);
            if let Some(ending) = ending.uniform()
                && heaps.iter().all(|sizes| sizes.is_at_least(self.floor, next.count))
                && is_allowed.is_at_least(FAULT + 1, next.count)
            {
                // Every move out of the grid is legal and ends play alike.
                let slot = (self.no_move + key::slot_of_ending(ending)) as u32;
                cells.iter_mut().for_each(|cell| *cell = if *cell == OUTSIDE { slot } else { *cell });
                return Ok(cells);
            }
            for (lane, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| **cell >= OUTSIDE) {
                let least = heaps.iter().fold(i64::MAX, |least, sizes| least.min(sizes.at(lane)));
                *cell = match ending.at(lane) {
                    _ if *cell == FAULTY || least == FAULT => return Err(Halt::Fault),
                    _ if least < self.floor => self.no_move,
                    FAULT => return Err(Halt::Fault),
                    ending => self.no_move + key::slot_of_ending(ending),
                } as u32;
            }
        }
        Ok(cells)
    }
}
