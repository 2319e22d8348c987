//! Operators: who was asked, who was not, and what `+=` came to.

use super::prelude::*;

pub const COMPARISONS: [&str; 6] =
    ["__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"];

/// The method that asks the same question with the operands swapped.
pub fn mirrored(op: Comparison) -> &'static str {
    COMPARISONS[[4, 5, 2, 3, 0, 1][op as usize]]
}

/// `__add__`, or with a prefix `__radd__` or `__iadd__`.
pub fn dunder(prefix: &str, op: Operator) -> String {
    const STEMS: [&str; 13] = [
        "add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "lshift",
        "rshift", "and", "xor", "or", "pow",
    ];
    format!("__{prefix}{}__", STEMS[op as usize])
}

/// The decisions of the model's that are an answer as they stand, or nearly.
pub fn told(act: &Act, heard: &Heard) -> Said {
    let (left, right) = (act.get(0).filter(|_| act.verb.is_operator())?, act.get(1)?);
    let (first, second) = (type_of(&left), type_of(&right));
    let is_ahead = |and: &str| {
        format!(
            "`{second}` is a subclass of `{first}`{and}, so the right operand is asked \
             first."
        )
    };
    match &*heard.function {
        "call_operator" => {
            let (Verb::Binary(op) | Verb::InPlace(op)) = act.verb else { return None };
            let own = format!(" with a `{}` of its own", dunder("r", op));
            Some(on::SUBCLASS_FIRST.surprising(is_ahead(&own)))
        }
        "order_of_asking" if second.has(flags::HEAPTYPE) => {
            Some(on::SUBCLASS_FIRST.decisive(is_ahead("")))
        }
        "rich_compare"
            if act.heard.is_empty()
                && !first.is(second)
                && heard.class(0)?.is(second) =>
        {
            only_if(second.is_subtype(first) && second.has(flags::HEAPTYPE))?;
            Some(on::COMPARING.surprising(is_ahead("")))
        }
        "binary_op1" | "ternary_op" | "rich_compare"
            if !first.is(second) && heard.class(0)?.is(second) =>
        {
            let (Verb::Binary(op) | Verb::InPlace(op)) = act.verb else {
                only_if(act.heard("answered").is_some() && peek::is_instance(&right))?;
                let text = format!(
                    "`{first}` does not know the answer, so `{second}` is asked the \
                     mirrored question."
                );
                return Some(on::COMPARING.decisive(text));
            };
            only_if(
                !second.is_subtype(first)
                    && (peek::is_instance(&right) || act.heard("answered").is_some()),
            )?;
            let how = if act.heard("answered").is_some() {
                "answers `NotImplemented`"
            } else {
                "has no number slot for this"
            };
            let weight = if peek::is_instance(&right) {
                Weight::Decisive
            } else {
                Weight::Plain
            };
            let text = format!(
                "`{first}` {how}, so the right operand is asked, by `{second}.{}`.",
                dunder("r", op)
            );
            only_if(peek::in_class(second, &dunder("r", op)).is_some())?;
            Some(on::DISPATCH.says(weight, text))
        }
        "compare_float_with_int" => Some(
            on::EXACT.decisive(
                "An `int` and a `float` are compared exactly: the `int` is not \
                 rounded first."
                    .into(),
            ),
        ),
        _ => None,
    }
}

pub fn in_place(act: &Act, result: &PyObject) -> Said {
    let (Verb::InPlace(op), old) = (act.verb, act.get(0)?) else { return None };
    let (ty, name, words) = (type_of(&old), dunder("i", op), act.words(0));
    Some(match peek::in_class(ty, &name) {
        Some(found) if result.is(&old) => on::IN_PLACE.decisive(format!(
            "`{}.{name}` changes the object in place and returns it. Then it is \
             assigned to {words} all the same.",
            *found.owner
        )),
        Some(_) => on::IN_PLACE.decisive(format!(
            "The result, {}, is assigned to {words}.",
            value(result)
        )),
        None => {
            let is_number = peek::number(&old).is_some() || as_str(&old).is_some();
            let (weight, others) = match is_number {
                true => (Weight::Plain, ""),
                false => {
                    (Weight::Decisive, " Whoever else has the old one sees no change.")
                }
            };
            on::IN_PLACE.says(
                weight,
                format!(
                    "`{ty}` has no `{name}`, so this makes a new object, {}, and \
                     assigns it to {words}.{others}",
                    value(result)
                ),
            )
        }
    })
}

