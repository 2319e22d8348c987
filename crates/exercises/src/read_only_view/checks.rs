use property::*;

use super::exercise::*;

/// A property of the given type, with all three accessors and a docstring.
fn balance(ty: &PyTypeObject) -> PyResult {
    let get = def("balance", ["self"], |_| Ok(int(1000)));
    let change = function("balance", |_, _| Ok(none()));
    call(ty, &[&get, &change, &change, &string("In pence.")])
}

#[test]
fn the_view_reads_and_does_nothing_else() {
    run(|| {
        let view = read_only(&*balance(&PROPERTY_TYPE)?)?;
        let frozen = call(&*new_class("Frozen", &[], &[("balance", &view)])?, &[])?;
        let lacks = "AttributeError: property 'balance' of 'Frozen' object has no";
        gives!(
            "frozen.balance",
            get_attr(&frozen, "balance"),
            "1000",
            "Keep the getter."
        );
        gives!(
            "frozen.balance = 1",
            set_attr(&frozen, "balance", &int(1)).map(|()| none()),
            format!("{lacks} setter"),
            "`setter(None)` keeps the old setter. Make the new property yourself."
        );
        gives!(
            "del frozen.balance",
            del_attr(&frozen, "balance").map(|()| none()),
            format!("{lacks} deleter"),
            "Leave out the deleter too."
        );
        Ok(())
    });
}

#[test]
fn the_original_is_untouched() {
    run(|| {
        let original = balance(&PROPERTY_TYPE)?;
        read_only(&original)?;
        for name in ["fget", "fset", "fdel"] {
            same!(
                format!("original.{name} is None"),
                get_attr(&original, name)?.is(&NONE),
                false,
                "The base class still uses the original, so change only a copy."
            );
        }
        Ok(())
    });
}

#[test]
fn the_docstring_and_the_type_carry_over() {
    run(|| {
        let audited = new_class("Audited", &[&PROPERTY_TYPE], &[])?;
        for ty in [&*PROPERTY_TYPE, &*audited] {
            let view = read_only(&*balance(ty)?)?;
            same!("type(view)", type_of(&view), ty, "Call the original's own type.");
            gives!(
                "view.__doc__",
                get_attr(&view, "__doc__"),
                "'In pence.'",
                "Pass on `__doc__`. A subclass keeps it in its dict, not in `prop_doc`."
            );
        }
        Ok(())
    });
}
