//! Finds whole verdicts by whichever way is cheaper. The hashed search starts, since it visits only what play
//! reaches. Once it has cost a fair share of what a dense sweep would, the sweep takes over.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;

use super::search::{Retrograde, Solver, is_forced_by};
use super::sweep::{ReadySweep, Sweep};
use crate::base::budget::Meter;
use crate::base::error::{Error, ErrorKind, Result};
use crate::heaps::game::{Expansion, Forecast, Game, Outcome, Population, State, Verdict};
use crate::heaps::rules::{HeapGame, Move};

/// Smaller games never pay for a table.
const FIRST_LOOK: u64 = 1 << 10;
/// A searched move costs as much as some 20 swept positions, so the search adds about a tenth to a sweep.
const KEYS_PER_SEARCHED_MOVE: u64 = 256;

pub(crate) struct Exhaustive {
    retrograde: Retrograde,
    dense: Dense,
}

struct Dense {
    meter: Rc<Meter>,
    sweep: RefCell<Option<Sweep>>,
    /// Moves that the search has tried since the last sweep.
    searched: Cell<u64>,
    next_look: Cell<u64>,
    has_met_a_fault: Cell<bool>,
    first_start: Option<State>,
}

impl Exhaustive {
    pub fn new(meter: &Rc<Meter>) -> Self {
        let dense = Dense {
            meter: Rc::clone(meter),
            sweep: RefCell::new(None),
            searched: Cell::new(0),
            next_look: Cell::new(FIRST_LOOK),
            has_met_a_fault: Cell::new(false),
            first_start: None,
        };
        Self { retrograde: Retrograde::new(meter), dense }
    }

    /// What is known already.
    #[inline]
    pub fn peek(&self, game: &HeapGame, state: &[i64]) -> Verdict {
        self.dense.verdict(game, state).unwrap_or_else(|| self.retrograde.peek(state))
    }

    pub fn verdict(&mut self, game: &HeapGame, state: &[i64]) -> Result<Verdict> {
        match self.peek(game, state) {
            verdict if verdict.is_final() => Ok(verdict),
            _ => self.verdict_with_moves(game, state),
        }
    }

    /// The verdict, after which `peek` knows as much as can be known of each move.
    pub fn verdict_with_moves(&mut self, game: &HeapGame, state: &[i64]) -> Result<Verdict> {
        if let Some(verdict) = self.dense.verdict(game, state) {
            return Ok(verdict);
        }
        self.dense.first_start.get_or_insert_with(|| State::from_slice(state));
        let dense = &self.dense;
        let searched =
            self.retrograde.verdict_with_moves(&CountedSearch { game, start: state, dense }, state);
        let fell_short = searched
            .as_ref()
            .map_or_else(|error| error.kind() == ErrorKind::Limit, |found| !found.is_final());
        if fell_short && dense.verdict(game, state).is_none() {
            dense.try_sweep(game, state, u64::MAX)?;
        }
        dense.verdict(game, state).map_or(searched, Ok)
    }

    /// Whether a sweep from `state` fits, and takes a time in proportion to its positions.
    pub fn is_sweep_linear(&self, game: &HeapGame, state: &[i64]) -> bool {
        ReadySweep::new(game, state, u64::MAX, &self.dense.meter).is_some_and(|plan| plan.is_linear(game))
    }

    /// See [`Sweep::moves_that_miss`].
    pub fn moves_that_miss(&self, game: &HeapGame, state: &[i64], made: &Move) -> u64 {
        self.dense.sweep.borrow().as_ref().map_or(0, |sweep| sweep.moves_that_miss(game, state, made))
    }

    /// How many positions a search could hold at the most.
    pub fn capacity(&self) -> u64 {
        self.retrograde.capacity()
    }
}

impl Solver<HeapGame> for Exhaustive {
    fn is_forced(
        &mut self,
        game: &HeapGame,
        state: &[i64],
        outcome: Outcome,
        plies: u64,
    ) -> Result<Option<bool>> {
        Ok(is_forced_by(self.verdict(game, state)?, outcome, plies))
    }
}

impl Dense {
    #[inline]
    fn verdict(&self, game: &HeapGame, state: &[i64]) -> Option<Verdict> {
        self.sweep.borrow().as_ref()?.verdict(game, state)
    }

    /// Tells whether `start` is now solved.
    #[cold]
    fn try_sweep(&self, game: &HeapGame, start: &[i64], most_keys: u64) -> Result<bool> {
        self.next_look.set(self.next_look.get().saturating_mul(2));
        if self.has_met_a_fault.get() {
            return Ok(false);
        }
        let plan = |origin: &[i64]| ReadySweep::new(game, origin, most_keys, &self.meter);
        // The old table's memory may be what the new one needs.
        if most_keys == u64::MAX {
            self.sweep.take();
        }
        let Some(exact) = plan(start) else { return Ok(false) };
        self.sweep.take();
        let wider = self.wider_origin(game, start, exact.is_upward());
        drop(exact);
        let wider =
            wider.and_then(|origin| ReadySweep::new(game, &origin, most_keys.saturating_mul(8), &self.meter));
        let Some(plan) = wider.or_else(|| plan(start)) else { return Ok(false) };
        let sweep = plan.run(game, &self.meter)?;
        self.has_met_a_fault.set(sweep.is_none());
        self.sweep.replace(sweep);
        self.searched.set(0);
        self.next_look.set(FIRST_LOOK);
        Ok(self.verdict(game, start).is_some())
    }

    /// Where starts move away from the end, as those of a range do, a table for twice the distance so far
    /// saves a sweep for each.
    fn wider_origin(&self, game: &HeapGame, start: &[i64], is_upward: bool) -> Option<State> {
        let (mut origin, first) = (State::from_slice(start), game.heaps(self.first_start.as_ref()?));
        for (heap, &first) in origin.iter_mut().rev().zip(first.iter().rev()) {
            let mirrored = heap.checked_mul(2)?.checked_sub(first)?;
            *heap = if is_upward { mirrored.max(1).min(first).min(*heap) } else { mirrored.max(first) };
        }
        (origin[..] != *start).then_some(origin)
    }
}

/// The game as the search sees it: its moves are counted, and it is called off once a sweep has the answer.
struct CountedSearch<'a> {
    game: &'a HeapGame,
    start: &'a [i64],
    dense: &'a Dense,
}

impl Game for CountedSearch<'_> {
    #[inline]
    fn expand(
        &self,
        state: &[i64],
        meter: &Meter,
        mut visit: impl FnMut(&[i64]) -> ControlFlow<()>,
    ) -> Result<Expansion> {
        let (dense, mut is_swept) = (self.dense, Ok(false));
        let expansion = self.game.expand(state, meter, |next| {
            let searched = dense.searched.get() + 1;
            dense.searched.set(searched);
            if searched >= dense.next_look.get() {
                is_swept =
                    dense.try_sweep(self.game, self.start, searched.saturating_mul(KEYS_PER_SEARCHED_MOVE));
                if !matches!(is_swept, Ok(false)) {
                    return ControlFlow::Break(());
                }
            }
            visit(next)
        });
        if is_swept? { Err(Error::cancelled()) } else { expansion }
    }

    fn forecast(&self, state: &[i64]) -> Forecast {
        self.game.forecast(state)
    }

    fn can_climb(&self, state: &[i64]) -> bool {
        self.game.can_climb(state)
    }

    fn outlasts(&self, state: &[i64], count: u64) -> bool {
        self.game.outlasts(state, count)
    }

    fn fewest_searched(&self, state: &[i64], meter: &Meter) -> Result<Population> {
        self.game.fewest_searched(state, meter)
    }
}
