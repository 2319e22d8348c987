//! The model as an interpreter to read, for tests and exercises.

use property::*;

use crate::Interpreter;

impl Interpreter {
    /// The model, which is laid out as 3.14 is. Call this inside `run`.
    pub fn model() -> Self {
        Self {
            minor: 14,
            header_size: size_of::<PyObject>(),
            int_type: INT_TYPE.as_ptr(),
            float_type: FLOAT_TYPE.as_ptr(),
            str_type: STR_TYPE.as_ptr(),
            tuple_type: TUPLE_TYPE.as_ptr(),
            list_type: LIST_TYPE.as_ptr(),
            property_type: PROPERTY_TYPE.as_ptr(),
            type_type: TYPE_TYPE.as_ptr(),
        }
    }
}
