use std::mem::ManuallyDrop;

use object_header::{toys::*, *};

/// Python's `sum(list)`. `None` stands for the error when an item is not an integer.
#[cfg(not(test))]
pub fn sum(list: &ToyList) -> Option<Owned> {
    let mut total = by_hand(new_int(0));
    for item in list.items() {
        let item = by_hand(item.new_ref());
        let Some(next) = int_add(&total, &item) else {
            release(item);
            return None;
        };
        release(item);
        total = by_hand(next);
    }
    Some(hand_over(total))
}
#[cfg(test)]
pub fn sum(list: &ToyList) -> Option<Owned> {
    let mut total = by_hand(new_int(0));
    for item in list.items() {
        let item = by_hand(item.new_ref());
        let next = int_add(&total, &item);
        // Whether or not that worked, we have finished with both operands.
        release(item);
        release(total);
        // The `?` returns `None` if the addition failed.
        total = by_hand(next?);
    }
    Some(hand_over(total))
}

/// Switches off Rust's automatic decrement, which leaves us where C is.
fn by_hand(reference: Owned) -> ManuallyDrop<Owned> {
    ManuallyDrop::new(reference)
}

/// `Py_DECREF`. The compiler will not let you use the reference afterwards.
fn release(reference: ManuallyDrop<Owned>) {
    drop(hand_over(reference));
}

/// Makes the reference somebody else's to release.
fn hand_over(reference: ManuallyDrop<Owned>) -> Owned {
    ManuallyDrop::into_inner(reference)
}
