use frames::{VariableKind::Local, *};

/// `def f(a, b, c): return [a, b, c]`, with these defaults and one more variable.
fn function_with(defaults: &[&PyObject]) -> PyResult {
    let variables = ["a", "b", "c", "spare"].map(|name| (name, Local));
    let code = CodeInfo::written("f", 3, &variables, |frame, _| {
        Ok(Exit::Return(list(Vec::from_iter((0..4).filter_map(|i| frame.load(i))))))
    });
    let f = code.define()?;
    if !defaults.is_empty() {
        f.func_defaults.set(PyTupleObject::new(&TUPLE_TYPE, defaults)?);
    }
    Ok(f.into_object())
}

#[test]
fn the_last_default_goes_with_the_last_parameter() {
    run(|| {
        let f = function_with(&[&int(20), &int(30)])?;
        let why = "Count back from `parameters.positional`, and from the last default.";
        gives!(
            "f(1), for def f(a, b=20, c=30)",
            call(&f, &[&int(1)]),
            "[1, 20, 30]",
            why
        );
        let missing = "TypeError: f() missing 1 required positional argument: 'a'";
        gives!("f()", call(&f, &[]), missing, "Leave `a` empty: it has no default.");
        Ok(())
    });
}

#[test]
fn an_argument_beats_a_default() {
    run(|| {
        let f = function_with(&[&int(20), &int(30)])?;
        let why = "Pass over a place that is filled, and carry on to the next.";
        gives!("f(1, 2)", call(&f, &[&int(1), &int(2)]), "[1, 2, 30]", why);
        let args = Args { positional: &[&int(1)], keywords: &[("c", &int(3))] };
        gives!("f(1, c=3)", call_with(&f, args), "[1, 20, 3]", why);
        Ok(())
    });
}

#[test]
fn there_may_be_no_defaults_or_too_many() {
    run(|| {
        let [one, two, three, four] = [1, 2, 3, 4].map(int);
        let result = call(&*function_with(&[])?, &[&one, &two, &three]);
        gives!("f(1, 2, 3)", result, "[1, 2, 3]", "With no tuple, do nothing.");
        let result = call(&*function_with(&[&one, &two, &three, &four])?, &[]);
        let why = "Stop when you run out of parameters.";
        gives!("f(), after f.__defaults__ = (1, 2, 3, 4)", result, "[2, 3, 4]", why);
        Ok(())
    });
}
