use type_object::*;

fn shown(result: PyResult<usize>) -> String {
    result.map_or_else(|error| error.to_string(), |value| value.to_string())
}

/// Nests so many calls, and says how many there were.
fn nest(calls: usize) -> PyResult<usize> {
    if calls == 0 { Ok(0) } else { recursing(|| Ok(nest(calls - 1)? + 1)) }
}

/// How many calls can be nested from here. It gives up before the stack runs out.
fn room_left() -> usize {
    fn descend(reached: usize) -> usize {
        if reached > RECURSION_LIMIT + 1 {
            return reached;
        }
        let mut deepest = reached;
        let _ = recursing(|| {
            deepest = descend(reached + 1);
            Ok(())
        });
        deepest
    }
    descend(0)
}

#[test]
fn the_result_is_the_operations() {
    run(|| {
        let why = "Below the limit, run the operation and return its result as it is.";
        same!("An operation that returns 7", shown(recursing(|| Ok(7))), 7, why);
        let failed = recursing(|| raise!(VALUE_ERROR, "oops"));
        same!("An operation that raises", shown(failed), "ValueError: oops", why);
        Ok(())
    });
}

#[test]
fn going_too_deep_is_an_exception() {
    run(|| {
        same!(
            format!("Nesting {} calls", RECURSION_LIMIT + 10),
            shown(nest(RECURSION_LIMIT + 10)),
            "RecursionError: maximum recursion depth exceeded",
            "Add one to `DEPTH` before the operation runs, and raise at the limit."
        );
        Ok(())
    });
}

#[test]
fn the_limit_is_exact() {
    run(|| {
        same!(
            "The most calls that can be nested",
            room_left(),
            RECURSION_LIMIT,
            "Each call adds one. Raise if the depth is already at the limit."
        );
        Ok(())
    });
}

#[test]
fn the_depth_is_put_back_after_a_success() {
    run(|| {
        let _ = nest(10);
        let why = "When the operation is over, set `DEPTH` back to what you read.";
        same!(
            "The room left, after ten calls return",
            room_left(),
            RECURSION_LIMIT,
            why
        );
        let inside = recursing(|| nest(10).map(|_| room_left()));
        same!(
            "The same, inside one more call",
            shown(inside),
            RECURSION_LIMIT - 1,
            why
        );
        Ok(())
    });
}

#[test]
fn the_depth_is_put_back_after_an_exception() {
    run(|| {
        let _ = recursing::<()>(|| raise!(VALUE_ERROR, "oops"));
        same!(
            "The room left, after a call raises",
            room_left(),
            RECURSION_LIMIT,
            "A `?` leaves before `DEPTH` is put back. Keep the result in a variable."
        );
        let _ = nest(RECURSION_LIMIT + 1);
        same!(
            "The room left, after a RecursionError",
            room_left(),
            RECURSION_LIMIT,
            "Test the limit before you change `DEPTH`, since `raise!` leaves at once."
        );
        Ok(())
    });
}
