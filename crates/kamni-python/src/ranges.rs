//! Range queries. Numbers cross to Python as text, which is exact.

use kamni::internal::{Rounding, exact_number, noted_ranges};
use kamni::{Language, RangeQueries};
use pyo3::prelude::*;

use crate::job::{Job, exception};
use crate::source::{Source, value};

/// A run's sum, its first and last index, and their lines in a file.
type Run = (String, u64, u64, Option<(u64, u64)>);

#[pyclass(module = "kamni._native")]
pub struct Ranges {
    row: RangeQueries,
    rounding: Rounding,
    language: Language,
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Ranges {
    #[new]
    fn new(job: &Job, source: Source) -> PyResult<Self> {
        let (row, notes, rounding) =
            source.run(job, |row, budget| noted_ranges(row, job.language, budget))?;
        Ok(Self { row, rounding, language: job.language, notes })
    }

    fn end(&self) -> u64 {
        self.row.end()
    }

    fn best(&self, first: u64, last: u64, has_floats: bool) -> PyResult<Run> {
        let run = self.row.best(first..=last).map_err(|error| exception(&error, self.language))?;
        if has_floats {
            self.rounding.check([run.sum()]).map_err(|error| exception(&error, self.language))?;
        }
        Ok((run.sum().to_string(), run.first(), run.last(), run.lines().map(|lines| lines.into_inner())))
    }

    fn get(&self, index: u64) -> PyResult<String> {
        Ok(self.row.get(index).map_err(|error| exception(&error, self.language))?.to_string())
    }

    fn set(&mut self, index: u64, number: &Bound<PyAny>) -> PyResult<()> {
        let changed = exact_number(&value(number)?).and_then(|number| self.row.set(index, number));
        changed.map_err(|error| exception(&error, self.language))
    }
}
