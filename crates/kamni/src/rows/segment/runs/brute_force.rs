//! Every question answered by trying every run.

use std::cmp::Reverse;

use super::{Question, Ties};

/// The terms from `start` up to `end`, which is past the row's length where the run wraps.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub sum: i128,
    pub start: usize,
    pub end: usize,
}

/// `one` is the number 1 in the units of `terms`.
pub(super) fn answer(terms: &[i128], one: i128, question: &Question) -> Vec<Span> {
    let sign = if question.least { -1 } else { 1 };
    if question.lists_runs() {
        let mut runs = maximal(terms, sign);
        if let Some(top) = question.top {
            runs.sort_by_key(|run| Reverse(sign * run.sum));
            runs.truncate(top as usize);
        }
        return runs;
    }
    let length = |run: &Span| (run.end - run.start) as u64;
    let fits = |run: &Span| {
        (question.min_len.unwrap_or(1)..=question.max_len.unwrap_or(u64::MAX)).contains(&length(run))
            && (!question.allow_empty || sign * run.sum > 0)
            && question.divisor.is_none_or(|divisor| run.sum % (i128::from(divisor) * one) == 0)
    };
    let by_length = |run: &Span| match question.ties {
        Some(Ties::Shortest) => length(run),
        Some(Ties::Longest) => u64::MAX - length(run),
        None => 0,
    };
    let runs = (0..terms.len()).flat_map(|start| runs_from(terms, start, question.circular));
    Vec::from_iter(
        runs.filter(fits).min_by_key(|run| (-sign * run.sum, by_length(run), run.end, length(run))),
    )
}

fn runs_from(terms: &[i128], start: usize, wraps: bool) -> impl Iterator<Item = Span> {
    let wrapped = &terms[..if wraps { start } else { 0 }];
    terms[start..].iter().chain(wrapped).zip(start + 1..).scan(0, move |sum, (term, end)| {
        *sum += term;
        Some(Span { sum: *sum, start, end })
    })
}

/// The runs whose every proper prefix and suffix is positive, and that lie in no other such run.
fn maximal(terms: &[i128], sign: i128) -> Vec<Span> {
    let mut runs: Vec<Span> = Vec::new();
    for start in 0..terms.len() {
        let positive = runs_from(terms, start, false).take_while(|run| sign * run.sum > 0);
        let longest = positive.min_by_key(|run| Reverse(sign * run.sum));
        runs.extend(longest.filter(|run| runs.last().is_none_or(|earlier| earlier.end < run.end)));
    }
    runs
}
