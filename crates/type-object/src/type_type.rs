//! `type`, whose instances are types, and whose `tp_call` makes everything else.

use object_header::{Layout, PyObject, STATICALLY_ALLOCATED_FLAG, trace};

use crate::support::{TYPE_ERROR, UNSUPPORTED, add_type};
use crate::{Args, PyResult, PyTypeObject, StaticType, cast, flags, raise, type_of};

/// `type`: the same object that chapter 1 declared, now with all its fields in view.
// SAFETY: both structs are a whole type object under the GIL.
pub static TYPE_TYPE: &StaticType =
    unsafe { &*object_header::TYPE_TYPE.address().cast() };

pub(crate) fn install_type() {
    TYPE_TYPE.tp_call.set(type_call);
    TYPE_TYPE.tp_repr.set(type_repr);
    TYPE_TYPE.tp_new.set(|_, _| raise!(UNSUPPORTED, "making a class before chapter 5"));
    // SAFETY: no type has been allocated yet, and a static one has nothing in front.
    unsafe {
        TYPE_TYPE.add_flags(flags::BASETYPE | flags::TYPE_SUBCLASS | flags::HAVE_GC);
        let was_allocated =
            |ty: &PyObject| ty.ob_flags.get() & STATICALLY_ALLOCATED_FLAG == 0;
        TYPE_TYPE.tp_is_gc.set(Some(was_allocated));
    }
    add_type(TYPE_TYPE);
}

fn type_repr(obj: &PyObject) -> PyResult<String> {
    Ok(format!("<class '{}'>", cast::<PyTypeObject>(obj)?))
}

fn type_call(callable: &PyObject, args: Args) -> PyResult {
    let ty = cast::<PyTypeObject>(callable)?;
    if ty.is(TYPE_TYPE) && args.positional.len() != 3 {
        return type_of_argument(args);
    }
    let Some(tp_new) = ty.tp_new.get() else {
        raise!(TYPE_ERROR, "cannot create '{ty}' instances");
    };
    trace!("Ask the `tp_new` of `{ty}` for an object.");
    let obj = tp_new(ty, args)?;
    let made = type_of(&obj);
    if made.is_subtype(ty)
        && let Some(tp_init) = made.tp_init.get()
    {
        trace!("It is a `{made}`, so pass the same arguments to `tp_init`.");
        tp_init(&obj, args)?;
    }
    Ok(obj)
}

fn type_of_argument(args: Args) -> PyResult {
    if args.positional.len() != 1 {
        raise!(TYPE_ERROR, "type() takes 1 or 3 arguments");
    }
    let [obj] = args.exactly("type")?;
    trace!("Given one argument, `type` only follows its `ob_type`.");
    Ok(type_of(obj).new_ref().into_object())
}
