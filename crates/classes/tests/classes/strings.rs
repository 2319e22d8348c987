use crate::*;

#[test]
fn a_plain_string_holds_its_text_inside_and_a_subclass_holds_it_apart() {
    run(|| {
        let subclass = class("Text", &[&STR_TYPE])?;
        for length in 0..300 {
            let text: String = "aé\0語🐍".chars().cycle().take(length).collect();
            let plain = PyUnicodeObject::new(&STR_TYPE, &text)?;
            let derived = PyUnicodeObject::new(&subclass, &text)?;
            set_instance_attribute(&derived, intern("plain"), Some(&plain))?;
            assert!(plain.compact.get() && !derived.compact.get());
            for each in [&plain, &derived] {
                assert_eq!((each.as_str(), each.length.get()), (&*text, length));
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
