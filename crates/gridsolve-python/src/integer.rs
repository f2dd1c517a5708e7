//! An argument that may be of any integer type, such as NumPy's.

use pyo3::prelude::*;

use crate::errors;

/// A value that is no integer, or does not fit `T`, is an `InputError`.
#[derive(Clone, Copy)]
pub struct Integer<T>(pub T);

impl<'a, 'py, T: FromPyObject<'a, 'py>> FromPyObject<'a, 'py> for Integer<T> {
    type Error = PyErr;

    fn extract(value: Borrowed<'a, 'py, PyAny>) -> PyResult<Integer<T>> {
        T::extract(value).map(Integer).map_err(|_| {
            let problem = if value.hasattr("__index__").unwrap_or(false) { "is out of range" } else { "is no integer" };
            errors::of_argument(format!("{value:?} {problem}", value = *value))
        })
    }
}

/// The value of an optional argument.
pub fn optional<T>(argument: Option<Integer<T>>) -> Option<T> {
    argument.map(|Integer(value)| value)
}
