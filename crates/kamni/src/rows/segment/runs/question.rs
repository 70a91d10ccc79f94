//! What is asked of a row, and which options go together.

use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::number::Number;
use crate::rows::subtract;

/// Which of several runs with the same sum to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the fewest numbers.
    Shortest,
    /// The one with the most numbers.
    Longest,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Question {
    pub least: bool,
    pub changes: bool,
    pub allow_empty: bool,
    pub min_len: Option<u64>,
    pub max_len: Option<u64>,
    pub divisor: Option<u64>,
    pub ties: Option<Ties>,
    pub circular: bool,
    pub all: bool,
    pub top: Option<u64>,
    pub runs: Option<u64>,
    pub explain: bool,
    /// The longest row whose halving keeps every step, if not as many as fit a page.
    pub longest_whole: Option<usize>,
}

impl Question {
    pub fn lists_runs(&self) -> bool {
        self.all || self.top.is_some() || self.runs.is_some()
    }

    /// The value of `$goal` in the messages.
    pub fn goal(&self) -> &'static str {
        if self.least { "least" } else { "greatest" }
    }

    /// The value of `$terms` in the messages.
    pub fn terms(&self) -> &'static str {
        if self.changes { "changes" } else { "numbers" }
    }

    pub fn is_constrained(&self) -> bool {
        self.first_constraint().is_some()
    }

    fn first_constraint(&self) -> Option<&'static str> {
        (self.min_len.map(|_| "min-len"))
            .or(self.max_len.map(|_| "max-len"))
            .or(self.divisor.map(|_| "divisible-by"))
            .or(self.ties.map(|_| "ties"))
    }

    pub(super) fn check(&self) -> Result<()> {
        let zero = |flag| Error::bad_input(msg!("segment-zero", flag = flag));
        match self {
            Self { min_len: Some(0), .. } => return Err(zero("min-len").hint(msg!("segment-hint-empty"))),
            Self { max_len: Some(0), .. } => return Err(zero("max-len")),
            Self { divisor: Some(0), .. } => return Err(zero("divisible-by")),
            Self { top: Some(0), .. } => return Err(zero("top")),
            Self { runs: Some(0), .. } => return Err(zero("runs")),
            _ => {}
        }
        // Each of these has a method of its own.
        let methods = [
            self.runs.map(|_| "runs"),
            match self.runs {
                Some(_) => self.divisor.map(|_| "divisible-by").or(self.ties.map(|_| "ties")),
                None => self.first_constraint(),
            },
            self.circular.then_some("circular"),
            self.all.then_some("all"),
            self.top.map(|_| "top"),
            self.explain.then_some("explain"),
        ];
        let mut methods = methods.into_iter().flatten();
        let circular_changes = (self.changes && self.circular).then_some(("changes", "circular"));
        match methods.next().zip(methods.next()).or(circular_changes) {
            Some((flag, other)) => {
                Err(Error::bad_input(msg!("segment-conflict", flag = flag, other = other))
                    .hint(msg!("segment-hint-conflict")))
            }
            None => Ok(()),
        }
    }

    /// A warning about bounds that no row can meet.
    pub(super) fn note(&self) -> Option<Message> {
        let (least, most) = self.min_len.zip(self.max_len)?;
        (least > most).then(|| msg!("segment-note-bounds", least = least, most = most))
    }

    /// The sum in the user's row of a run whose terms add up to `units`.
    pub(crate) fn true_sum(&self, units: i128, scale: u8) -> Result<Number> {
        Ok(Number::new(if self.least { subtract(0, units)? } else { units }, scale))
    }
}
