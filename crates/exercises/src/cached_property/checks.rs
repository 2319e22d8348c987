use std::cell::Cell;

use property::*;

use super::exercise::*;

static METHODS: &[PyMethodDef] =
    &[PyMethodDef { name: "__set_name__", function: MethodFunc::Any(cached_set_name) }];

thread_local!(static CALLS: Cell<i64> = const { Cell::new(0) });

/// A class whose cached `total` is 1001 the first time it is computed, then 1002.
fn report(rest: Body) -> PyResult<Owned<PyTypeObject>> {
    CACHED_TYPE.tp_descr_get.set(cached_get);
    CACHED_TYPE.tp_methods.set(&METHODS);
    ready(&CACHED_TYPE)?;
    let total = new_instance::<Cached>(&CACHED_TYPE)?;
    total.function.set(def("compute", ["self"], |[this]| {
        if optional_attr(this, "broken")?.is_some() {
            raise!(VALUE_ERROR, "no data");
        }
        CALLS.set(CALLS.get() + 1);
        Ok(int(1000 + CALLS.get()))
    }));
    new_class("Report", &[], &[&[("total", total.as_object())], rest].concat())
}

#[test]
fn the_function_runs_once_for_each_instance() {
    run(|| {
        let class = report(&[])?;
        let (a, b) = (call(&class, &[])?, call(&class, &[])?);
        gives!(
            "a.total",
            get_attr(&a, "total"),
            "1001",
            "Call the function on the instance."
        );
        gives!(
            "a.total, again",
            get_attr(&a, "total"),
            "1001",
            "Store it in the instance's dictionary, where it hides the descriptor."
        );
        gives!("b.total", get_attr(&b, "total"), "1002", "Each instance has its own.");
        gives!(
            "a.__dict__",
            get_attr(&a, "__dict__"),
            "{'total': 1001}",
            "Store it under the descriptor's own name."
        );
        del_attr(&a, "total")?;
        gives!(
            "del a.total; a.total",
            get_attr(&a, "total"),
            "1003",
            "With the entry gone, the descriptor is asked again."
        );
        Ok(())
    });
}

#[test]
fn the_class_gives_the_descriptor() {
    run(|| {
        let found = get_attr(&*report(&[])?, "total")?;
        same!(
            "type(Report.total)",
            type_of(&found),
            "cached_property",
            "With no instance there is nothing to compute."
        );
        Ok(())
    });
}

#[test]
fn a_failure_is_not_cached() {
    run(|| {
        let a = call(&*report(&[("broken", &NONE)])?, &[])?;
        let why = "If the function raises, let the error out and store nothing.";
        gives!("a.total", get_attr(&a, "total"), "ValueError: no data", why);
        gives!("a.__dict__", get_attr(&a, "__dict__"), "{}", why);
        Ok(())
    });
}

#[test]
fn slots_leave_nowhere_to_cache() {
    run(|| {
        let a = call(&*report(&[("__slots__", &tuple([]))])?, &[])?;
        let why = "Look for the dictionary before you call the function.";
        gives!(
            "a.total, with __slots__ = ()",
            get_attr(&a, "total"),
            "TypeError: No '__dict__' attribute on 'Report' instance to cache 'total' \
             property.",
            why
        );
        same!("Counting the function's calls", CALLS.get(), 0, why);
        Ok(())
    });
}
