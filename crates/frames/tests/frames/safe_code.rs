//! What the compiler allows without `unsafe` must not corrupt memory.
//!
//! The danger here is a frame with two owners, whose references the collector would subtract
//! twice.
#![forbid(unsafe_code)]

use crate::*;

fn frame_holding(value: &PyObject) -> PyResult<Rc<Frame>> {
    let function = define(&["x"], |_| Ok(none()))?;
    let frame = Frame::new(cast::<Function>(&function)?.new_ref())?;
    frame.store(0, value.new_ref());
    Ok(frame)
}

#[test]
fn a_blank_instance_of_any_built_in_type_survives_every_operation() {
    run(|| {
        for ty in builtin_types() {
            let Ok(blank) = new_instance::<PyBaseObject>(ty) else { continue };
            let blank = blank.into_object();
            _ = (repr(&blank), str_of(&blank), call(&blank, &[]), iter_next(&blank));
            _ = (referent_types(&blank), collect());
            assert!(type_of(&blank).is(ty));
        }
        Ok(())
    });
}

#[test]
fn a_function_of_chapter_6_has_no_frame_to_give() {
    run(|| {
        let plain = def("f", [], |_| Ok(none()));
        let frame = Frame::new(cast::<Function>(&plain)?.new_ref());
        assert!(frame.err().unwrap().matches(&SYSTEM_ERROR));
        Ok(())
    });
}

#[test]
fn a_closure_that_does_not_fit_its_code_is_an_error() {
    run(|| {
        let variables = [("n", VariableKind::Free)];
        let code =
            CodeInfo::written("f", 0, &variables, |_, _| Ok(Exit::Return(none())));
        let function = code.define()?;
        for closure in [None, Some(int(1)), Some(tuple([]))] {
            function.base.func_closure.set(closure);
            assert!(call(function.as_object(), &[]).is_err());
        }
        Ok(())
    });
}

#[test]
#[should_panic = "a frame can have only one owner"]
fn two_generators_cannot_share_a_frame() {
    run(|| {
        let first = new_generator(frame_holding(&NONE)?)?;
        new_generator(cast::<PyGenObject>(&first)?.generator.frame().unwrap()).map(drop)
    });
}

#[test]
#[should_panic = "this call has ended"]
fn an_ended_frame_cannot_get_a_second_frame_object() {
    run(|| {
        let frame = frame_holding(&NONE)?;
        let _first = frame_object(&frame)?;
        finish(frame.clone());
        frame_object(&frame).map(drop)
    });
}

#[test]
fn a_frame_taken_from_its_generator_is_shown_to_the_collector_once() {
    run(|| {
        let held = list([int(1)]);
        let owner = new_generator(frame_holding(&held)?)?;
        let frame = cast::<PyGenObject>(&owner)?.generator.frame().unwrap();
        let object = frame_object(&frame)?.into_object();
        finish(frame);
        let seen = [referent_types(&owner), referent_types(&object)].concat();
        assert_eq!(seen.iter().filter(|name| *name == "list").count(), 1);
        collect();
        assert_eq!(repr(&held)?, "[1]");
        Ok(())
    });
}

#[test]
fn a_frame_is_only_emptied_if_its_owner_is_collected_while_rust_holds_it() {
    run(|| {
        let frame = frame_holding(&NONE)?;
        frame.store(0, frame_object(&frame)?.into_object());
        finish(frame.clone());
        collect();
        assert!(frame.load(0).is_none());
        assert_eq!(as_str(&frame.code.label.name), Some("f"));
        Ok(())
    });
}

#[test]
fn a_finalizer_may_refill_the_frame_that_is_being_cleared() {
    run(|| {
        let frame = frame_holding(&NONE)?;
        let same = Rc::downgrade(&frame);
        let del = def("__del__", ["self"], move |[this]| {
            same.upgrade().unwrap().store(0, list([this.new_ref()]));
            Ok(none())
        });
        frame.store(0, call(&*new_class("A", &[], &[("__del__", &del)])?, &[])?);
        frame.clear();
        assert_eq!(len(&frame.load(0).unwrap())?, 1);
        Ok(())
    });
}
