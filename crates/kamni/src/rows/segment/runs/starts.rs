//! The starts that a run may have. A divisor divides the run's sum where the totals at its two ends leave
//! the same remainder, so each remainder keeps its own starts.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::{Mark, bytes_of, rescale_each};
use crate::base::error::Result;
use crate::base::number::rescale;
use crate::rows::monotonic_queue::{self, Keeping};

/// A term, with the sum of all before it.
pub(super) type Start = monotonic_queue::Start<i128, Mark>;
type MonotonicQueue = monotonic_queue::MonotonicQueue<i128, Mark>;

pub(super) struct Starts {
    /// How many of the latest starts may be used.
    window: Option<u64>,
    keeping: Keeping,
    groups: Groups,
}

enum Groups {
    One(MonotonicQueue),
    ByRemainder(Remainders),
}

impl Starts {
    pub fn new(window: Option<u64>, divisor: Option<u64>, earliest: bool) -> Self {
        let groups = match divisor {
            Some(divisor) => {
                Groups::ByRemainder(Remainders { modulus: divisor.into(), ..Default::default() })
            }
            None => Groups::One(MonotonicQueue::new()),
        };
        Self { window, keeping: Keeping { earliest, expiring: window.is_some() }, groups }
    }

    /// Takes every start in turn, and drops the one that leaves the window.
    #[inline]
    pub fn admit(&mut self, start: Start) {
        let expired = self.window.and_then(|window| start.position.checked_sub(window));
        match &mut self.groups {
            Groups::One(queue) => {
                if let Some(position) = expired {
                    queue.expire(position);
                }
                queue.push(start, self.keeping);
            }
            Groups::ByRemainder(remainders) => {
                remainders.push(start, self.keeping);
                if let Some(position) = expired {
                    remainders.expire(position);
                }
            }
        }
    }

    /// The best start for a run at whose end the row's total is `total`.
    #[inline]
    pub fn lowest_for(&self, total: i128) -> Option<&Start> {
        match &self.groups {
            Groups::One(queue) => queue.lowest(),
            Groups::ByRemainder(remainders) => remainders.queues.get(&remainders.of(total))?.lowest(),
        }
    }

    pub fn rescale(&mut self, more_places: u8) -> Result<()> {
        match &mut self.groups {
            Groups::One(queue) => queue.rescale(more_places),
            Groups::ByRemainder(remainders) => remainders.rescale(more_places),
        }
    }

    pub fn bytes(&self) -> u64 {
        match &self.groups {
            Groups::One(queue) => queue.bytes(),
            Groups::ByRemainder(Remainders { queues, in_window, queue_bytes, .. }) => {
                bytes_of::<(i128, MonotonicQueue)>(queues.capacity())
                    + bytes_of::<i128>(in_window.capacity())
                    + queue_bytes
            }
        }
    }
}

#[derive(Default)]
struct Remainders {
    /// The divisor, in the row's units.
    modulus: i128,
    queues: HashMap<i128, MonotonicQueue>,
    queue_bytes: u64,
    /// The remainder of each start in the window, oldest first, if starts expire.
    in_window: VecDeque<i128>,
}

impl Remainders {
    #[inline]
    fn of(&self, total: i128) -> i128 {
        // The processor divides 64 bits itself.
        match (i64::try_from(total), i64::try_from(self.modulus)) {
            (Ok(total), Ok(modulus)) => total.rem_euclid(modulus).into(),
            _ => total.rem_euclid(self.modulus),
        }
    }

    fn push(&mut self, start: Start, keeping: Keeping) {
        let remainder = self.of(start.total);
        let counted = self.queues.get(&remainder).map_or(0, MonotonicQueue::bytes);
        let queue = self.queues.entry(remainder).or_insert_with(MonotonicQueue::new);
        queue.push(start, keeping);
        self.queue_bytes += queue.bytes() - counted;
        if keeping.expiring {
            self.in_window.push_back(remainder);
        }
    }

    fn expire(&mut self, position: u64) {
        let Some(remainder) = self.in_window.pop_front() else { return };
        let Some(queue) = self.queues.get_mut(&remainder) else { return };
        queue.expire(position);
        if queue.lowest().is_none() {
            self.queue_bytes -= queue.bytes();
            self.queues.remove(&remainder);
        }
    }

    fn rescale(&mut self, more_places: u8) -> Result<()> {
        rescale_each(self.in_window.iter_mut().chain([&mut self.modulus]), more_places)?;
        let finer = |(remainder, mut queue): (i128, MonotonicQueue)| {
            queue.rescale(more_places)?;
            Ok((rescale(remainder, more_places)?, queue))
        };
        self.queues = std::mem::take(&mut self.queues).into_iter().map(finer).collect::<Result<_>>()?;
        Ok(())
    }
}
