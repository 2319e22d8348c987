use classes::*;

#[test]
fn a_type_that_adds_fields_is_its_own_solid_base() {
    run(|| {
        same!(
            "The solid base of list",
            solid_base(&LIST_TYPE),
            "list",
            "A list is larger than an `object`, so do not climb."
        );
        same!(
            "The solid base of object",
            solid_base(&OBJECT_TYPE),
            "object",
            "With no base, there is nowhere to climb to."
        );
        Ok(())
    });
}

#[test]
fn a_class_that_adds_nothing_has_that_of_its_base() {
    run(|| {
        let mixin = new_class("Mixin", &[], &[])?;
        let stack = new_class("Stack", &[&LIST_TYPE], &[])?;
        let deep = new_class("Deep", &[&stack], &[])?;
        same!(
            "The solid base of class Mixin",
            solid_base(&mixin),
            "object",
            "Climb while the sizes stay the same."
        );
        same!(
            "The solid base of class Stack(list)",
            solid_base(&stack),
            "list",
            "Stop at the last type that has the same sizes."
        );
        same!(
            "The solid base of class Deep(Stack)",
            solid_base(&deep),
            "list",
            "Keep climbing: one step may not be enough."
        );
        Ok(())
    });
}

#[test]
fn slots_are_fields() {
    run(|| {
        let point = new_class("Point", &[], &[("__slots__", &tuple([string("x")]))])?;
        let pixel = new_class("Pixel", &[&point], &[])?;
        same!(
            "The solid base of class Pixel(Point), where Point has __slots__ = ('x',)",
            solid_base(&pixel),
            "Point",
            "A class of your own can add fields too. Go by the sizes."
        );
        Ok(())
    });
}

#[test]
fn items_change_the_layout_too() {
    run(|| {
        let row = new_class("Row", &[], &[])?;
        // SAFETY: the class never has an instance.
        unsafe { row.tp_itemsize.set(8) };
        same!(
            "The solid base of Row, which differs from object only in its item size",
            solid_base(&row),
            "Row",
            "Compare `tp_itemsize` as well as `tp_basicsize`."
        );
        Ok(())
    });
}
