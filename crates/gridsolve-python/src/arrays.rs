//! What the two games' conversions to and from arrays share. NumPy is imported only when it is the one that asks.

use pyo3::prelude::*;

use crate::errors;
use crate::integer::Integer;

/// The rows of a rectangle of integers, such as nested lists or a NumPy array. It has at least one row.
pub fn rows(array: &Bound<PyAny>) -> PyResult<Vec<Vec<Integer<i64>>>> {
    let misshapen = || errors::of_argument("expected an array of two dimensions, whose rows are equally long");
    let rows: Vec<Vec<Bound<PyAny>>> = array.extract().map_err(|_| misshapen())?;
    if rows.is_empty() || rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(misshapen());
    }
    rows.iter().map(|row| row.iter().map(|cell| cell.extract()).collect()).collect()
}

/// The body of an `__array__` method.
pub fn to_numpy<'py>(
    py: Python<'py>,
    rows: impl IntoPyObject<'py>,
    dtype: Option<Py<PyAny>>,
    copy: Option<bool>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("gridsolve._values")?.call_method1("to_numpy", (rows, dtype, copy))
}
