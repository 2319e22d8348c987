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
fn a_list_that_only_holds_itself_is_garbage() {
    run(|| {
        drop(snake(1)?);
        let why = "Give every object a scratch count that is exactly its real count.";
        same!("gc.collect(), after a = []; a.append(a); del a", collect(), 1, why);
        Ok(())
    });
}

#[test]
fn a_variable_is_part_of_the_count() {
    run(|| {
        let a = snake(1)?;
        let why = "The count is 2, and the copy must be too, or a live list is lost.";
        same!("gc.collect(), after a = []; a.append(a)", collect(), 0, why);
        let why = "Leave the real count as it is.";
        same!("The list's real count, afterwards", a.ob_refcnt.get(), 2, why);
        Ok(())
    });
}

#[test]
fn each_object_gets_its_own_count() {
    run(|| {
        let _held = snake(300)?;
        drop([snake(1)?, snake(2)?, snake(300)?]);
        same!(
            "gc.collect(), with three lost lists that hold themselves, and one in use",
            collect(),
            3,
            "Go through the whole batch, and copy each object's own count."
        );
        Ok(())
    });
}
