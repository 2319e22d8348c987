use type_object::*;

// SAFETY: it goes in a static.
static GUEST: StaticType = unsafe { StaticType::subtype(c"Guest", &OBJECT_TYPE) };
// SAFETY: it goes in a static.
static VIP: StaticType = unsafe { StaticType::subtype(c"Vip", &GUEST) };
// SAFETY: it goes in a static.
static META: StaticType = unsafe { StaticType::subtype(c"Meta", TYPE_TYPE) };

/// `class Guest` and `class Vip(Guest)`, with plain instances that show their class.
fn define_classes() -> PyResult<()> {
    for class in [&GUEST, &VIP] {
        ready(class)?;
        class.tp_new.set(generic_new);
        class.tp_init.set(|_, _| Ok(()));
        class.tp_repr.set(|obj| Ok(format!("a {}", type_of(obj))));
    }
    Ok(())
}

/// An exception that says what a slot was given.
fn report(slot: &str, first: &PyObject, args: Args) -> PyResult<PyErr> {
    let (given, named) = (args.positional.len(), args.keywords.len());
    let text =
        format!("{slot} got {}, {given} by position, {named} by name", repr(first)?);
    Ok(PyErr::new(&VALUE_ERROR, text))
}

#[test]
fn calling_a_class_makes_an_instance() {
    run(|| {
        define_classes()?;
        let why =
            "Call the `tp_new` of the class, and return the object that it gives.";
        gives!("Guest()", call(&GUEST, &[]), "a Guest", why);
        let why = "Only `type` itself goes to `type_of_argument`.";
        gives!("Guest(None)", call(&GUEST, &[&NONE]), "a Guest", why);
        Ok(())
    });
}

#[test]
fn both_slots_are_given_the_arguments_and_may_raise() {
    run(|| {
        define_classes()?;
        let args = Args { positional: &[&NONE, &NONE], keywords: &[("key", &NONE)] };
        GUEST.tp_init.set(|obj, args| Err(report("__init__", obj, args)?));
        gives!(
            "Guest(None, None, key=None), where __init__ raises with what it was given",
            call_with(&GUEST, args),
            "ValueError: __init__ got a Guest, 2 by position, 1 by name",
            "Call `tp_init` with the new object and `args`, and put a `?` after it."
        );
        GUEST.tp_new.set(|ty, args| Err(report("__new__", ty, args)?));
        gives!(
            "Guest(None, None, key=None), where __new__ raises with what it was given",
            call_with(&GUEST, args),
            "ValueError: __new__ got <class 'Guest'>, 2 by position, 1 by name",
            "Call `tp_new` with the class and `args`, and put a `?` after it."
        );
        Ok(())
    });
}

#[test]
fn init_is_skipped_for_an_object_of_another_class() {
    run(|| {
        define_classes()?;
        VIP.tp_new.set(|_, args| generic_new(&GUEST, args));
        GUEST.tp_init.set(|_, _| raise!(VALUE_ERROR, "Guest.__init__ ran"));
        VIP.tp_init.set(|_, _| raise!(VALUE_ERROR, "Vip.__init__ ran"));
        gives!(
            "Vip(), where __new__ returns an instance of the base class, Guest",
            call(&VIP, &[]),
            "a Guest",
            "Call `tp_init` only if the type that was made is a subtype of `ty`."
        );
        Ok(())
    });
}

#[test]
fn an_instance_of_a_subclass_gets_its_own_init() {
    run(|| {
        define_classes()?;
        GUEST.tp_new.set(|_, args| generic_new(&VIP, args));
        GUEST.tp_init.set(|_, _| raise!(VALUE_ERROR, "Guest.__init__ ran"));
        VIP.tp_init.set(|_, _| raise!(VALUE_ERROR, "Vip.__init__ ran"));
        gives!(
            "Guest(), where __new__ returns an instance of the subclass, Vip",
            call(&GUEST, &[]),
            "ValueError: Vip.__init__ ran",
            "A subtype counts too, and `tp_init` comes from the type that was made."
        );
        Ok(())
    });
}

#[test]
fn either_slot_may_be_empty() {
    run(|| {
        define_classes()?;
        GUEST.tp_init.assign(None);
        let why = "With no `tp_init` there is nothing to set up. Return the object.";
        gives!("Guest(), with no tp_init", call(&GUEST, &[]), "a Guest", why);
        GUEST.tp_new.assign(None);
        gives!(
            "Guest(), with no tp_new",
            call(&GUEST, &[]),
            "TypeError: cannot create 'Guest' instances",
            "With no `tp_new` there is no way to get an object, so raise."
        );
        Ok(())
    });
}

#[test]
fn type_makes_nothing_unless_it_has_three_arguments() {
    run(|| {
        let why =
            "For `type`, any number of arguments but 3 goes to `type_of_argument`.";
        gives!("type(None)", call(TYPE_TYPE, &[&NONE]), "<class 'NoneType'>", why);
        let wanted = "TypeError: type() takes 1 or 3 arguments";
        gives!("type()", call(TYPE_TYPE, &[]), wanted, why);
        let nothing: &PyObject = &NONE;
        gives!("type(None, None)", call(TYPE_TYPE, &[nothing; 2]), wanted, why);
        gives!(
            "type(None, None, None, None)",
            call(TYPE_TYPE, &[nothing; 4]),
            wanted,
            why
        );
        Ok(())
    });
}

#[test]
fn type_with_three_arguments_is_called_like_any_class() {
    run(|| {
        let tp_new = TYPE_TYPE.tp_new.get();
        TYPE_TYPE.tp_new.set(|_, _| Ok(none()));
        let made = call(TYPE_TYPE, &[&NONE, &NONE, &NONE]);
        TYPE_TYPE.tp_new.assign(tp_new);
        gives!(
            "type(name, bases, namespace), if the tp_new of type returned None",
            made,
            "None",
            "With three arguments, `type` goes on to its `tp_new`."
        );
        Ok(())
    });
}

#[test]
fn a_subclass_of_type_is_no_special_case() {
    run(|| {
        ready(&META)?;
        META.tp_new.set(|_, _| Ok(none()));
        gives!(
            "Meta(object), where Meta is a subclass of type whose __new__ returns None",
            call(&META, &[&OBJECT_TYPE]),
            "None",
            "The special case is for `type` alone. Test with `ty.is(TYPE_TYPE)`."
        );
        Ok(())
    });
}
