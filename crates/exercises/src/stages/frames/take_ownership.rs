use frames::{VariableKind::Local, *};

/// `def inner(x): return sys._getframe()`.
fn inner() -> CodeInfo {
    CodeInfo::written("inner", 1, &[("x", Local)], |frame, _| {
        Ok(Exit::Return(frame_object(frame)?.into_object()))
    })
}

/// The name of the function in the `f_back` of what `body` gives, when `outer` runs it.
fn back_from(body: fn() -> PyResult) -> PyResult<String> {
    let outer =
        CodeInfo::written("outer", 0, &[], move |_, _| body().map(Exit::Return));
    let kept = call(outer.define()?.as_object(), &[])?;
    match cast::<PyFrameObject>(&kept)?.f_back.get() {
        Some(back) => str_of(&back.frame()?.code.label.name),
        None => Ok("None".into()),
    }
}

#[test]
fn the_frame_object_answers_to_the_collector() {
    run(|| {
        let kept = call(inner().define()?.as_object(), &[&list([])])?;
        let is_shown = referent_types(&kept).iter().any(|name| name == "list");
        let why = "Change `frame.owner`, or no cycle through it can ever be found.";
        same!("x in gc.get_referents(inner(x))", is_shown, true, why);
        Ok(())
    });
}

#[test]
fn a_borrowed_argument_becomes_counted() {
    run(|| {
        let (frame, lent) = (Frame::new(inner().define()?)?, list([]));
        // SAFETY: `lent` outlasts the frame.
        frame.localsplus[0].set(Some(unsafe { StackRef::borrowing(&lent) }));
        let _kept = start(frame)?;
        let why = "The lender may let go of it now, so call `stop_borrowing`.";
        same!("The count of x, after kept = inner(x)", lent.ob_refcnt.get(), 2, why);
        Ok(())
    });
}

#[test]
fn the_caller_is_kept_too() {
    run(|| {
        let back = back_from(|| call(inner().define()?.as_object(), &[&NONE]))?;
        let why = "Store the frame object of `current_frame()` in `f_back`.";
        same!("The function in inner(x).f_back", back, "outer", why);
        Ok(())
    });
}

#[test]
fn a_generator_keeps_no_caller() {
    run(|| {
        let back = back_from(|| {
            let function = CodeInfo { suspends: true, ..inner() }.define()?;
            let g = call(function.as_object(), &[&NONE])?;
            let exit = cast::<PyGenObject>(&g)?.generator.resume(Ok(none()))?;
            let (Exit::Return(kept) | Exit::Yield(kept)) = exit;
            Ok(kept)
        })?;
        let why = "Set `f_back` only if the earlier owner was `Owner::Thread`.";
        same!("The f_back of a finished generator's frame", back, "None", why);
        Ok(())
    });
}
