//! Methods written in Rust: the descriptor in the type, and what it gives when bound.

use std::cell::Cell;
use std::mem::offset_of;

use crate::*;

/// One row of `tp_methods`, as an object: `list.append`.
#[repr(C)]
pub struct PyMethodDescrObject {
    /// Its owner and name.
    pub d_common: PyDescrObject,
    d_method: Cell<Option<&'static PyMethodDef>>,
}

/// The same with its first argument chosen: `[].append`.
#[repr(C)]
pub struct PyCFunctionObject {
    /// The header.
    pub ob_base: PyObject,
    /// The descriptor.
    pub m_descr: Field<PyMethodDescrObject>,
    /// `__self__`.
    pub m_self: Field,
}

/// `method_descriptor`.
// SAFETY: it goes in a static.
pub static METHOD_DESCRIPTOR_TYPE: StaticType = unsafe {
    StaticType::new::<PyMethodDescrObject>(c"method_descriptor")
        .with_flags(flags::HAVE_GC)
};

/// `builtin_function_or_method`.
// SAFETY: it goes in a static.
pub static BUILTIN_METHOD_TYPE: StaticType = unsafe {
    StaticType::new::<PyCFunctionObject>(c"builtin_function_or_method")
        .with_flags(flags::HAVE_GC)
};

// SAFETY: every field may be NULL.
unsafe impl Layout for PyMethodDescrObject {
    const TYPE: *const TypeHead = METHOD_DESCRIPTOR_TYPE.address();
}

// SAFETY: both fields may be NULL.
unsafe impl Layout for PyCFunctionObject {
    const TYPE: *const TypeHead = BUILTIN_METHOD_TYPE.address();
}

/// `PyDescr_NewMethod`.
pub fn new_method_descriptor(
    owner: &PyTypeObject,
    row: &'static PyMethodDef,
) -> PyResult {
    let new = new_instance::<PyMethodDescrObject>(&METHOD_DESCRIPTOR_TYPE)?;
    new.d_common.init(owner, intern(row.name));
    new.d_method.set(Some(row));
    Ok(new.into_object())
}

impl PyMethodDescrObject {
    fn function(&self) -> Option<MethodFunc> {
        self.d_method.get().map(|row| row.function)
    }

    pub(crate) fn takes_instance(&self) -> bool {
        !matches!(self.function(), Some(MethodFunc::Class(_)))
    }

    fn title(&self) -> String {
        format!("{}.{}()", qualname_of(self.d_common.owner()), self.d_common.name())
    }

    fn invoke(&self, this: &PyObject, args: Args) -> PyResult {
        let wanted = match (self.function(), args.positional) {
            (Some(MethodFunc::Any(f) | MethodFunc::Class(f)), _) => {
                return f(this, args);
            }
            _ if !args.keywords.is_empty() => {
                raise!(TYPE_ERROR, "{} takes no keyword arguments", self.title())
            }
            (Some(MethodFunc::NoArgs(f)), []) => return f(this),
            (Some(MethodFunc::One(f)), [argument]) => return f(this, argument),
            (Some(MethodFunc::One(_)), _) => "exactly one argument",
            _ => "no arguments",
        };
        let given = args.positional.len();
        raise!(TYPE_ERROR, "{} takes {wanted} ({given} given)", self.title())
    }

    /// Fixes the first argument.
    pub fn bound_to(&self, this: &PyObject) -> PyResult {
        let bound = new_instance::<PyCFunctionObject>(&BUILTIN_METHOD_TYPE)?;
        bound.m_descr.set(self.new_ref());
        bound.m_self.set(this.new_ref());
        Ok(bound.into_object())
    }
}

fn method_descr_get(
    obj: &PyObject,
    instance: Option<&PyObject>,
    class: Option<&PyObject>,
) -> PyResult {
    let descriptor = cast::<PyMethodDescrObject>(obj)?;
    let class = class.or(instance.map(|instance| type_of(instance).as_object()));
    match (descriptor.function(), instance, class) {
        (Some(MethodFunc::Class(_)), _, Some(class)) => descriptor.bound_to(class),
        (_, Some(this), _) => {
            descriptor.d_common.check(this).and_then(|()| descriptor.bound_to(this))
        }
        _ => Ok(obj.new_ref()),
    }
}

fn method_descr_call(obj: &PyObject, args: Args) -> PyResult {
    let descriptor = cast::<PyMethodDescrObject>(obj)?;
    let [this, positional @ ..] = args.positional else {
        raise!(TYPE_ERROR, "unbound method {} needs an argument", descriptor.title());
    };
    descriptor.d_common.check(this)?;
    descriptor.invoke(this, Args { positional, ..args })
}

fn parts(obj: &PyObject) -> PyResult<(Owned<PyMethodDescrObject>, Owned)> {
    let bound = cast::<PyCFunctionObject>(obj)?;
    let parts = bound.m_descr.get().zip(bound.m_self.get());
    parts.ok_or_else(|| PyErr::new(&SYSTEM_ERROR, "a built-in method with no code"))
}

fn builtin_repr(obj: &PyObject) -> PyResult<String> {
    let (descriptor, this) = parts(obj)?;
    let name = descriptor.d_common.name();
    Ok(describe_at(format!("built-in method {name} of {}", type_of(&this)), &this))
}

static MEMBERS: &[PyMemberDef] =
    &[member_row("__self__", offset_of!(PyCFunctionObject, m_self), true)];

static LIST_METHODS: &[PyMethodDef] =
    &[PyMethodDef { name: "append", function: MethodFunc::One(list_append) }];

fn list_append(this: &PyObject, item: &PyObject) -> PyResult {
    cast::<PyListObject>(this)?.append(item.new_ref());
    Ok(none())
}

pub(crate) fn install_builtin_methods() {
    let (unbound, bound) = (&METHOD_DESCRIPTOR_TYPE, &BUILTIN_METHOD_TYPE);
    unbound.tp_descr_get.set(method_descr_get);
    unbound.tp_call.set(method_descr_call);
    unbound
        .tp_repr
        .set(|obj| cast::<PyMethodDescrObject>(obj)?.d_common.describe("method"));
    bound.tp_call.set(|obj, args| {
        parts(obj).and_then(|(method, this)| method.invoke(&this, args))
    });
    bound.tp_repr.set(builtin_repr);
    // SAFETY: the offset is that of a `Field` in the struct.
    unsafe { bound.tp_members.set(Some(&MEMBERS)) };
    add_type(unbound);
    add_type(bound);
    LIST_TYPE.tp_methods.set(&LIST_METHODS);
}
