use attributes::*;

use super::exercise::*;

/// `@classmethod def make(cls, n): return cls, n`.
fn make() -> PyResult {
    classmethod(def("Shape.make", ["cls", "n"], |both| Ok(tuple_of(&both))))
}

#[test]
fn the_class_comes_first_however_the_method_is_reached() {
    run(|| {
        let shape = new_class("Shape", &[], &[("make", &*make()?)])?;
        let wanted = "(<class '__main__.Shape'>, 7)";
        gives!(
            "Shape.make(7)",
            call_method(&shape, "make", &[&int(7)]),
            wanted,
            "Return a method that is bound to the class."
        );
        gives!(
            "Shape().make(7)",
            call_method(&*call(&shape, &[])?, "make", &[&int(7)]),
            wanted,
            "Bind to the class even when there is an instance."
        );
        Ok(())
    });
}

#[test]
fn a_subclass_gets_itself() {
    run(|| {
        let shape = new_class("Shape", &[], &[("make", &*make()?)])?;
        let square = new_class("Square", &[&shape], &[])?;
        get_attr(&shape, "make")?;
        gives!(
            "Square.make(7)",
            call_method(&square, "make", &[&int(7)]),
            "(<class '__main__.Square'>, 7)",
            "Bind afresh each time, to the class that the lookup started from."
        );
        Ok(())
    });
}

#[test]
fn without_a_class_the_instances_type_will_do() {
    run(|| {
        let (make, half) = (make()?, float(0.5));
        let got =
            |class| call(&*classmethod_get(&make, Some(&half), class)?, &[&int(7)]);
        gives!(
            "make.__get__(0.5)(7)",
            got(None),
            "(<class 'float'>, 7)",
            "With no class given, use `type_of(instance)`."
        );
        gives!(
            "make.__get__(0.5, int)(7)",
            got(Some(&INT_TYPE)),
            "(<class 'int'>, 7)",
            "A class that is given wins over the instance's type."
        );
        Ok(())
    });
}
