use special_methods::*;

use super::exercise::*;

/// A function that returns how many arguments it was given.
fn counting() -> Owned {
    function("count", |_, args| Ok(int(args.positional.len() as i64)))
}

/// An instance of a class `Door` that inherits one attribute.
fn door(name: &str, value: &PyObject) -> PyResult {
    let base = new_class("Base", &[], &[(name, value)])?;
    call(&*new_class("Door", &[&base], &[])?, &[])
}

const MISSING: &str = "TypeError: 'Door' object does not support the context manager \
                       protocol (missed __enter__ method)";

#[test]
fn the_instance_is_not_asked() {
    run(|| {
        let obj =
            door("__enter__", &def("__enter__", ["self"], |_| Ok(string("class"))))?;
        set_attr(&obj, "__enter__", &def("own", [], |_| Ok(string("instance"))))?;
        gives!(
            "with door, which has an __enter__ in its own dict",
            enter(&obj),
            "'class'",
            "Search the type's MRO, and bind what you find to the instance."
        );
        Ok(())
    });
}

#[test]
fn getattr_is_not_asked() {
    run(|| {
        let obj = door("__getattr__", &function("f", |_, _| Ok(counting())))?;
        gives!(
            "with door, whose class has only __getattr__",
            enter(&obj),
            MISSING,
            "What is not in the type's MRO is not there."
        );
        Ok(())
    });
}

#[test]
fn a_metaclass_serves_the_class_and_not_its_instances() {
    run(|| {
        let meta = new_class("Meta", &[TYPE_TYPE], &[("__enter__", &counting())])?;
        let class = call(&meta, &[&string("Door"), &tuple([]), &*dict(&[])?])?;
        let why = "Search the MRO of `type_of(obj)` and no other, whatever `obj` is.";
        gives!("with Door, whose metaclass has __enter__", enter(&class), "1", why);
        gives!("with Door()", enter(&*call(&class, &[])?), MISSING, why);
        Ok(())
    });
}

#[test]
fn what_is_found_decides_how_it_is_bound() {
    run(|| {
        let fixed = call(&STATICMETHOD_TYPE, &[&counting()])?;
        gives!(
            "Counting the arguments of a static __enter__",
            enter(&*door("__enter__", &fixed)?),
            "0",
            "Leave the binding to the `tp_descr_get` of what you found."
        );
        let echo = def("__enter__", ["cls"], |[class]| Ok(class.new_ref()));
        let of_class = call(&CLASSMETHOD_TYPE, &[&echo])?;
        gives!(
            "The cls of a classmethod __enter__",
            enter(&*door("__enter__", &of_class)?),
            "<class '__main__.Door'>",
            "Give `tp_descr_get` the instance and the instance's type."
        );
        gives!(
            "with door, where __enter__ = list",
            enter(&*door("__enter__", &LIST_TYPE)?),
            "[]",
            "What has no `tp_descr_get` is used as it is."
        );
        Ok(())
    });
}
