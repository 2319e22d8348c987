use frames::{VariableKind::Local, *};

use super::exercise::*;

/// `def parse(data): raise ValueError`, and `def load(data): parse(data)`.
fn load() -> PyResult {
    let parse = CodeInfo::written("parse", 1, &[("data", Local)], |_, _| {
        raise!(VALUE_ERROR, "bad header")
    });
    let parse = parse.define()?.into_object();
    let load = CodeInfo::written("load", 1, &[("data", Local)], move |frame, _| {
        call(&parse, &[&frame.load(0).unwrap()]).map(Exit::Return)
    });
    Ok(load.define()?.into_object())
}

#[test]
fn every_call_that_has_ended_lets_go() {
    run(|| {
        let data = list([]);
        let saved = instance_of(&error_of(call(&*load()?, &[&data])))?;
        clear_frames(&saved);
        let why = "Two frames held it. Follow `tb_next` to the end, and clear each.";
        let holders = data.ob_refcnt.get() - 1;
        same!("Counting the frames that still hold the data", holders, 0, why);
        let second = saved.traceback.get().and_then(|entry| entry.tb_next.get());
        let why = "Leave the entries as they are, so that they can still be printed.";
        same!("e.__traceback__.tb_next is not None", second.is_some(), true, why);
        Ok(())
    });
}

#[test]
fn an_exception_that_was_never_raised_has_nothing_to_clear() {
    run(|| {
        let fresh = new_exception(&VALUE_ERROR, &[])?;
        clear_frames(&fresh);
        let why = "There is no traceback here, so there is nothing to do.";
        same!("e.__traceback__ is None", fresh.traceback.get().is_none(), true, why);
        Ok(())
    });
}

#[test]
fn the_frame_that_caught_it_is_still_running() {
    run(|| {
        let load = load()?;
        let main = CodeInfo::written("main", 1, &[("mine", Local)], move |frame, _| {
            let data = list([]);
            let error = add_traceback(error_of(call(&load, &[&data])), frame);
            clear_frames(&instance_of(&error)?);
            let why = "Clear a frame only if its frame object owns it.";
            same!("'mine' in locals()", frame.load(0).is_some(), true, why);
            let why = "Pass over a frame that is running, and carry on to the next.";
            let holders = data.ob_refcnt.get() - 1;
            same!("Counting the frames that still hold the data", holders, 0, why);
            Ok(Exit::Return(none()))
        });
        call(main.define()?.as_object(), &[&int(1)]).map(drop)
    });
}

#[test]
fn a_suspended_generator_keeps_its_variables() {
    run(|| {
        let mut code = CodeInfo::written("g", 1, &[("mine", Local)], |frame, sent| {
            sent?;
            let error = add_traceback(PyErr::new(&VALUE_ERROR, "caught"), frame);
            Ok(Exit::Yield(instance_of(&error)?.into_object()))
        });
        code.suspends = true;
        let g = call(code.define()?.as_object(), &[&int(1)])?;
        let yielded = iter_next(&g)?.unwrap();
        clear_frames(&cast::<PyBaseExceptionObject>(&yielded)?.new_ref());
        let frame = cast::<PyGenObject>(&g)?.generator.frame().unwrap();
        let why = "A generator's frame is not running, but it is not finished either.";
        same!("'mine' in g.gi_frame.f_locals", frame.load(0).is_some(), true, why);
        Ok(())
    });
}
