//! `with_pyo3`: the same module as `handmade`, with PyO3's macros writing the slots.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyFloat;
use pyo3::{PyTraverseError, PyVisit};

#[pyclass(module = "with_pyo3", subclass, immutable_type)]
struct Amount {
    #[pyo3(get)]
    value: f64,
    #[pyo3(get, set)]
    unit: Py<PyAny>,
}

#[pymethods]
impl Amount {
    #[new]
    fn new(value: f64, unit: Py<PyAny>) -> Self {
        Amount { value, unit }
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (value, unit) = (PyFloat::new(py, self.value), self.unit.bind(py));
        Ok(format!("Amount({}, {})", value.repr()?, unit.repr()?))
    }

    fn __add__(&self, other: &Self, py: Python) -> PyResult<Self> {
        if !self.unit.is(&other.unit) && !self.unit.bind(py).eq(&other.unit)? {
            return Err(PyValueError::new_err("the units differ"));
        }
        Ok(Amount::new(self.value + other.value, self.unit.clone_ref(py)))
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.unit)
    }

    fn __clear__(&mut self, py: Python) {
        self.unit = py.None();
    }
}

#[pymodule]
fn with_pyo3(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Amount>()
}
