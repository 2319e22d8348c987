use specialisation::*;

/// Warms a cache on the globals `a, b = 1, 2`, makes a change, and asks it for `b`.
fn after(change: impl FnOnce(&PyDictObject) -> PyResult<()>) -> PyResult {
    specialise(true);
    let (globals, builtins) = (PyDictObject::new()?, PyDictObject::new()?);
    globals.insert(intern("a"), &int(1))?;
    globals.insert(intern("b"), &int(2))?;
    let cache = GlobalCache::new("b");
    (0..2).for_each(|_| drop(cache.get(&globals, &builtins)));
    change(&globals)?;
    Ok(cache.get(&globals, &builtins).unwrap_or_else(|| string("a miss")))
}

#[test]
fn the_value_is_read_afresh() {
    run(|| {
        let assigned = after(|globals| globals.insert(intern("b"), &int(3)).map(drop));
        gives!("b, after b = 3", assigned, "3", "Return the value of entry `i`.");
        Ok(())
    });
}

#[test]
fn an_entry_that_has_gone_is_a_miss() {
    run(|| {
        let deleted = after(|globals| globals.remove(intern("b")).map(drop));
        gives!("b, after del b", deleted, "'a miss'", "The entry may be a hole.");
        let cleared = after(|globals| {
            globals.clear();
            Ok(())
        });
        let why = "The position may be past the end.";
        gives!("b, after globals().clear()", cleared, "'a miss'", why);
        Ok(())
    });
}

#[test]
fn another_key_in_its_place_is_a_miss() {
    run(|| {
        let replaced = after(|globals| {
            globals.clear();
            globals.insert(intern("b"), &int(2))?;
            globals.insert(intern("c"), &int(9)).map(drop)
        });
        let why = "Check the key. This is the guard.";
        gives!("b, when c has taken its position", replaced, "'a miss'", why);
        Ok(())
    });
}
