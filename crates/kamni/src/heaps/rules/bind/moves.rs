//! The legal moves at a position, by interpreting the rules.

use std::cell::Cell;
use std::ops::{ControlFlow, RangeInclusive};

use smallvec::SmallVec;

use super::HeapGame;
use super::divisors::{self, TRIED_IN_TURN};
use super::towards::values_towards;
use crate::base::budget::Meter;
use crate::base::error::Result;
use crate::heaps::game::{Expansion, State, total};
use crate::heaps::rules::eval::Scope;
use crate::heaps::rules::expr::{Expr, Var};
use crate::heaps::rules::model::{Effect, MoveItem, Values};

/// A range too long for the budget is refused only after this many steps: a visitor that wants one move, or
/// a tree's worth of them, has stopped or skipped the rest by then.
const STEPS_ON_TRUST: u64 = 1 << 17;

/// A legal move.
pub(crate) struct Move<'a> {
    pub next: &'a [i64],
    pub item: usize,
    /// The heap that a one-heap move changes.
    pub heap: usize,
    /// The values of the item's `for` names.
    pub values: &'a [i64],
    /// How many more values the item's last `for` will take, if it is a range.
    pub values_left: u64,
    /// The visitor may set this, up to `values_left`, to pass over that many of them.
    pub skipped: &'a Cell<u64>,
}

/// Why a candidate is not a move that can be made.
enum Refusal {
    Illegal,
    /// It takes more than the heap holds.
    Overdrawn,
    /// Its numbers do not fit 64 bits.
    Overflow,
}

type Attempt<T> = Result<std::result::Result<T, Refusal>>;

/// `?` for the inner result of an [`Attempt`].
macro_rules! allowed {
    ($attempt:expr) => {
        match $attempt? {
            Ok(value) => value,
            Err(refusal) => return Ok(Err(refusal)),
        }
    };
}

struct Generator<'a, V> {
    game: &'a HeapGame,
    state: &'a [i64],
    scope: Scope<'a>,
    meter: &'a Meter,
    /// Long ranges are cut down to the values that may leave these heaps.
    target: Option<&'a [i64]>,
    visit: V,
    values: SmallVec<[i64; 4]>,
    values_left: u64,
    skipped: Cell<u64>,
    next: State,
    has_moved: bool,
    has_overflowed: bool,
    is_stopped: bool,
}

impl HeapGame {
    /// [`Self::generate`] for any rules.
    pub(super) fn interpret(
        &self,
        state: &[i64],
        target: Option<&[i64]>,
        meter: &Meter,
        visit: impl FnMut(&Move) -> ControlFlow<()>,
    ) -> Result<Option<Expansion>> {
        let scope = self.scope(state);
        let (values, next) = (SmallVec::new(), State::from_slice(state));
        let mut generator = Generator {
            game: self,
            state,
            scope,
            meter,
            target,
            visit,
            values,
            values_left: 0,
            skipped: Cell::new(0),
            next,
            has_moved: false,
            has_overflowed: false,
            is_stopped: false,
        };
        for (index, item) in self.rules.moves.iter().enumerate() {
            if item.by.is_some_and(|player| player as i64 != scope.turn)
                || self.layout.is_used_up(state, index)
            {
                continue;
            }
            let choices = if matches!(item.effect, Effect::AnyHeap(_) | Effect::Split(_)) {
                scope.heaps.len()
            } else {
                1
            };
            for heap in 0..choices {
                let repeats_a_heap = self.splits && heap > 0 && scope.heaps[heap] == scope.heaps[heap - 1];
                if !repeats_a_heap && !generator.is_stopped {
                    generator.scope.own = heap;
                    generator.each_value(index, item)?;
                }
            }
        }
        Ok(expansion(generator.has_moved, generator.has_overflowed))
    }

    /// Visits the legal moves that leave `heaps`, without trying each of a long range.
    pub fn moves_to(
        &self,
        state: &[i64],
        heaps: &[i64],
        meter: &Meter,
        visit: &mut dyn FnMut(&Move),
    ) -> Result<()> {
        let mut targets = vec![heaps.to_vec()];
        if self.splits {
            // The changed heap has left its place, so its first part may be any of `heaps`, or nothing.
            targets = heaps.iter().chain([&0]).map(|&part| vec![part; self.heaps(state).len()]).collect();
            targets.dedup();
        }
        for target in targets.iter().filter(|target| target.len() == self.heaps(state).len()) {
            if self.has_ended(state)? == Some(false) {
                self.interpret(state, Some(target), meter, |made| {
                    if self.heaps(made.next) == heaps {
                        visit(made);
                    }
                    ControlFlow::Continue(())
                })?;
            }
        }
        Ok(())
    }

    pub(super) fn note_idle(&self, item: usize) {
        self.idle_item.set(self.idle_item.get().or(Some(item)));
    }
}

