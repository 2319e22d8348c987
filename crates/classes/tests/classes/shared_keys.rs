use fastrand::Rng;

use crate::*;

fn listed(obj: &PyObject) -> Vec<(String, usize)> {
    let describe =
        |(name, value): (Owned, Owned)| (as_str(&name).unwrap().into(), value.id());
    let dict = dict_field(obj).and_then(Field::get);
    let pairs =
        dict.map_or_else(|| inline_attributes(obj), |dict| dict.pairs().collect());
    pairs.into_iter().map(describe).collect()
}

#[test]
fn instances_share_positions_and_each_keeps_its_own_order() {
    run(|| {
        let point = class("Point", &[])?;
        let (a, b) = (call(&point, &[])?, call(&point, &[])?);
        for (obj, name) in [(&a, "x"), (&b, "y"), (&b, "x"), (&a, "y")] {
            set_instance_attribute(obj, intern(name), Some(&int(1)))?;
        }
        let positions =
            ["x", "y", "z"].map(|name| shared_position(&point, intern(name)));
        assert_eq!(positions, [Some(0), Some(1), None]);
        assert!(!has_dict(&a) && !has_dict(&b));
        assert_eq!(repr(instance_dict(&a)?.unwrap().as_object())?, "{'x': 1, 'y': 1}");
        assert_eq!(repr(instance_dict(&b)?.unwrap().as_object())?, "{'y': 1, 'x': 1}");
        Ok(())
    });
}

#[test]
fn once_its_dictionary_is_deleted_an_instance_never_goes_back_to_values() {
    run(|| {
        let obj = call(&*class("A", &[])?, &[])?;
        set_instance_attribute(&obj, intern("x"), Some(&int(1)))?;
        instance_dict(&obj)?;
        dict_field(&obj).unwrap().set(None);
        assert!(!has_dict(&obj) && instance_attribute(&obj, intern("x"))?.is_none());
        set_instance_attribute(&obj, intern("x"), Some(&int(2)))?;
        assert!(has_dict(&obj));
        assert_eq!(listed(&obj), [("x".into(), int(2).id())]);
        Ok(())
    });
}

/// Some seeds use more names than can be shared, and no name is interned.
#[test]
fn attributes_behave_as_an_ordered_dictionary_wherever_they_are_kept() {
    run(|| {
        for seed in 0..40 {
            let mut random = Rng::with_seed(seed);
            let (class, names) = (class("A", &[])?, random.usize(1..45));
            let objects = [call(&class, &[])?, call(&class, &[])?, call(&class, &[])?];
            let mut expected = [const { Vec::<(String, usize)>::new() }; 3];
            for _ in 0..200 {
                let (i, text) =
                    (random.usize(..3), format!("n{}", random.usize(..names)));
                let (obj, pairs) = (&objects[i], &mut expected[i]);
                let name = PyUnicodeObject::new(&STR_TYPE, &*text)?;
                let place = pairs.iter().position(|(known, _)| *known == text);
                let was = place.map(|place| pairs[place].1);
                assert_eq!(
                    instance_attribute(obj, &name)?.map(|found| found.id()),
                    was
                );

                let value = (random.u8(..4) > 0).then(|| float(0.5));
                let old = set_instance_attribute(obj, &name, value.as_deref())?;
                assert_eq!(old.map(|old| old.id()), was);
                match (place, value) {
                    (Some(place), Some(value)) => pairs[place].1 = value.id(),
                    (Some(place), None) => drop(pairs.remove(place)),
                    (None, value) => {
                        pairs.extend(value.map(|value| (text, value.id())))
                    }
                }
                if random.u8(..100) == 0 {
                    instance_dict(obj)?;
                }
                assert_eq!(listed(obj), *pairs, "seed {seed}");
            }
        }
        Ok(())
    });
}
