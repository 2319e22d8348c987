//! The forms of `super` that chapter 6 does without: no arguments, one, and a proxy.

use crate::prelude::*;

/// The class that the running method is written in, and the method's first argument.
pub static IMPLICIT_ARGUMENTS: Hook<fn() -> PyResult<[Owned; 2]>> =
    Hook::new(|| unsupported!("super() here"));

/// `super(...)` in any form but that of a class and one of its instances or subclasses.
pub fn initialise(proxy: &PyObject, args: Args) -> PyResult<()> {
    if !args.keywords.is_empty() {
        raise!(TYPE_ERROR, "super() takes no keyword arguments");
    }
    let [Some(class), obj] = args.unpack("super()", 0)? else {
        let [class, obj] = IMPLICIT_ARGUMENTS.get()()?;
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

pub(crate) fn install() {
    SUPER_TYPE.tp_descr_get.set(|proxy, instance, _| {
        let this = cast::<PySuperObject>(proxy)?;
        match unless_none(instance).filter(|_| this.obj.get().is_none()) {
            Some(instance) => call(type_of(proxy), &[&*filled(&this.class)?, instance]),
            None => Ok(proxy.new_ref()),
        }
    });
}
