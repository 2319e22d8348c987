//! `int.__add__` and `(1).__add__`: a slot dressed up as a method.

use std::cell::Cell;

use crate::*;

/// A slot of a built-in type, as an object in that type's dictionary.
#[repr(C)]
pub struct PyWrapperDescrObject {
    /// The type whose slot it is, and the dunder.
    pub d_common: PyDescrObject,
    d_base: Cell<Option<&'static &'static dyn SlotDef>>,
}

/// The same, bound to an instance.
#[repr(C)]
pub struct PyMethodWrapperObject {
    /// The header.
    pub ob_base: PyObject,
    /// The descriptor.
    pub descr: Field<PyWrapperDescrObject>,
    /// `__self__`.
    pub this: Field,
}

/// `wrapper_descriptor`.
// SAFETY: it goes in a static.
pub static WRAPPER_DESCRIPTOR_TYPE: StaticType = unsafe {
    StaticType::new::<PyWrapperDescrObject>(c"wrapper_descriptor")
        .with_flags(flags::HAVE_GC)
};

/// `method-wrapper`.
// SAFETY: it goes in a static.
pub static METHOD_WRAPPER_TYPE: StaticType = unsafe {
    StaticType::new::<PyMethodWrapperObject>(c"method-wrapper")
        .with_flags(flags::HAVE_GC)
};

// SAFETY: every field may be NULL.
unsafe impl Layout for PyWrapperDescrObject {
    const TYPE: *const TypeHead = WRAPPER_DESCRIPTOR_TYPE.address();
}

// SAFETY: both fields may be NULL.
unsafe impl Layout for PyMethodWrapperObject {
    const TYPE: *const TypeHead = METHOD_WRAPPER_TYPE.address();
}

/// The readying step that gives a built-in a dunder for each slot that it filled
/// itself.
pub(crate) fn add_operators(ty: &PyTypeObject) -> PyResult<()> {
    if ty.has(flags::HEAPTYPE) {
        return Ok(());
    }
    let compares_only = ty.tp_richcompare.get().is_some() && ty.tp_hash.get().is_none();
    if compares_only || ty.tp_hash.same_as(&LIST_TYPE.tp_hash) {
        set_default_attribute(ty, intern("__hash__"), &NONE)?;
    }
    for row in slot_defs().filter(|row| row.is_filled(ty)) {
        for dunder in row.wrappable() {
            let wrapper =
                new_instance::<PyWrapperDescrObject>(&WRAPPER_DESCRIPTOR_TYPE)?;
            wrapper.d_common.init(ty, identifier(dunder));
            wrapper.d_base.set(Some(row));
            set_default_attribute(ty, identifier(dunder), wrapper.as_object())?;
        }
    }
    new::add_new(ty)
}

impl PyWrapperDescrObject {
    /// The row of the table that it was made from.
    ///
    /// ```
    /// use special_methods::*;
    ///
    /// run(|| {
    ///     let add = get_attr(&LIST_TYPE, "__add__")?;
    ///     let row = cast::<PyWrapperDescrObject>(&add)?.row().unwrap();
    ///     assert_eq!(row.name(), "sq_concat");
    ///     Ok(())
    /// });
    /// ```
    pub fn row(&self) -> Option<&'static dyn SlotDef> {
        self.d_base.get().copied()
    }

    fn invoke(&self, this: &PyObject, args: Args) -> PyResult {
        let (dunder, owner) = (self.d_common.name(), self.d_common.owner());
        if !args.keywords.is_empty() && dunder != "__init__" && dunder != "__call__" {
            raise!(TYPE_ERROR, "wrapper {dunder}() takes no keyword arguments");
        }
        let Some(row) = self.row() else {
            raise!(SYSTEM_ERROR, "a wrapper with no slot")
        };
        trace!(
            "`{owner}.{dunder}` is a wrapper, so call the `{}` inside it.",
            row.name()
        );
        row.call(dunder, owner, this, args)
    }
}

fn wrapper_descr_get(
    obj: &PyObject,
    instance: Option<&PyObject>,
    _class: Option<&PyObject>,
) -> PyResult {
    let wrapper = cast::<PyWrapperDescrObject>(obj)?;
    let Some(instance) = instance else { return Ok(obj.new_ref()) };
    wrapper.d_common.check(instance)?;
    let bound = new_instance::<PyMethodWrapperObject>(&METHOD_WRAPPER_TYPE)?;
    bound.descr.set(wrapper.new_ref());
    bound.this.set(instance.new_ref());
    Ok(bound.into_object())
}

fn wrapper_descr_call(obj: &PyObject, args: Args) -> PyResult {
    let wrapper = cast::<PyWrapperDescrObject>(obj)?;
    let (dunder, owner) = (wrapper.d_common.name(), wrapper.d_common.owner());
    let [this, positional @ ..] = args.positional else {
        raise!(
            TYPE_ERROR,
            "descriptor '{dunder}' of '{owner}' object needs an argument"
        );
    };
    let given = type_of(this);
    if !given.is_subtype(owner) {
        raise!(
            TYPE_ERROR,
            "descriptor '{dunder}' requires a '{owner}' object but received a '{given}'"
        );
    }
    wrapper.invoke(this, Args { positional, ..args })
}

fn parts(obj: &PyObject) -> PyResult<(Owned<PyWrapperDescrObject>, Owned)> {
    let bound = cast::<PyMethodWrapperObject>(obj)?;
    bound
        .descr
        .get()
        .zip(bound.this.get())
        .ok_or_else(|| PyErr::new(&SYSTEM_ERROR, "an empty method-wrapper"))
}

fn method_wrapper_repr(obj: &PyObject) -> PyResult<String> {
    let (wrapper, this) = parts(obj)?;
    let (dunder, ty) = (wrapper.d_common.name(), type_of(&this));
    Ok(describe_at(format!("method-wrapper '{dunder}' of {ty}"), &this))
}

static UNBOUND_GETSETS: &[PyGetSetDef] = &[
    PyGetSetDef {
        name: "__name__",
        get: |obj| Ok(string(cast::<PyWrapperDescrObject>(obj)?.d_common.name())),
        set: None,
    },
    PyGetSetDef {
        name: "__objclass__",
        get: |obj| {
            Ok(cast::<PyWrapperDescrObject>(obj)?
                .d_common
                .owner()
                .as_object()
                .new_ref())
        },
        set: None,
    },
];

static BOUND_GETSETS: &[PyGetSetDef] =
    &[PyGetSetDef { name: "__self__", get: |obj| Ok(parts(obj)?.1), set: None }];

pub(crate) fn install_wrappers() {
    let (unbound, bound) = (&WRAPPER_DESCRIPTOR_TYPE, &METHOD_WRAPPER_TYPE);
    unbound.tp_descr_get.set(wrapper_descr_get);
    unbound.tp_call.set(wrapper_descr_call);
    unbound.tp_repr.set(|obj| {
        cast::<PyWrapperDescrObject>(obj)?.d_common.describe("slot wrapper")
    });
    bound.tp_call.set(|obj, args| {
        parts(obj).and_then(|(wrapper, this)| wrapper.invoke(&this, args))
    });
    bound.tp_repr.set(method_wrapper_repr);
    unbound.tp_getset.set(&UNBOUND_GETSETS);
    bound.tp_getset.set(&BOUND_GETSETS);
    add_type(unbound);
    add_type(bound);
}
