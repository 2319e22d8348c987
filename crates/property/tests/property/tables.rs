//! The members and getsets.

use crate::*;

const MARK: &str = "__isabstractmethod__";

#[test]
fn the_accessors_are_read_only() {
    run(|| {
        let p = property(&[])?;
        for name in ["fget", "fset", "fdel"] {
            assert_eq!(
                failure(set_attr(&p, name, &NONE)),
                "AttributeError: readonly attribute"
            );
            assert_eq!(
                failure(del_attr(&p, name)),
                "AttributeError: readonly attribute"
            );
        }
        Ok(())
    });
}

#[test]
fn a_property_has_no_dictionary() {
    run(|| {
        assert_eq!(attr(&PROPERTY_TYPE, "__basicsize__"), "64");
        assert_eq!(
            failure(set_attr(&*property(&[])?, "x", &NONE)),
            "AttributeError: 'property' object has no attribute 'x' and no __dict__ for setting new attributes"
        );
        Ok(())
    });
}

#[test]
fn one_abstract_accessor_makes_an_abstract_property() {
    run(|| {
        let (f, marked) = (plain("f"), plain("marked"));
        set_attr(&f, MARK, &list([]))?;
        set_attr(&marked, MARK, &list([int(1)]))?;
        assert_eq!(attr(&*property(&[&f, &plain("g")])?, MARK), "False");
        for i in 0..3 {
            let mut accessors = [&*f; 3];
            accessors[i] = &marked;
            assert_eq!(attr(&*property(&accessors)?, MARK), "True");
        }
        Ok(())
    });
}

#[test]
fn abstractness_passes_on_errors_and_cannot_be_set() {
    run(|| {
        let p = property(&[&*failing_on(MARK)?])?;
        assert_eq!(attr(&p, MARK), "ValueError: __isabstractmethod__");
        let refusal = format!(
            "AttributeError: attribute '{MARK}' of 'property' objects is not writable"
        );
        assert_eq!(failure(set_attr(&p, MARK, &NONE)), refusal);
        assert_eq!(failure(del_attr(&p, MARK)), refusal);
        Ok(())
    });
}
