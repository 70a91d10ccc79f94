//! Fills a table that has a wide counter, a cell at a time. The lanes are the counter's values, and none waits for
//! another, since every move but a pass leaves the cell.

use std::ops::{Range, RangeInclusive};

use smallvec::SmallVec;

use super::batch::{Batch, FAULT, Halt, Lanes, MoveRange, Program, Wide};
use super::chunks::{Chunks, WIDTH};
use super::fan::Fan;
use super::grid::Grid;
use super::key;
use super::key::{Key, NO_MOVE};
use super::rows::{Row, RowTargets};
use super::targets::Locator;
use crate::base::budget::{Lease, Meter};
use crate::heaps::rules::HeapGame;

const LANES: usize = 2 * WIDTH;
/// A fan's tables take up to 100 bytes for each of its moves.
const BYTES_A_MOVE: u64 = 100;

struct Filler<'a> {
    game: &'a HeapGame,
    locator: Locator<'a>,
    meter: &'a Meter,
    rows: Vec<Row>,
    cell: usize,
    heaps: SmallVec<[Lanes; 3]>,
    values: RangeInclusive<i32>,
    /// For each plane and value, the least key among the moves that leave the cell.
    least: Vec<Vec<Key>>,
    /// For each case and value, the key where there is no move.
    stops: Vec<Vec<Key>>,
    passes: Vec<Pass>,
    /// For each of a fan's leads, the key that each move leaves.
    fans: Vec<Fan>,
    keys: Vec<Key>,
}

struct Pass {
    layer: usize,
    leads: Vec<(usize, usize)>,
    lanes: Range<usize>,
    targets: RowTargets,
}

/// `lease` grows with the rows. It is a fault if they do not fit.
pub(super) fn fill(
    game: &HeapGame,
    (program, wide): (&Program, &Wide),
    grid: &Grid,
    meter: &Meter,
    lease: &mut Lease,
) -> Result<Vec<Row>, Halt> {
    let (cells, planes) = (grid.cells(), program.plane_count());
    let mut filler = Filler {
        game,
        locator: Locator::new(game, grid, program),
        meter,
        rows: vec![Row::default(); planes * cells],
        cell: cells,
        heaps: SmallVec::new(),
        values: 0..=0,
        least: vec![Vec::new(); planes],
        stops: vec![Vec::new(); program.cases().count()],
        passes: Vec::new(),
        fans: Vec::new(),
        keys: Vec::new(),
    };
    let mut chunks = Chunks::of(grid);
    for cell in (0..cells).rev() {
        let sizes = chunks.sizes_at(cell);
        filler.cell = cell;
        filler.heaps = sizes.iter().map(|&first| Lanes::Line { first, step: 0 }).collect();
        filler.values = wide.values(grid.distance(sizes));
        let length = filler.values.clone().count();
        for least in &mut filler.least {
            least.clear();
            least.resize(length, NO_MOVE);
        }
        filler.passes.clear();
        for (case, (layer, turn)) in program.cases().enumerate() {
            filler.take_moves(case, layer, turn)?;
        }
        filler.settle()?;
        let bytes = (0..planes).map(|plane| filler.rows[plane * cells + cell].key_bytes()).sum();
        lease.grow(bytes).map_err(|_| Halt::Fault)?;
    }
    Ok(filler.rows)
}

/// Rules often single out a counter's first value, as in `prev == 0`. With that apart, they stay affine in the rest.
fn parts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let apart = usize::from(length > LANES / 8);
    let rest = (apart..length).step_by(LANES).map(move |start| start..length.min(start + LANES));
    (0..apart).map(|start| start..start + 1).chain(rest)
}

