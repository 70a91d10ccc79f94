//! One request's language and limits; running it without the GIL, and stopping it on Ctrl-C.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use kamni::internal::Stopped;
use kamni::{Budget, Error, ErrorKind, Language};
use pyo3::prelude::*;

pyo3::import_exception!(kamni._errors, InputError);
pyo3::import_exception!(kamni._errors, LimitError);

/// Taking the GIL from a busy thread costs 5 ms, so it is not done at every report of progress.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

#[pyclass(frozen, module = "kamni._native")]
pub struct Job {
    pub language: Language,
    budget: Budget,
}

/// Keeps the Python exception that stopped the work, to raise it once the library has returned.
#[derive(Clone, Default)]
pub struct Interruption(Arc<Mutex<Option<PyErr>>>);

impl Interruption {
    pub fn catch<T>(&self, result: PyResult<T>) -> Result<T, Stopped> {
        result.map_err(|error| {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
            Stopped
        })
    }

    fn is_caught(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).is_some()
    }

    fn take(&self) -> Option<PyErr> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

#[pymethods]
impl Job {
    fn near_zero_note(&self) -> String {
        kamni::say!(self.language, "feed-note-near-zero")
    }

    fn newest_first_note(&self) -> String {
        kamni::say!(self.language, "input-note-newest-first")
    }

    #[new]
    fn new(lang: Option<&str>, max_memory: Option<u64>, max_steps: Option<u64>) -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let system =
            || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale);
        let language = lang.map(str::to_owned).or_else(system).and_then(|tag| Language::from_tag(&tag));
        let budget = max_memory.into_iter().fold(Budget::default(), Budget::max_memory);
        Self {
            language: language.unwrap_or_default(),
            budget: max_steps.into_iter().fold(budget, Budget::max_steps),
        }
    }

    /// For a worker, whose system may speak another.
    #[getter]
    fn lang(&self) -> &'static str {
        if self.language == Language::Russian { "ru" } else { "en" }
    }
}

impl Job {
    /// Runs `work` without the GIL.
    pub fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Budget, &Interruption) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.run_attached(|budget, interruption| py.detach(|| work(budget, interruption)))
    }

    /// Runs `work` that calls Python too often to give up the GIL.
    pub fn run_attached<T>(
        &self,
        work: impl FnOnce(&Budget, &Interruption) -> Result<T, Error>,
    ) -> PyResult<T> {
        let interruption = Interruption::default();
        let (signals, last_check) = (interruption.clone(), Mutex::new(Instant::now()));
        let budget = self.budget.clone().on_progress(move |_| {
            let mut last_check = last_check.lock().unwrap_or_else(PoisonError::into_inner);
            if last_check.elapsed() >= BETWEEN_SIGNAL_CHECKS {
                // The library may shrug off the failure of a side task, so every later report breaks too.
                if signals.is_caught() || signals.catch(Python::attach(|py| py.check_signals())).is_err() {
                    return ControlFlow::Break(());
                }
                *last_check = Instant::now();
            }
            ControlFlow::Continue(())
        });
        let result = work(&budget, &interruption);
        interruption.take().map_or_else(|| result.map_err(|error| exception(&error, self.language)), Err)
    }
}

pub fn exception(error: &Error, language: Language) -> PyErr {
    match error.kind() {
        ErrorKind::BadInput => InputError::new_err(error.render(language)),
        _ => LimitError::new_err(error.render(language)),
    }
}
