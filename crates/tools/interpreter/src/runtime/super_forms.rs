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

fn initialise(original: InitProc, proxy: &PyObject, args: Args) -> PyResult<()> {
    let with = |class: &PyObject, obj: &PyObject| {
        original(proxy, Args { positional: &[class, obj], ..args })
    };
    let (class, obj) = match *args.positional {
        _ if !args.keywords.is_empty() => return original(proxy, args),
        [] => {
            let found = with_running(implicit_arguments);
            let [class, obj] = found.unwrap_or_else(|| unsupported!("super() here"))?;
            return initialise(
                original,
                proxy,
                Args { positional: &[&class, &obj], ..args },
            );
        }
        [class] => (class, None),
        [class, obj] => (class, unless_none(Some(obj))),
        _ => return original(proxy, args),
    };
    let this = cast::<PySuperObject>(proxy)?;
    let Some(obj) = obj else {
        return with(class, class)
            .map(|()| (this.obj.set(None), this.obj_type.set(None)).0);
    };
    with(class, obj).or_else(|error| {
        // An object also passes for an instance of whatever its `__class__` claims.
        let (before, claimed) =
            (type_of(obj).new_ref(), optional_attr(obj, "__class__")?);
        if !type_of(obj).is(&before) {
            unsupported!("an object that changes its class while super() looks at it");
        }
        let claimed = claimed.filter(|claimed| {
            let pair = downcast::<PyTypeObject>(claimed).zip(downcast(class));
            pair.is_some_and(|(claimed, class)| claimed.is_subtype(class))
        });
        with(class, &*claimed.ok_or(error)?).map(|()| this.obj.set(obj.new_ref()))
    })
}

pub fn install() {
    around!(SUPER_TYPE.tp_init, InitProc, |original, proxy, args| initialise(
        original, proxy, args
    ));
    SUPER_TYPE.tp_descr_get.set(|proxy, instance, _| {
        let this = cast::<PySuperObject>(proxy)?;
        match unless_none(instance).filter(|_| this.obj.get().is_none()) {
            Some(instance) => call(type_of(proxy), &[&*filled(&this.class)?, instance]),
            None => Ok(proxy.new_ref()),
        }
    });
}
