//! A row as Python hands it over: see `Source` in `_source.py`.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use kamni::internal::{Feed, Floats, Piece, Value, fed_row};
use kamni::{Budget, Decimal, Error, Missing, Row};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyFloat, PyIterator, PyList, PyString};

use crate::floats::FloatArray;
use crate::job::{Interruption, Job};

#[derive(FromPyObject)]
pub struct Source<'py> {
    kind: String,
    data: Bound<'py, PyAny>,
    name: String,
    pub has_floats: bool,
    pub shift: i32,
    missing: String,
    count_first: bool,
    column: Option<String>,
    label: Option<String>,
    sheet: Option<String>,
    decimal: Option<String>,
    sizes: Option<String>,
    na: Vec<String>,
    reverse: bool,
    encoding: Option<String>,
}

/// A source's data in a form that needs no GIL.
enum Data<'a> {
    List(String),
    File(File),
    Stream(Py<PyAny>),
    I32s(&'a [i32]),
    I64s(&'a [i64]),
    Floats(Floats<'a>),
    Pieces(Py<PyIterator>),
}

impl Source<'_> {
    /// Runs `work` on the row, without the GIL.
    pub fn run<T: Send>(
        &self,
        job: &Job,
        work: impl FnOnce(Row, &Budget) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (i32s, i64s, floats): (PyReadonlyArray1<_>, PyReadonlyArray1<_>, FloatArray);
        let data = match self.kind.as_str() {
            "list" => Data::List(self.data.extract()?),
            "path" => Data::File(File::open(self.data.extract::<PathBuf>()?)?),
            "stream" => Data::Stream(self.data.clone().unbind()),
            "int32" => {
                i32s = self.data.extract()?;
                Data::I32s(i32s.as_slice()?)
            }
            "int64" => {
                i64s = self.data.extract()?;
                Data::I64s(i64s.as_slice()?)
            }
            "float32" | "float64" => {
                floats = self.data.extract()?;
                Data::Floats(floats.floats()?)
            }
            _ => Data::Pieces(self.data.try_iter()?.unbind()),
        };
        let Self { name, shift, missing, count_first, column, label, sheet, decimal, .. } = self;
        let Self { sizes, na, reverse, encoding, .. } = self;
        job.run(self.data.py(), |budget, interruption| {
            let list;
            let mut row = match data {
                Data::List(text) => {
                    list = text;
                    Row::from_list(&list)
                }
                Data::File(file) => Row::from_file(file),
                Data::Stream(read) => Row::from_reader(Stream { read, interruption }),
                Data::I32s(integers) => Row::from_i32s(integers),
                Data::I64s(integers) => Row::from_integers(integers),
                Data::Floats(floats) => fed_row(float_feed(floats, *shift)),
                Data::Pieces(pieces) => fed_row(feed(pieces, *shift, interruption)),
            };
            row = row.name(name).missing(missing_rule(missing)).count_first(*count_first);
            row = column.iter().fold(row, Row::column);
            row = label.iter().fold(row, Row::label);
            row = sheet.iter().fold(row, Row::sheet);
            row = sizes.iter().fold(row, Row::sizes);
            row = encoding.iter().fold(row, Row::encoding);
            row = na.iter().fold(row, Row::na).reverse(*reverse);
            let mark = |name: &String| if name == "comma" { Decimal::Comma } else { Decimal::Point };
            work(decimal.iter().map(mark).fold(row, Row::decimal), budget)
        })
    }
}

pub fn missing_rule(name: &str) -> Missing {
    match name {
        "skip" => Missing::Skip,
        "zero" => Missing::Zero,
        _ => Missing::Error,
    }
}

/// Runs `work`, without the GIL, on an iterator of pieces or on one array of floats.
pub fn run_on_feed<T: Send>(
    job: &Job,
    data: &Bound<PyAny>,
    shift: i32,
    work: impl FnOnce(Feed, &Budget) -> Result<T, Error> + Send,
) -> PyResult<T> {
    if let Ok(pieces) = data.cast::<PyIterator>() {
        let pieces = pieces.clone().unbind();
        return job.run(data.py(), |budget, interruption| work(feed(pieces, shift, interruption), budget));
    }
    let array: FloatArray = data.extract()?;
    let floats = array.floats()?;
    job.run(data.py(), |budget, _| work(float_feed(floats, shift), budget))
}

fn float_feed(floats: Floats, shift: i32) -> Feed {
    Feed { pieces: Box::new(std::iter::once(Ok(Piece::Floats(floats)))), shift }
}

fn feed(pieces: Py<PyIterator>, shift: i32, interruption: &Interruption) -> Feed<'_> {
    let next = move |py: Python| {
        let piece = pieces.bind(py).clone().next()?;
        Some(interruption.catch(piece.and_then(|piece| self::piece(&piece))))
    };
    Feed { pieces: Box::new(std::iter::from_fn(move || Python::attach(&next))), shift }
}

/// A list is tried first, since looking for an array needs NumPy.
fn piece<'a>(piece: &Bound<PyAny>) -> PyResult<Piece<'a>> {
    if let Ok(list) = piece.cast::<PyList>() {
        return Ok(match list.extract() {
            Ok(integers) => Piece::Integers(Cow::Owned(integers)),
            Err(_) => Piece::Values(list.iter().map(|item| value(&item)).collect::<PyResult<_>>()?),
        });
    }
    Ok(match piece.extract::<PyReadonlyArray1<i64>>() {
        Ok(integers) => Piece::Integers(integers.as_slice()?.to_vec().into()),
        Err(_) => Piece::Floats(piece.extract::<FloatArray>()?.floats()?.into_owned()),
    })
}

pub fn value(item: &Bound<PyAny>) -> PyResult<Value> {
    Ok(if item.is_none() {
        Value::Missing
    } else if let Ok(float) = item.cast::<PyFloat>() {
        Value::Float(float.value())
    } else if item.is_instance_of::<PyString>() {
        Value::Written(item.extract()?)
    } else {
        Value::Whole(item.extract()?)
    })
}

/// `read(n)` gives at most `n` bytes.
struct Stream<'a> {
    read: Py<PyAny>,
    interruption: &'a Interruption,
}

impl Read for Stream<'_> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let read = |py: Python| Ok(self.read.bind(py).call1((buffer.len(),))?.extract::<PyBackedBytes>()?);
        let bytes = self.interruption.catch(Python::attach(read)).map_err(|_| io::ErrorKind::Other)?;
        io::Write::write_all(&mut buffer, &bytes).map(|()| bytes.len())
    }
}
