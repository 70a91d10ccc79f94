//! How far long work has come, and the most time that it can still take.

use std::time::Duration;

use super::message::Message;

/// A search fills its memory more slowly as it outgrows the caches, and as fewer moves lead to new positions.
const SLOWING: f64 = 4.0;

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

/// The place that work has reached in its outermost loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Of a search that may fill its room.
    Positions {
        met: u64,
        bytes: u64,
        room: u64,
    },
    /// Of an unknown.
    Values {
        done: u64,
        all: u64,
    },
    Variants {
        found: usize,
        wanted: usize,
        tried: usize,
        choices: usize,
    },
}

/// Progress, with all that a shell shows beside it.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    pub(crate) progress: Progress,
    pub(crate) stage: Option<Stage>,
    pub(crate) steps_left: u64,
}

impl Report {
    /// One line, for work that has run for `elapsed` and keeps its pace.
    pub fn message(&self, elapsed: Duration) -> Message {
        let moves = match self.progress {
            Progress::Moves(moves) => moves,
            Progress::Numbers(n) => return msg!("progress-numbers", n = rounded_down(n)),
        };
        let mut left_per_done = self.steps_left as f64 / moves as f64;
        let done = match self.stage {
            None => msg!("progress-moves", n = rounded_down(moves)),
            Some(Stage::Positions { met, bytes, room }) => {
                left_per_done = left_per_done.min(SLOWING * room.saturating_sub(bytes) as f64 / bytes as f64);
                msg!("progress-positions", moves = rounded_down(moves), n = rounded_down(met))
            }
            Some(Stage::Values { done, all }) => {
                msg!("progress-values", n = rounded_down(done), all = rounded_down(all))
            }
            Some(Stage::Variants { found, wanted, tried, choices }) => {
                left_per_done = left_per_done.min((choices - tried) as f64 / tried as f64);
                msg!("progress-variants", n = found, wanted = wanted, tried = tried, choices = choices)
            }
        };
        let time = match elapsed.as_secs_f64() * left_per_done {
            seconds @ ..=90.0 => msg!("time-seconds", n = seconds.ceil().max(1.0)),
            seconds @ ..=5400.0 => msg!("time-minutes", n = (seconds / 60.0).ceil()),
            seconds @ ..=360_000.0 => msg!("time-hours", n = (seconds / 3600.0).ceil()),
            // The limit is out of sight, or no step has set a pace yet.
            _ => return done,
        };
        msg!("progress-time-left", done = done, time = time)
    }
}

/// A count as people say it: `4321`, `190 million`, `8.1 billion`.
pub(crate) fn rounded_down(count: u64) -> Message {
    let digits = count.checked_ilog10().unwrap_or(0);
    let unit = |power: u32| (count / 10_u64.pow(power), count / 10_u64.pow(power - 1) % 10);
    let number = |power: u32| match unit(power) {
        (whole @ ..10, tenths @ 1..) => msg!("count-tenths", whole = whole, tenths = tenths),
        (n, _) => msg!("count-whole", n = n),
    };
    match digits {
        0..6 => msg!("count-whole", n = count),
        6..9 => msg!("count-millions", n = number(6)),
        9..12 => msg!("count-billions", n = number(9)),
        12..15 => msg!("count-trillions", n = number(12)),
        _ => msg!("count-power", n = digits),
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::{Arc, Mutex};

    use super::*;
    use crate::base::budget::{Budget, Meter, with_reports};

    fn english(message: &Message) -> String {
        crate::internal::say(crate::Language::English, message)
    }

    #[test]
    fn counts_are_never_rounded_up() {
        let said = [999_999, 1_000_000, 8_199_999_999, 190_999_999, u64::MAX]
            .map(|count| english(&rounded_down(count)));
        assert_eq!(said, ["999999", "1 million", "8.1 billion", "190 million", "10^19"]);
    }

    #[test]
    fn the_time_left_is_by_the_nearest_limit() {
        let line = |moves, stage| {
            let report =
                Report { progress: Progress::Moves(moves), stage, steps_left: 10_000_000_000 - moves };
            english(&report.message(Duration::from_secs(2)))
        };
        let variants = Stage::Variants { found: 3, wanted: 30, tried: 400, choices: 5600 };
        assert_eq!(line(10_000_000, None), "moves tried: 10 million; at most 34 min left");
        assert_eq!(
            line(10_000_000, Some(variants)),
            "variants: 3 of 30, tries: 400 of 5600; at most 26 s left"
        );
        assert_eq!(line(0, Some(Stage::Values { done: 5, all: 9 })), "values tried: 5 of 9");
    }

    #[test]
    fn a_side_task_goes_on_with_the_count_of_its_request() {
        let reports = Arc::new(Mutex::new(Vec::new()));
        let seen = Arc::clone(&reports);
        let meter = Meter::new(&with_reports(Budget::default().max_steps(9_000_000), move |report| {
            seen.lock().unwrap().push((report.progress, report.steps_left));
            ControlFlow::Continue(())
        }));
        meter.spend(2_000_000).unwrap();
        meter.capped(1_500_000).spend(1_000_000).unwrap();
        meter.spend(1_000_000).unwrap();
        let expected = [(2_000_000, 7_000_000), (3_000_000, 7_000_000), (4_000_000, 6_000_000)];
        assert_eq!(*reports.lock().unwrap(), expected.map(|(moves, left)| (Progress::Moves(moves), left)));
    }
}
