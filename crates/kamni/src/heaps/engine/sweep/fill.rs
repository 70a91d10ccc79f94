//! Fills the table from its last cell to its first, a chunk at a time. Moves that leave the chunk are
//! taken for all its cells at once, and only the few that stay within it go cell by cell.

use std::ops::Range;

use super::batch::{Batch, FAULT, Halt, Lanes, Program};
use super::chunks::{Chunk, Chunks, WIDTH};
use super::grid::Grid;
use super::key;
use super::key::{Key, NO_MOVE, SLOTS};
use super::targets::Locator;
use super::window::Window;
use crate::base::budget::Meter;
use crate::heaps::rules::HeapGame;

struct Filler<'a> {
    game: &'a HeapGame,
    locator: Locator<'a>,
    meter: &'a Meter,
    /// Plane after plane, each with its cells and then its slots.
    keys: Vec<Key>,
    plane_length: usize,
    /// For each plane and lane, the least key among the moves that leave the chunk.
    least: Vec<Key>,
    /// For each turn and lane, the key where there is no move.
    stops: [Vec<Key>; 2],
    /// The targets of the moves that stay within the chunk.
    near: Vec<Vec<u32>>,
    /// For each plane, those of `near` that it allows, each with the start of the plane that it leads to.
    near_in_plane: Vec<Vec<(usize, usize)>>,
    /// Where a move leads to the very next cell, in a game of one plane: its key from the chunk's last cell.
    neighbour: Option<Key>,
    windows: Vec<Window>,
}

pub(super) fn fill(game: &HeapGame, program: &Program, grid: &Grid, meter: &Meter) -> Result<Vec<Key>, Halt> {
    let (cells, planes) = (grid.cells(), program.planes.count());
    let plane_length = cells + SLOTS.len();
    let mut keys = vec![0; planes * plane_length];
    keys.chunks_mut(plane_length).for_each(|plane| plane[cells..].copy_from_slice(&SLOTS));
    let floor = if game.rules.allows_negative { FAULT + 1 } else { 0 };
    let mut filler = Filler {
        game,
        locator: Locator { grid, program, floor, no_move: cells },
        meter,
        keys,
        plane_length,
        least: vec![NO_MOVE; planes * WIDTH],
        stops: Default::default(),
        near: Vec::new(),
        near_in_plane: vec![Vec::new(); planes],
        neighbour: None,
        windows: program.slopes.iter().flatten().map(|_| Window::new(cells)).collect(),
    };
    for chunk in Chunks::of(grid) {
        filler.least.chunks_mut(WIDTH).for_each(|least| least[..chunk.cells.len()].fill(NO_MOVE));
        filler.near.clear();
        filler.neighbour = None;
        filler.near_in_plane.iter_mut().for_each(Vec::clear);
        for turn in 0..program.planes.turns() {
            filler.take_moves(&chunk, turn)?;
        }
        filler.settle(chunk.cells);
        meter.spend(filler.windows.iter_mut().map(|window| std::mem::take(&mut window.scanned)).sum())?;
    }
    Ok(filler.keys)
}

