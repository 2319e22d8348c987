//! Slots that change the container that called them.

use super::*;

/// An object whose `==` and `hash` each empty a container, once.
#[repr(C)]
struct Meddler {
    ob_base: PyObject,
    on_compare: Field,
    on_hash: Field,
}

// SAFETY: it goes in a static.
static MEDDLER: StaticType = unsafe { StaticType::new::<Meddler>(c"Meddler") };

// SAFETY: it starts with a header, and a zeroed `Field` is NULL.
unsafe impl Layout for Meddler {
    const TYPE: *const TypeHead = MEDDLER.address();
}

fn empty(victim: &Field) -> PyResult<()> {
    let Some(victim) = victim.take() else { return Ok(()) };
    match downcast::<PyDictObject>(&victim) {
        Some(table) => table.clear(),
        None => drop(cast::<PyListObject>(&victim)?.replace(Vec::new())),
    }
    Ok(())
}

fn meddler() -> PyResult {
    MEDDLER.tp_hash.set(|obj| empty(&cast::<Meddler>(obj)?.on_hash).map(|()| 1));
    MEDDLER.tp_richcompare.set(|a, b, _| {
        empty(&cast::<Meddler>(a)?.on_compare)?;
        Ok(boolean(type_of(b).is(type_of(a))))
    });
    ready(&MEDDLER)?;
    Ok(new_instance::<Meddler>(&MEDDLER)?.into_object())
}

/// A dictionary that holds the only reference to a key that will empty it.
fn doomed_dict() -> PyResult {
    let key = meddler()?;
    let table = dict(&[(&key, &float(0.5))])?;
    cast::<Meddler>(&key)?.on_compare.set(table.clone());
    Ok(table)
}

fn doomed_list() -> PyResult {
    let item = meddler()?;
    let row = list([item.clone(), float(0.5)]);
    cast::<Meddler>(&item)?.on_compare.set(row.clone());
    Ok(row)
}

#[test]
fn a_search_starts_again_if_comparing_empties_the_dictionary() {
    run(|| {
        assert!(!contains(&*doomed_dict()?, &*meddler()?)?);
        assert!(error_of(del_item(&*doomed_dict()?, &*meddler()?)).matches(&KEY_ERROR));
        let table = doomed_dict()?;
        set_item(&table, &*meddler()?, &NONE)?;
        assert_eq!(len(&table)?, 1);
        Ok(())
    });
}

#[test]
fn hashing_may_empty_the_dictionary_but_stored_keys_are_not_hashed_again() {
    run(|| {
        let key = meddler()?;
        let table = dict(&[(&key, &NONE)])?;
        cast::<Meddler>(&key)?.on_hash.set(table.clone());
        let copy = call(&DICT_TYPE, &[&table])?;
        assert!(same_or_equal(&table, &copy)?);
        assert_eq!(len(&table)?, 1);
        assert!(!contains(&table, &key)?);
        Ok(())
    });
}

#[test]
fn a_list_emptied_by_a_comparison_is_read_no_further() {
    run(|| {
        assert!(!contains(&*doomed_list()?, &float(0.5))?);
        let other = list([int(1), int(2)]);
        assert_eq!(
            shown(rich_compare(&*doomed_list()?, &other, CompareOp::Lt)),
            "True"
        );
        Ok(())
    });
}
