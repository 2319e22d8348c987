use cycle_collector::*;

/// A list that holds itself this many times.
fn snake(times: usize) -> PyResult {
    let snake = list([]);
    for _ in 0..times {
        cast::<PyListObject>(&snake)?.append(snake.clone());
    }
    Ok(snake)
}

#[test]
fn a_reference_from_inside_does_not_count() {
    run(|| {
        drop(snake(1)?);
        let why = "Traverse each object, and take one from each thing that it shows.";
        same!("gc.collect(), after a = []; a.append(a); del a", collect(), 1, why);
        Ok(())
    });
}

#[test]
fn a_reference_from_outside_is_left() {
    run(|| {
        let _a = snake(1)?;
        let why = "Take away exactly one for each reference, leaving the variable's.";
        same!("gc.collect(), after a = []; a.append(a)", collect(), 0, why);
        Ok(())
    });
}

#[test]
fn every_reference_is_subtracted() {
    run(|| {
        drop([snake(2)?, snake(3)?]);
        same!(
            "gc.collect(), with two lost lists that each hold themselves several times",
            collect(),
            2,
            "Traverse every object, and subtract each time that the visitor is called."
        );
        Ok(())
    });
}

#[test]
fn the_referent_loses_the_count_and_not_the_holder() {
    run(|| {
        let a = list([]);
        let b = list([a.clone(), a.clone()]);
        cast::<PyListObject>(&a)?.append(b);
        let why = "Change the count of the visitor's argument.";
        same!("gc.collect(), after a = []; a.append([a, a])", collect(), 0, why);
        drop(a);
        same!("gc.collect(), after del a", collect(), 2, why);
        Ok(())
    });
}

#[test]
fn what_is_outside_the_batch_is_left_alone() {
    run(|| {
        let old = list([]);
        collect();
        let link = || gc_head(&old).map(|head| head._gc_prev.get());
        let _young = list([old.clone()]);
        let before = link();
        collect_generation(0);
        let why = "Where `gc_refs` gives `None`, do nothing.";
        let what = "An old list's record is unchanged by gc.collect(0)";
        same!(what, link() == before, true, why);
        cast::<PyListObject>(&*snake(1)?)?.append(int(7000));
        same!("gc.collect(), with a lost list of itself and 7000", collect(), 1, why);
        Ok(())
    });
}
