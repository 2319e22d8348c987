//! Comparisons: who answered, and what `is` came to.

use super::super::picture::label;
use super::operators::{COMPARISONS, mirrored};
use super::prelude::*;

/// Nobody had an opinion on equality.
pub fn by_identity(act: &Act, result: &PyObject) -> Said {
    let (i, other) = match act.verb {
        Verb::Compare(Comparison::Eq | Comparison::Ne) => (0, act.get(1)?),
        Verb::In | Verb::Method("index" | "count" | "remove")
            if as_bool(result) != Some(true) =>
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
    let count = |function| act.all_heard(&[function]).len();
    only_if(
        i == 0
            && count("rich_compare") == 2
            && count("answered") >= 2
            && !other.is(&NONE)
            && peek::as_class(&obj).or(peek::as_class(&other)).is_none(),
    )?;
    Some(on::COMPARING.decisive(format!(
        "`{first}` and `{second}` both answer `NotImplemented`, so {} goes by \
         identity, and these are two objects.",
        if act.text.is_empty() { "Python".into() } else { act.whole() }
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
        return super::instances::two_of_a_name(first, second)
            .filter(|_| first.name() == second.name());
    }
    let why = match () {
        () if !ty.is(type_of(&right)) => {
            format!("One is {}, and the other {}.", a(ty), a(type_of(&right)))
        }
        () if is_int && value(&left) == value(&right) => {
            "Only the `int`s from -5 to 256 are shared, and any other is made afresh."
                .into()
        }
        () if ty.is(&METHOD_TYPE) => {
            "Each read of a method makes a new bound method.".into()
        }
        () => "`is` does not look at their values.".into(),
    };
    Some(
        if is_int { on::SMALL_INTS } else { on::IDENTITY }
            .decisive(format!("{both} are two objects. {why}"))
            .notable_if(
                ty.is(&METHOD_TYPE)
                    || label(&left).is_some() && label(&left) == label(&right),
            ),
    )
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

/// A comparison has been answered by another method than the one that is named for it.
pub fn stand_in(act: &Act, _: &PyObject) -> Said {
    let (Verb::Compare(op), left, right) = (act.verb, act.get(0)?, act.get(1)?) else {
        return None;
    };
    let (ty, name) = (type_of(&left), COMPARISONS[op as usize]);
    only_if(peek::is_instance(&left) && peek::written(ty, name).is_none())?;
    let base = &*peek::in_class(ty, name)?.owner;
    if base.is(&OBJECT_TYPE) && op == Comparison::Ne {
        act.called("__eq__")?;
        Some(on::COMPARING.decisive(format!(
            "`{ty}` defines no `__ne__`, so `!=` is the opposite of what `__eq__` \
             says."
        )))
    } else if base.is(&OBJECT_TYPE) {
        let other = act.called(mirrored(op)).filter(|_| ty.is(type_of(&right)))?;
        Some(on::COMPARING.decisive(format!(
            "`{ty}` defines no `{name}`, so the operands are swapped, and `{}` is \
             asked.",
            other.title
        )))
    } else if act.call_count > 0 {
        None
    } else if op == Comparison::Ne && peek::written(ty, "__eq__").is_some() {
        Some(on::COMPARING.surprising(format!(
            "`{ty}` inherits `{base}.__ne__`, which does not ask the `__eq__` of \
             `{ty}`."
        )))
    } else {
        only_if(type_of(&right).is_subtype(base))?;
        Some(on::COMPARING.decisive(format!(
            "`{ty}` inherits `{base}.{name}`, which compares the two as plain \
             `{base}`s, whatever their classes and attributes are."
        )))
    }
}

/// Two things that the program did not name have been compared, and neither had an answer.
pub fn unordered(act: &Act, error: &PyErr) -> Said {
    let turns = act.all_heard(&["rich_compare", "answered"]);
    let [before @ .., left, no, right, neither] = &turns[..] else {
        return None;
    };
    let functions = [left, no, right, neither].map(|heard| &*heard.function);
    only_if(
        functions == ["rich_compare", "answered", "rich_compare", "answered"]
            && error.matches(&TYPE_ERROR),
    )?;
    let asked = before.iter().filter(|heard| heard.function == "rich_compare");
    let row = asked
        .filter_map(|heard| heard.class(0))
        .find(|ty| ty.is_subtype(&TUPLE_TYPE) || ty.is_subtype(&LIST_TYPE));
    let how = match row {
        Some(ty) => format!(
            "One `{}` is compared with another by the first items that are not equal. \
             Here those are",
            *ty
        ),
        None if matches!(act.verb, Verb::Compare(_)) => return None,
        None => "Putting things in order compares them, and comes to".into(),
    };
    Some(on::COMPARING.surprising(format!(
        "{how} {} and {}, and neither can say which is less.",
        a(&*left.class(0)?),
        a(&*right.class(0)?)
    )))
}
