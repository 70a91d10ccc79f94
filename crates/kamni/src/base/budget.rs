//! Limits on memory and steps, and the progress reports through which long work can be cancelled.

use std::cell::Cell;
use std::fmt;
use std::ops::{ControlFlow, Deref};
use std::rc::Rc;
use std::sync::Arc;

use super::error::{Error, Result};

const MEBIBYTE: u64 = 1 << 20;
/// A few milliseconds of work.
const STEPS_BETWEEN_REPORTS: u64 = 1 << 18;

type Observer = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// How much work a request may take: by default 2 GiB of memory and 10¹⁰ moves evaluated.
///
/// ```
/// use kamni::{Budget, ErrorKind, SolveOptions};
///
/// let rules = "heaps: 1, 1\nmove: +1, *2\nend: sum >= 4000".parse()?;
/// let refusal = |budget: Budget| kamni::solve(&rules, &SolveOptions::default(), &budget).unwrap_err().kind();
/// assert_eq!(refusal(Budget::default().max_memory(1 << 20)), ErrorKind::Limit);
/// assert_eq!(refusal(Budget::default().max_steps(1000)), ErrorKind::Limit);
/// assert_eq!(refusal(Budget::default().on_progress(|_| std::ops::ControlFlow::Break(()))), ErrorKind::Cancelled);
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone)]
pub struct Budget {
    max_memory: u64,
    max_steps: u64,
    observer: Option<Arc<Observer>>,
}

/// How far long work has come.
///
/// ```
/// let budget = kamni::Budget::default().on_progress(|progress| {
///     if let kamni::Progress::Moves(count) = progress {
///         eprintln!("{count} moves tried");
///     }
///     std::ops::ControlFlow::Continue(())
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// This many moves have been evaluated.
    Moves(u64),
    /// This many numbers of a row have been read.
    Numbers(u64),
}

impl Default for Budget {
    fn default() -> Self {
        Self { max_memory: 2 << 30, max_steps: 10_000_000_000, observer: None }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("max_memory", &self.max_memory)
            .field("max_steps", &self.max_steps)
            .finish_non_exhaustive()
    }
}

impl Budget {
    /// Sets the most memory, in bytes, that the work and its answer may take.
    #[must_use]
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Sets the most moves that may be evaluated.
    #[must_use]
    pub fn max_steps(mut self, steps: u64) -> Self {
        self.max_steps = steps;
        self
    }

    /// Calls `observer` every few milliseconds of long work. `Break` cancels the work.
    #[must_use]
    pub fn on_progress(
        mut self,
        observer: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }
}

/// A budget's memory in bytes, and the refusal of work that needs more.
#[cold]
pub fn memory_limit(budget: &Budget) -> (u64, Error) {
    let size = match budget.max_memory {
        bytes if bytes < MEBIBYTE => msg!("size-bytes", n = bytes),
        bytes if bytes % (1 << 30) == 0 => msg!("size-gibibytes", n = bytes >> 30),
        bytes => msg!("size-mebibytes", n = bytes / MEBIBYTE),
    };
    (budget.max_memory, Error::limit(msg!("limit-memory", size = size)).hint(msg!("hint-max-memory")))
}

/// What one request has spent of its budget.
pub(crate) struct Meter {
    budget: Budget,
    steps: Cell<u64>,
    next_look: Cell<u64>,
    leased: Cell<u64>,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        let next_look = Cell::new(STEPS_BETWEEN_REPORTS.min(budget.max_steps));
        Self { budget: budget.clone(), steps: Cell::new(0), next_look, leased: Cell::new(0) }
    }

    /// A meter of the same budget that has spent no steps. The memory that is leased stays taken.
    pub fn fresh(&self) -> Self {
        self.capped(u64::MAX)
    }

    /// A new meter for a side task, which may take no more than `steps`.
    pub fn capped(&self, steps: u64) -> Self {
        let budget = self.budget.clone().max_steps(steps.min(self.budget.max_steps));
        Self { leased: self.leased.clone(), ..Self::new(&budget) }
    }

    /// Counts evaluated moves.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<()> {
        let spent = self.steps.get().saturating_add(steps);
        self.steps.set(spent);
        if spent > self.next_look.get() { self.look_up() } else { Ok(()) }
    }

    #[cold]
    fn look_up(&self) -> Result<()> {
        self.foresee_steps(0)?;
        let spent = self.steps.get();
        self.next_look.set(spent.saturating_add(STEPS_BETWEEN_REPORTS).min(self.budget.max_steps));
        self.report(Progress::Moves(spent))
    }

    /// Refuses at once work that is known to need `steps` more.
    pub fn foresee_steps(&self, steps: u64) -> Result<()> {
        if self.steps.get().saturating_add(steps) <= self.budget.max_steps {
            return Ok(());
        }
        Err(Error::limit(msg!("limit-steps", n = self.budget.max_steps)).hint(msg!("hint-max-steps")))
    }

    pub fn spent(&self) -> u64 {
        self.steps.get()
    }

    pub fn steps_left(&self) -> u64 {
        self.budget.max_steps.saturating_sub(self.steps.get())
    }

    /// Whether it is time to make do with what has been found.
    pub fn is_nearly_spent(&self) -> bool {
        self.steps.get() >= self.budget.max_steps - self.budget.max_steps / 4
    }

    pub fn max_memory(&self) -> u64 {
        self.budget.max_memory
    }

    /// The memory that no lease has taken.
    pub fn room(&self) -> u64 {
        self.budget.max_memory - self.leased.get()
    }

    /// Takes `bytes` until the lease is dropped.
    pub fn lease(&self, bytes: u64) -> Result<Lease<&Self>> {
        let mut lease = Lease { meter: self, bytes: 0 };
        lease.resize(bytes).map(|()| lease)
    }

    /// Refuses tables of `bytes` in all where the leases leave no room for them.
    #[inline]
    pub fn fit(&self, bytes: u64) -> Result<()> {
        if bytes <= self.room() { Ok(()) } else { Err(self.out_of_memory()) }
    }

    #[cold]
    pub fn out_of_memory(&self) -> Error {
        memory_limit(&self.budget).1
    }

    pub fn report(&self, progress: Progress) -> Result<()> {
        match &self.budget.observer {
            Some(observer) if observer(progress).is_break() => Err(Error::cancelled()),
            _ => Ok(()),
        }
    }
}

/// A share of the memory budget, given back when dropped. Whatever grows with the input holds one, and a part of
/// an answer counts the text that will be made of it.
pub(crate) struct Lease<M: Deref<Target = Meter> = Rc<Meter>> {
    meter: M,
    bytes: u64,
}

impl Lease {
    pub fn new(meter: &Rc<Meter>) -> Self {
        Self { meter: Rc::clone(meter), bytes: 0 }
    }
}

impl<M: Deref<Target = Meter>> Lease<M> {
    /// The most that this lease could grow to.
    pub fn room(&self) -> u64 {
        self.meter.room() + self.bytes
    }

    #[inline]
    pub fn resize(&mut self, bytes: u64) -> Result<()> {
        self.meter.fit(bytes.saturating_sub(self.bytes))?;
        self.meter.leased.set(self.meter.leased.get() - self.bytes + bytes);
        self.bytes = bytes;
        Ok(())
    }

    pub fn grow(&mut self, bytes: u64) -> Result<()> {
        self.resize(self.bytes.saturating_add(bytes))
    }
}

impl<M: Deref<Target = Meter>> Drop for Lease<M> {
    fn drop(&mut self) {
        self.meter.leased.set(self.meter.leased.get() - self.bytes);
    }
}
