//! Fills the table from its last cell to its first, a chunk at a time. Moves that leave the chunk are
//! taken for all its cells at once, and only the few that stay within it go cell by cell.

use std::ops::Range;

use super::batch::{Batch, Candidate, FAULT, Halt, Lanes, MoveRange, Program};
use super::chunks::{Chunk, Chunks, WIDTH};
use super::grid::Grid;
use super::key;
use super::key::{Key, NO_MOVE, SLOTS};
use super::passes::Passes;
use super::settle::{OnlyPlane, Plane, settle_planes};
use super::tail::Tail;
use super::targets::{Locator, Targets};
use super::window::Window;
use crate::base::budget::Meter;
use crate::heaps::rules::{Feature, HeapGame};

struct Filler<'a> {
    game: &'a HeapGame,
    locator: Locator<'a>,
    meter: &'a Meter,
    /// Plane after plane, each with its cells and then its slots.
    keys: Vec<Key>,
    plane_length: usize,
    planes: Vec<Pending>,
    /// For each case and lane, the key where there is no move.
    stops: Vec<Vec<Key>>,
    /// The targets of the moves that stay within the chunk.
    near: Vec<Vec<u32>>,
    /// Where a move leads to the very next cell, in a game of one plane: its key from the chunk's last cell.
    neighbour: Option<Key>,
    /// Where there are windows and a `limit`: for each cell, whether that fails.
    is_barred: Vec<bool>,
    may_pass: bool,
    passes: Passes,
}

/// A plane's moves from the chunk.
#[derive(Default)]
struct Pending {
    /// For each lane, the least key among the moves that leave the chunk.
    least: Vec<Key>,
    /// Those of `near` that it allows, each with the start of the plane that it leads to.
    near: Vec<(usize, usize)>,
    /// Near moves whose targets follow one another as the lanes do: the first lane's.
    shifts: Vec<usize>,
    windows: Vec<Window>,
    /// How many of `windows` serve this chunk.
    aimed: usize,
}

pub(super) fn fill(game: &HeapGame, program: &Program, grid: &Grid, meter: &Meter) -> Result<Vec<Key>, Halt> {
    let (cells, planes) = (grid.cells(), program.plane_count());
    let plane_length = cells + SLOTS.len();
    let mut keys = vec![0; planes * plane_length];
    keys.chunks_mut(plane_length).for_each(|plane| plane[cells..].copy_from_slice(&SLOTS));
    let mut filler = Filler {
        game,
        locator: Locator::new(game, grid, program),
        meter,
        keys,
        plane_length,
        planes: (0..planes).map(|_| Pending::default()).collect(),
        stops: vec![Vec::new(); program.cases().count()],
        near: Vec::new(),
        neighbour: None,
        is_barred: vec![
            false;
            if game.rules.limit.is_some() && program.window_bytes(1) > 0 { cells } else { 0 }
        ],
        may_pass: game.features.has(Feature::Pass),
        passes: Passes::among(planes),
    };
    // Each case reads the rules anew, so with several the chunks are longer.
    let width = if filler.stops.len() > 2 { 4 * WIDTH } else { WIDTH };
    for chunk in Chunks::of(grid).of_width(width) {
        filler.clear(chunk.cells.len());
        for (case, (layer, turn)) in program.cases().enumerate() {
            filler.take_moves(&chunk, case, layer, turn)?;
        }
        filler.settle(chunk.cells);
        let windows = filler.planes.iter_mut().flat_map(|plane| &mut plane.windows);
        meter.spend(windows.map(|window| std::mem::take(&mut window.scanned)).sum())?;
    }
    Ok(filler.keys)
}

