//! Times pieces of work side by side.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Entry<'a> {
    name: &'a str,
    work: Box<dyn FnMut() + 'a>,
    bound: Option<Bound>,
}

#[derive(Clone, Copy)]
enum Bound {
    Under(Duration),
    AtMost(f64),
    AtLeast(f64),
}

impl Bound {
    fn verdict(self, median: Duration, ratio: f64) -> String {
        let (bound, is_kept) = match self {
            Self::Under(limit) => (format!("< {limit:?}"), median < limit),
            Self::AtMost(limit) => (format!("≤ {limit}×"), ratio <= limit),
            Self::AtLeast(limit) => (format!("≥ {limit}×"), ratio >= limit),
        };
        format!("  bound {bound}: {}", if is_kept { "kept" } else { "BROKEN" })
    }
}

impl<'a> Entry<'a> {
    /// `work` must check its own answer.
    pub fn new(name: &'a str, work: impl FnMut() + 'a) -> Self {
        Self { name, work: Box::new(work), bound: None }
    }

    /// The program as a whole process, whose output must hold `expected`.
    pub fn kamni(name: &'a str, arguments: &[&str], expected: String) -> Self {
        Self::process(name, arguments, 0, expected)
    }

    /// The same for a request past a limit, whose message must hold `expected`.
    pub fn refusal(name: &'a str, arguments: &[&str], expected: String) -> Self {
        Self::process(name, arguments, 3, expected)
    }

    fn process(name: &'a str, arguments: &[&str], status: i32, expected: String) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_kamni"));
        command.args(arguments).env("LC_ALL", "en_US.UTF-8").stdin(Stdio::null());
        Self::new(name, move || {
            let output = command.output().expect("the program starts");
            let text = String::from_utf8_lossy(if status == 0 { &output.stdout } else { &output.stderr });
            let right = output.status.code() == Some(status) && text.contains(&expected);
            assert!(right, "{name}: expected {expected}, got {output:?}");
        })
    }

    pub fn under(self, bound: Duration) -> Self {
        Self { bound: Some(Bound::Under(bound)), ..self }
    }

    /// Should take at most `ratio` times as long as the first entry.
    pub fn at_most(self, ratio: f64) -> Self {
        Self { bound: Some(Bound::AtMost(ratio)), ..self }
    }

    /// Should take at least `ratio` times as long as the first entry: for a baseline that Kamni must beat.
    pub fn at_least(self, ratio: f64) -> Self {
        Self { bound: Some(Bound::AtLeast(ratio)), ..self }
    }
}

/// Prints each entry's median and its ratio to the first entry's. The entries take turns, so that a busy
/// moment slows them alike; one more round, not counted, warms the caches.
pub fn compare(rounds: usize, mut entries: Vec<Entry>) {
    let mut times = vec![Vec::new(); entries.len()];
    for _ in 0..=rounds {
        for (entry, times) in entries.iter_mut().zip(&mut times) {
            let start = Instant::now();
            (entry.work)();
            times.push(start.elapsed());
        }
    }
    let medians: Vec<Duration> =
        times.iter_mut().map(|times| *times[1..].select_nth_unstable(rounds / 2).1).collect();
    println!("  {:<44} {:>13} {:>10}", format!("{rounds} rounds"), "median", "× first");
    for (entry, &median) in entries.iter().zip(&medians) {
        let (milliseconds, ratio) = (median.as_secs_f64() * 1e3, median.div_duration_f64(medians[0]));
        let verdict = entry.bound.map_or_else(String::new, |bound| bound.verdict(median, ratio));
        println!("  {:<44} {milliseconds:>10.2} ms {ratio:>10.2}{verdict}", entry.name);
    }
}

/// The same values in ±1000 on every run.
pub fn random_values(count: usize) -> Vec<i32> {
    let mut state = 1_u64;
    let next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((state >> 33) % 2001) as i32 - 1000
    };
    std::iter::repeat_with(next).take(count).collect()
}
