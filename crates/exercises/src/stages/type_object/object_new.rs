use type_object::*;

// SAFETY: it goes in a static.
static PLAIN: StaticType = unsafe { StaticType::subtype(c"Plain", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static SHAPE: StaticType = unsafe { StaticType::subtype(c"Shape", &OBJECT_TYPE) };

/// Makes this a class that overrides neither `__new__` nor `__init__`.
fn define(class: &PyTypeObject) -> PyResult<()> {
    ready(class)?;
    class.tp_new.assign(OBJECT_TYPE.tp_new.get());
    class.tp_init.assign(OBJECT_TYPE.tp_init.get());
    class.tp_repr.set(|obj| Ok(format!("a {}", type_of(obj))));
    Ok(())
}

/// `object.__new__(class, *positional)`.
fn new(class: &PyTypeObject, positional: &[&PyObject]) -> PyResult {
    OBJECT_TYPE.tp_new.get().unwrap()(class, Args { positional, keywords: &[] })
}

#[test]
fn with_no_arguments_it_makes_an_instance() {
    run(|| {
        define(&PLAIN)?;
        let why = "With no arguments there is nothing to mind: call `generic_new`.";
        gives!("object.__new__(Plain)", new(&PLAIN, &[]), "a Plain", why);
        PLAIN.tp_new.set(generic_new);
        let python = "object.__new__(Plain), where Plain overrides __new__";
        gives!(python, new(&PLAIN, &[]), "a Plain", why);
        Ok(())
    });
}

#[test]
fn arguments_that_nothing_will_read_are_refused() {
    run(|| {
        define(&PLAIN)?;
        let why = "Neither slot is overridden, so nobody wants the arguments.";
        let wanted = "TypeError: Plain() takes no arguments";
        gives!("Plain(None)", new(&PLAIN, &[&NONE]), wanted, why);
        let in_object = "TypeError: object() takes no arguments";
        gives!("object(None)", new(&OBJECT_TYPE, &[&NONE]), in_object, why);
        let args = Args { positional: &[], keywords: &[("key", &NONE)] };
        let why = "Keywords are arguments too, and `args.is_empty()` looks at both.";
        gives!("Plain(key=None)", call_with(&PLAIN, args), wanted, why);
        Ok(())
    });
}

#[test]
fn arguments_for_init_are_let_by() {
    run(|| {
        define(&PLAIN)?;
        PLAIN.tp_init.set(|_, _| Ok(()));
        gives!(
            "Plain(None), where Plain overrides only __init__",
            new(&PLAIN, &[&NONE]),
            "a Plain",
            "This `tp_init` is not the one in `object`, so the arguments are for it."
        );
        Ok(())
    });
}

#[test]
fn a_new_may_not_pass_its_arguments_up() {
    run(|| {
        define(&PLAIN)?;
        let wanted = "TypeError: object.__new__() takes exactly one argument \
                      (the type to instantiate)";
        let why =
            "Test first for arguments with a `tp_new` that is not the one in `object`.";
        PLAIN.tp_new.set(generic_new);
        let python = "object.__new__(Plain, None), where Plain overrides __new__";
        gives!(python, new(&PLAIN, &[&NONE]), wanted, why);
        PLAIN.tp_init.set(|_, _| Ok(()));
        let python = "object.__new__(Plain, None), where Plain overrides both";
        gives!(python, new(&PLAIN, &[&NONE]), wanted, why);
        Ok(())
    });
}

#[test]
fn an_abstract_class_has_no_instances() {
    run(|| {
        define(&SHAPE)?;
        // SAFETY: the flag says nothing about memory.
        unsafe { SHAPE.add_flags(flags::IS_ABSTRACT) };
        gives!(
            "Shape(), where Shape is abstract",
            new(&SHAPE, &[]),
            ABSTRACT_ERROR.get()(&SHAPE),
            "Test for `flags::IS_ABSTRACT`, and let `ABSTRACT_ERROR` word the error."
        );
        gives!(
            "Shape(None), where Shape is abstract",
            new(&SHAPE, &[&NONE]),
            "TypeError: Shape() takes no arguments",
            "The two tests of the arguments come before the test of the flag."
        );
        Ok(())
    });
}

#[test]
fn arguments_do_not_excuse_an_abstract_class() {
    run(|| {
        define(&SHAPE)?;
        SHAPE.tp_init.set(|_, _| Ok(()));
        // SAFETY: the flag says nothing about memory.
        unsafe { SHAPE.add_flags(flags::IS_ABSTRACT) };
        gives!(
            "Shape(None), where Shape is abstract and overrides __init__",
            new(&SHAPE, &[&NONE]),
            ABSTRACT_ERROR.get()(&SHAPE),
            "Test the flag whether there are arguments or not."
        );
        Ok(())
    });
}