impl Filler<'_> {
    fn take_moves(&mut self, case: usize, layer: usize, turn: usize) -> Result<(), Halt> {
        let (program, mut ranges) = (self.locator.program, Vec::new());
        self.stops[case].clear();
        for lanes in parts(self.least[0].len()) {
            let first = i64::from(*self.values.start()) + lanes.start as i64;
            let counters = program.counters.in_layer(layer, &Lanes::Line { first, step: 1 });
            let batch = Batch::new(&self.heaps, &counters, lanes.len(), turn);
            key::add_endings(program.ending(&batch), lanes.len(), &mut self.stops[case])?;
            let found = program.moves(self.game, batch, None, self.meter, |candidate| {
                let targets = RowTargets::of(&candidate, &self.locator, self.cell)?;
                if candidate.is_pass {
                    self.passes.push(Pass {
                        layer,
                        leads: candidate.leads.to_vec(),
                        lanes: lanes.clone(),
                        targets,
                    });
                    return Ok(());
                }
                candidate.leads.iter().try_for_each(|&(plane, next)| {
                    let least = &mut self.least[program.plane(layer, plane)][lanes.clone()];
                    targets.lower(&self.rows, &self.locator, next, least)
                })
            })?;
            ranges.extend(found.into_iter().map(|range| (lanes.clone(), range)));
        }
        ranges.sort_by_key(|(_, range)| range.fan);
        ranges
            .chunk_by_mut(|(_, one), (_, other)| one.fan == other.fan)
            .try_for_each(|ranges| self.take_fan(ranges, layer, turn))
    }

    /// Weighs each move that any lane may make, once, and then gives each lane the best of its own.
    fn take_fan(
        &mut self,
        ranges: &mut [(Range<usize>, MoveRange)],
        layer: usize,
        turn: usize,
    ) -> Result<(), Halt> {
        let (program, fan, leads) = (self.locator.program, ranges[0].1.fan, ranges[0].1.leads);
        let (mut first, mut last) = (i64::MAX, FAULT);
        for (lanes, range) in ranges.iter_mut() {
            range.close_barred_lanes(lanes.len());
            if let Some([low, high]) = range.hull(lanes.len()) {
                (first, last) = (first.min(low), last.max(high));
            }
        }
        self.fans.resize_with(self.fans.len().max(leads.len()), Fan::default);
        self.fans.iter_mut().for_each(Fan::clear);
        let counters = program.counters.in_layer(layer, &Lanes::Line { first: 0, step: 0 });
        for start in (first..=last).step_by(LANES) {
            let (count, known) =
                (last.abs_diff(start).min(LANES as u64 - 1) as usize + 1, self.fans[0].keys.len());
            let bytes = (leads.len() * (known + count)) as u64 * BYTES_A_MOVE;
            self.meter.fit(bytes).map_err(|_| Halt::Fault)?;
            self.fans[..leads.len()].iter_mut().for_each(|fan| fan.keys.resize(known + count, NO_MOVE));
            let batch = Batch::new(&self.heaps, &counters, count, turn);
            let is_spent = program.fan(self.game, batch, fan, start, self.meter, |candidate| {
                let targets = RowTargets::of(&candidate, &self.locator, self.cell)?;
                (leads.iter().zip(&mut self.fans)).try_for_each(|(lead, fan)| {
                    targets.lower(&self.rows, &self.locator, lead.1, &mut fan.keys[known..])
                })
            })?;
            if is_spent {
                break;
            }
        }
        for (&(plane, _), fan) in leads.iter().zip(&mut self.fans) {
            fan.lower(first, ranges, &mut self.least[program.plane(layer, plane)]);
        }
        Ok(())
    }

    /// Passes may go round in a circle. Such rows begin as draws, and are worked out again until none changes.
    fn settle(&mut self) -> Result<(), Halt> {
        let (program, cells) = (self.locator.program, self.locator.no_move);
        let planes = (0..program.plane_count()).rev();
        if !self.passes.is_empty() {
            planes
                .clone()
                .for_each(|plane| self.rows[plane * cells + self.cell] = Row::uniform(&self.values, 0));
        }
        loop {
            let mut has_changed = false;
            for plane in planes.clone() {
                self.keys.clone_from(&self.least[plane]);
                for Pass { layer, leads, lanes, targets } in &self.passes {
                    for (_, next) in leads.iter().filter(|(own, _)| program.plane(*layer, *own) == plane) {
                        self.meter.spend(lanes.len() as u64)?;
                        targets.lower(&self.rows, &self.locator, *next, &mut self.keys[lanes.clone()])?;
                    }
                }
                for (key, &stop) in self.keys.iter_mut().zip(&self.stops[program.case_of(plane)]) {
                    *key = key::before(*key, || stop);
                }
                let (row, old) =
                    (Row::new(*self.values.start(), &self.keys), &mut self.rows[plane * cells + self.cell]);
                has_changed |= !self.passes.is_empty() && !row.is_same_as(old);
                *old = row;
            }
            if !has_changed {
                return Ok(());
            }
        }
    }
}
