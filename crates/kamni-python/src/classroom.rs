//! Class sets and marking.

use kamni::internal::{self, Grades, WorksheetOptions};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::games::Game;
use crate::job::Job;
use crate::report::Report;

/// The report, then the problems and the keys as HTML files, then the keys as CSV.
#[pyfunction]
pub fn worksheet(
    py: Python,
    job: &Job,
    game: Game,
    count: usize,
    seed: u64,
    table: bool,
) -> PyResult<(Report, String, String, String)> {
    let (options, language) = (WorksheetOptions { count, seed, explain: true, table }, job.language);
    let (problems, keys, csv, set) = job.run(py, |budget, _| {
        let set = internal::worksheet(game.builder(), options, budget)?;
        Ok((set.problems(language).to_file(), set.keys(language).to_file(), set.keys_csv(language), set))
    })?;
    Ok((Report::of(set, job), problems, keys, csv))
}

/// Each file is its name and its bytes. Gives the report, and the score sheet as CSV.
#[pyfunction]
pub fn mark(
    py: Python,
    job: &Job,
    keys: (String, PyBackedBytes),
    answers: (String, PyBackedBytes),
    sheet: Option<&str>,
    grades: Option<&str>,
) -> PyResult<(Report, String)> {
    let language = job.language;
    let (csv, marks) = job.run(py, |budget, _| {
        let grades = grades.map(str::parse::<Grades>).transpose()?;
        let [keys, answers] = [&keys, &answers].map(|(name, bytes)| (name.as_str(), &bytes[..]));
        let marks = internal::mark(keys, answers, sheet, language, budget)?.graded(grades);
        Ok((marks.to_csv(language), marks))
    })?;
    Ok((Report::of(marks, job), csv))
}
