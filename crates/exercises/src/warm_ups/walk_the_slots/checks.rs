use number_methods::*;

use super::exercise::*;

/// Its type is never readied, so every slot stays empty.
#[repr(C)]
struct Blank {
    ob_base: PyObject,
}

// SAFETY: `Blank` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Blank {
    const TYPE: *const TypeHead = BLANK_TYPE.address();
}

// SAFETY: the type goes straight into a static.
static BLANK_TYPE: StaticType = unsafe { StaticType::new::<Blank>(c"Blank") };

fn shown(types: &[&PyTypeObject]) -> String {
    first_repr(types, &int(7)).unwrap_or_else(|error| error.to_string())
}

#[test]
fn a_loop_adds_every_item() {
    run(|| {
        gives!("total([])", total(&[]), "0", "Start from `int(0)`.");
        gives!(
            "total([2, 3, 0.5])",
            total(&[&int(2), &int(3), &float(0.5)]),
            "5.5",
            "Assign each sum to the running total. A `let` in the loop makes a new variable."
        );
        Ok(())
    });
}

#[test]
fn an_array_is_lent_as_a_slice() {
    run(|| {
        gives!("twice(21)", twice(&int(21)), "42", "Put `obj` in the array two times.");
        Ok(())
    });
}

#[test]
fn the_first_filled_slot_is_called() {
    run(|| {
        same!(
            "first_repr([int, object], 7)",
            shown(&[&INT_TYPE, &OBJECT_TYPE]),
            "7",
            "Return as soon as you have found a function."
        );
        same!(
            "first_repr([Blank, int], 7)",
            shown(&[&BLANK_TYPE, &INT_TYPE]),
            "7",
            "If a slot is empty, go on to the next type."
        );
        Ok(())
    });
}

#[test]
fn with_no_filled_slot_it_raises() {
    run(|| {
        let why = "Raise after the loop, when every type has been tried.";
        same!(
            "first_repr([Blank], 7)",
            shown(&[&BLANK_TYPE]),
            "TypeError: no repr",
            why
        );
        same!("first_repr([], 7)", shown(&[]), "TypeError: no repr", why);
        Ok(())
    });
}
