//! A line on the terminal that shows long work going on.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use kamni::internal::{say, with_reports};
use kamni::{Budget, Language};

/// Quick work shows nothing.
const QUIET_START: Duration = Duration::from_millis(400);

/// Clears its line when dropped.
pub struct Spinner {
    bar: Option<ProgressBar>,
    language: Language,
}

impl Spinner {
    pub fn new(language: Language) -> Self {
        let style = ProgressStyle::default_spinner().tick_chars("|/-\\ ");
        let bar = io::stderr().is_terminal().then(|| ProgressBar::new_spinner().with_style(style));
        Self { bar, language }
    }

    /// `budget`, reporting its progress here.
    pub fn watch(&self, budget: Budget) -> Budget {
        let (Some(bar), language) = (self.bar.clone(), self.language) else { return budget };
        with_reports(budget, move |report| {
            if bar.elapsed() > QUIET_START {
                bar.set_message(say(language, &report.message(bar.elapsed())));
                bar.inc(1);
            }
            ControlFlow::Continue(())
        })
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