impl Filler<'_> {
    /// And no pass, which would lead from a key to itself.
    fn has_one_plane(&self) -> bool {
        self.planes.len() == 1 && !self.may_pass
    }

    fn clear(&mut self, lanes: usize) {
        for plane in &mut self.planes {
            plane.least.clear();
            plane.least.resize(lanes, NO_MOVE);
            plane.near.clear();
            plane.shifts.clear();
            plane.aimed = 0;
        }
        self.near.clear();
        self.neighbour = None;
    }

    fn take_moves(&mut self, chunk: &Chunk, case: usize, layer: usize, turn: usize) -> Result<(), Halt> {
        let (Locator { program, grid, .. }, Chunk { cells, heaps, line }) = (self.locator, chunk);
        let counters = program.counters.in_layer(layer, &Lanes::all(0, 0));
        let batch = Batch::new(heaps, &counters, cells.len(), turn);
        self.stops[case].clear();
        key::add_endings(program.ending(&batch), cells.len(), &mut self.stops[case])?;
        if case == 0 && !self.is_barred.is_empty() {
            let is_legal = program.is_within_limit(self.game, &batch).into_each(cells.len());
            if is_legal.contains(&FAULT) {
                return Err(Halt::Fault);
            }
            self.is_barred[cells.clone()]
                .iter_mut()
                .zip(is_legal)
                .for_each(|(flag, holds)| *flag = holds == 0);
        }
        let line_heap = line.as_ref().map(|_| grid.line_heap());
        let ranges = program.moves(self.game, batch, line_heap, self.meter, |candidate| {
            self.take(&candidate, cells, layer)
        })?;
        ranges.into_iter().try_for_each(|range| self.aim(range, chunk, layer, turn))
    }

    #[inline]
    fn take(&mut self, candidate: &Candidate, cells: &Range<usize>, layer: usize) -> Result<(), Halt> {
        let (program, mut targets) = (self.locator.program, self.locator.locate(candidate)?);
        let (is_near, has_one_plane) = (targets.is_near(cells), self.has_one_plane());
        let mut idle = (!candidate.is_pass).then_some(self.locator.no_move);
        let next_layers = program.counters.layer(candidate.next.counters, cells.len());
        let next_layer = next_layers.uniform().map(|layer| layer as usize);
        if next_layer.is_none() {
            targets = self.across_layers(targets.into_cells(cells, idle.take()), &next_layers)?;
        }
        let leads = (candidate.leads.iter()).map(|&(plane, next)| {
            (program.plane(layer, plane), program.plane(next_layer.unwrap_or(0), next))
        });
        if candidate.is_pass && is_near {
            leads.clone().for_each(|(plane, next)| self.passes.add(plane, next_layer.map(|_| next)));
        }
        let leads = leads.map(|(plane, next)| (plane, next * self.plane_length));
        let is_shift = |first: &usize| !has_one_plane && (*first > cells.start || candidate.is_pass);
        if !is_near {
            leads.for_each(|(plane, next)| targets.lower(&self.keys[next..], &mut self.planes[plane].least));
        } else if let Some(last) = targets.after_neighbours(cells).filter(|_| has_one_plane) {
            self.neighbour = Some(self.keys[last].min(self.neighbour.unwrap_or(NO_MOVE)));
        } else if let Some(first) = targets.shifted(cells).filter(is_shift) {
            leads.for_each(|(plane, next)| self.planes[plane].shifts.push(next + first));
        } else {
            leads.for_each(|(plane, next)| self.planes[plane].near.push((self.near.len(), next)));
            self.near.push(targets.into_cells(cells, idle));
        }
        Ok(())
    }

    /// Moves each target from the first layer to its own.
    fn across_layers(&self, mut cells: Vec<u32>, layers: &Lanes) -> Result<Targets, Halt> {
        let layer_length = self.locator.program.plane(1, 0) * self.plane_length;
        for (lane, cell) in
            cells.iter_mut().enumerate().filter(|(_, cell)| (**cell as usize) < self.locator.no_move)
        {
            *cell += u32::try_from(layers.at(lane)).map_err(|_| Halt::Fault)? * layer_length as u32;
        }
        Ok(Targets::Each(cells))
    }

    fn aim(&mut self, range: MoveRange, chunk: &Chunk, layer: usize, turn: usize) -> Result<(), Halt> {
        let (program, leads) = (self.locator.program, range.leads);
        let line = chunk.line.as_ref().expect("windows are along lines");
        for (&(plane, next), range) in leads.iter().zip(std::iter::repeat_n(range, leads.len())) {
            let Pending { windows, aimed, least, .. } = &mut self.planes[program.plane(layer, plane)];
            windows.extend((*aimed == windows.len()).then(Window::default));
            let window = &mut windows[*aimed];
            if let Some(layer) = range.next_layer.filter(|_| !window.is_along(line)) {
                let counters = program.counters.in_layer(layer, &Lanes::all(0, 0));
                let batch = Batch::new(&chunk.heaps, &counters, 0, (turn + 1) % program.planes.turns());
                let tail = Tail::of(self.game, &self.locator, batch, line, range.reach.unwrap_or(1))?;
                window.begin(program.plane(layer, next) * self.plane_length, line, tail);
            }
            window.aim(range, &self.locator, &chunk.cells, least);
            *aimed += 1;
        }
        Ok(())
    }

    fn settle(&mut self, cells: Range<usize>) {
        if !self.has_one_plane() {
            return self.settle_planes(cells);
        }
        let Pending { least, windows, aimed, .. } = &mut self.planes[0];
        let stops = &self.stops[self.locator.program.case_of(0)];
        let plane = OnlyPlane {
            keys: &mut self.keys,
            cells,
            least,
            stops,
            is_barred: &self.is_barred,
            neighbour: self.neighbour,
        };
        // Known counts let the compiler unroll the loop that every position waits on.
        match (&self.near[..], &mut windows[..*aimed]) {
            ([], []) => plane.settle(&[], &mut []),
            ([one], []) => plane.settle(&[one], &mut []),
            ([one, two], []) => plane.settle(&[one, two], &mut []),
            ([], [window]) => plane.settle(&[], std::slice::from_mut(window)),
            (near, windows) => plane.settle(&Vec::from_iter(near.iter().map(Vec::as_slice)), windows),
        }
    }

    fn settle_planes(&mut self, cells: Range<usize>) {
        let planes = self.planes.iter_mut().enumerate().map(|(plane, pending)| Plane {
            start: plane * self.plane_length + cells.start,
            least: &pending.least,
            stops: &self.stops[self.locator.program.case_of(plane)],
            near: pending.near.iter().map(|&(targets, next)| (&self.near[targets][..], next)).collect(),
            shifts: &pending.shifts,
            shared: 0,
            windows: &mut pending.windows[..pending.aimed],
            is_barred: &self.is_barred,
        });
        let (mut planes, ranks) = (Vec::from_iter(planes), self.passes.ranks());
        if let Some(ranks) = ranks.filter(|_| self.may_pass) {
            planes.sort_by_key(|plane| ranks[plane.start / self.plane_length]);
        }
        settle_planes(&mut self.keys, &mut planes, cells.len(), ranks.is_none());
    }
}
