use special_methods::*;

/// An instance of a class `Box` with this body.
fn instance(body: &[(&str, &PyObject)]) -> PyResult {
    call(&*new_class("Box", &[], body)?, &[])
}

/// A method that returns `(label, name)`.
fn echo(label: &'static str) -> Owned {
    def(label, ["self", "name"], move |[_, name]| Ok(tuple_of(&[&string(label), name])))
}

#[test]
fn getattribute_hears_of_every_attribute() {
    run(|| {
        let obj = instance(&[("__getattribute__", &echo("first")), ("x", &int(1))])?;
        gives!(
            "obj.x, where __getattribute__ returns ('first', name)",
            get_attr(&obj, "x"),
            "('first', 'x')",
            "Find `__getattribute__` with `dunder`, and call it with the name."
        );
        Ok(())
    });
}

#[test]
fn getattr_hears_only_of_those_that_failed() {
    run(|| {
        let obj = instance(&[("__getattr__", &echo("fallback")), ("x", &int(1))])?;
        let why = "If `__getattribute__` succeeds, that is the answer.";
        gives!("obj.x, where the class has x = 1", get_attr(&obj, "x"), "1", why);
        gives!(
            "obj.y, where __getattr__ returns ('fallback', name)",
            get_attr(&obj, "y"),
            "('fallback', 'y')",
            "A `?` after the first call would leave before the fallback had its turn."
        );
        Ok(())
    });
}

#[test]
fn without_a_fallback_the_first_error_stands() {
    run(|| {
        let first = function("first", |_, _| raise!(ATTRIBUTE_ERROR, "not here"));
        gives!(
            "obj.x, where __getattribute__ raises AttributeError('not here')",
            get_attr(&*instance(&[("__getattribute__", &first)])?, "x"),
            "AttributeError: not here",
            "A class need not have `__getattr__`. Then return the error that you had."
        );
        Ok(())
    });
}

#[test]
fn only_an_attribute_error_is_caught() {
    run(|| {
        let first = function("first", |_, _| raise!(VALUE_ERROR, "no"));
        let obj = instance(&[
            ("__getattribute__", &first),
            ("__getattr__", &echo("fallback")),
        ])?;
        gives!(
            "obj.x, where __getattribute__ raises ValueError, and __getattr__ exists",
            get_attr(&obj, "x"),
            "ValueError: no",
            "Fall back only if `error.matches(&ATTRIBUTE_ERROR)`."
        );
        Ok(())
    });
}

#[test]
fn the_fallback_is_found_before_anything_is_called() {
    run(|| {
        let first = def("first", ["self", "name"], |[this, _]| {
            del_attr(type_of(this), "__getattr__")?;
            raise!(ATTRIBUTE_ERROR, "not here")
        });
        let obj = instance(&[
            ("__getattribute__", &first),
            ("__getattr__", &echo("fallback")),
        ])?;
        gives!(
            "obj.x, where __getattribute__ deletes Box.__getattr__ and then fails",
            get_attr(&obj, "x"),
            "('fallback', 'x')",
            "Look for `__getattr__` first, and keep what you found."
        );
        Ok(())
    });
}
