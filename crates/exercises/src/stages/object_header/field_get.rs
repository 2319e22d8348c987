use std::mem::ManuallyDrop;

use object_header::{toys::*, *};

#[test]
fn reading_gives_a_new_reference_and_the_field_keeps_its_own() {
    run(|| {
        // If the count is wrong, letting go of these would not be safe.
        let number = ManuallyDrop::new(new_int(7000));
        let node = ManuallyDrop::new(new_node());
        node.next.replace(Some(number.new_ref()));
        let is_number = |value: Option<&PyObject>| value.is_some_and(|v| v.is(&number));

        let value = ManuallyDrop::new(node.next.get());
        let why = "Return what was in the field.";
        same!("node.next is number", is_number(value.as_deref()), true, why);
        // SAFETY: nothing changes the field while we look.
        let kept = is_number(unsafe { node.next.peek() });
        let why = "`take` leaves the field empty. Put a clone back before you return.";
        same!("node.next is number, a second time", kept, true, why);
        same!(
            "The count of an object held by number, node.next and value",
            number.ob_refcnt.get(),
            3,
            "The caller's reference has to be counted, once. `clone` does that."
        );
        drop(ManuallyDrop::into_inner(value));
        drop((ManuallyDrop::into_inner(node), ManuallyDrop::into_inner(number)));
    });
}

#[test]
fn an_empty_field_gives_none() {
    run(|| {
        let node = new_node();
        let why =
            "An empty field is not an error. Return its `None`, and leave it empty.";
        same!("A new node's field gives None", node.next.get().is_none(), true, why);
        same!("It is still empty afterwards", node.next.take().is_none(), true, why);
    });
}
