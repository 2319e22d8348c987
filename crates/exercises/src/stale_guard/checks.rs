use specialisation::*;

use super::exercise::*;

fn legs(cache: &mut LookupCache, class: &PyTypeObject) -> PyResult<String> {
    repr(&cache.look_up(class)?.unwrap_or_else(none))
}

#[test]
fn a_change_to_an_ancestor_is_noticed() {
    run(|| {
        let animal = new_class("Animal", &[], &[("legs", &int(4))])?;
        let dog = new_class("Dog", &[&animal], &[])?;
        let cache = &mut LookupCache::new("legs");
        same!("Dog.legs", legs(cache, &dog)?, "4", "The first time, search.");
        for n in [3, 2] {
            set_attr(&animal, "legs", &int(n))?;
            same!(
                format!("Dog.legs, after Animal.legs = {n}"),
                legs(cache, &dog)?,
                n,
                "The guard has to change with the class. A tag of zero is no tag."
            );
        }
        Ok(())
    });
}

#[test]
fn a_class_is_searched_once_until_another_comes() {
    run(|| {
        let dog = new_class("Dog", &[], &[("legs", &int(4))])?;
        let hen = new_class("Hen", &[], &[("legs", &int(2))])?;
        let cache = &mut LookupCache::new("legs");
        for (class, n) in [(&dog, 4), (&dog, 4), (&hen, 2), (&hen, 2)] {
            let why = "Each class has a tag of its own.";
            same!(format!("{}.legs", **class), legs(cache, class)?, n, why);
        }
        let why = "Remember the tag along with the answer.";
        same!("Counting searches for Dog, Dog, Hen, Hen", cache.searches, 2, why);
        Ok(())
    });
}

#[test]
fn a_class_that_can_have_no_tag_is_always_searched() {
    run(|| {
        let (dog, cache) = (new_class("Dog", &[], &[])?, &mut LookupCache::new("legs"));
        // SAFETY: this only bars it from having a tag.
        unsafe { dog.tp_versions_used.set(1) };
        for n in [4, 3] {
            set_attr(&dog, "legs", &int(n))?;
            same!(
                format!("Dog.legs, after Dog.legs = {n}, when Dog has no tag"),
                legs(cache, &dog)?,
                n,
                "Two classes without a tag are not the same, and nor is one with itself."
            );
        }
        Ok(())
    });
}
