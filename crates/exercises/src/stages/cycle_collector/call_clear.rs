use cycle_collector::*;

#[test]
fn clearing_a_list_lets_counting_free_it() {
    run(|| {
        let a = list([]);
        cast::<PyListObject>(&a)?.append(list([a.clone()]));
        drop(a);
        collect();
        same!(
            "The objects left, after a = []; a.append([a]); del a; gc.collect()",
            live_objects().len(),
            0,
            "Call the `tp_clear` of the object's type, with the object."
        );
        Ok(())
    });
}

#[test]
fn each_type_has_its_own_way_to_clear() {
    run(|| {
        let d = dict(&[])?;
        set_item(&d, &NONE, &d)?;
        drop(d);
        collect();
        same!(
            "The objects left, after d = {}; d[None] = d; del d; gc.collect()",
            live_objects().len(),
            0,
            "Garbage can be of any type, so take the slot from `type_of(obj)`."
        );
        Ok(())
    });
}

#[test]
fn a_type_may_have_no_way_to_clear() {
    run(|| {
        let class = new_class("Stubborn", &[], &[])?;
        class.tp_clear.assign(None);
        let (obj, items) = (call(&class, &[])?, list([]));
        set_attr(&obj, "items", &items)?;
        cast::<PyListObject>(&items)?.append(obj.clone());
        let address = obj.as_ptr();
        drop((obj, items));
        collect();
        same!(
            "An object with no `tp_clear`, in a cycle with a list, is left alive",
            is_live(address),
            false,
            "Pass over an empty slot. Clearing the list is enough to cut the cycle."
        );
        Ok(())
    });
}
