use classes::*;

fn find(classes: &[&PyTypeObject], name: &PyObject) -> String {
    match find_among(classes, name) {
        Ok(Some(found)) => repr(&found).unwrap_or_default(),
        Ok(None) => "nothing".into(),
        Err(error) => error.to_string(),
    }
}

/// A class whose body sets `legs`.
fn with_legs(name: &str, legs: &PyObject) -> PyResult<HeldClass> {
    new_class(name, &[], &[("legs", legs)])
}

#[test]
fn a_name_is_found_in_a_class() {
    run(|| {
        let animal = with_legs("Animal", &int(4))?;
        same!(
            "legs among [Animal], where Animal.legs = 4",
            find(&[&animal], intern("legs")),
            "4",
            "Return what `own_attribute` finds."
        );
        Ok(())
    });
}

#[test]
fn the_search_goes_on_to_later_classes() {
    run(|| {
        let animal = with_legs("Animal", &int(4))?;
        let dog = new_class("Dog", &[&animal], &[])?;
        same!(
            "legs among [Dog, Animal], where only Animal has it",
            find(&[&dog, &animal], intern("legs")),
            "4",
            "If one class lacks the name, go on to the next."
        );
        same!(
            "legs among [Dog] alone",
            find(&[&dog], intern("legs")),
            "nothing",
            "Look only in the classes that you were given."
        );
        Ok(())
    });
}

#[test]
fn the_first_class_that_has_it_wins() {
    run(|| {
        let animal = with_legs("Animal", &int(4))?;
        let (bird, fish) = (with_legs("Bird", &int(2))?, with_legs("Fish", &NONE)?);
        same!(
            "legs among [Bird, Animal], where Bird.legs = 2",
            find(&[&bird, &animal], intern("legs")),
            "2",
            "Stop at the first class that has the name."
        );
        same!(
            "legs among [Fish, Animal], where Fish.legs = None",
            find(&[&fish, &animal], intern("legs")),
            "None",
            "Python's `None` is a value like any other."
        );
        Ok(())
    });
}

#[test]
fn a_missing_name_is_not_an_error() {
    run(|| {
        same!(
            "legs among [int, object]",
            find(&[&INT_TYPE, &OBJECT_TYPE], intern("legs")),
            "nothing",
            "After the loop, return `Ok(None)`."
        );
        same!(
            "legs among no classes",
            find(&[], intern("legs")),
            "nothing",
            "The slice may be empty."
        );
        Ok(())
    });
}

#[test]
fn an_exception_is_passed_on() {
    run(|| {
        same!(
            "A search for the name []",
            find(&[&OBJECT_TYPE], &list([])),
            "TypeError: cannot use 'list' as a dict key (unhashable type: 'list')",
            "Looking in a dictionary can raise. Pass that on with `?`."
        );
        Ok(())
    });
}
