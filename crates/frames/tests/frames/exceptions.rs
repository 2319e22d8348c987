//! What an exception keeps alive.

use crate::*;

/// A function that makes a mortal called `data`, and raises on line 3.
fn parse(log: &Log) -> PyResult {
    let log = log.clone();
    define(&["data"], move |frame| {
        frame.store(0, log.mortal("data")?);
        frame.position.set(3);
        raise!(VALUE_ERROR, "bad header")
    })
}

#[test]
fn variables_live_as_long_as_the_traceback_does() {
    run(|| {
        let log = Log::default();
        let saved = instance_of(&error_of(call(&*parse(&log)?, &[&NONE])))?;
        collect();
        assert_eq!(log.read(), [""; 0]);
        saved.traceback.set(None);
        assert_eq!(log.read(), ["data"]);
        Ok(())
    });
}

#[test]
fn a_traceback_starts_at_the_outermost_call() {
    run(|| {
        let inner = parse(&Log::default())?;
        let outer = define(&[], move |frame| {
            frame.position.set(7);
            call(&inner, &[&NONE])
        })?;
        let first = instance_of(&error_of(call(&outer, &[])))?.traceback.get().unwrap();
        let last = first.tb_next.get().unwrap();
        assert_eq!((first.tb_lineno.get(), last.tb_lineno.get()), (7, 3));
        assert!(last.tb_next.get().is_none());
        let back = last.tb_frame.get().unwrap().f_back.get().unwrap();
        assert!(back.as_object().is(first.tb_frame.get().unwrap().as_object()));
        Ok(())
    });
}

#[test]
fn a_caller_that_never_saw_the_exception_is_kept_too() {
    run(|| {
        let log = Log::default();
        let inner = parse(&log)?;
        let catcher = define(&[], move |_| {
            Ok(instance_of(&error_of(call(&inner, &[&NONE])))?.into_object())
        })?;
        let outer = define(&["bystander"], move |_| call(&catcher, &[]))?;
        let saved = call(&outer, &[&*log.mortal("bystander")?])?;
        assert_eq!(log.read(), [""; 0]);
        drop(saved);
        assert_eq!(log.read(), ["data", "bystander"]);
        Ok(())
    });
}

#[test]
fn an_exception_in_a_local_is_a_cycle() {
    run(|| {
        let log = Log::default();
        let inner = parse(&log)?;
        let outer = define(&["problem"], move |frame| {
            let error = add_traceback(error_of(call(&inner, &[&NONE])), frame);
            frame.store(0, instance_of(&error)?.into_object());
            collect();
            assert!(frame.load(0).is_some(), "a running frame is never garbage");
            Ok(none())
        })?;
        call(&outer, &[&NONE])?;
        assert_eq!(log.read(), [""; 0]);
        collect();
        assert_eq!((log.read(), live("frame")), (vec!["data"], 0));
        Ok(())
    });
}

#[test]
fn an_error_remembers_the_one_that_was_being_handled() {
    run(|| {
        let first = new_exception(&KEY_ERROR, &[])?;
        HANDLED.set(Some(first.clone()));
        let second = instance_of(&PyErr::new(&VALUE_ERROR, "bad"))?;
        HANDLED.set(None);
        assert!(second.context.get().unwrap().as_object().is(first.as_object()));

        // Raising the first again, while handling the second, turns the link round.
        set_context(&first, Some(second.clone()));
        assert!(second.context.get().is_none());
        set_context(&first, Some(first.clone()));
        assert!(first.context.get().unwrap().as_object().is(second.as_object()));
        Ok(())
    });
}

#[test]
fn a_long_chain_of_contexts_is_freed_without_overflowing_the_stack() {
    run(|| {
        let mut chain = new_exception(&KEY_ERROR, &[])?;
        for _ in 0..20_000 {
            let next = new_exception(&KEY_ERROR, &[])?;
            next.context.set(chain);
            chain = next;
        }
        drop(chain);
        assert_eq!(live("KeyError"), 0);
        Ok(())
    });
}
