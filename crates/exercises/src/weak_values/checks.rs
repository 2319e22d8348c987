use weak_references::*;

use super::exercise::*;

fn dog() -> PyResult {
    call(&*new_class("Dog", &[], &[])?, &[])
}

fn keys(table: &PyDictObject) -> PyResult {
    call(&LIST_TYPE, &[table.as_object()])
}

#[test]
fn an_entry_goes_with_its_value() {
    run(|| {
        let (table, rex, fido) = (PyDictObject::new()?, dog()?, dog()?);
        store(&table, &string("Rex"), &rex)?;
        store(&table, &string("Fido"), &fido)?;
        let found = call(&*get_item(table.as_object(), &string("Rex"))?, &[])?.is(&rex);
        same!(
            "table['Rex']() is rex",
            found,
            true,
            "Store a weak reference to the value."
        );
        drop(rex);
        let why = "The callback must remove the key, and must not hold the value.";
        gives!("list(table), after del rex", keys(&table), "['Fido']", why);
        Ok(())
    });
}

#[test]
fn a_key_that_has_a_new_value_is_left_alone() {
    run(|| {
        let (table, old, new) = (PyDictObject::new()?, dog()?, dog()?);
        store(&table, &string("Rex"), &old)?;
        // Somebody still has the first weak reference, so its callback will be called.
        let _first = get_item(table.as_object(), &string("Rex"))?;
        store(&table, &string("Rex"), &new)?;
        drop(old);
        let why = "Remove the entry only if it is the weak reference that has died.";
        gives!("list(table), after the old Rex dies", keys(&table), "['Rex']", why);
        drop(new);
        gives!("list(table), after the new one does", keys(&table), "[]", why);
        Ok(())
    });
}
