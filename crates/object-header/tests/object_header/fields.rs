use std::cell::Cell;

use object_header::{toys::*, *};

use crate::{live_types, value_of};

/// An object whose `__del__` reads `node.next`, and then assigns `None` to it.
#[repr(C)]
struct Nosy {
    ob_base: PyObject,
    node: Field<Node>,
}

// SAFETY: it goes in a static.
static NOSY_TYPE: BareType = unsafe { BareType::new::<Nosy>(c"Nosy") };

// SAFETY: the header comes first, and a zeroed `Field` is NULL.
unsafe impl Layout for Nosy {
    const TYPE: *const TypeHead = NOSY_TYPE.address();
}

thread_local!(static SEEN: Cell<i64> = const { Cell::new(0) });

impl Drop for Nosy {
    fn drop(&mut self) {
        let node = self.node.get().unwrap();
        SEEN.set(value_of(&node.next.get().unwrap()));
        node.next.set(none());
    }
}

#[test]
fn a_dying_value_sees_its_replacement_and_may_replace_it() {
    run(|| {
        let (node, nosy) = (new_node(), new_object::<Nosy>(&NOSY_TYPE));
        nosy.node.set(node.clone());
        node.next.set(nosy.into_object());
        node.next.set(new_int(7000));
        assert_eq!(SEEN.get(), 7000);
        assert!(node.next.get().unwrap().is(&NONE));
    });
}

#[test]
fn assigning_an_attribute_to_itself_keeps_the_value() {
    run(|| {
        let node = new_node();
        node.next.set(new_int(7000));
        node.next.set(node.next.get());
        assert_eq!(value_of(&node.next.get().unwrap()), 7000);
    });
}

#[test]
fn deleting_an_attribute_frees_its_value() {
    run(|| {
        let node = new_node();
        node.next.set(new_int(7000));
        drop(node.next.take());
        assert!(node.next.get().is_none());
        assert_eq!(live_types(), ["Node"]);
    });
}
