use super::*;

#[test]
fn hashes_are_cpythons() {
    run(|| {
        assert_eq!(hash(&*two_to(70)?)?, 512);
        assert_eq!(hash(&float(-1.5))?, -1152921504606846977);
        assert_eq!(hash(&tuple([int(1), int(2)]))?, -3550055125485641917);
        assert_eq!(INT_TYPE.tp_hash.get().unwrap()(&int(-1))?, -2);
        Ok(())
    });
}

#[test]
fn a_tuple_is_only_as_hashable_as_its_items() {
    run(|| {
        assert_eq!(
            shown(dict(&[(&tuple([list([])]), &NONE)])),
            "TypeError: cannot use 'tuple' as a dict key (unhashable type: 'list')"
        );
        Ok(())
    });
}

#[test]
fn order_survives_deletion_and_growth() {
    run(|| {
        let table = dict(&[])?;
        (0..100).try_for_each(|n| set_item(&table, &int(n * 8), &NONE))?;
        (0..98).try_for_each(|n| del_item(&table, &int(n * 8)))?;
        set_item(&table, &int(0), &NONE)?;
        assert_eq!(shown(call(&LIST_TYPE, &[&table])), "[784, 792, 0]");
        assert_eq!(shown(get_item(&table, &int(8))), "KeyError: 8");
        Ok(())
    });
}

#[test]
fn an_iterator_notices_one_key_too_many() {
    run(|| {
        let table = dict(&[(&int(1), &NONE)])?;
        let keys = get_iter(&table)?;
        iter_next(&keys)?;
        del_item(&table, &int(1))?;
        set_item(&table, &int(2), &NONE)?;
        let error = error_of(iter_next(&keys));
        assert_eq!(error.message(), "dictionary keys changed during iteration");
        assert!(iter_next(&keys)?.is_none());
        Ok(())
    });
}
