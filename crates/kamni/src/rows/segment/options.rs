//! Which runs `segment` looks for.

use super::runs::{Question, Ties};

/// Which runs to look for. The default is the non-empty run with the greatest sum.
///
/// `min`, `allow_empty` and `plot` combine with every option, and `changes` with all but `circular`. `min_len`,
/// `max_len`, `divisible_by` and `ties` combine with each other, and the first two with `runs`. Any other
/// combination is refused.
///
/// ```
/// use kamni::{Budget, Row, SegmentOptions, Ties};
///
/// let plain = SegmentOptions::default;
/// // The options, the row, and the first and last indices of each run.
/// for (options, list, expected) in [
///     (plain().min(true), "2, -3, 1, -4", vec![(1, 3)]),
///     (plain().changes(true), "7, 1, 5, 3, 6, 4", vec![(1, 4)]),
///     (plain().allow_empty(true), "-2, -1", vec![]),
///     (plain().min_len(2), "5, -9, 1, 2", vec![(2, 3)]),
///     (plain().max_len(2), "1, 2, 3", vec![(1, 2)]),
///     (plain().divisible_by(3), "1, 2, 3, 4", vec![(1, 3)]),
///     (plain().ties(Ties::Longest), "0, 3, 0", vec![(0, 2)]),
///     (plain().circular(true), "5, -3, 5", vec![(2, 0)]),
///     (plain().all(true), "3, -5, 4", vec![(0, 0), (2, 2)]),
///     (plain().top(2), "3, -5, 1, -5, 4", vec![(4, 4), (0, 0)]),
///     (plain().runs(2), "4, -1, 5", vec![(0, 0), (2, 2)]),
/// ] {
///     let answer = kamni::segment(Row::from_list(list), &options, &Budget::default())?;
///     assert_eq!(Vec::from_iter(answer.segments().iter().map(|run| (run.first(), run.last()))), expected);
/// }
/// # Ok::<(), kamni::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SegmentOptions {
    pub(crate) question: Question,
    pub(super) plot: bool,
}

impl SegmentOptions {
    /// Sets whether to add the halving to the document and the JSON. It is about a page long for any
    /// row, but the row is then held in memory.
    ///
    /// ```
    /// use kamni::{Answer, Budget, Row, SegmentOptions};
    ///
    /// let options = SegmentOptions::default().explain(true);
    /// let answer = kamni::segment(Row::from_integers(&[13, -3]), &options, &Budget::default())?;
    /// assert!(answer.to_json().contains(r#""crossing":{"sum":10,"first":0,"last":1}"#));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    #[must_use]
    pub fn explain(mut self, explain: bool) -> Self {
        self.question.explain = explain;
        self
    }

    /// Sets whether to keep the row's outline, a few hundred columns, for a picture.
    ///
    /// ```
    /// use kamni::{Budget, Language, Row, SegmentOptions};
    ///
    /// let options = SegmentOptions::default().plot(true);
    /// let answer = kamni::segment(Row::from_list("2, -3, 4"), &options, &Budget::default())?;
    /// assert!(answer.to_svg(Language::English).is_some_and(|svg| svg.starts_with("<svg")));
    /// # Ok::<(), kamni::Error>(())
    /// ```
    #[must_use]
    pub fn plot(mut self, plot: bool) -> Self {
        self.plot = plot;
        self
    }

    /// Sets whether to look for the least sum.
    #[must_use]
    pub fn min(mut self, min: bool) -> Self {
        self.question.least = min;
        self
    }

    /// Sets whether the numbers are levels, such as prices, whose differences are summed. A run's ends are
    /// then two levels, and its length is the number of changes between them.
    #[must_use]
    pub fn changes(mut self, changes: bool) -> Self {
        self.question.changes = changes;
        self
    }

    /// Sets whether to give no run where none beats 0.
    #[must_use]
    pub fn allow_empty(mut self, allow_empty: bool) -> Self {
        self.question.allow_empty = allow_empty;
        self
    }

    /// Sets the fewest numbers that a run may hold, from 1. Skipped values do not count.
    #[must_use]
    pub fn min_len(mut self, length: u64) -> Self {
        self.question.min_len = Some(length);
        self
    }

    /// Sets the most numbers that a run may hold, from 1. Skipped values do not count.
    #[must_use]
    pub fn max_len(mut self, length: u64) -> Self {
        self.question.max_len = Some(length);
        self
    }

    /// Admits only runs whose sum is a whole multiple of `divisor`, which is 1 or more.
    #[must_use]
    pub fn divisible_by(mut self, divisor: u64) -> Self {
        self.question.divisor = Some(divisor);
        self
    }

    /// Chooses among equal sums by length first, and then by the earliest end.
    #[must_use]
    pub fn ties(mut self, ties: Ties) -> Self {
        self.question.ties = Some(ties);
        self
    }

    /// Sets whether a run may wrap from the end of the row to its start, at most once round. Among equal
    /// sums, a run that does not wrap wins.
    #[must_use]
    pub fn circular(mut self, circular: bool) -> Self {
        self.question.circular = circular;
        self
    }

    /// Sets whether to give every maximal run with a positive sum (Ruzzo and Tompa), in row order.
    #[must_use]
    pub fn all(mut self, all: bool) -> Self {
        self.question.all = all;
        self
    }

    /// Asks for the `count` greatest of the runs that [`all`](Self::all) gives, best first.
    #[must_use]
    pub fn top(mut self, count: u64) -> Self {
        self.question.top = Some(count);
        self
    }

    /// Asks for exactly `count` disjoint runs, which may touch, with the greatest total; with
    /// [`allow_empty`](Self::allow_empty), for at most that many. The row is held in memory.
    #[must_use]
    pub fn runs(mut self, count: u64) -> Self {
        self.question.runs = Some(count);
        self
    }
}