/// An augmented assignment has changed an object, and then could not store it.
pub fn half_done(act: &Act, _: &PyErr) -> Said {
    let i = match act.verb {
        Verb::SetItem => 2,
        Verb::Write => 1,
        _ => return None,
    };
    let is_augmented =
        (2..=4).any(|back| matches!(act.nearby(-back), Some(Instruction::InPlace(_))));
    let obj = act.get(i).filter(|obj| is_augmented && peek::is_container(obj))?;
    only_if(matches!(history::changed(&obj)?.1, Verb::InPlace(_)))?;
    Some(on::IN_PLACE.surprising(format!(
        "The `{}` has been changed already, and stays {}. It is only the assignment \
         that fails.",
        type_of(&obj),
        value(&obj)
    )))
}

/// Neither operand would do it.
pub fn declined(act: &Act, error: &PyErr) -> Said {
    let (forward, backward) = match act.verb {
        Verb::Binary(op) | Verb::InPlace(op) => (dunder("", op), dunder("r", op)),
        Verb::Compare(op) => (COMPARISONS[op as usize].into(), mirrored(op).into()),

        Verb::Function("sum")
            if act.operands.len() == 1 && error.matches(&TYPE_ERROR) =>
        {
            let first = peek::items(&*act.get(0)?, 1).pop()?;
            let ty = type_of(&first);
            only_if(peek::in_class(ty, "__radd__").is_none())?;
            return Some(on::REFLECTED.surprising(format!(
                "`sum` starts from `0`, and adds the first item to that. \
                 `int.__add__` does not take {}, and `{ty}` has no `__radd__`.",
                a(ty)
            )));
        }
        _ => return None,
    };
    let (left, right) =
        (act.get(0).filter(|_| error.matches(&TYPE_ERROR))?, act.get(1)?);
    let (first, second) = (type_of(&left), type_of(&right));
    // A slot that was tried and gave no answer has raised an error of its own.
    let turns = act.all_heard(&["binary_op1", "binary_iop1", "ternary_op", "answered"]);
    only_if(turns.last().is_none_or(|last| last.function == "answered"))?;
    only_if(
        !matches!(act.verb, Verb::Compare(_))
            || peek::size(&left).is_none()
            || !first.is(second),
    )?;
    let fate =
        |ty: &PyTypeObject, name: &str, other: &PyTypeObject| match peek::in_class(
            ty, name,
        ) {
            Some(found) if !found.owner.is(&OBJECT_TYPE) => {
                format!("`{ty}.{name}` does not take {}", a(other))
            }
            _ => format!("`{ty}` has no `{name}`"),
        };
    let is_skipped = first.is(second) && !matches!(act.verb, Verb::Compare(_));
    let rest = match is_skipped {
        true => format!("`{backward}` is not tried when both operands have one type"),
        false => fate(second, &backward, first),
    };
    let is_ordered = matches!(act.verb, Verb::Compare(_))
        && COMPARISONS.iter().any(|name| peek::written(first, name).is_some());
    let rest = if is_ordered {
        rest + ". Python does not work one comparison out from the others"
    } else {
        rest
    };
    Some(
        on::REFLECTED
            .surprising(format!("{}, and {rest}.", fate(first, &forward, second))),
    )
}

/// A built-in's operation, inherited by a subclass, has made a plain built-in.
pub fn base_result(act: &Act, result: &PyObject) -> Said {
    only_if(
        matches!(
            act.verb,
            Verb::Binary(_) | Verb::InPlace(_) | Verb::Method(_) | Verb::Item
        ) && act.call_count == 0,
    )?;
    let obj = act.get(0).filter(|obj| peek::is_instance(obj))?;
    let (ty, base) = (type_of(&obj), static_base(type_of(&obj)));
    let is_element = peek::contents(&obj, 100).iter().any(|each| each.is(result));
    only_if(type_of(result).is(base) && !base.is(&OBJECT_TYPE) && !is_element)?;
    Some(on::SPECIAL.surprising(format!(
        "{} is done by `{base}`, which knows nothing of `{ty}`, so the result is a \
         plain `{base}`.",
        act.whole()
    )))
}

/// The right operand's class is a subclass, and has not gone first.
pub fn not_first(act: &Act, _: &PyObject) -> Said {
    let (Verb::Binary(op), left, right) = (act.verb, act.get(0)?, act.get(1)?) else {
        return None;
    };
    let (first, second, name) = (type_of(&left), type_of(&right), dunder("r", op));
    only_if(
        second.is_subtype(first)
            && !second.is(first)
            && act.heard("call_operator").is_none(),
    )?;
    only_if(
        peek::written(first, &name)?.value.is(&peek::written(second, &name)?.value),
    )?;
    Some(on::SUBCLASS_FIRST.decisive(format!(
        "`{second}` is a subclass of `{first}`, but only inherits `{name}`, so it \
         does not go first."
    )))
}