impl Filler<'_> {
    fn take_moves(&mut self, Chunk { cells, heaps }: &Chunk, turn: usize) -> Result<(), Halt> {
        let (program, batch) = (self.locator.program, Batch::new(heaps, cells.len(), turn));
        self.stops[turn].clear();
        match program.ending(&batch) {
            Lanes::Each(endings) if endings.contains(&FAULT) => return Err(Halt::Fault),
            Lanes::Each(endings) => self.stops[turn].extend(endings.into_iter().map(key::of_ending)),
            same => self.stops[turn].resize(cells.len(), key::of_ending(same.at(0))),
        }
        let ranges = program.moves(self.game, batch, self.meter, |candidate| {
            let targets = self.locator.locate(&candidate)?;
            let leads = candidate.leads.iter().map(|&(plane, next)| (plane, next * self.plane_length));
            if let Some(last) = targets.after_neighbours(cells).filter(|_| self.near_in_plane.len() == 1) {
                self.neighbour = Some(self.keys[last].min(self.neighbour.unwrap_or(NO_MOVE)));
            } else if targets.is_near(cells) {
                leads.for_each(|(plane, next)| self.near_in_plane[plane].push((self.near.len(), next)));
                self.near.push(targets.into_near(cells, self.locator.no_move));
            } else {
                for (plane, next) in leads {
                    targets.lower(&self.keys[next..], &mut self.least[plane * WIDTH..][..cells.len()]);
                }
            }
            Ok(())
        })?;
        // Rules with ranges have one plane and one ending.
        for (window, range) in self.windows.iter_mut().zip(ranges) {
            window.aim(range, &self.locator, cells, self.stops[0][0], &mut self.least)?;
        }
        Ok(())
    }

    fn settle(&mut self, cells: Range<usize>) {
        if self.near_in_plane.len() > 1 {
            return self.settle_planes(cells);
        }
        let stops = &self.stops[self.locator.program.planes.turn(0)];
        let plane =
            Plane { keys: &mut self.keys, cells, least: &self.least, stops, neighbour: self.neighbour };
        // Known counts let the compiler unroll the loop that every position waits on.
        match (&self.near[..], &mut self.windows[..]) {
            ([], []) => plane.settle(&[], &mut []),
            ([one], []) => plane.settle(&[one], &mut []),
            ([one, two], []) => plane.settle(&[one, two], &mut []),
            ([], [window]) => plane.settle(&[], std::slice::from_mut(window)),
            (near, windows) => plane.settle(&Vec::from_iter(near.iter().map(Vec::as_slice)), windows),
        }
    }

    fn settle_planes(&mut self, cells: Range<usize>) {
        let planes = &self.locator.program.planes;
        let plans = self.near_in_plane.iter().enumerate().map(|(plane, near)| {
            let near = Vec::from_iter(near.iter().map(|&(targets, next)| (&self.near[targets][..], next)));
            (
                plane * self.plane_length,
                &self.least[plane * WIDTH..],
                &self.stops[planes.turn(plane)][..],
                near,
            )
        });
        let (plans, keys) = (Vec::from_iter(plans), &mut self.keys[..]);
        for (lane, cell) in cells.enumerate().rev() {
            for (start, least, stops, near) in &plans {
                let least = near.iter().fold(least[lane], |least, (targets, next)| {
                    least.min(keys[next + targets[lane] as usize])
                });
                keys[start + cell] = key::before(least, || stops[lane]);
            }
        }
    }
}

/// A chunk of a game that has one plane.
struct Plane<'a> {
    keys: &'a mut [Key],
    cells: Range<usize>,
    least: &'a [Key],
    stops: &'a [Key],
    neighbour: Option<Key>,
}

impl Plane<'_> {
    #[inline(always)]
    fn settle(mut self, near: &[&[u32]], windows: &mut [Window]) {
        let lanes = (0..self.cells.len()).rev();
        if let Some(mut next) = self.neighbour {
            // The next cell's key is carried along, which is quicker than reading it back.
            for lane in lanes {
                next = self.settle_cell(lane, next, near, windows);
            }
        } else {
            for lane in lanes {
                self.settle_cell(lane, NO_MOVE, near, windows);
            }
        }
    }

    #[inline(always)]
    fn settle_cell(&mut self, lane: usize, known: Key, near: &[&[u32]], windows: &mut [Window]) -> Key {
        let mut least = self.least[lane];
        for targets in near {
            least = least.min(self.keys[targets[lane] as usize]);
        }
        for window in windows {
            least = least.min(window.least(self.keys, lane).unwrap_or(NO_MOVE));
        }
        let key = key::before(least.min(known), || self.stops[lane]);
        self.keys[self.cells.start + lane] = key;
        key
    }
}
