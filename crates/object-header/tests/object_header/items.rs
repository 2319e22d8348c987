use object_header::{toys::*, *};

use crate::value_of;

#[test]
fn a_tuple_keeps_its_items_in_order_and_counts_them() {
    run(|| {
        let tuple = new_tuple(&[&new_int(1), &new_int(2), &new_int(3)]);
        let values: Vec<_> = tuple.items().iter().map(|item| value_of(item)).collect();
        assert_eq!((tuple.ob_base.ob_size.get(), values), (3, vec![1, 2, 3]));
    });
}

#[test]
fn a_tuple_or_a_list_may_be_empty() {
    run(|| {
        assert!(new_tuple(&[]).items().is_empty());
        assert!(new_list(&[]).items().is_empty());
        assert!(new_object::<ToyList>(&LIST_TYPE).items().is_empty());
    });
}

#[test]
fn a_list_takes_40_bytes_and_8_for_each_item() {
    run(|| {
        assert_eq!(new_list(&[]).size_in_bytes(), 40);
        assert_eq!(new_list(&[&*NONE; 3]).size_in_bytes(), 64);
    });
}

#[test]
fn a_tuple_or_a_list_lets_go_of_its_last_item_first() {
    run(|| {
        let makers: [fn(&[&PyObject]) -> Owned; 2] =
            [|all| new_tuple(all).into_object(), |all| new_list(all).into_object()];
        for make in makers {
            let container = make(&[&new_int(7000), new_node().as_object()]);
            let ((), events) = traced(|| drop(container));
            assert_eq!(events[2].text, "The memory of the `Node` is freed.");
            assert_eq!(events[4].text, "The memory of the `int` is freed.");
        }
    });
}

#[test]
fn an_absurd_length_is_refused() {
    run(|| {
        for length in [usize::MAX, usize::MAX / 8, usize::MAX / 16] {
            let room = TUPLE_TYPE.room_for(length);
            // SAFETY: nothing is allocated, so there is nothing to fill in.
            assert!(unsafe { allocate(&TUPLE_TYPE, room) }.is_none());
        }
    });
}