#[inline]
pub(crate) fn expansion(has_moved: bool, has_overflowed: bool) -> Option<Expansion> {
    match (has_moved, has_overflowed) {
        (true, false) => Some(Expansion::Moves),
        (true, true) => Some(Expansion::Overflowing),
        // The overflowing move may be illegal, and play over.
        (false, true) => Some(Expansion::Unknown),
        (false, false) => None,
    }
}

impl<V: FnMut(&Move) -> ControlFlow<()>> Generator<'_, V> {
    /// Tries every value of the `for` names that have none yet. True if the one candidate tried overdraws.
    #[inline]
    fn each_value(&mut self, index: usize, item: &MoveItem) -> Result<bool> {
        match item.loops.get(self.values.len()) {
            Some(each) => self.run_loop(index, item, &each.values).map(|()| false),
            None => self.candidate(index, item),
        }
    }

    fn run_loop(&mut self, index: usize, item: &MoveItem, values: &Values) -> Result<()> {
        let level = self.values.len();
        match values {
            Values::List(list) => {
                for expr in list {
                    let value = expr.value(&Scope { loops: &self.values, ..self.scope })?;
                    self.has_overflowed |= value.is_none();
                    if let (Some(value), false) = (value, self.is_stopped) {
                        self.values.push(value);
                        self.each_value(index, item)?;
                        self.values.pop();
                    }
                }
            }
            Values::Range(low, high) => {
                let scope = Scope { loops: &self.values, ..self.scope };
                let (Some(low), Some(high)) = (low.value(&scope)?, high.value(&scope)?) else {
                    self.has_overflowed = true;
                    return Ok(());
                };
                let (low, high) = self
                    .target
                    .map_or((low, high), |target| values_towards(item, &scope, target, (low, high)));
                let ends_early = self.game.overdraws_for_good[index];
                self.meter.spend(1)?;
                if low < high && high.abs_diff(low) > STEPS_ON_TRUST && self.is_ruled_out(item) {
                    return Ok(());
                }
                let is_run_through = !ends_early && low < high;
                let mut too_long =
                    if is_run_through { self.meter.foresee_steps(high.abs_diff(low)).err() } else { None };
                // A refusal must leave most of a small budget for another solver.
                let last_step = self.meter.spent() + STEPS_ON_TRUST.min(self.meter.steps_left() / 8);
                self.values.push(low);
                let (mut next, mut may_divide) = (Some(low), level + 1 == item.loops.len());
                while let Some(value) = next.filter(|&value| value <= high) {
                    (self.values[level], self.values_left) = (value, high.abs_diff(value));
                    if (self.each_value(index, item)? && ends_early) || self.is_stopped {
                        break;
                    }
                    if let Some(refusal) = too_long.take_if(|_| self.meter.spent() > last_step) {
                        return Err(refusal);
                    }
                    next = value.checked_add_unsigned(1 + self.skipped.take());
                    if value.abs_diff(low) >= TRIED_IN_TURN && value > 0 && std::mem::take(&mut may_divide) {
                        let scope = Scope { loops: &self.values, ..self.scope };
                        if let Some((divisors, steps)) = divisors::descending(item, &scope) {
                            self.meter.spend(steps)?;
                            self.run_through(index, item, divisors, next.unwrap_or(high)..=high)?;
                            break;
                        }
                    }
                }
                self.values.pop();
            }
            Values::From(_) => unreachable!("the check refuses an open `for`"),
        }
        Ok(())
    }

    /// Tries those of `values`, from the last, that lie `within` the rest of the last `for`.
    fn run_through(
        &mut self,
        index: usize,
        item: &MoveItem,
        values: Vec<i64>,
        within: RangeInclusive<i64>,
    ) -> Result<()> {
        let level = self.values.len() - 1;
        for value in values.into_iter().rev().filter(|value| within.contains(value)) {
            (self.values[level], self.values_left) = (value, 0);
            if (self.candidate(index, item)? && self.game.overdraws_for_good[index]) || self.is_stopped {
                break;
            }
        }
        Ok(())
    }

    /// Whether the item's `if` fails whatever values its `for` names take.
    fn is_ruled_out(&self, item: &MoveItem) -> bool {
        let guard = item.guard.as_ref().filter(|guard| !guard.reads(&|var| matches!(var, Var::Loop(_))));
        guard.is_some_and(|guard| matches!(guard.holds(&self.scope), Ok(Some(false))))
    }

    fn candidate(&mut self, index: usize, item: &MoveItem) -> Result<bool> {
        self.meter.spend(1)?;
        match self.make(index, item)? {
            Ok(()) => {
                self.has_moved = true;
                let made = Move {
                    next: &self.next,
                    item: index,
                    heap: self.scope.own,
                    values: &self.values,
                    values_left: self.values_left,
                    skipped: &self.skipped,
                };
                self.is_stopped = (self.visit)(&made).is_break();
            }
            Err(Refusal::Overflow) => self.has_overflowed = true,
            Err(Refusal::Overdrawn) => return Ok(true),
            Err(Refusal::Illegal) => {}
        }
        Ok(false)
    }

    /// Leaves the state after the move in `next`.
    #[inline]
    fn make(&mut self, index: usize, item: &MoveItem) -> Attempt<()> {
        let (game, layout) = (self.game, &self.game.layout);
        let scope = Scope { loops: &self.values, ..self.scope };
        if layout.is_repeat(self.state, index, scope.loops) {
            return Ok(Err(Refusal::Illegal));
        }
        allowed!(required(item.guard.as_ref(), &scope));
        // States are a word or two long, too short to be worth a call to `memcpy` or `memcmp`.
        self.next.clear();
        self.state.iter().for_each(|&word| self.next.push(word));
        allowed!(game.change_heaps(item, &scope, &mut self.next));
        if !matches!(item.effect, Effect::Pass) && game.heaps(&self.next).iter().eq(scope.heaps) {
            game.note_idle(index);
            return Ok(Err(Refusal::Illegal));
        }
        if layout.heaps > 0 {
            allowed!(game.change_context(index, item, &scope, &mut self.next));
        }
        match &game.rules.limit {
            None => Ok(Ok(())),
            limit => required(limit.as_ref(), &game.scope(&self.next)),
        }
    }
}

