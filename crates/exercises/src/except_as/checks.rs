use std::rc::Rc;

use frames::{VariableKind::*, *};

use super::exercise::*;

/// The frame of a function whose variables are `other` and `e`.
fn frame_with(kind: VariableKind) -> PyResult<Rc<Frame>> {
    let variables = [("other", Local), ("e", kind)];
    let code = CodeInfo::written("f", 0, &variables, |_, _| Ok(Exit::Return(none())));
    let frame = Frame::new(code.define()?)?;
    frame.add_cells()?;
    Ok(frame)
}

fn kind_of(value: Option<Owned<impl Sized>>) -> String {
    value.map_or("nothing".into(), |value| type_of(value.as_object()).to_string())
}

#[test]
fn the_variable_lasts_as_long_as_the_clause() {
    run(|| {
        let frame = frame_with(Local)?;
        frame.store(1, float(2.5));
        let result = except_as(&frame, 1, new_exception(&KEY_ERROR, &[])?, || {
            let why = "Put the exception in place `i` before you call the body.";
            same!("e, in the clause", kind_of(frame.load(1)), "KeyError", why);
            Ok(int(7))
        });
        gives!("return 7, in the clause", result, "7", "Return what the body gave.");
        let why = "Empty the place. Its old value does not come back.";
        same!("e, after the clause", kind_of(frame.load(1)), "nothing", why);
        Ok(())
    });
}

#[test]
fn one_clause_can_be_inside_another() {
    run(|| {
        let (frame, handled) = (frame_with(Local)?, || kind_of(currently_handled()));
        let why = "Keep what `HANDLED.replace` gives you, and put it back afterwards.";
        except_as(&frame, 0, new_exception(&KEY_ERROR, &[])?, || {
            except_as(&frame, 1, new_exception(&TYPE_ERROR, &[])?, || {
                same!("sys.exception(), in the inner", handled(), "TypeError", why);
                Ok(none())
            })?;
            same!("sys.exception(), back in the outer", handled(), "KeyError", why);
            Ok(none())
        })?;
        same!("sys.exception(), after both", handled(), "nothing", why);
        Ok(())
    });
}

#[test]
fn a_clause_that_raises_is_tidied_up_too() {
    run(|| {
        let (frame, first) = (frame_with(Local)?, new_exception(&KEY_ERROR, &[])?);
        let result = except_as(&frame, 1, first, || raise!(VALUE_ERROR, "worse"));
        let why = "A `?` after the body would skip the tidying up.";
        same!("e, after the clause raised", kind_of(frame.load(1)), "nothing", why);
        same!("sys.exception()", kind_of(currently_handled()), "nothing", why);
        let Err(error) = result else { panic!("Pass the body's error on.") };
        let context = kind_of(instance_of(&error)?.context.get());
        let why = "Call `settled` while the first exception is still being handled.";
        same!("The new error's __context__", context, "KeyError", why);
        Ok(())
    });
}

#[test]
fn a_closure_sees_the_variable_come_and_go() {
    run(|| {
        let frame = frame_with(Cell)?;
        let cell = cell_of(&frame, 1).unwrap();
        let why = "If there is a cell, set its `ob_ref` and leave the place alone.";
        except_as(&frame, 1, new_exception(&KEY_ERROR, &[])?, || {
            same!("(lambda: e)(), inside", kind_of(cell.ob_ref.get()), "KeyError", why);
            Ok(none())
        })?;
        same!(
            "The same lambda, afterwards",
            kind_of(cell.ob_ref.get()),
            "nothing",
            why
        );
        same!("What the place holds", kind_of(frame.load(1)), "cell", why);
        Ok(())
    });
}
