use std::cell::RefCell;

use special_methods::*;

use super::exercise::*;

type Class = Owned<PyTypeObject>;

thread_local!(static CALLED: RefCell<Vec<String>> = RefCell::default());

/// A class whose methods note that they were called, and decline.
fn class(name: &str, bases: &[&PyObject], methods: &[&'static str]) -> PyResult<Class> {
    let class = new_class(name, bases, &[])?;
    for method in methods {
        let label = format!("{name}.{method}");
        let body = function(method, move |_, _| {
            CALLED.with_borrow_mut(|called| called.push(label.clone()));
            not_implemented()
        });
        set_attr(&class, method, &body)?;
    }
    Ok(class)
}

fn check(left: &Class, right: &Class, wanted: &str, why: &str) -> PyResult<()> {
    let result = add(&*call(left, &[])?, &*call(right, &[])?);
    let python = format!("{}() + {}()", left.name(), right.name());
    same!(
        format!("Listing the calls in {python}"),
        CALLED.take().join(", "),
        wanted,
        why
    );
    let refused = catch(&TYPE_ERROR, result)?.is_none();
    assert!(refused, "{python} must raise TypeError, since every method declined.");
    Ok(())
}

const BOTH: &[&str] = &["__add__", "__radd__"];

#[test]
fn unrelated_classes_go_left_then_right() {
    run(|| {
        let (a, b) = (class("A", &[], BOTH)?, class("B", &[], BOTH)?);
        check(&a, &b, "A.__add__, B.__radd__", "Only a subclass may jump the queue.")
    });
}

#[test]
fn one_class_is_asked_once() {
    run(|| {
        let a = class("A", &[], BOTH)?;
        check(&a, &a, "A.__add__", "`__radd__` is for operands of different types.")
    });
}

#[test]
fn a_subclass_with_its_own_radd_goes_first() {
    run(|| {
        let why =
            "A subclass that has a different `__radd__` is asked before its base.";
        for methods in [BOTH, &["__add__"]] {
            let base = class("Base", &[], methods)?;
            let sub = class("Sub", &[&base], &["__radd__"])?;
            check(&base, &sub, "Sub.__radd__, Base.__add__", why)?;
            check(
                &base,
                &class("SubSub", &[&sub], &[])?,
                "Sub.__radd__, Base.__add__",
                why,
            )?;
        }
        Ok(())
    });
}

#[test]
fn a_subclass_that_only_inherits_waits() {
    run(|| {
        let base = class("Base", &[], BOTH)?;
        let sub = class("Sub", &[&base], &[])?;
        check(
            &base,
            &sub,
            "Base.__add__, Base.__radd__",
            "Both types find the same `__radd__`, so there is no reason to go first.",
        )
    });
}

#[test]
fn the_first_answer_is_the_result() {
    run(|| {
        let radd = def("__radd__", ["self", "other"], |[_, other]| Ok(other.new_ref()));
        let b = call(&*new_class("B", &[], &[("__radd__", &radd)])?, &[])?;
        gives!(
            "7 + B(), whose __radd__ returns its argument",
            add(&int(7), &b),
            "7",
            "`__radd__` is called on the right operand, and is passed the left."
        );
        Ok(())
    });
}