#[inline]
fn required(condition: Option<&Expr>, scope: &Scope) -> Attempt<()> {
    Ok(match condition.map_or(Ok(Some(true)), |condition| condition.holds(scope))? {
        Some(true) => Ok(()),
        Some(false) => Err(Refusal::Illegal),
        None => Err(Refusal::Overflow),
    })
}

impl HeapGame {
    #[inline]
    fn change_heaps(&self, item: &MoveItem, scope: &Scope, next: &mut State) -> Attempt<()> {
        let first = self.layout.heaps;
        match &item.effect {
            Effect::Pass => {}
            Effect::AnyHeap(size) => {
                next[first + scope.own] = allowed!(self.new_size(item, size, scope.own, scope))
            }
            Effect::EveryHeap(sizes) => {
                // One part that is plainly illegal settles the move, whatever overflows in another.
                let mut verdict = Ok(());
                for (heap, size) in sizes.iter().enumerate() {
                    match self.new_size(item, size, heap, scope)? {
                        Ok(size) => next[first + heap] = size,
                        Err(Refusal::Overflow) => verdict = Err(Refusal::Overflow),
                        Err(refusal) => return Ok(Err(refusal)),
                    }
                }
                return Ok(verdict);
            }
            Effect::Split([left, right]) => {
                next[first + scope.own] = allowed!(self.new_size(item, left, scope.own, scope));
                next.push(allowed!(self.new_size(item, right, scope.own, scope)));
            }
        }
        self.tidy(next);
        Ok(Ok(()))
    }

    #[inline]
    fn new_size(&self, item: &MoveItem, expr: &Expr, heap: usize, scope: &Scope) -> Attempt<i64> {
        let size = match expr.value(scope)? {
            Some(amount) if item.is_take && amount < 0 => return Ok(Err(Refusal::Illegal)),
            Some(amount) if item.is_take => scope.heaps[heap].checked_sub(amount),
            Some(size) => Some(size),
            None => return Ok(Err(self.refuse_oversize(item, expr, heap, scope))),
        };
        Ok(match size {
            Some(size) if size < 0 && !self.rules.allows_negative => Err(Refusal::Overdrawn),
            Some(size) => Ok(size),
            None => Err(Refusal::Overflow),
        })
    }

    /// A size past 64 bits is beyond the horizon, unless the move is illegal whatever the size is exactly.
    #[cold]
    fn refuse_oversize(&self, item: &MoveItem, expr: &Expr, heap: usize, scope: &Scope) -> Refusal {
        let bounds = expr.overflow_bounds(scope);
        let (is_above, is_below) = (bounds.low > i64::MAX.into(), bounds.high < 0);
        match (item.is_take, self.rules.allows_negative) {
            (true, _) if is_above => Refusal::Overdrawn,
            (true, _) if is_below => Refusal::Illegal,
            (false, false) if is_below => Refusal::Overdrawn,
            (false, _) if self.breaks_limit(item, heap, bounds, scope.heaps) => Refusal::Illegal,
            _ => Refusal::Overflow,
        }
    }

    fn change_context(&self, index: usize, item: &MoveItem, scope: &Scope, next: &mut State) -> Attempt<()> {
        for (counter, value) in &item.sets {
            let Some(value) = value.value(scope)? else { return Ok(Err(Refusal::Overflow)) };
            next[self.layout.memory.start + counter] = value;
        }
        if let Some(prev) = self.layout.prev {
            let Ok(change) = i64::try_from(total(self.heaps(next)).abs_diff(total(scope.heaps))) else {
                return Ok(Err(Refusal::Overflow));
            };
            next[prev] = change;
        }
        self.layout.record(next, index, scope.loops);
        Ok(Ok(()))
    }
}
