use crate::*;

#[test]
fn the_thresholds_start_at_2000_10_10() {
    run(|| {
        assert_eq!(gc_thresholds(), [2000, 10, 10]);
        Ok(())
    });
}

#[test]
fn each_collection_counts_towards_the_next_generation() {
    run_with(MANUAL, || {
        collect_generation(0);
        collect_generation(0);
        assert_eq!(gc_counts(), [0, 2, 0]);
        collect_generation(1);
        assert_eq!(gc_counts(), [0, 0, 1]);
        Ok(())
    });
}

#[test]
fn a_death_cancels_one_birth_even_with_a_finalizer() {
    run_with(MANUAL, || {
        let del = def("__del__", ["self"], |_| Ok(none()));
        let class = new_class("Stack", &[&LIST_TYPE], &[("__del__", &del)])?;
        collect();
        let _kept = [list([]), list([]), list([])];
        call(&class, &[])?;
        assert_eq!(gc_counts()[0], 3);
        Ok(())
    });
}

#[test]
fn old_garbage_protects_the_young_objects_that_it_holds() {
    run_with(MANUAL, || {
        let old = snake();
        collect();
        append(&old, &snake());
        drop(old);
        assert_eq!([0, 1, 2].map(collect_generation), [0, 0, 2]);
        Ok(())
    });
}

#[test]
fn allocating_collects_cycles_unless_the_collector_is_disabled() {
    run_with([100, 10, 10], || {
        (0..1000).for_each(|_| drop(snake()));
        assert!(live("list") <= 101);
        collect();
        set_gc_enabled(false);
        (0..1000).for_each(|_| drop(snake()));
        set_gc_enabled(true);
        assert_eq!(collect(), 1000);
        Ok(())
    });
}

#[test]
fn every_twelfth_automatic_collection_takes_in_generation_one() {
    run_with([10, 10, 10], || {
        let (_kept, events) = traced(|| (0..300).map(|_| list([])).collect::<Vec<_>>());
        let runs =
            events.iter().filter_map(|e| e.text.strip_prefix("Collect generation "));
        let runs = runs.collect::<String>().replace('.', "");
        assert!(runs.starts_with("000000000001000000000001"), "{runs}");
        Ok(())
    });
}

#[test]
fn a_collection_may_strike_at_any_allocation_while_a_class_is_made() {
    run_with([1, 1, 1], || {
        for _ in 0..20 {
            let slots = tuple([string("name")]);
            let animal = new_class("Animal", &[], &[("__slots__", &slots)])?;
            let speak = def("speak", ["self"], |[this]| get_attr(this, "name"));
            let rex = call(&*new_class("Dog", &[&animal], &[("speak", &speak)])?, &[])?;
            set_attr(&rex, "name", &string("Rex"))?;
            set_attr(&rex, "me", &rex)?;
            assert_eq!(str_of(&*call_method(&rex, "speak", &[])?)?, "Rex");
        }
        collect();
        assert_eq!(live_objects(), []);
        Ok(())
    });
}

#[test]
fn a_long_list_of_flat_tuples_is_not_traversed_again_and_again() {
    run_with([10, 10, 10], || {
        freeze();
        collect();
        let pairs = list([]);
        let ((), events) =
            traced(|| (0..20_000).for_each(|_| append(&pairs, &tuple([int(1)]))));
        let full = events.iter().filter(|e| e.text == "Collect generation 2.");
        assert!(full.count() <= 1);
        Ok(())
    });
}
