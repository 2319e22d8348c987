//! A bound method: a function and an instance, tied together for one call or many.

use std::mem::offset_of;

use crate::*;

/// What reading a function through an instance gives.
#[repr(C)]
pub struct PyMethodObject {
    /// The header.
    pub ob_base: PyObject,
    /// `__func__`.
    pub im_func: Field,
    /// `__self__`.
    pub im_self: Field,
}

/// `method`.
// SAFETY: it goes in a static.
pub static METHOD_TYPE: StaticType =
    unsafe { StaticType::new::<PyMethodObject>(c"method").with_flags(flags::HAVE_GC) };

// SAFETY: both fields may be NULL.
unsafe impl Layout for PyMethodObject {
    const TYPE: *const TypeHead = METHOD_TYPE.address();
}

/// `PyMethod_New`.
#[inline(always)]
pub fn new_method(func: &PyObject, instance: &PyObject) -> PyResult {
    let new = new_instance::<PyMethodObject>(&METHOD_TYPE)?;
    new.im_func.set(func.new_ref());
    new.im_self.set(instance.new_ref());
    Ok(new.into_object())
}

/// The function and the instance, of either kind of bound method.
fn parts(method: &PyObject) -> PyResult<(Owned, Owned)> {
    if let Some(builtin) = downcast::<PyCFunctionObject>(method) {
        let descriptor = or_none(&builtin.m_descr);
        return Ok((descriptor, or_none(&builtin.m_self)));
    }
    let method = cast::<PyMethodObject>(method)?;
    Ok((or_none(&method.im_func), or_none(&method.im_self)))
}

fn method_call(method: &PyObject, args: Args) -> PyResult {
    let (func, instance) = parts(method)?;
    call_with_first(&func, &instance, args)
}

/// `callable(first, *args)`.
#[inline]
pub fn call_with_first(callable: &PyObject, first: &PyObject, args: Args) -> PyResult {
    let positional: &[&PyObject] = match *args.positional {
        [] => &[first],
        [a] => &[first, a],
        [a, b] => &[first, a, b],
        _ => &[&[first], args.positional].concat(),
    };
    call_with(callable, Args { positional, ..args })
}

/// Whether all that this descriptor's `tp_descr_get` does is put the instance first.
#[inline(always)]
pub fn only_binds(found: &PyObject) -> bool {
    type_of(found).is(&FUNCTION_TYPE)
        || downcast_exact(found).is_some_and(PyMethodDescrObject::takes_instance)
}

/// A method has few attributes of its own, and passes other requests to its function.
fn method_get_attr(method: &PyObject, name: &PyObject) -> PyResult {
    match type_lookup(&METHOD_TYPE, attribute_name(name)?)? {
        Some(found) if as_str(name) != Some("__doc__") => {
            bind(&found, Some(method), &METHOD_TYPE)
        }
        _ => object_get_attr(&parts(method)?.0, name),
    }
}

fn method_richcompare(a: &PyObject, b: &PyObject, op: CompareOp) -> PyResult {
    if !matches!(op, CompareOp::Eq | CompareOp::Ne) || !type_of(b).is(type_of(a)) {
        return not_implemented();
    }
    let ((f, this), (g, that)) = (parts(a)?, parts(b)?);
    Ok(boolean((same_or_equal(&f, &g)? && this.is(&that)) == (op == CompareOp::Eq)))
}

fn method_repr(method: &PyObject) -> PyResult<String> {
    let (func, instance) = parts(method)?;
    let name = optional_attr(&func, "__qualname__")?;
    let name = name.as_deref().and_then(as_str).unwrap_or("?");
    Ok(format!("<bound method {name} of {}>", repr(&instance)?))
}

static MEMBERS: &[PyMemberDef] = &[
    member_row("__func__", offset_of!(PyMethodObject, im_func), true),
    member_row("__self__", offset_of!(PyMethodObject, im_self), true),
];

pub(crate) fn install_method() {
    let ty = &METHOD_TYPE;
    ty.tp_call.set(method_call);
    ty.tp_getattro.set(method_get_attr);
    ty.tp_repr.set(method_repr);
    for ty in [ty, &BUILTIN_METHOD_TYPE] {
        ty.tp_richcompare.set(method_richcompare);
        ty.tp_hash
            .set(|m| parts(m).and_then(|(f, x)| Ok(hash(&f)? ^ address_hash(&x)?)));
    }
    // SAFETY: each offset is that of a `Field` in the struct.
    unsafe { ty.tp_members.set(Some(&MEMBERS)) };
    add_type(ty);
}
