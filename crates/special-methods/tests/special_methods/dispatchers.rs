use crate::*;

fn two_to_the(exponent: i64) -> PyResult {
    power(&int(2), &int(exponent), &NONE)
}

#[test]
fn a_length_is_an_integer_that_is_neither_negative_nor_huge() {
    run(|| {
        let complaint = |value| Ok(raised(len(&*answering("__len__", value)?)));
        assert_eq!(complaint(int(-1))?, "ValueError: __len__() should return >= 0");
        assert_eq!(
            complaint(two_to_the(70)?)?,
            "OverflowError: cannot fit 'int' into an index-sized integer"
        );
        assert_eq!(
            complaint(string("a"))?,
            "TypeError: 'str' object cannot be interpreted as an integer"
        );
        Ok(())
    });
}

#[test]
fn a_hash_is_reduced_only_if_it_does_not_fit() {
    run(|| {
        assert_eq!(hash(&*answering("__hash__", int(-1))?)?, -2);
        assert_eq!(hash(&*answering("__hash__", two_to_the(62)?)?)?, 1 << 62);
        assert_eq!(hash(&*answering("__hash__", two_to_the(70)?)?)?, 512);
        Ok(())
    });
}

#[test]
fn a_result_of_the_wrong_type_is_refused() {
    run(|| {
        let wrong = |name| answering(name, float(1.0));
        for (error, message) in [
            (
                raised(hash(&*wrong("__hash__")?)),
                "__hash__ method should return an integer",
            ),
            (
                raised(repr(&*wrong("__repr__")?)),
                "__repr__ returned non-string (type float)",
            ),
            (
                raised(str_of(&*wrong("__str__")?)),
                "__str__ returned non-string (type float)",
            ),
            (
                raised(is_true(&*wrong("__bool__")?)),
                "__bool__ should return bool, returned float",
            ),
            (raised(wrong("__init__")), "__init__() should return None, not 'float'"),
        ] {
            assert_eq!(error, format!("TypeError: {message}"));
        }
        Ok(())
    });
}

#[test]
fn none_switches_an_operation_off() {
    run(|| {
        let off = |name| having(name, &NONE);
        for (error, message) in [
            (raised(hash(&*off("__hash__")?)), "unhashable type: 'A'"),
            (raised(get_iter(&*off("__iter__")?)), "'A' object is not iterable"),
            (
                raised(is_true(&*off("__bool__")?)),
                "'A' cannot be interpreted as a boolean",
            ),
            (
                raised(contains(&*off("__contains__")?, &NONE)),
                "'A' object is not a container",
            ),
            (raised(len(&*off("__len__")?)), "'NoneType' object is not callable"),
        ] {
            assert_eq!(error, format!("TypeError: {message}"));
        }
        Ok(())
    });
}

#[test]
fn half_of_a_shared_slot_is_an_attribute_error() {
    run(|| {
        let obj = answering("__setitem__", none())?;
        set_item(&obj, &NONE, &NONE)?;
        assert_eq!(raised(del_item(&obj, &NONE)), "AttributeError: __delitem__");
        Ok(())
    });
}

#[test]
fn getattr_supplies_attributes_but_not_operators() {
    run(|| {
        let obj = answering("__getattr__", int(7))?;
        assert_eq!(shown(get_attr(&obj, "__getitem__")), "7");
        assert_eq!(shown(get_attr(&obj, "__class__")), "<class '__main__.A'>");
        assert_eq!(
            raised(get_item(&obj, &int(0))),
            "TypeError: 'A' object is not subscriptable"
        );
        Ok(())
    });
}

#[test]
fn a_metaclasss_getitem_comes_before_class_getitem() {
    run(|| {
        let hook = returning(int(1));
        let plain = new_class("A", &[], &[("__class_getitem__", &hook)])?;
        assert_eq!(shown(get_item(&plain, &NONE)), "1");
        let meta =
            new_class("M", &[TYPE_TYPE], &[("__getitem__", &returning(int(2)))])?;
        let bases = tuple([plain.into_object()]);
        let class = call(&meta, &[&string("B"), &bases, &*dict(&[])?])?;
        assert_eq!(shown(get_item(&class, &NONE)), "2");
        Ok(())
    });
}

#[test]
fn new_may_return_a_stranger() {
    run(|| {
        assert_eq!(shown(answering("__new__", int(3))), "3");
        Ok(())
    });
}

#[test]
fn an_object_that_is_its_own_call_method_overflows_politely() {
    run(|| {
        let obj = having("x", &NONE)?;
        set_attr(type_of(&obj), "__call__", &obj)?;
        assert!(error_of(call(&obj, &[])).matches(&RECURSION_ERROR));
        Ok(())
    });
}
