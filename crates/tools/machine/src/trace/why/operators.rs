//! Operators and comparisons: who was asked, who was not, and what `+=` and `is` came to.

use super::prelude::*;

pub const COMPARISONS: [&str; 6] =
    ["__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"];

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
    let is_ahead = || {
        format!(
            "`{second}` is a subclass of `{first}`, so the right operand is asked \
             first."
        )
    };
    match &*heard.function {
        "call_operator" => Some(on::SUBCLASS_FIRST.surprising(is_ahead())),
        "order_of_asking" if second.has(flags::HEAPTYPE) => {
            Some(on::SUBCLASS_FIRST.decisive(is_ahead()))
        }
        "rich_compare"
            if act.heard.is_empty()
                && !first.is(second)
                && heard.class(0)?.is(second) =>
        {
            only_if(second.is_subtype(first) && second.has(flags::HEAPTYPE))?;
            Some(on::COMPARING.surprising(is_ahead()))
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
            on::IN_PLACE.says(
                if is_number { Weight::Plain } else { Weight::Decisive },
                format!(
                    "`{ty}` has no `{name}`, so this makes a new object, {}, and \
                     assigns it to {words}. Whoever else has the old one sees no \
                     change.",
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
        Verb::Compare(op) => (
            COMPARISONS[op as usize].into(),
            COMPARISONS[[4, 5, 2, 3, 0, 1][op as usize]].into(),
        ),
        Verb::Function("sorted" | "min" | "max") | Verb::Method("sort") => {
            return unordered(act, error);
        }
        _ => return None,
    };
    let (left, right) =
        (act.get(0).filter(|_| error.matches(&TYPE_ERROR))?, act.get(1)?);
    let (first, second) = (type_of(&left), type_of(&right));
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
    Some(
        on::REFLECTED
            .surprising(format!("{}, and {rest}.", fate(first, &forward, second))),
    )
}

fn unordered(act: &Act, error: &PyErr) -> Said {
    let asked = act.heard.iter().rev().filter(|heard| heard.function == "rich_compare");
    let types = Vec::from_iter(asked.take(2).filter_map(|heard| heard.class(0)));
    let [second, first] = &types[..] else { return None };
    only_if(error.matches(&TYPE_ERROR))?;
    Some(on::COMPARING.surprising(format!(
        "Putting things in order compares them, and comes to {} and {}. Neither can \
         say which is less.",
        a(first),
        a(second)
    )))
}

/// Nobody had an opinion on equality.
pub fn by_identity(act: &Act, result: &PyObject) -> Said {
    let (i, other) = match act.verb {
        Verb::Compare(Comparison::Eq | Comparison::Ne) => (0, act.get(1)?),
        Verb::In | Verb::Method("index" | "count" | "remove")
            if !result.is(&*boolean(true)) =>
        {
            (
                1,
                peek::items(&*act.get(0)?, 1)
                    .pop()
                    .filter(|_| act.heard("rich_compare").is_some())?,
            )
        }
        _ => return None,
    };
    let obj = act.get(i).filter(|obj| !obj.is(&other))?;
    let (first, second) = (type_of(&obj), type_of(&other));
    let is_silent =
        |ty| peek::in_class(ty, "__eq__").is_some_and(|f| f.owner.is(&OBJECT_TYPE));
    if first.is(second) && is_silent(first) {
        return Some(on::COMPARING.surprising(format!(
            "`{first}` defines no `__eq__`, so an instance is equal only to itself, \
             whatever its attributes are."
        )));
    }
    let count =
        |function| act.heard.iter().filter(|heard| heard.function == function).count();
    only_if(
        i == 0
            && count("rich_compare") == 2
            && count("answered") >= 2
            && !other.is(&NONE)
            && peek::as_class(&obj).or(peek::as_class(&other)).is_none(),
    )?;
    Some(on::COMPARING.decisive(format!(
        "`{first}` and `{second}` both answer `NotImplemented`, so Python goes by \
         identity, and these are two objects."
    )))
}

/// A float that is not equal to itself is found, or is not, by identity.
pub fn same_item(act: &Act, result: &PyObject) -> Said {
    let is_nan = |obj: &PyObject| peek::number(obj).is_some_and(f64::is_nan);
    only_if(matches!(
        act.verb,
        Verb::In | Verb::Compare(_) | Verb::Method("index" | "count")
    ))?;
    let (first, second) = (act.get(0)?, act.get(1)?);
    let inside = peek::contents(&first, 100);
    let wanted = if act.verb == Verb::In || peek::size(&second).is_none() {
        vec![second.clone()]
    } else {
        peek::contents(&second, 100)
    };
    let is_odd =
        |obj: &PyObject| is_nan(obj) || peek::written(type_of(obj), "__eq__").is_some();
    let same = wanted
        .iter()
        .find(|each| is_odd(each) && inside.iter().any(|item| item.is(each)));
    if let Some(same) = same.filter(|_| {
        downcast::<PyListObject>(&first).is_some()
            || downcast::<PyTupleObject>(&first).is_some()
    }) {
        only_if(is_nan(same) || act.called("__eq__").is_none())?;
        let text = "A container checks `is` before `==`. It has this very object, so \
                    `__eq__` is not asked.";
        return Some(on::COMPARING.says(
            if is_nan(same) { Weight::Surprising } else { Weight::Decisive },
            text.into(),
        ));
    }
    only_if((is_nan(&first) || is_nan(&second)) && as_bool(result).is_some())?;
    Some(on::COMPARING.decisive(
        "A NaN is not equal to anything, even itself, nor less, nor greater.".into(),
    ))
}

pub fn identical(act: &Act, _: &PyObject) -> Said {
    let (left, right) = (act.get(0).filter(|_| act.verb == Verb::Is)?, act.get(1)?);
    only_if(!right.is(&NONE) && !left.is(&NONE))?;
    let both = capitalised(&format!("{} and {}", act.words(0), act.words(1)));
    let (ty, is_int) = (type_of(&left), type_of(&left).is(&INT_TYPE));
    if built_ins::values::identity::is_same(&left, &right) {
        let at = history::made(&left);
        let is_constant = act.routine().constants.iter().any(|each| each.is(&left));
        let finding = match () {
            () if is_int && left.is_immortal() => on::SMALL_INTS.decisive(format!(
                "{both} are one object, since there is only one of each `int` from -5 \
                 to 256."
            )),
            () if is_constant && as_bool(&left).is_none() => {
                on::IDENTITY.decisive(format!(
                    "{both} are one object, since the compiler keeps one of each \
                     constant."
                ))
            }
            () => on::IDENTITY
                .plain(format!("{both} are one object.{}", it_was("made", at))),
        };
        return Some(finding.since(at));
    } else if let Some((first, second)) =
        peek::as_class(&left).zip(peek::as_class(&right))
    {
        return super::calls::two_of_a_name(first, second)
            .filter(|_| first.name() == second.name());
    }
    let why = match () {
        () if !ty.is(type_of(&right)) => {
            format!("One is {}, and the other {}.", a(ty), a(type_of(&right)))
        }
        () if is_int => "Only the `int`s from -5 to 256 are shared, and any other is \
                         made afresh."
            .into(),
        () if ty.is(&METHOD_TYPE) => {
            "Each read of a method makes a new bound method.".into()
        }
        () => "`is` does not look at their values.".into(),
    };
    Some(
        if is_int { on::SMALL_INTS } else { on::IDENTITY }
            .decisive(format!("{both} are two objects. {why}")),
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

/// Numerals are put in order as text.
pub fn as_text(act: &Act, _: &PyObject) -> Said {
    let all = match act.verb {
        Verb::Compare(Comparison::Eq | Comparison::Ne) => return None,
        Verb::Compare(_) => vec![act.get(0)?, act.get(1)?],
        Verb::Function("sorted" | "min" | "max") | Verb::Method("sort")
            if act.operands.len() == 1 =>
        {
            peek::items(&*act.get(0)?, 20)
        }
        _ => return None,
    };
    let is_numeral = |each: &Owned| {
        as_str(each).is_some_and(|text| text.starts_with(|c: char| c.is_ascii_digit()))
    };
    let text = "These are strings, so they are compared a character at a time, and \
                not as numbers.";
    (all.len() > 1 && all.iter().all(is_numeral))
        .then(|| on::COMPARING.decisive(text.into()))
}
