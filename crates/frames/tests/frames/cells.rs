//! Variables that two functions share.

use frames::VariableKind::{Cell, Free};

use crate::*;

/// `lambda: n`, where `n` is in `cell`.
fn reader(cell: Owned) -> PyResult {
    let code = CodeInfo::written("<lambda>", 0, &[("n", Free)], |frame, _| {
        Ok(Exit::Return(frame.value_of(0).unwrap()))
    });
    let function = code.define()?;
    function.base.func_closure.set(tuple([cell]));
    Ok(function.into_object())
}

#[test]
fn closures_from_one_call_share_a_variable_and_those_from_two_do_not() {
    run(|| {
        let outer = CodeInfo::written("outer", 1, &[("n", Cell)], |frame, _| {
            let cell = frame.load(0).unwrap();
            let readers = [reader(cell.clone())?, reader(cell.clone())?];
            let next = binary_op(Op::Add, &frame.value_of(0).unwrap(), &int(1))?;
            cast::<PyCellObject>(&cell)?.ob_ref.set(next);
            Ok(Exit::Return(list(readers)))
        });
        let outer = outer.define()?.into_object();
        let mut seen = Vec::new();
        for readers in [call(&outer, &[&int(10)])?, call(&outer, &[&int(20)])?] {
            for i in 0..2 {
                seen.push(repr(&*call(&*get_item(&readers, &int(i))?, &[])?)?);
            }
        }
        assert_eq!(seen, ["11", "11", "21", "21"]);
        Ok(())
    });
}

#[test]
fn an_inner_function_that_names_itself_is_a_cycle() {
    run(|| {
        let cell = new_cell(None)?;
        cell.ob_ref.set(reader(cell.clone().into_object())?);
        drop(cell);
        assert_eq!(live("function"), 1);
        collect();
        assert_eq!(live_objects(), []);
        Ok(())
    });
}

/// A method that returns what `super()` would be given.
fn method(cell: Option<&PyObject>) -> PyResult {
    let variables = [("self", Local), ("__class__", Free)];
    let variables = &variables[..1 + cell.iter().count()];
    let code = CodeInfo::written("who", 1, variables, |frame, _| {
        Ok(Exit::Return(tuple(super_arguments(frame)?)))
    });
    let function = code.define()?;
    function.base.func_closure.set(cell.map(|cell| tuple_of(&[cell])));
    Ok(function.into_object())
}

#[test]
fn super_finds_the_class_that_the_method_was_written_in() {
    run(|| {
        let cell = new_cell(None)?.into_object();
        let who = method(Some(&cell))?;
        let early = error_of(call(&who, &[&NONE]));
        assert_eq!(early.message(), "super(): empty __class__ cell");

        let dog = new_class("Dog", &[], &[("who", &who), ("__classcell__", &cell)])?;
        assert!(optional_attr(&dog, "__classcell__")?.is_none());
        let rex = call(&*new_class("Puppy", &[&dog], &[])?, &[])?;
        let found = call_method(&rex, "who", &[])?;
        assert!(get_item(&found, &int(0))?.is(&dog));
        assert!(get_item(&found, &int(1))?.is(&rex));
        Ok(())
    });
}

#[test]
fn super_fails_in_a_function_that_was_written_outside_a_class() {
    run(|| {
        let error = error_of(call(&*method(None)?, &[&NONE]));
        assert_eq!(error.message(), "super(): __class__ cell not found");
        let error = error_of(new_class("A", &[], &[("__classcell__", &int(1))]));
        let complaint = "__classcell__ must be a nonlocal cell, not <class 'int'>";
        assert_eq!(error.message(), complaint);
        Ok(())
    });
}
