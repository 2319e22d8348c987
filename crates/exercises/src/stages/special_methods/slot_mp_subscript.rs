use special_methods::*;

/// An instance of a class whose `__getitem__` returns `[key]`.
fn boxer() -> PyResult {
    let get = def("__getitem__", ["self", "key"], |[_, key]| Ok(list([key.new_ref()])));
    call(&*new_class("Boxer", &[], &[("__getitem__", &get)])?, &[])
}

#[test]
fn brackets_call_the_method_with_the_key() {
    run(|| {
        gives!(
            "obj['a'], where __getitem__ returns [key]",
            get_item(&*boxer()?, &string("a")),
            "['a']",
            "Pass only the key. The `Special` supplies `self`."
        );
        Ok(())
    });
}

#[test]
fn the_instance_is_not_consulted() {
    run(|| {
        let obj = boxer()?;
        set_attr(&obj, "__getitem__", &function("own", |_, _| Ok(string("own"))))?;
        gives!(
            "obj[7], after obj.__getitem__ = lambda key: 'own'",
            get_item(&obj, &int(7)),
            "[7]",
            "Use `dunder`, which looks only at the type."
        );
        Ok(())
    });
}

#[test]
fn the_method_may_raise() {
    run(|| {
        let get = function("__getitem__", |_, _| raise!(VALUE_ERROR, "no"));
        let obj = call(&*new_class("Shut", &[], &[("__getitem__", &get)])?, &[])?;
        gives!(
            "obj[7], where __getitem__ raises ValueError('no')",
            get_item(&obj, &int(7)),
            "ValueError: no",
            "Return the result of the call as it is."
        );
        Ok(())
    });
}
