use frames::*;

/// A function that reaches this line, and there calls `inner` or else raises.
fn failing_at(name: &str, line: usize, inner: Option<Owned>) -> PyResult {
    let code = CodeInfo::written(name, 0, &[], move |frame, _| {
        frame.position.set(line);
        match &inner {
            Some(inner) => call(inner, &[]).map(Exit::Return),
            None => raise!(VALUE_ERROR, "bad header"),
        }
    });
    Ok(code.define()?.into_object())
}

fn entries(error: &PyErr) -> PyResult<String> {
    let (mut next, mut lines) = (instance_of(error)?.traceback.get(), Vec::new());
    while let Some(entry) = next {
        let name = match entry.tb_frame.get() {
            Some(object) => str_of(&object.frame()?.code.label.name)?,
            None => "no frame".into(),
        };
        let (line, position) = (entry.tb_lineno.get(), entry.tb_lasti.get());
        lines.push(format!("{name} (line {line}, position {position})"));
        next = entry.tb_next.get();
    }
    Ok(if lines.is_empty() { "empty".into() } else { lines.join(", ") })
}

#[test]
fn an_entry_says_where_the_error_was() {
    run(|| {
        let error = error_of(call(&*failing_at("parse", 3, None)?, &[]));
        let why =
            "Fill in the entry, and return an error that has the exception object.";
        same!("The traceback", entries(&error)?, "parse (line 3, position 3)", why);
        let why = "It is still the same error.";
        same!("Its last line", error, "ValueError: bad header", why);
        Ok(())
    });
}

#[test]
fn the_outermost_call_comes_first() {
    run(|| {
        let load = failing_at("load", 7, Some(failing_at("parse", 3, None)?))?;
        let error = error_of(call(&load, &[]));
        let both = "load (line 7, position 7), parse (line 3, position 3)";
        let why = "The new entry's `tb_next` is the exception's old `traceback`.";
        same!("The traceback, when load calls parse", entries(&error)?, both, why);
        Ok(())
    });
}
