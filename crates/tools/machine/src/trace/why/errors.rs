//! Errors: where one began, who caught it, and who did not.

use super::prelude::*;

pub fn failure(act: &Act, error: &PyErr, passing: Option<&Raised>) -> Said {
    let subject = act.doing();
    if let Some(text) = halted(error) {
        only_if(passing.is_none_or(|raised| raised.line.is_none()))?;
        return Some(on::LIMITS.says(Weight::Failure, text));
    }
    let words = super::prelude::error(error);
    let text = match passing {
        // The program's own line has said so, and that reaches this one.
        Some(Raised { line: Some(_), .. }) => return None,
        Some(raised) => {
            format!("{subject} fails with {words}, raised {}.", raised.place())
        }
        None if act.verb == Verb::Raise => format!("This raises {words}."),
        None => format!("{subject} fails with {words}."),
    };
    // That is how an iterator, or a sequence with no `__iter__`, says that it has no more.
    let is_looping = |caller: Rc<Frame>| {
        routine_of(&caller.code).and_then(|r| r.instruction_at(caller.position.get()))
            != Some(Instruction::GetItem)
    };
    let is_end = match as_str(&act.frame().code.label.name)? {
        "__next__" => error.matches(&STOP_ITERATION),
        "__getitem__" => {
            error.matches(&INDEX_ERROR) && act.frame().caller().is_some_and(is_looping)
        }
        _ => false,
    };
    Some(
        on::FAILING.says(if is_end { Weight::Decisive } else { Weight::Failure }, text),
    )
}

/// The last error that a function called by `act` ended with.
pub fn inner(act: &Act) -> Option<(&Called, &Raised)> {
    act.calls.iter().rev().find_map(|called| match &called.ending {
        Ending::Raised(raised) => Some((called, raised)),
        _ => None,
    })
}

/// A function raised, and yet the operation that called it has succeeded.
pub fn swallowed(act: &Act, result: &PyObject) -> Said {
    if act.kind == Some(MarkKind::Leave) {
        return suppressed(act, result);
    }
    let (called, raised) = inner(act)?;
    let start =
        format!("`{}` raised {} {}.", called.title, raised.words, raised.place());
    let finding = if called.name == "__del__" {
        on::FINALIZERS.surprising(format!(
            "{start} An error in a finalizer is reported, and goes no further."
        ))
    } else if raised.is(&ATTRIBUTE_ERROR)
        && (act.verb == Verb::Probe
            || act.verb == Verb::Read && act.operands.len() == 2)
    {
        let name = if act.verb == Verb::Probe { "hasattr" } else { "getattr" };
        let weight = if called.name == "__getattr__" {
            Weight::Decisive
        } else {
            Weight::Surprising
        };
        on::LOST_ERROR.says(
            weight,
            format!(
                "{start} `{name}` catches every `AttributeError`, whichever attribute \
                 it is about, and takes it that `{}` is missing.",
                act.name
            ),
        )
    } else if raised.is(&STOP_ITERATION) && called.name != "__next__" {
        on::ITERATORS.surprising(format!(
            "{start} That is taken for the end of the items, and is not reported."
        ))
    } else if raised.is(&STOP_ITERATION) || raised.is(&INDEX_ERROR) {
        on::ITERATORS.plain(format!("{start} That is taken for the end of the items."))
    } else {
        return None;
    };
    Some(finding.resting_on(called.step))
}

fn suppressed(act: &Act, result: &PyObject) -> Said {
    only_if(act.nearby(0) == Some(Instruction::WithExceptStart))?;
    let Called { title, ending: Ending::Returned(value, _), .. } = act.calls.first()?
    else {
        return None;
    };
    let by_number = peek::number(result).map(|number| number != 0.0);
    let (weight, then) = match by_number.or_else(|| plain_truth(result)) {
        Some(true) if as_bool(result).is_none() => {
            (Weight::Surprising, ", which counts as true, so the error goes no further")
        }
        Some(true) => (Weight::Surprising, ", so the error goes no further"),
        Some(false) => (Weight::Plain, ", so the error goes on"),
        None => {
            (Weight::Decisive, ". If that counts as true, the error goes no further")
        }
    };
    Some(
        on::FAILING
            .says(
                weight,
                format!("`{title}` is given the error, and returns {value}{then}."),
            )
            .notable_if(weight > Weight::Plain),
    )
}

/// An error of another kind has come through something that catches `AttributeError`.
pub fn let_through(act: &Act, error: &PyErr) -> Said {
    only_if(
        !error.matches(&ATTRIBUTE_ERROR) && !host::halts(error) && act.call_count > 0,
    )?;
    let catcher = match act.verb {
        Verb::Probe => "`hasattr`",
        Verb::Read if act.operands.len() == 2 => "`getattr` with a default",
        _ => return None,
    };
    let text = format!(
        "{catcher} catches only `AttributeError`, so the `{}` goes on.",
        error.class()
    );
    Some(on::HOOKS.surprising(text).step_in("PyErr::matches"))
}

/// An `except` has been tried.
pub fn caught(act: &Act, result: &PyObject) -> Said {
    let (exception, wanted) =
        (act.get(0).filter(|_| act.verb == Verb::Catch)?, act.get(1)?);
    let (ty, line) = (type_of(&exception), act.frame().line());
    let start = format!("The `except` on line {line}");
    match as_bool(result)? {
        true if wanted.is(ty) => None,
        true => Some(on::FAILING.decisive(format!(
            "{start} is the first that fits: `{ty}` derives from {}.",
            value(&wanted)
        ))),
        false => {
            let text = format!(
                "{start} asks for {}, which is not in the MRO of `{ty}`, so it does \
                 not catch it.",
                value(&wanted)
            );
            Some(on::FAILING.decisive(text).notable_if(is_last_clause(act)))
        }
    }
}

fn is_last_clause(act: &Act) -> bool {
    let all = &act.routine().compiled.instructions;
    matches!(act.nearby(1), Some(Instruction::JumpIfFalse(to))
        if all[to as usize] == Instruction::Reraise)
}

pub fn dropped(raised: &Raised) -> Finding {
    on::FAILING.surprising(format!(
        "This leaves a `finally` early, so the {} that was waiting, raised {}, is \
         dropped.",
        raised.words,
        raised.place()
    ))
}

pub fn not_an_exception(act: &Act, _: &PyErr) -> Said {
    let obj = act.get(0).filter(|_| act.verb == Verb::Raise)?;
    only_if(!peek::class_of(&obj).is_subtype(&BASE_EXCEPTION))?;
    let what = match obj.is(&NOT_IMPLEMENTED) {
        true => "a value for an operator to return",
        false => "not derived from `BaseException`",
    };
    Some(on::FAILING.surprising(format!(
        "{} is {what}, and cannot be raised.",
        capitalised(&value(&obj))
    )))
}
