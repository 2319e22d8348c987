//! The forms of `super` that chapter 6 does without: no arguments, one, and a proxy.

use crate::prelude::*;
use crate::runtime::frame::{Frame, with_running};

/// The class that the running method is written in, and the method's first argument.
fn implicit_arguments(frame: &Frame) -> PyResult<[Owned; 2]> {
    let complaint = |text: &str| PyErr::new(&RUNTIME_ERROR, format!("super(): {text}"));
    let code = frame.code;
    if code.parameters.positional == 0 {
        return Err(complaint("no arguments"));
    }
    let first = frame.value_of(0).ok_or_else(|| complaint("arg[0] deleted"))?;
    let mut free = code.captures.iter().map(|&(_, here)| here);
    let cell = free.find(|&i| code.variables[i] == "__class__");
    let cell = cell.ok_or_else(|| complaint("__class__ cell not found"))?;
    let class =
        frame.value_of(cell).ok_or_else(|| complaint("empty __class__ cell"))?;
    if downcast::<PyTypeObject>(&class).is_none() {
        return Err(complaint(&format!(
            "__class__ is not a type ({})",
            type_of(&class)
        )));
    }
    Ok([class, first])
}

/// `super(...)` in any form but that of a class and one of its instances or subclasses.
pub fn initialise(proxy: &PyObject, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "super() takes no keyword arguments");
    }
    let [Some(class), obj] = args.unpack("super()", 0)? else {
        let found = with_running(implicit_arguments);
        let [class, obj] = found.unwrap_or_else(|| unsupported!("super() here"))?;
        let init = SUPER_TYPE.tp_init.get().expect("chapter 6 fills it");
        return init(proxy, Args { positional: &[&class, &obj], ..args });
    };
    let Some(class) = downcast::<PyTypeObject>(class) else {
        raise!(TYPE_ERROR, "super() argument 1 must be a type, not {}", type_of(class));
    };
    let (this, obj) = (cast::<PySuperObject>(proxy)?, unless_none(obj));
    this.obj_type.set(obj.map(|obj| claimed_class(class, obj)).transpose()?);
    this.class.set(class.new_ref());
    this.obj.set(obj.map(PyObject::new_ref));
    Ok(())
}

/// An object also passes for an instance of whatever its `__class__` claims.
fn claimed_class(class: &PyTypeObject, obj: &PyObject) -> PyResult<HeldClass> {
    let (before, claimed) = (held_type_of(obj), optional_attr(obj, "__class__")?);
    if !type_of(obj).is(&before) {
        unsupported!("an object that changes its class while super() looks at it");
    }
    let claimed = claimed.as_deref().and_then(downcast::<PyTypeObject>);
    if let Some(claimed) = claimed.filter(|claimed| claimed.is_subtype(class)) {
        return Ok(claimed.new_ref());
    }
    let obj = match downcast::<PyTypeObject>(obj) {
        Some(given) => format!("type {given}"),
        None => format!("instance of {}", *before),
    };
    let complaint = format!("is not an instance or subtype of type ({class}).");
    raise!(TYPE_ERROR, "super(type, obj): obj ({obj}) {complaint}")
}

pub fn install() {
    SUPER_TYPE.tp_descr_get.set(|proxy, instance, _| {
        let this = cast::<PySuperObject>(proxy)?;
        match unless_none(instance).filter(|_| this.obj.get().is_none()) {
            Some(instance) => call(type_of(proxy), &[&*filled(&this.class)?, instance]),
            None => Ok(proxy.new_ref()),
        }
    });
}
