//! Limits on an attempt. They count steps, not time, so that every machine finds the same rules.

use std::cell::Cell;

/// A result, unless the attempt stopped.
pub type Result<T> = std::result::Result<T, Stop>;

/// Why nothing was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Automata cannot express a term, or a move may be faulty.
    Unsupported,
    /// No rank shows that play ends, or it may end in a draw.
    MayNotEnd,
    /// The steps or the memory ran out.
    TooLarge,
    /// The caller asked to stop.
    Cancelled,
}

const STEPS_BETWEEN_REPORTS: u64 = 1 << 20;
/// A transition, its copies while an automaton is built and minimised, and the other automata alive by then.
const BYTES_PER_CELL: u64 = 64;

/// The steps and memory that an attempt may take. A step is some thirty nanoseconds.
pub struct Effort<'a> {
    spent: Cell<u64>,
    last_step: Cell<u64>,
    most_cells: u64,
    goes_on: &'a dyn Fn() -> bool,
}

impl<'a> Effort<'a> {
    /// `goes_on` is asked every few milliseconds.
    pub fn new(steps: u64, bytes: u64, goes_on: &'a dyn Fn() -> bool) -> Self {
        Self { spent: Cell::new(0), last_step: Cell::new(steps), most_cells: bytes / BYTES_PER_CELL, goes_on }
    }

    /// The steps taken so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[inline]
    pub(crate) fn spend(&self, steps: usize) -> Result<()> {
        let before = self.spent.replace(self.spent.get().saturating_add(steps as u64));
        if self.spent.get() > self.last_step.get() {
            return Err(Stop::TooLarge);
        }
        let is_time = before / STEPS_BETWEEN_REPORTS != self.spent.get() / STEPS_BETWEEN_REPORTS;
        if is_time && !(self.goes_on)() { Err(Stop::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn fit(&self, cells: usize) -> Result<()> {
        if cells as u64 <= self.most_cells { Ok(()) } else { Err(Stop::TooLarge) }
    }

    /// Gives `work` at most two thirds of the steps left, so that one bad guess leaves room for the next.
    pub(crate) fn side_task<T>(&self, work: impl FnOnce() -> Result<Option<T>>) -> Result<Option<T>> {
        let last_step = self.last_step.get();
        self.last_step.set(last_step - last_step.saturating_sub(self.spent.get()) / 3);
        let result = work();
        self.last_step.set(last_step);
        result.or_else(|stop| if stop == Stop::Cancelled { Err(stop) } else { Ok(None) })
    }
}
