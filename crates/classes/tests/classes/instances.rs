use crate::*;

#[test]
fn a_plain_instance_is_a_header_with_32_bytes_in_front() {
    run(|| {
        let dog = class("Dog", &[])?;
        assert_eq!((presize(&dog), dog.tp_basicsize.get()), (32, 16));
        Ok(())
    });
}

#[test]
fn each_instance_gets_one_dictionary_when_it_is_first_wanted() {
    run(|| {
        let dog = class("Dog", &[])?;
        let (rex, fido) = (call(&dog, &[])?, call(&dog, &[])?);
        assert!(dict_field(&rex).unwrap().get().is_none());
        let own = instance_dict(&rex)?.unwrap();
        assert!(own.as_object().is(instance_dict(&rex)?.unwrap().as_object()));
        assert!(!own.as_object().is(instance_dict(&fido)?.unwrap().as_object()));
        Ok(())
    });
}

#[test]
fn a_subclass_of_a_built_in_keeps_its_value_beside_a_dictionary() {
    run(|| {
        let mixin = class("Mixin", &[])?;
        let values = [
            power(&int(2), &int(70), &NONE)?,
            int(7),
            float(2.5),
            string("text"),
            tuple([float(1.5), none()]),
            list([float(1.5)]),
            dict(&[(&int(1), &float(1.5))])?,
        ];
        for value in values {
            let sub = class("Sub", &[&mixin, type_of(&value)])?;
            let obj = call(&sub, &[&value])?;
            instance_dict(&obj)?.unwrap().insert(intern("extra"), &float(0.5))?;
            assert!(type_of(&obj).is(&sub));
            assert_eq!(repr(&obj)?, repr(&value)?);
        }
        Ok(())
    });
}

#[test]
fn a_mixin_in_front_does_not_hide_the_slots_of_a_built_in() {
    run(|| {
        let stack = class("Stack", &[&*class("Mixin", &[])?, &LIST_TYPE])?;
        let obj = call(&stack, &[&tuple([none()])])?;
        assert_eq!(len(&obj)?, 1);
        assert_eq!(raised(hash(&obj)), "TypeError: unhashable type: 'Stack'");
        Ok(())
    });
}
