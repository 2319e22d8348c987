//! Functions. There is no bytecode in the model, so a body is a Rust closure.

use std::cell::OnceCell;

use containers::{PyDictObject, string};
use object_header::{Field, Owned, PyObject, ThreadBound};
use type_object::{Args, PyResult, UNSUPPORTED, cast, new_instance, raise};

use crate::support::{FUNCTION_TYPE, blank, match_arguments};
use crate::{Given, new_method};

/// A function's body. It is given the function, so that it can reach `func_closure`.
pub type Code = Box<dyn Fn(&PyFunctionObject, Args) -> PyResult>;

/// What `def` makes. It has no field for a class: a function does not know where it is.
#[repr(C)]
pub struct PyFunctionObject {
    /// The header.
    pub ob_base: PyObject,
    /// `__name__`.
    pub func_name: Field,
    /// `__qualname__`.
    pub func_qualname: Field,
    /// `__doc__`.
    pub func_doc: Field,
    /// `__dict__`.
    pub func_dict: Field<PyDictObject>,
    /// What the body has captured, kept where the cycle collector can see it.
    pub func_closure: Field,
    /// The body.
    pub func_code: OnceCell<ThreadBound<Code>>,
}

/// A function that takes any arguments. `"Dog.bark"` is the qualified name of `bark`.
pub fn function(
    qualname: &str,
    code: impl Fn(&PyFunctionObject, Args) -> PyResult + 'static,
) -> Owned {
    let new = new_instance::<PyFunctionObject>(&FUNCTION_TYPE).expect("out of memory");
    new.func_name.set(string(qualname.rsplit('.').next().unwrap_or(qualname)));
    new.func_qualname.set(string(qualname));
    new.func_code.get_or_init(|| ThreadBound::new(Box::new(code)));
    new.into_object()
}

/// `def qualname(parameters): body`.
///
/// ```
/// use attributes::*;
///
/// run(|| {
///     let double = def("double", ["n"], |[n]| binary_op(Op::Add, n, n));
///     assert!(call(&double, &[&int(4)])?.is(&int(8)));
///     Ok(())
/// });
/// ```
pub fn def<const N: usize>(
    qualname: &str,
    parameters: [&'static str; N],
    body: impl Fn([&PyObject; N]) -> PyResult + 'static,
) -> Owned {
    function(qualname, move |this, args| body(match_arguments(this, parameters, args)?))
}

pub(crate) fn function_call(obj: &PyObject, args: Args) -> PyResult {
    let this = cast::<PyFunctionObject>(obj)?;
    let Some(code) = this.func_code.get().ok_or_else(blank)?.get() else {
        raise!(UNSUPPORTED, "a function that an earlier run made");
    };
    code(this, args)
}

/// This is where `self` comes from.
pub fn function_descr_get(func: &PyObject, instance: Given, _: Given) -> PyResult {
    match instance {
        Some(instance) => new_method(func, instance),
        None => Ok(func.new_ref()),
    }
}
