use crate::*;

#[test]
fn a_string_of_a_subclass_has_the_same_text_and_hash() {
    run(|| {
        let subclass = class("Text", &[&STR_TYPE])?;
        for length in 0..300 {
            let text: String = "aé\0語🐍".chars().cycle().take(length).collect();
            let plain = PyUnicodeObject::new(&STR_TYPE, &*text)?;
            let derived = PyUnicodeObject::new(&subclass, &*text)?;
            set_instance_attribute(&derived, intern("plain"), Some(&plain))?;
            for each in [&plain, &derived] {
                assert_eq!((each.as_str(), each.length.get()), (&*text, length));
                assert!((0..).map_while(|i| each.char_at(i)).eq(text.chars()));
            }
            assert_eq!(plain.text_hash(), derived.text_hash());
        }
        Ok(())
    });
}

#[test]
fn a_string_that_was_only_allocated_is_empty() {
    run(|| {
        for ty in
            [<PyTypeObject as Layout>::new_ref(&STR_TYPE), class("Text", &[&STR_TYPE])?]
        {
            assert_eq!(new_instance::<PyUnicodeObject>(&ty)?.as_str(), "");
        }
        Ok(())
    });
}

#[test]
fn only_a_plain_string_with_one_owner_grows_in_place() {
    run(|| {
        let mut text = PyUnicodeObject::new(&STR_TYPE, "é")?;
        let (address, _, _) = (text.id(), text.text_hash(), text.char_at(0));
        assert!(PyUnicodeObject::append(&mut text, "té"));
        assert_eq!((text.id(), text.count(), text.char_at(2)), (address, 3, Some('é')));
        assert_eq!(text.text_hash(), intern("été").text_hash());

        let mut shared = text.clone();
        let mut derived = PyUnicodeObject::new(&*class("Text", &[&STR_TYPE])?, "")?;
        assert!(!PyUnicodeObject::append(&mut shared, "!"));
        assert!(!PyUnicodeObject::append(&mut derived, "!"));
        Ok(())
    });
}
