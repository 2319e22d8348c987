//! What a call puts in its frame, and when that is let go of.

use crate::*;

/// `def f(a, /, b, c=3, *args, key, flag=0, **kwargs)`, with or without the starred two,
/// which returns all its variables.
fn everything(starred: bool) -> PyResult {
    let names = ["a", "b", "c", "key", "flag", "args", "kwargs"].map(|n| (n, Local));
    let count = if starred { 7 } else { 5 };
    let mut code = CodeInfo::written("f", 3, &names[..count], move |frame, _| {
        let values = Vec::from_iter((0..count).filter_map(|i| frame.load(i)));
        Ok(Exit::Return(tuple(values)))
    });
    code.parameters = Parameters {
        positional: 3,
        positional_only: 1,
        keyword_only: 2,
        star_args: starred,
        star_kwargs: starred,
    };
    let function = code.define()?;
    function.func_defaults.set(PyTupleObject::new(&TUPLE_TYPE, &[&int(3)])?);
    let by_name = PyDictObject::new()?;
    by_name.insert(&string("flag"), &int(0))?;
    function.func_kwdefaults.set(by_name);
    Ok(function.into_object())
}

/// Calls `f` with 1, 2, 3... by position, and 9 for each keyword.
fn outcome(f: &PyObject, count: i64, names: &[&str]) -> PyResult<String> {
    let (numbers, nine) = (Vec::from_iter((1..=count).map(int)), int(9));
    let keywords = Vec::from_iter(names.iter().map(|&name| (name, &*nine)));
    match call_with(f, Args { positional: borrow_all(&numbers), keywords: &keywords }) {
        Ok(variables) => repr(&variables),
        Err(error) => Ok(error.message().into()),
    }
}

#[test]
fn arguments_go_by_position_then_by_name_and_defaults_fill_the_gaps() {
    run(|| {
        let f = everything(true)?;
        assert_eq!(outcome(&f, 1, &["key", "b"])?, "(1, 9, 3, 9, 0, (), {})");
        let full = outcome(&f, 5, &["a", "key", "flag"])?;
        assert_eq!(full, "(1, 2, 3, 9, 9, (4, 5), {'a': 9})");
        Ok(())
    });
}

#[test]
fn a_call_that_does_not_fit_says_why() {
    let range = "takes from 2 to 3 positional arguments but 4";
    let only = "got some positional-only arguments passed as keyword arguments: 'a'";
    let unknown = "got an unexpected keyword argument 'flagg'. Did you mean 'flag'?";
    let both = "positional arguments (and 1 keyword-only argument) were given";
    let cases: [(_, &[&str], &str); _] = [
        (0, &[], "missing 2 required positional arguments: 'a' and 'b'"),
        (2, &[], "missing 1 required keyword-only argument: 'key'"),
        (2, &["b"], "got multiple values for argument 'b'"),
        (0, &["a"], only),
        (2, &["flagg"], unknown),
        (4, &[], &format!("{range} were given")),
        (4, &["key"], &format!("{range} {both}")),
    ];
    run(|| {
        let f = everything(false)?;
        for (count, names, complaint) in cases {
            assert_eq!(outcome(&f, count, names)?, format!("f() {complaint}"));
        }
        Ok(())
    });
}

#[test]
fn every_call_is_given_the_same_default() {
    run(|| {
        let (f, basket) = (define(&["basket"], |f| Ok(f.load(0).unwrap()))?, list([]));
        let defaults = PyTupleObject::new(&TUPLE_TYPE, &[&basket])?;
        cast::<Function>(&f)?.func_defaults.set(defaults);
        assert!(call(&f, &[])?.is(&basket) && call(&f, &[])?.is(&basket));
        Ok(())
    });
}

#[test]
fn variables_die_last_first_when_the_call_returns() {
    run(|| {
        let log = Log::default();
        let inside = log.clone();
        let f = define(&["a", "b"], move |frame| {
            frame.store(0, inside.mortal("a")?);
            frame.store(1, inside.mortal("b")?);
            assert_eq!(live("frame"), 0);
            Ok(none())
        })?;
        call(&f, &[&NONE, &NONE])?;
        assert_eq!(log.read(), ["b", "a"]);
        Ok(())
    });
}

#[test]
fn a_borrowed_argument_is_counted_only_once_its_frame_outlasts_the_call() {
    run(|| {
        let f = define(&["x"], |frame| {
            let x = frame.load(0).unwrap();
            assert_eq!(x.ob_refcnt.get(), 2, "the lender's, and ours");
            Ok(frame_object(frame)?.into_object())
        })?;
        let (frame, lent) = (Frame::new(cast::<Function>(&f)?.new_ref())?, list([]));
        // SAFETY: `lent` outlasts the call.
        let argument = unsafe { StackRef::borrowing(&lent) };
        bind_arguments(&frame, [argument].into_iter(), Vec::new())?;
        let kept = start(frame)?;
        assert_eq!(lent.ob_refcnt.get(), 2);
        drop(kept);
        assert_eq!(lent.ob_refcnt.get(), 1);
        Ok(())
    });
}

#[test]
fn endless_recursion_is_an_error_and_leaves_no_frame_running() {
    run(|| {
        CALL_LIMIT.set(30);
        let f = define(&[], |frame| call(frame.function.as_object(), &[]))?;
        let error = error_of(call(&f, &[]));
        assert!(error.matches(&RECURSION_ERROR));
        assert_eq!((live("traceback"), CALL_DEPTH.get()), (30, 0));
        assert!(current_frame().is_none());
        Ok(())
    });
}
