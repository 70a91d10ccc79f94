//! The scoring game and the best run, of a whole row or of one in parts.

use kamni::internal::{PartitionedSegment, check_row_precision, check_segment_precision};
use kamni::{RowOptions, SegmentOptions, TakeFrom, Ties};
use pyo3::prelude::*;

use crate::job::{Job, exception};
use crate::report::{Held, Report};
use crate::source::{Source, missing_rule, run_on_feed};

#[derive(FromPyObject)]
pub struct Question {
    min: bool,
    changes: bool,
    allow_empty: bool,
    min_len: Option<u64>,
    max_len: Option<u64>,
    divisible_by: Option<u64>,
    ties: Option<String>,
    circular: bool,
    all: bool,
    top: Option<u64>,
    runs: Option<u64>,
    explain: bool,
    plot: bool,
}

impl Question {
    fn options(&self) -> SegmentOptions {
        let mut options = SegmentOptions::default()
            .min(self.min)
            .changes(self.changes)
            .allow_empty(self.allow_empty)
            .circular(self.circular)
            .all(self.all)
            .explain(self.explain)
            .plot(self.plot);
        options = self.min_len.into_iter().fold(options, SegmentOptions::min_len);
        options = self.max_len.into_iter().fold(options, SegmentOptions::max_len);
        options = self.divisible_by.into_iter().fold(options, SegmentOptions::divisible_by);
        options = self.top.into_iter().fold(options, SegmentOptions::top);
        options = self.runs.into_iter().fold(options, SegmentOptions::runs);
        let ties = |name: &String| if name == "shortest" { Ties::Shortest } else { Ties::Longest };
        self.ties.iter().map(ties).fold(options, SegmentOptions::ties)
    }

    fn partitioned(&self, missing: &str) -> PartitionedSegment {
        PartitionedSegment { options: self.options(), missing: missing_rule(missing) }
    }
}

#[pyfunction]
pub fn row(
    job: &Job,
    source: Source,
    take: Option<String>,
    players: Option<String>,
    from_ends: bool,
    line: bool,
    explain: bool,
) -> PyResult<Report> {
    let from = if from_ends { TakeFrom::Ends } else { TakeFrom::default() };
    let options = RowOptions::default().take_from(from).line(line).explain(explain);
    let options = take.into_iter().fold(options, RowOptions::take);
    let options = players.into_iter().fold(options, RowOptions::players);
    let answer = source.run(job, |row, budget| kamni::row(row, &options, budget))?;
    if source.has_floats {
        check_row_precision(&answer).map_err(|error| exception(&error, job.language))?;
    }
    Ok(Report::of(answer, job).shifted(source.shift))
}

#[pyfunction]
pub fn segment(job: &Job, source: Source, question: Question) -> PyResult<Report> {
    let answer = source.run(job, |row, budget| kamni::segment(row, &question.options(), budget))?;
    if source.has_floats {
        check_segment_precision(&answer).map_err(|error| exception(&error, job.language))?;
    }
    Ok(Report::new(Held::Segment(answer), job).shifted(source.shift))
}

#[pyfunction]
pub fn segment_floats(
    job: &Job,
    data: &Bound<PyAny>,
    question: Question,
    missing: &str,
    shift: i32,
    bound: Option<f64>,
) -> PyResult<Option<Report>> {
    let answer =
        run_on_feed(job, data, shift, |row, budget| question.partitioned(missing).solve(row, bound, budget))?;
    Ok(answer.map(|answer| Report::new(Held::Segment(answer), job).shifted(shift)))
}

#[pyfunction]
pub fn summarise_part(
    job: &Job,
    data: &Bound<PyAny>,
    question: Question,
    missing: &str,
    shift: i32,
) -> PyResult<String> {
    run_on_feed(job, data, shift, |part, budget| question.partitioned(missing).summarise(part, budget))
}

#[pyfunction]
pub fn join_parts(job: &Job, summaries: Vec<String>, question: Question, missing: &str) -> PyResult<String> {
    job.run_attached(|_, _| question.partitioned(missing).join(&summaries))
}

#[pyfunction]
pub fn finish_parts(
    job: &Job,
    summaries: Vec<String>,
    question: Question,
    missing: &str,
    shift: i32,
) -> PyResult<Report> {
    let answer = job.run_attached(|_, _| question.partitioned(missing).finish(&summaries))?;
    Ok(Report::new(Held::Segment(answer), job).shifted(shift))
}
