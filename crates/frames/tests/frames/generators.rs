//! A frame that stops and goes on.

use crate::*;

/// `try: while True: x = yield x`, and `finally: log("finally")`.
fn echo(first: Owned, log: &Log) -> PyResult<Owned<PyGenObject>> {
    let log = log.clone();
    generator(first, move |frame, sent| {
        let sent = sent.inspect_err(|_| log.note("finally"))?;
        if frame.position.replace(1) == 1 {
            frame.store(0, sent);
        }
        Ok(Exit::Yield(frame.load(0).unwrap()))
    })
}

#[test]
fn a_call_runs_none_of_the_body_but_keeps_the_arguments() {
    run(|| {
        let log = Log::default();
        let unstarted = echo(log.mortal("argument")?, &log)?;
        assert_eq!(log.read(), [""; 0]);
        drop(unstarted);
        assert_eq!(log.read(), ["argument"]);
        Ok(())
    });
}

#[test]
fn what_is_sent_is_the_value_of_the_yield() {
    run(|| {
        let echo = echo(int(1), &Log::default())?;
        let early = echo.generator.resume(Ok(int(2))).err().unwrap();
        let complaint = "can't send non-None value to a just-started generator";
        assert_eq!(early.message(), complaint);
        assert!(iter_next(echo.as_object())?.unwrap().is(&int(1)));
        let exit = echo.generator.resume(Ok(int(2)))?;
        assert!(matches!(exit, Exit::Yield(item) if item.is(&int(2))));
        Ok(())
    });
}

#[test]
fn a_generator_that_has_returned_lets_go_of_its_variables() {
    run(|| {
        let log = Log::default();
        let empty = generator(log.mortal("x")?, |_, _| Ok(Exit::Return(none())))?;
        assert!(iter_next(empty.as_object())?.is_none());
        assert_eq!(log.read(), ["x"]);
        assert!(iter_next(empty.as_object())?.is_none());
        Ok(())
    });
}

#[test]
fn dropping_a_suspended_generator_runs_its_finally_first() {
    run(|| {
        let log = Log::default();
        let echo = echo(log.mortal("x")?, &log)?;
        iter_next(echo.as_object())?;
        drop(echo);
        assert_eq!(log.read(), ["finally", "x"]);
        Ok(())
    });
}

#[test]
fn a_generator_that_holds_itself_is_closed_by_the_collector() {
    run(|| {
        let log = Log::default();
        let echo = echo(none(), &log)?;
        iter_next(echo.as_object())?;
        echo.generator.resume(Ok(echo.clone().into_object()))?;
        collect();
        drop(echo);
        assert_eq!(log.read(), [""; 0]);
        collect();
        assert_eq!((log.read(), live("generator")), (vec!["finally"], 0));
        Ok(())
    });
}

#[test]
fn a_generator_may_not_resume_itself_or_ignore_being_closed() {
    run(|| {
        let selfish = generator(none(), |frame, sent| {
            if frame.position.replace(1) == 1 {
                iter_next(&*sent?)?;
            }
            Ok(Exit::Yield(none()))
        })?;
        iter_next(selfish.as_object())?;
        let error = selfish.generator.resume(Ok(selfish.clone().into_object()));
        assert_eq!(error.err().unwrap().message(), "generator already executing");

        let stubborn = generator(none(), |frame, _| match frame.position.get() {
            2 => Ok(Exit::Return(int(7))),
            at => {
                frame.position.set(at + 1);
                Ok(Exit::Yield(none()))
            }
        })?;
        iter_next(stubborn.as_object())?;
        let error = error_of(stubborn.generator.close());
        assert_eq!(error.message(), "generator ignored GeneratorExit");
        assert!(stubborn.generator.close()?.is(&int(7)));
        Ok(())
    });
}

#[test]
fn stop_iteration_cannot_escape_from_a_generator() {
    run(|| {
        let leaky = generator(none(), |_, _| raise!(STOP_ITERATION, ""))?;
        let error = iter_next(leaky.as_object()).err().unwrap();
        assert_eq!(error.to_string(), "RuntimeError: generator raised StopIteration");
        let cause = instance_of(&error)?.cause.get().unwrap();
        assert!(type_of(cause.as_object()).is(&STOP_ITERATION));
        Ok(())
    });
}

#[test]
fn what_a_generator_is_handling_is_hidden_from_its_caller() {
    run(|| {
        let handler = generator(none(), |frame, sent| {
            sent?;
            if frame.position.replace(1) == 0 {
                HANDLED.set(Some(new_exception(&KEY_ERROR, &[])?));
            }
            Ok(Exit::Yield(currently_handled().unwrap().into_object()))
        })?;
        let first = iter_next(handler.as_object())?.unwrap();
        assert!(currently_handled().is_none());
        assert!(iter_next(handler.as_object())?.unwrap().is(&first));
        Ok(())
    });
}
