use type_object::*;

/// Declares classes that have one base each.
macro_rules! classes {
    ($($class:ident = $name:literal: $base:ident,)*) => {$(
        // SAFETY: it goes in a static.
        static $class: StaticType = unsafe { StaticType::subtype($name, &$base) };
    )*};
}

/// Readies a class, and says which function is then in its `tp_repr`.
fn whose_repr(class: &PyTypeObject) -> PyResult<String> {
    ready(class)?;
    match class.tp_repr.get() {
        None => Ok("an empty slot".into()),
        Some(_) if class.tp_repr.same_as(&OBJECT_TYPE.tp_repr) => Ok("object's".into()),
        Some(tp_repr) => tp_repr(&NONE),
    }
}

#[test]
fn an_empty_slot_is_filled() {
    classes! {
        PLAIN = c"Plain": OBJECT_TYPE,
    }
    run(|| {
        same!(
            "The __repr__ of class Plain, which defines none",
            whose_repr(&PLAIN)?,
            "object's",
            "Give an empty slot the ancestor's function, with `self.assign(...)`."
        );
        Ok(())
    });
}

#[test]
fn a_slot_that_is_full_is_left_alone() {
    classes! {
        ANIMAL = c"Animal": OBJECT_TYPE,
        DOG = c"Dog": ANIMAL,
        PUPPY = c"Puppy": DOG,
    }
    run(|| {
        ANIMAL.tp_repr.set(|_| Ok("Animal's".into()));
        same!(
            "The __repr__ of class Animal, which defines one",
            whose_repr(&ANIMAL)?,
            "Animal's",
            "What a class wrote comes first. Take an offer only if `self` is empty."
        );
        let why = "The nearest ancestor that wrote a function wins. Keep its offer.";
        same!("The __repr__ of class Dog(Animal)", whose_repr(&DOG)?, "Animal's", why);
        same!("The __repr__ of class Puppy(Dog)", whose_repr(&PUPPY)?, "Animal's", why);
        Ok(())
    });
}

#[test]
fn an_ancestor_that_merely_inherited_is_passed_over() {
    classes! {
        LEFT = c"Left": OBJECT_TYPE,
        RIGHT = c"Right": OBJECT_TYPE,
        BOTH = c"Both": LEFT,
    }
    run(|| {
        RIGHT.tp_repr.set(|_| Ok("Right's".into()));
        ready(&RIGHT)?;
        // Nothing works out an MRO before chapter 5, so we write this one by hand.
        let mro = toys::new_tuple(&[&BOTH, &LEFT, &RIGHT, &OBJECT_TYPE]).immortalize();
        // SAFETY: it is a tuple of types, and it is never freed.
        unsafe { BOTH.tp_mro.set(mro.as_object().as_ptr()) };
        same!(
            "The __repr__ of class Both(Left, Right), where only Right defines one",
            whose_repr(&BOTH)?,
            "Right's",
            "`Left` has only a copy from `object`. Ask `is_new_since` before taking it."
        );
        Ok(())
    });
}
