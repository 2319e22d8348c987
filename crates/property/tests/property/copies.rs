//! `getter`, `setter` and `deleter`.

use crate::*;

#[test]
fn a_copy_replaces_one_accessor_and_leaves_the_original() {
    run(|| {
        let accessors =
            |p: &PyObject| ["fget", "fset", "fdel"].map(|name| attr(p, name));
        let old = property(&[&int(1), &int(2), &int(3)])?;
        for (method, expected) in [
            ("getter", ["9", "2", "3"]),
            ("setter", ["1", "9", "3"]),
            ("deleter", ["1", "2", "9"]),
        ] {
            assert_eq!(accessors(&*call_method(&old, method, &[&int(9)])?), expected);
            assert_eq!(accessors(&old), ["1", "2", "3"]);
            let same = call_method(&old, method, &[&NONE])?;
            assert!(!same.is(&old));
            assert_eq!(accessors(&same), ["1", "2", "3"]);
        }
        Ok(())
    });
}

#[test]
fn a_setter_in_a_subclass_leaves_the_base_read_only() {
    run(|| {
        let a = holder(&*property(&[&plain("f")])?)?;
        let x = call_method(&*get_attr(type_of(&a), "x")?, "setter", &[&plain("g")])?;
        let subclass = new_class("B", &[type_of(&a)], &[("x", &x)])?;
        set_attr(&*call(&subclass, &[])?, "x", &NONE)?;
        assert_eq!(
            failure(set_attr(&a, "x", &NONE)),
            "AttributeError: property 'x' of 'A' object has no setter"
        );
        Ok(())
    });
}

#[test]
fn setter_takes_one_positional_argument() {
    run(|| {
        let setter = get_attr(&*property(&[])?, "setter")?;
        let takes = |what| format!("TypeError: property.setter() takes {what}");
        assert_eq!(shown(call(&setter, &[])), takes("exactly one argument (0 given)"));
        assert_eq!(
            shown(call(&setter, &[&NONE, &NONE])),
            takes("exactly one argument (2 given)")
        );
        let args = Args { positional: &[], keywords: &[("f", &NONE)] };
        assert_eq!(shown(call_with(&setter, args)), takes("no keyword arguments"));
        Ok(())
    });
}

#[test]
fn setter_needs_a_property() {
    run(|| {
        assert_eq!(
            shown(call_method(&PROPERTY_TYPE, "setter", &[])),
            "TypeError: unbound method property.setter() needs an argument"
        );
        assert_eq!(
            shown(call_method(&PROPERTY_TYPE, "setter", &[&int(1), &int(2)])),
            "TypeError: descriptor 'setter' for 'property' objects doesn't apply to a 'int' object"
        );
        Ok(())
    });
}
