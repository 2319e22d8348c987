//! Starting a later chapter. This is alone in its process, so that none has started yet.
#![forbid(unsafe_code)]

use classes::{FLOAT_TYPE, new_class, subclasses_of, with_gil};

#[test]
fn no_class_of_an_earlier_model_can_be_reached_from_a_later_one() {
    with_gil(|| drop(subclasses_of(&FLOAT_TYPE)));
    classes::CHAPTER.enter(|| drop(new_class("Old", &[&FLOAT_TYPE], &[])));
    attributes::run(|| {
        assert_eq!(subclasses_of(&FLOAT_TYPE).len(), 0);
        Ok(())
    });
}
