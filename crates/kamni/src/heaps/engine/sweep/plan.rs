//! Whether a sweep is possible, and what it would cost.

use std::rc::Rc;

use super::batch::{Halt, Planes, Program, Wide, has_long_range};
use super::chunks::Chunks;
use super::grid::Grid;
use super::key::{Key, MOST_CELLS, SLOTS};
use super::rows::Row;
use super::{Sweep, Table, fill, fill_rows};
use crate::base::budget::{Lease, Meter};
use crate::base::error::Result;
use crate::heaps::rules::{Effect, Feature, HeapGame, Interval};

const KEY_BYTES: u64 = size_of::<Key>() as u64;
/// A key of the usual game, for which `most_keys` is meant, takes this many steps.
const STEPS_A_KEY: u64 = 4;
/// A key in a row is slower than one in a plane, and play may meet few of them.
const ROW_KEY_PRICE: u64 = 8;
/// A sweep that the search might outrun takes no more than this part of the steps left.
const RISKED_PART: u64 = 4;
/// The rows of a game with fans keep about one in so many of their keys.
const KEPT_PART: u64 = 4;
/// The grid is cut into about so many boxes to bound its steps from below.
const BOXES: f64 = 256.5;

/// A sweep that is possible, and fits.
pub(crate) struct ReadySweep {
    /// The rules that are swept, if they are spelt otherwise than the game's.
    respelt: Option<Box<HeapGame>>,
    program: Program,
    grid: Grid,
    /// An estimate that errs high.
    steps: u64,
    lease: Lease,
}

impl ReadySweep {
    /// For all play from `origin`, in a table of at most `most_keys`. With no such bound, it is a last resort.
    pub fn new(game: &HeapGame, origin: &[i64], most_keys: u64, meter: &Rc<Meter>) -> Option<Self> {
        let plan = |game: &HeapGame| Self::as_spelt(game, origin, most_keys, meter);
        // `no-repeat` would take a plane for each value of a long range.
        match Some(game).filter(|game| has_long_range(game)).and_then(HeapGame::with_repeats_as_counters) {
            None => plan(game),
            Some(respelt) => match plan(&respelt) {
                Some(ready) => Some(Self { respelt: Some(Box::new(respelt)), ..ready }),
                None => (most_keys == u64::MAX).then(|| plan(game))?,
            },
        }
    }

    fn as_spelt(game: &HeapGame, origin: &[i64], most_keys: u64, meter: &Rc<Meter>) -> Option<Self> {
        let heaps = Some(game.heaps(origin)).filter(|_| Program::supports(game))?;
        let is_upward = game.drift(&Vec::from_iter(heaps.iter().copied().map(Interval::point)))?.is_upward;
        let (planes, mut lease) = (Planes::of(game, origin)?, Lease::new(meter));
        let room = lease.room().min(isize::MAX as u64);
        let most_cells = most_keys.min(room / KEY_BYTES) / planes.count() as u64;
        let grid = Grid::new(game, heaps, is_upward, most_cells.min(MOST_CELLS) as u32)?;
        let mut program = Program::of(game, origin, planes, &grid.region, grid.way)?;
        let (cells, planes) = (grid.cells() as u64, program.plane_count() as u64);
        let (keys, bytes) = match &program.counters.wide {
            None => {
                let bytes = |program: &Program| match program.window_bytes(grid.longest_line()) {
                    0 => cells * planes * KEY_BYTES,
                    windows => windows
                        .saturating_add(cells * (planes * KEY_BYTES + u64::from(game.rules.limit.is_some()))),
                };
                if bytes(&program) > room.saturating_sub(grid.bytes()) {
                    program.drop_short_windows();
                }
                (cells, bytes(&program))
            }
            Some(wide) => {
                let kept_part = if program.has_fans() { KEPT_PART } else { 1 };
                let most = most_keys.min(room / KEY_BYTES * kept_part) / planes;
                (keys_in_rows(wide, &grid, most)?, cells * planes * Row::BYTES)
            }
        };
        let steps = program.most_steps(game, cells, keys).saturating_mul(planes);
        let remembers = game.layout.counters().next().is_some() || game.features.has(Feature::Pass);
        // The search is quick where the sweep is not if play meets few of a counter's values, or takes only divisors.
        let may_lag = remembers || game.rules.moves.iter().any(|item| item.dividend().is_some());
        let price = if program.counters.wide.is_some() && !program.has_fans() { ROW_KEY_PRICE } else { 1 };
        let is_dear = most_keys < u64::MAX
            && ((steps / STEPS_A_KEY).max(keys * planes * price) > most_keys
                || steps > meter.steps_left() / RISKED_PART);
        // Passes make games longer than their cells are many, and a move may point from one layer to any other.
        let outgrows_keys = remembers && (cells + SLOTS.len() as u64) * planes > MOST_CELLS;
        if keys * planes > most_keys || (may_lag && is_dear) || outgrows_keys {
            return None;
        }
        lease.resize(grid.bytes().saturating_add(bytes)).ok()?;
        Some(Self { respelt: None, program, grid, steps, lease })
    }

