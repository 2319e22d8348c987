use classes::*;

/// The MRO of a new class called `C`, or the error that refuses it.
fn mro(bases: &[&PyObject]) -> String {
    match new_class("C", bases, &[]) {
        Ok(class) => {
            let names: Vec<_> =
                class.ancestors().iter().map(|ty| name_of(ty)).collect();
            names.join(" ")
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn object_waits_for_both_bases() {
    run(|| {
        let (a, b) = (new_class("A", &[], &[])?, new_class("B", &[], &[])?);
        same!(
            "The MRO of class C(A, B)",
            mro(&[&a, &b]),
            "C A B object",
            "A class waits if it is in any tail. A head is not part of the tail."
        );
        Ok(())
    });
}

#[test]
fn a_shared_ancestor_waits_for_all_its_subclasses() {
    run(|| {
        let animal = new_class("Animal", &[], &[])?;
        let pet = new_class("Pet", &[&animal], &[])?;
        let bird = new_class("Bird", &[&animal], &[])?;
        let hen = new_class("Hen", &[&bird], &[])?;
        same!(
            "The MRO of class C(Pet, Bird), where both are Animals",
            mro(&[&pet, &bird]),
            "C Pet Bird Animal object",
            "`Animal` heads one list while it is still in the tail of another."
        );
        same!(
            "The MRO of class C(Pet, Hen), where Hen is a Bird",
            mro(&[&pet, &hen]),
            "C Pet Hen Bird Animal object",
            "Search the whole of each tail, and not just its first class."
        );
        Ok(())
    });
}

#[test]
fn the_lists_may_contradict_each_other() {
    run(|| {
        let mixin = new_class("Mixin", &[], &[])?;
        same!(
            "class C(object, Mixin)",
            mro(&[&OBJECT_TYPE, &mixin]),
            "TypeError: Cannot create a consistent method resolution order (MRO) for bases object, Mixin",
            "Look in every list, the last included. Here every head must wait."
        );
        Ok(())
    });
}
