//! `kamni._native`: the library's requests, for the Python package in `python/kamni`, which checks the
//! arguments and turns the answers' JSON into objects. `python/kamni/_native.pyi` lists what is here.

mod classroom;
mod floats;
mod games;
mod job;
mod keywords;
mod ranges;
mod report;
mod rows;
mod source;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::classroom::{mark, worksheet};
    #[pymodule_export]
    use super::floats::{has_more_places, largest_float};
    #[pymodule_export]
    use super::games::{ask, check, check_losing, pattern, read, solve, solve_game, table, tree};
    #[pymodule_export]
    use super::job::Job;
    #[pymodule_export]
    use super::keywords::rule_keys;
    #[pymodule_export]
    use super::ranges::Ranges;
    #[pymodule_export]
    use super::report::Report;
    #[pymodule_export]
    use super::rows::{finish_parts, join_parts, row, segment, segment_floats, summarise_part};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_GAME_BYTES: usize = kamni::Rules::MAX_BYTES;

    #[pymodule_init]
    fn init(_module: &pyo3::Bound<'_, pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        super::keywords::shell().install();
        Ok(())
    }
}
