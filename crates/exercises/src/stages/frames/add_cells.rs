use frames::{VariableKind::*, *};

/// A function that returns the list of what is in its places.
fn showing(
    positional: usize,
    variables: &[(&str, VariableKind)],
) -> PyResult<Owned<Function>> {
    let code = CodeInfo::written("f", positional, variables, |frame, _| {
        let places =
            (0..frame.localsplus.len()).map(|i| frame.load(i).unwrap_or(none()));
        Ok(Exit::Return(list(Vec::from_iter(places))))
    });
    code.define()
}

fn describe(places: &PyObject) -> PyResult<String> {
    let mut words = Vec::new();
    for i in 0..len(places)? {
        let held = get_item(places, &int(i as i64))?;
        words.push(
            match downcast::<PyCellObject>(&held).map(|cell| cell.ob_ref.get()) {
                Some(Some(value)) => format!("a cell of {}", repr(&value)?),
                Some(None) => "an empty cell".into(),
                None => repr(&held)?,
            },
        );
    }
    Ok(words.join(", "))
}

#[test]
fn a_shared_variable_gets_a_cell_and_a_parameter_moves_in() {
    run(|| {
        let f = showing(2, &[("a", Local), ("b", Cell), ("c", Cell)])?;
        let places = call(f.as_object(), &[&int(1), &int(2)])?;
        let what = "The places of f(1, 2), where inner functions use b and c";
        let why = "Give `new_cell` whatever was in the place, even if that is `None`.";
        same!(what, describe(&places)?, "1, a cell of 2, an empty cell", why);
        Ok(())
    });
}

#[test]
fn free_variables_get_the_very_cells_of_the_function() {
    run(|| {
        let f = showing(1, &[("a", Cell), ("x", Free), ("y", Free)])?;
        let x = new_cell(Some(int(10)))?.into_object();
        let y = new_cell(Some(int(20)))?.into_object();
        f.base.func_closure.set(tuple_of(&[&x, &y]));
        let places = call(f.as_object(), &[&int(1)])?;
        let what = "The places of f(1), whose closure has x = 10 and y = 20";
        let why = "The first `Free` variable gets the first cell of the tuple.";
        same!(what, describe(&places)?, "a cell of 1, a cell of 10, a cell of 20", why);
        let is_shared = get_item(&places, &int(1))?.is(&x);
        let why = "A copy of the cell would be a different variable.";
        same!("The frame's cell is f.__closure__[0]", is_shared, true, why);
        Ok(())
    });
}
