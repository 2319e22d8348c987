use live_cpython::{Definition, SLOT_PLACES, origin};
use property::*;

use crate::view;

fn source(class: &PyObject, slot: &str, definitions: &[Definition]) -> Option<String> {
    let slot = SLOT_PLACES.iter().find(|place| place.name == slot).unwrap();
    view(class, |class| Some(origin(class.as_type()?, slot, definitions)?.name()))
}

#[test]
fn bool_has_its_own_and_but_adds_as_int_does() {
    run(|| {
        assert_eq!(source(&BOOL_TYPE, "nb_and", &[]).unwrap(), "bool");
        assert_eq!(source(&BOOL_TYPE, "nb_add", &[]).unwrap(), "int");
        assert_eq!(source(&BOOL_TYPE, "tp_getattro", &[]).unwrap(), "object");
        Ok(())
    });
}

#[test]
fn an_empty_slot_or_a_missing_suite_comes_from_nowhere() {
    run(|| {
        assert_eq!(source(&INT_TYPE, "nb_inplace_add", &[]), None);
        assert_eq!(source(&INT_TYPE, "sq_item", &[]), None);
        Ok(())
    });
}

#[test]
fn a_definition_decides_between_classes_that_hold_the_same_function() {
    run(|| {
        let defining = |name| source(&BOOL_TYPE, "nb_add", &[(BOOL_TYPE.id(), name)]);
        assert_eq!(defining("__radd__").unwrap(), "bool");
        assert_eq!(defining("__sub__").unwrap(), "int");
        assert_eq!(defining("add").unwrap(), "int");
        Ok(())
    });
}
