//! `__reduce_ex__`: how an object tells `copy` and `pickle` to make another like it.

mod iterators;

use crate::module::PyModuleObject;
use crate::prelude::*;
use crate::values::range::RANGE_TYPE;
use crate::values::slice::{ELLIPSIS, SLICE_TYPE};

fn builtin(name: &'static str) -> PyResult {
    get_attr(&*IMPORT.get()("builtins")?, name)
}

/// How to make an iterator again: `iter(source)`, and then any `__setstate__(state)`.
pub fn iter_of(source: Owned, state: Option<Owned>) -> PyResult {
    let iter = builtin("iter")?;
    Ok(tuple([iter, tuple([source])].into_iter().chain(state).collect::<Vec<_>>()))
}

fn must_be<T: Layout>(obj: &PyObject, complaint: &str) -> PyResult<Owned<T>> {
    match downcast::<T>(obj) {
        Some(obj) => Ok(obj.new_ref()),
        None => raise!(TYPE_ERROR, "{complaint}, not '{}'", type_of(obj)),
    }
}

type NewArguments = (Owned<PyTupleObject>, Option<Owned<PyDictObject>>);

/// What the object says that `__new__` should be given, if it says.
fn new_arguments(obj: &PyObject) -> PyResult<Option<NewArguments>> {
    let Some(method) = lookup_special(obj, "__getnewargs_ex__")? else {
        let Some(method) = lookup_special(obj, "__getnewargs__")? else {
            return Ok(None);
        };
        let args =
            must_be(&*call(&method, &[])?, "__getnewargs__ should return a tuple")?;
        return Ok(Some((args, None)));
    };
    let complaint = "__getnewargs_ex__ should return a tuple";
    let pair = must_be::<PyTupleObject>(&*call(&method, &[])?, complaint)?;
    let [args, keywords] = pair.items() else {
        raise!(VALUE_ERROR, "{complaint} of length 2, not {}", pair.count());
    };
    let item = "item of the tuple returned by __getnewargs_ex__ must be a";
    let args = must_be(args, &format!("first {item} tuple"))?;
    Ok(Some((args, Some(must_be(keywords, &format!("second {item} dict"))?))))
}

/// Whether `method` is `object.__getstate__`, bound to `obj`.
fn is_from_object(method: &PyObject, obj: &PyObject) -> bool {
    downcast::<PyCFunctionObject>(method).is_some_and(|method| {
        method.m_self.get().is_some_and(|this| this.is(obj))
            && method.m_descr.get().is_some_and(|descr| {
                descr.d_common.owner().is(&OBJECT_TYPE)
                    && descr.d_common.name() == "__getstate__"
            })
    })
}

/// The object's state. If that is to be all of it, it must have no field that we miss.
fn state_of(obj: &PyObject, is_everything: bool) -> PyResult {
    let getstate = get_attr(obj, "__getstate__")?;
    if is_everything && is_from_object(&getstate, obj) {
        let (ty, builtin) = (type_of(obj), static_base(type_of(obj)));
        if ty.tp_itemsize.get() != 0 || builtin.is_subtype(TYPE_TYPE) {
            raise!(TYPE_ERROR, "cannot pickle {ty} objects");
        } else if builtin.tp_basicsize.get() > OBJECT_TYPE.tp_basicsize.get() {
            raise!(TYPE_ERROR, "cannot pickle '{ty}' object");
        }
    }
    call(&getstate, &[])
}

/// The five parts that protocol 2 and those after it take.
fn by_new(obj: &PyObject) -> PyResult {
    if type_of(obj).tp_new.get().is_none() {
        raise!(TYPE_ERROR, "cannot pickle '{}' object", type_of(obj));
    }
    let (arguments, copyreg) = (new_arguments(obj)?, IMPORT.get()("copyreg")?);
    let class = type_of(obj).as_object().new_ref();
    let (maker, given) = match &arguments {
        Some((args, Some(keywords))) if keywords.ma_used.get() > 0 => {
            let (args, keywords) = (args.as_object(), keywords.as_object());
            ("__newobj_ex__", tuple_of(&[&class, args, keywords]))
        }
        Some((args, _)) => ("__newobj__", tuple([&[class], args.items()].concat())),
        None => ("__newobj__", tuple([class])),
    };
    let maker = get_attr(&copyreg, maker)?;
    let is_list = downcast::<PyListObject>(obj).is_some();
    let is_dict = downcast::<PyDictObject>(obj).is_some();
    let state = state_of(obj, arguments.is_none() && !is_list && !is_dict)?;
    let items = if is_list { get_iter(obj)? } else { none() };
    let pairs =
        if is_dict { get_iter(&*call_method(obj, "items", &[])?)? } else { none() };
    Ok(tuple([maker, given, state, items, pairs]))
}

fn by_protocol(obj: &PyObject, protocol: i64) -> PyResult {
    if protocol >= 2 {
        return by_new(obj);
    }
    call_method(&*IMPORT.get()("copyreg")?, "_reduce_ex", &[obj, &int(protocol)])
}

/// A class that has a `__reduce__` of its own gets its way, whatever the protocol.
fn reduce_ex(obj: &PyObject, protocol: &PyObject) -> PyResult {
    let protocol = crate::values::cutting::c_int(protocol)?.into();
    if let Some(reduce) = optional_attr(obj, "__reduce__")? {
        let inherited = get_attr(held_type_of(obj).as_object(), "__reduce__")?;
        if !inherited.is(&*get_attr(&OBJECT_TYPE, "__reduce__")?) {
            return call(&reduce, &[]);
        }
    }
    by_protocol(obj, protocol)
}

/// A range or a slice is made again from its three bounds.
fn by_bounds(obj: &PyObject) -> PyResult {
    let [start, stop, step] = ["start", "stop", "step"].map(|name| get_attr(obj, name));
    Ok(tuple([type_of(obj).as_object().new_ref(), tuple([start?, stop?, step?])]))
}

/// A method is found again by its name, on its instance or its class. A module's
/// function needs only the name.
fn by_name(obj: &PyObject, holder: &'static str) -> PyResult {
    let (holder, name) = (get_attr(obj, holder)?, get_attr(obj, "__name__")?);
    let is_function = type_of(obj).is(&BUILTIN_METHOD_TYPE)
        && downcast::<PyModuleObject>(&holder).is_some();
    Ok(if is_function {
        name
    } else {
        tuple([builtin("getattr")?, tuple([holder, name])])
    })
}

pub(crate) fn install() {
    for ty in [&METHOD_TYPE, &BUILTIN_METHOD_TYPE, &METHOD_WRAPPER_TYPE] {
        methods0(ty, &[("__reduce__", |obj| by_name(obj, "__self__"))]);
    }
    for ty in [&METHOD_DESCRIPTOR_TYPE, &MEMBER_TYPE, &WRAPPER_DESCRIPTOR_TYPE] {
        methods0(ty, &[("__reduce__", |obj| by_name(obj, "__objclass__"))]);
    }
    iterators::install();
    for ty in [&RANGE_TYPE, &SLICE_TYPE] {
        methods0(ty, &[("__reduce__", by_bounds)]);
    }
    // An object that gives its name is never copied.
    for only in [&*ELLIPSIS, &NOT_IMPLEMENTED] {
        methods0(type_of(only), &[("__reduce__", |obj| repr(obj).map(string))]);
    }
    methods0(&OBJECT_TYPE, &[("__reduce__", |obj| by_protocol(obj, 0))]);
    methods1(&OBJECT_TYPE, &[("__reduce_ex__", reduce_ex)]);
}