    pub fn is_upward(&self) -> bool {
        self.grid.way > 0
    }

    /// Whether the time is in proportion to the cells.
    pub fn is_linear(&self, game: &HeapGame) -> bool {
        self.program.is_linear(game)
    }

    /// `None` if the rules fail somewhere in the table, perhaps out of play's reach, or a counter outgrows it.
    pub fn run(self, game: &HeapGame, meter: &Meter) -> Result<Option<Sweep>> {
        let game = self.respelt.as_deref().unwrap_or(game);
        // A sweep that a fault would end leaves the search its chance.
        let left = meter.steps_left();
        if self.steps > left && self.program.longest_range() <= left && game.is_faultless(&self.grid.region) {
            meter.foresee_steps(self.fewest_steps(game))?;
        }
        let Self { program, grid, mut lease, .. } = self;
        let table = match &program.counters.wide {
            None => fill::fill(game, &program, &grid, meter).map(Table::Keys),
            Some(wide) => fill_rows::fill(game, (&program, wide), &grid, meter, &mut lease).map(Table::Rows),
        };
        match table {
            Ok(table) => Ok(Some(Sweep { program, grid, table, _lease: lease })),
            Err(Halt::Fault) => Ok(None),
            Err(Halt::Error(error)) => Err(error),
        }
    }

    /// Counts the moves that are tried one by one, in those boxes of cells throughout which play goes on.
    pub(super) fn fewest_steps(&self, game: &HeapGame) -> u64 {
        let (rules, region) = (&game.rules, &self.grid.region);
        let parts = BOXES.powf(1.0 / region.len() as f64) as i128;
        let steps_in_box = |mut number: i128| {
            let mut part_of = |sizes: &Interval| {
                let edge = |part| sizes.low + (sizes.high - sizes.low + 1) * part / parts;
                let part = number % parts;
                number /= parts;
                Some(Interval::new(edge(part), edge(part + 1) - 1)).filter(|sizes| !sizes.is_empty())
            };
            let heaps = region.iter().map(&mut part_of).collect::<Option<Vec<_>>>()?;
            let goes_on = (rules.end.is_none() || game.has_ended_nowhere(&heaps))
                && (rules.limit.is_none() || game.is_limit_kept_throughout(&heaps));
            let choices = rules.moves.iter().enumerate().filter(|_| goes_on).flat_map(|(index, item)| {
                let count = if matches!(item.effect, Effect::AnyHeap(_)) { heaps.len() } else { 1 };
                (0..count).map(move |own| (index, own))
            });
            let tries = choices.map(|(item, own)| {
                let planes = self.program.planes_that_try(item, own == self.grid.line_heap());
                planes.saturating_mul(game.fewest_tries(item, own, &heaps))
            });
            let lengths = heaps.iter().map(|sizes| (sizes.high - sizes.low + 1) as u64);
            Some(lengths.fold(tries.fold(0, u64::saturating_add), u64::saturating_mul))
        };
        (0..parts.pow(region.len() as u32)).filter_map(steps_in_box).fold(0, u64::saturating_add)
    }
}

/// In one plane, unless they are more than `most`.
fn keys_in_rows(wide: &Wide, grid: &Grid, most: u64) -> Option<u64> {
    let mut chunks = Chunks::of(grid);
    (0..grid.cells()).rev().try_fold(0, |keys, cell| {
        let length = wide.values(grid.distance(chunks.sizes_at(cell))).count() as u64;
        Some(keys + length).filter(|&keys| keys <= most && length > 0)
    })
}
