//! Limits on memory and steps, and the progress reports through which long work can be cancelled.

use std::cell::Cell;
use std::fmt;
use std::ops::{ControlFlow, Deref};
use std::rc::Rc;
use std::sync::Arc;

use super::error::{Error, Result};
use super::message::Message;
pub use super::progress::Progress;
use super::progress::{Report, Stage, rounded_down};

const MEBIBYTE: u64 = 1 << 20;
/// A few milliseconds of work.
const STEPS_BETWEEN_REPORTS: u64 = 1 << 18;
/// A refusal names what is needed if that is more than this part of the limit. Work that grows bit by bit has no estimate.
const NOTABLE_SHARE: u64 = 2;

type Observer = dyn Fn(Report) -> ControlFlow<()> + Send + Sync;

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
    pub fn on_progress(self, observer: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        with_reports(self, move |report| observer(report.progress))
    }
}

/// As [`Budget::on_progress`], for a shell that shows the whole report.
pub fn with_reports(
    budget: Budget,
    observer: impl Fn(Report) -> ControlFlow<()> + Send + Sync + 'static,
) -> Budget {
    Budget { observer: Some(Arc::new(observer)), ..budget }
}

fn size(bytes: u64) -> Message {
    match bytes {
        ..MEBIBYTE => msg!("size-bytes", n = bytes),
        _ if bytes.is_multiple_of(1 << 30) || bytes >= 10 << 30 => msg!("size-gibibytes", n = bytes >> 30),
        _ => msg!("size-mebibytes", n = bytes / MEBIBYTE),
    }
}

/// Adds to a refusal how much the work would need.
fn with_estimate(mut refusal: Error, needed: Message) -> Error {
    refusal.0.cause = msg!("limit-foreseen", limit = refusal.0.cause.clone(), needed = needed);
    refusal
}

/// A budget's memory in bytes, and the refusal of work that needs more.
#[cold]
pub fn memory_limit(budget: &Budget) -> (u64, Error) {
    let refusal = Error::limit(msg!("limit-memory", size = size(budget.max_memory)));
    (budget.max_memory, refusal.hint(msg!("hint-max-memory")))
}

/// What one request has spent of its budget.
pub(crate) struct Meter {
    budget: Budget,
    steps: Cell<u64>,
    next_look: Cell<u64>,
    leased: Cell<u64>,
    /// The steps of the request and all its side tasks, so that a report never counts back.
    reported: Rc<Cell<u64>>,
    /// This meter's share of them.
    own_reported: Cell<u64>,
    /// What the request had left when this side task began.
    outer_steps_left: u64,
    pub stage: Cell<Option<Stage>>,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            steps: Cell::new(0),
            next_look: Cell::new(STEPS_BETWEEN_REPORTS.min(budget.max_steps)),
            leased: Cell::new(0),
            reported: Rc::default(),
            own_reported: Cell::new(0),
            outer_steps_left: 0,
            stage: Cell::new(None),
        }
    }

    /// A meter of the same budget that has spent no steps. The memory that is leased stays taken.
    pub fn fresh(&self) -> Self {
        self.capped(u64::MAX)
    }

    /// A new meter for a side task, which may take no more than `steps`.
    pub fn capped(&self, steps: u64) -> Self {
        let budget = self.budget.clone().max_steps(steps.min(self.budget.max_steps));
        Self {
            leased: self.leased.clone(),
            reported: Rc::clone(&self.reported),
            outer_steps_left: self.outer_steps_left.max(self.steps_left()),
            stage: self.stage.clone(),
            ..Self::new(&budget)
        }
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
        self.report_moves()
    }

    pub fn report_moves(&self) -> Result<()> {
        self.report_unmetered(0)
    }

    /// Reports with `moves` more that take time but have a limit of their own.
    pub fn report_unmetered(&self, moves: u64) -> Result<()> {
        let news = self.spent() - self.own_reported.replace(self.spent());
        self.reported.set(self.reported.get().saturating_add(news).saturating_add(moves));
        self.report(Progress::Moves(self.reported.get()))
    }

    /// Refuses at once work that is known to need `steps` more.
    pub fn foresee_steps(&self, steps: u64) -> Result<()> {
        let needed = self.steps.get().saturating_add(steps);
        if needed <= self.budget.max_steps {
            return Ok(());
        }
        let refusal =
            Error::limit(msg!("limit-steps", n = self.budget.max_steps)).hint(msg!("hint-max-steps"));
        Err(match steps > self.budget.max_steps / NOTABLE_SHARE {
            true => with_estimate(refusal, msg!("needed-steps", n = rounded_down(needed))),
            false => refusal,
        })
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
        if bytes <= self.room() { Ok(()) } else { Err(self.refuse_bytes(bytes)) }
    }

    #[cold]
    fn refuse_bytes(&self, bytes: u64) -> Error {
        if bytes <= self.budget.max_memory / NOTABLE_SHARE {
            return self.out_of_memory();
        }
        let needed = size(self.leased.get().saturating_add(bytes));
        with_estimate(self.out_of_memory(), msg!("needed-memory", size = needed))
    }

    /// The refusal to keep `count` positions or more.
    #[cold]
    pub fn refuse_positions(&self, count: u64) -> Error {
        with_estimate(self.out_of_memory(), msg!("needed-positions", n = rounded_down(count)))
    }

    #[cold]
    pub fn out_of_memory(&self) -> Error {
        memory_limit(&self.budget).1
    }

    pub fn report(&self, progress: Progress) -> Result<()> {
        let steps_left = self.outer_steps_left.max(self.steps_left());
        let report = Report { progress, stage: self.stage.get(), steps_left };
        match &self.budget.observer {
            Some(observer) if observer(report).is_break() => Err(Error::cancelled()),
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
