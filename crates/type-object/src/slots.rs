//! A slot, and the shapes of function that go in one.

use std::cell::Cell;

use object_header::{Owned, PyObject};

use crate::{Args, PyResult, PyTypeObject};

/// A place for one function pointer. NULL, or `None`, means "cannot do that".
#[repr(transparent)]
pub struct Slot<F>(Cell<Option<F>>);

impl<F: Copy> Slot<F> {
    /// The function, if there is one.
    pub fn get(&self) -> Option<F> {
        self.0.get()
    }

    /// Fills the slot.
    pub fn set(&self, function: F) {
        self.0.set(Some(function));
    }

    /// Fills the slot or empties it.
    pub fn assign(&self, function: Option<F>) {
        self.0.set(function);
    }
}

impl<F: Copy + PartialEq> Slot<F> {
    /// Whether this is the function in the slot.
    pub fn holds(&self, function: F) -> bool {
        self.get() == Some(function)
    }

    /// Whether two slots hold the same function, or are both empty.
    pub fn same_as(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

/// One operand: `-x`, `iter(x)`.
pub type UnaryFunc = fn(&PyObject) -> PyResult;
/// Two operands: `x + y`, `x[y]`, `x.y`.
pub type BinaryFunc = fn(&PyObject, &PyObject) -> PyResult;
/// Three operands: `pow(x, y, z)`.
pub type TernaryFunc = fn(&PyObject, &PyObject, &PyObject) -> PyResult;
/// A question with a yes or a no for an answer.
pub type Inquiry = fn(&PyObject) -> PyResult<bool>;
/// The object as text.
pub type ReprFunc = fn(&PyObject) -> PyResult<String>;
/// The object's hash.
pub type HashFunc = fn(&PyObject) -> PyResult<i64>;
/// Calls the object.
pub type CallFunc = fn(&PyObject, Args) -> PyResult;
/// Makes an instance of the type.
pub type NewFunc = fn(&PyTypeObject, Args) -> PyResult;
/// Sets up an instance that has been made.
pub type InitProc = fn(&PyObject, Args) -> PyResult<()>;
/// Stores a value or, given none, deletes.
pub type SetFunc = fn(&PyObject, &PyObject, Option<&PyObject>) -> PyResult<()>;
/// Reads a descriptor, given the instance and the class that it was reached through.
pub type DescrGetFunc = fn(&PyObject, Option<&PyObject>, Option<&PyObject>) -> PyResult;
/// All six comparisons.
pub type RichCmpFunc = fn(&PyObject, &PyObject, CompareOp) -> PyResult;
/// The next item, or none when there are no more.
pub type IterNextFunc = fn(&PyObject) -> PyResult<Option<Owned>>;
/// Shows a visitor each reference that the object owns.
pub type TraverseProc = unsafe fn(&PyObject, &mut dyn FnMut(&PyObject));
/// Whether this one instance has the cycle collector's record in front of it.
pub type IsGcFunc = fn(&PyObject) -> bool;
/// Finds memory for an instance with so many items.
pub type AllocFunc = unsafe fn(&PyTypeObject, usize) -> PyResult;
/// Gives back the memory of an instance with so many items.
pub type FreeFunc = unsafe fn(*mut PyObject, usize);

/// Which comparison `tp_richcompare` is being asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum CompareOp {
    Lt,
    Le,
    Eq,
    Ne,
    Gt,
    Ge,
}
