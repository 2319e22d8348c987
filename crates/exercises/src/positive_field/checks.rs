use attributes::*;

use super::exercise::*;

/// Two instances of `class Item: price = Positive("price")`.
fn items() -> PyResult<[Owned; 2]> {
    POSITIVE_TYPE.tp_descr_get.set(positive_get);
    POSITIVE_TYPE.tp_descr_set.set(positive_set);
    ready(&POSITIVE_TYPE)?;
    let price = new_instance::<Positive>(&POSITIVE_TYPE)?;
    price.name.set(intern("price").new_ref());
    let class = new_class("Item", &[], &[("price", price.as_object())])?;
    Ok([call(&class, &[])?, call(&class, &[])?])
}

fn assign(item: &PyObject, value: Owned) -> PyResult {
    set_attr(item, "price", &value)?;
    get_attr(item, "price")
}

#[test]
fn each_instance_keeps_its_own_value() {
    run(|| {
        let [a, b] = items()?;
        let why =
            "Put it straight in the instance's dictionary. `set_attr` would call you.";
        gives!("a.price = 1000; a.price", assign(&a, int(1000)), "1000", why);
        gives!(
            "b.price = 0.5; b.price",
            assign(&b, float(0.5)),
            "0.5",
            "Any object that is greater than zero will do, so use `rich_compare`."
        );
        gives!("a.__dict__", get_attr(&a, "__dict__"), "{'price': 1000}", why);
        Ok(())
    });
}

#[test]
fn a_refused_value_changes_nothing() {
    run(|| {
        let [a, _] = items()?;
        assign(&a, int(3))?;
        for bad in [int(-1), int(0), float(f64::NAN)] {
            gives!(
                format!("a.price = {}", repr(&bad)?),
                assign(&a, bad.clone()),
                "ValueError: price must be positive",
                "Ask whether `value > 0`, and refuse unless it is."
            );
        }
        gives!(
            "a.price = None",
            assign(&a, none()),
            "TypeError: '>' not supported between instances of 'NoneType' and 'int'",
            "Python's `None` is a value like any other. Let the comparison's error out."
        );
        gives!("a.price", get_attr(&a, "price"), "3", "Check first, and store after.");
        Ok(())
    });
}

#[test]
fn deleting_comes_to_the_same_slot() {
    run(|| {
        let [a, _] = items()?;
        assign(&a, int(1000))?;
        let delete = || del_attr(&a, "price").and_then(|()| get_attr(&a, "__dict__"));
        gives!("del a.price; a.__dict__", delete(), "{}", "No value means `del`.");
        gives!(
            "del a.price, again",
            delete(),
            "AttributeError: price is not set",
            "Return `unset(name)` if there was nothing to remove."
        );
        Ok(())
    });
}
