//! Arrays of floats, read where they lie.

use kamni::internal::Floats;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

/// It must be contiguous.
#[derive(FromPyObject)]
pub enum FloatArray<'py> {
    Double(PyReadonlyArray1<'py, f64>),
    Single(PyReadonlyArray1<'py, f32>),
}

impl FloatArray<'_> {
    pub fn floats(&self) -> PyResult<Floats<'_>> {
        Ok(match self {
            Self::Double(array) => Floats::Double(array.as_slice()?.into()),
            Self::Single(array) => Floats::Single(array.as_slice()?.into()),
        })
    }
}

#[pyfunction]
pub fn largest_float(py: Python, array: FloatArray) -> PyResult<f64> {
    array.floats().map(|floats| py.detach(|| floats.largest()))
}

#[pyfunction]
pub fn has_more_places(py: Python, array: FloatArray, power: f64) -> PyResult<bool> {
    array.floats().map(|floats| py.detach(|| floats.have_more_places(power)))
}
