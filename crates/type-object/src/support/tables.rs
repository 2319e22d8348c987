//! The rows of `tp_methods`, `tp_members` and `tp_getset`. Chapter 6 puts them to work.

use object_header::PyObject;

use crate::{BinaryFunc, CallFunc, PyResult, UnaryFunc};

/// A table, one pointer wide. C ends its tables with an empty row; ours know their
/// length.
pub type Table<Row> = &'static &'static [Row];

/// A method written in Rust.
pub struct PyMethodDef {
    /// The attribute's name.
    pub name: &'static str,
    /// The code, and how it likes its arguments.
    pub function: MethodFunc,
}

/// The ways that a method can take its arguments. The instance always comes first.
#[derive(Clone, Copy)]
pub enum MethodFunc {
    /// `METH_NOARGS`: nothing else.
    NoArgs(UnaryFunc),
    /// `METH_O`: exactly one more.
    One(BinaryFunc),
    /// `METH_FASTCALL | METH_KEYWORDS`: whatever the caller passed.
    Any(CallFunc),
    /// The same with `METH_CLASS`: the class comes first, in place of an instance.
    Class(CallFunc),
    /// A method that CPython has and the model lacks, and whether it is a class method.
    /// It can be looked up, and calling it is refused by name.
    Unsupported(bool),
}

/// A field of the instance's struct, shown to Python as an attribute.
#[derive(Clone, Copy)]
pub struct PyMemberDef {
    /// The attribute's name.
    pub name: &'static str,
    /// How many bytes into the instance the field lies. It must be a `Field`.
    pub offset: usize,
    /// Whether Python may only read it.
    pub readonly: bool,
}

/// An attribute computed by Rust functions.
pub struct PyGetSetDef {
    /// The attribute's name.
    pub name: &'static str,
    /// Reads it.
    pub get: UnaryFunc,
    /// Writes or deletes it, if that is allowed.
    pub set: Option<Setter>,
}

/// Stores a value in an instance or, given none, deletes it.
pub type Setter = fn(&PyObject, Option<&PyObject>) -> PyResult<()>;
