use std::cell::RefCell;

use object_header::{toys::*, *};

use super::exercise::*;

/// An object that notes what is in a pair as it dies.
#[repr(C)]
struct Witness {
    ob_base: PyObject,
    pair: Field<Pair>,
}

// SAFETY: the type goes straight into a static.
pub static WITNESS_TYPE: BareType = unsafe { BareType::new::<Witness>(c"Witness") };

// SAFETY: `Witness` is `repr(C)`, starts with a header, and is valid when zeroed.
unsafe impl Layout for Witness {
    const TYPE: *const TypeHead = WITNESS_TYPE.address();
}

thread_local!(static SEEN: RefCell<Vec<String>> = RefCell::default());

impl Drop for Witness {
    fn drop(&mut self) {
        let seen = contents(&self.pair.get().unwrap());
        SEEN.with_borrow_mut(|all| all.push(seen));
    }
}

fn contents(pair: &Pair) -> String {
    let show = |field: &Field| match field.get() {
        None => "NULL".into(),
        Some(obj) => downcast_exact::<PyIntObject>(&obj)
            .map_or("an old value".into(), |int| int.ob_ival.get().to_string()),
    };
    format!("({}, {})", show(&pair.first), show(&pair.second))
}

fn witness(pair: &Pair) -> Owned {
    let new = new_object::<Witness>(&WITNESS_TYPE);
    new.pair.set(pair.new_ref());
    new.into_object()
}

fn seen() -> String {
    let seen = SEEN.take();
    if seen.is_empty() { "nothing, as none died".into() } else { seen.join(" and ") }
}

#[test]
fn empty_fields_can_be_filled() {
    run(|| {
        let (one, both) =
            (new_object::<Pair>(&PAIR_TYPE), new_object::<Pair>(&PAIR_TYPE));
        set_first(&one, &new_int(1));
        set_both(&both, &new_int(2), &new_int(3));
        let why = "A new pair has no old values, and must still take the new ones.";
        same!("set_first(pair, 1)", contents(&one), "(1, NULL)", why);
        same!("set_both(pair, 2, 3)", contents(&both), "(2, 3)", why);
    });
}

#[test]
fn a_dying_value_sees_its_replacement() {
    run(|| {
        let pair = new_object::<Pair>(&PAIR_TYPE);
        pair.first.set(witness(&pair));
        pair.second.set(new_int(2));
        set_first(&pair, &new_int(1));
        same!(
            "Reading the pair from the old value's dealloc",
            seen(),
            "(1, 2)",
            "Store the new reference first, and release the old one afterwards."
        );
    });
}

#[test]
fn neither_old_value_sees_a_half_changed_pair() {
    run(|| {
        let pair = new_object::<Pair>(&PAIR_TYPE);
        pair.first.set(witness(&pair));
        pair.second.set(witness(&pair));
        set_both(&pair, &new_int(1), &new_int(2));
        same!(
            "Reading the pair from each old value's dealloc",
            seen(),
            "(1, 2) and (1, 2)",
            "Keep both old values alive until both new ones are in place."
        );
    });
}
