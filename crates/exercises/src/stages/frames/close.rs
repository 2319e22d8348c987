use frames::{VariableKind::Local, *};

/// A generator that has `log` as its argument. When an exception is raised at its first
/// `yield`, it appends the class to the log, and then does `reaction`.
fn generator(log: &PyObject, reaction: fn(PyErr) -> PyResult<Exit>) -> PyResult {
    let mut code = CodeInfo::written("g", 1, &[("log", Local)], move |frame, sent| {
        let Err(error) = sent else { return Ok(Exit::Yield(none())) };
        if frame.position.replace(1) == 1 {
            return Err(error);
        }
        let name = string(error.class().to_string());
        cast::<PyListObject>(&frame.load(0).unwrap())?.append(name);
        reaction(error)
    });
    code.suspends = true;
    call(code.define()?.as_object(), &[log])
}

/// `g.close()`. If that panics we leak `g`, since its finalizer would panic again.
fn close(g: &PyObject) -> PyResult {
    let kept = std::mem::ManuallyDrop::new(g.new_ref());
    let result = cast::<PyGenObject>(g)?.generator.close();
    drop(std::mem::ManuallyDrop::into_inner(kept));
    result
}

#[test]
fn a_suspended_generator_is_told_once() {
    run(|| {
        let log = list([]);
        let g = generator(&log, Err)?;
        iter_next(&g)?;
        gives!("g.close()", close(&g), "None", "Catch the `GeneratorExit`.");
        gives!("g.close(), again", close(&g), "None", "A second time does nothing.");
        let why = "Resume it with the exception.";
        same!("What was raised at the yield", repr(&log)?, "['GeneratorExit']", why);
        Ok(())
    });
}

#[test]
fn one_that_never_started_only_lets_go_of_its_frame() {
    run(|| {
        let log = list([]);
        let g = generator(&log, Err)?;
        let why = "In the state `Created`, call `end` and do not resume it.";
        gives!("g.close(), before any next(g)", close(&g), "None", why);
        same!("What was raised in the body", repr(&log)?, "[]", why);
        let frame = cast::<PyGenObject>(&g)?.generator.frame();
        same!("g.gi_frame is None", frame.is_none(), true, why);
        Ok(())
    });
}

#[test]
fn the_body_may_return_or_raise_but_not_yield() {
    run(|| {
        let closing = |reaction| {
            let g = generator(&list([]), reaction)?;
            iter_next(&g)?;
            close(&g)
        };
        let result = closing(|_| Ok(Exit::Return(int(7))));
        gives!("g.close(), if it returns 7", result, "7", "Hand the value on.");
        let result = closing(|_| raise!(VALUE_ERROR, "bad"));
        let why = "Catch only `GeneratorExit`.";
        gives!("g.close(), if it raises", result, "ValueError: bad", why);
        let result = closing(|_| Ok(Exit::Yield(int(7))));
        let ignored = "RuntimeError: generator ignored GeneratorExit";
        gives!("g.close(), if it yields", result, ignored, "A `Yield` is an error.");
        Ok(())
    });
}
