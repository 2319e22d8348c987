use object_header::{toys::*, *};

use crate::value_of;

#[test]
fn an_object_and_its_header_have_one_address() {
    run(|| {
        let int = new_int(7000);
        let whole = downcast_exact::<PyIntObject>(&int).unwrap();
        assert_eq!(std::ptr::from_ref(whole).addr(), int.id());
    });
}

#[test]
fn an_object_is_only_what_its_type_says() {
    run(|| {
        assert!(downcast_exact::<PyIntObject>(new_node().as_object()).is_none());
        assert!(downcast_exact::<PyIntObject>(&INT_TYPE).is_none());
    });
}

#[test]
fn a_type_is_an_instance_of_type() {
    run(|| {
        assert!(INT_TYPE.type_head().is(&TYPE_TYPE));
        assert!(TYPE_TYPE.type_head().is(&TYPE_TYPE));
    });
}

#[test]
fn addition_checks_both_operands() {
    run(|| {
        let int = new_int(7000);
        assert_eq!(value_of(&int_add(&int, &int).unwrap()), 14000);
        assert!(int_add(&int, &NONE).is_none());
        assert!(int_add(&NONE, &int).is_none());
    });
}

#[test]
fn a_sum_never_wraps_round() {
    run(|| assert!(int_add(&new_int(i64::MAX), &new_int(1)).is_none()));
}

#[test]
#[should_panic = "that is not the struct of a 'Node'"]
fn a_struct_cannot_be_given_the_wrong_type() {
    run(|| drop(new_object::<PyIntObject>(&NODE_TYPE)));
}
