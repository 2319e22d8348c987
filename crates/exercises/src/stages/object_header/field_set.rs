use std::cell::RefCell;

use object_header::{toys::*, *};

/// An object that notes what is in a node as it dies.
#[repr(C)]
struct Witness {
    ob_base: PyObject,
    node: Field<Node>,
}

// SAFETY: the type goes straight into a static.
static WITNESS_TYPE: BareType = unsafe { BareType::new::<Witness>(c"Witness") };

// SAFETY: `Witness` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Witness {
    const TYPE: *const TypeHead = WITNESS_TYPE.address();
}

thread_local!(static SEEN: RefCell<Option<String>> = RefCell::default());

impl Drop for Witness {
    fn drop(&mut self) {
        SEEN.set(self.node.get().map(|node| next_of(&node)));
    }
}

fn next_of(node: &Node) -> String {
    // SAFETY: nothing changes the field while we look.
    match unsafe { node.next.peek() } {
        None => "an empty field".into(),
        Some(obj) => downcast_exact::<PyIntObject>(obj)
            .map_or("the old value".into(), |int| int.ob_ival.get().to_string()),
    }
}

#[test]
fn the_new_value_is_stored() {
    run(|| {
        let (node, number) = (new_node(), new_int(7000));
        node.next.set(number.clone());
        let why = "Store `value.into()` in the field.";
        same!("node.next, after node.next = 7000", next_of(&node), 7000, why);
        let why = "`value` is counted already. Move it into the field as it is.";
        same!("The count, held by a name and a field", number.ob_refcnt.get(), 2, why);
    });
}

#[test]
fn the_old_value_is_released() {
    run(|| {
        let (node, old) = (new_node(), new_int(7000));
        node.next.replace(Some(old.clone()));
        node.next.set(new_int(42));
        let why = "Store the new value whether or not the field is full.";
        same!("node.next, after node.next = 42", next_of(&node), 42, why);
        let why = "The field's reference to the old value has to be dropped.";
        same!("The old value's count, held by one name", old.ob_refcnt.get(), 1, why);
    });
}

#[test]
fn none_empties_the_field() {
    run(|| {
        let node = new_node();
        node.next.replace(Some(new_int(7000)));
        node.next.set(None);
        let why = "Store the `Option` as it is, even if it is `None`.";
        same!("node.next, after del node.next", next_of(&node), "an empty field", why);
    });
}

#[test]
fn a_dying_value_sees_its_replacement() {
    run(|| {
        let (node, witness) = (new_node(), new_object::<Witness>(&WITNESS_TYPE));
        witness.node.replace(Some(node.clone()));
        node.next.replace(Some(witness.into_object()));
        node.next.set(new_int(42));
        same!(
            "Reading node.next from the old value's __del__, during node.next = 42",
            SEEN.take().unwrap_or("nothing, as it did not die".into()),
            42,
            "Store the new value first, and let go of the old one afterwards."
        );
    });
}
