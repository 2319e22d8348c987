//! What counted as true, and what `and`, `or` and a chain of comparisons made of that.

use super::prelude::*;

/// A built-in value that is not a `bool` has been tested.
pub fn truth(act: &Act, _: &PyObject) -> Said {
    let obj = act
        .get(0)
        .filter(|_| matches!(act.verb, Verb::Test | Verb::Function("bool")))?;
    only_if(as_bool(&obj).is_none() && act.call_count == 0)?;
    let (words, ty) = (capitalised(&act.words(0)), type_of(&obj));
    let is = if act.operands[0].source.is_some() {
        format!(" is {}, which", value(&obj))
    } else {
        String::new()
    };
    let is_empty = peek::size(&obj) == Some(0)
        || as_str(&obj) == Some("")
        || peek::number(&obj) == Some(0.0);
    if is_empty {
        return Some(
            on::TRUTH
                .decisive(format!("{words}{is} counts as false, just as `None` would."))
                .notable_if(is_or(act)),
        );
    } else if as_str(&obj).is_some() || peek::size(&obj).is_some() {
        let text = format!(
            "{words}{is} is not empty, and so counts as true whatever is in it."
        );
        return Some(on::TRUTH.plain(text));
    }
    let has_say =
        ["__bool__", "__len__"].iter().any(|name| peek::in_class(ty, name).is_some());
    let what = if ty.tp_call.get().is_some() { "called" } else { "asked for an item" };
    only_if(
        !has_say
            && !peek::is_instance(&obj)
            && peek::as_class(&obj).is_none()
            && (ty.tp_call.get().is_some() || peek::is_iterator(&obj)),
    )?;
    Some(on::TRUTH.surprising(format!(
        "{words} is {}, which always counts as true. It is not {what}.",
        a(ty)
    )))
}

fn is_or(act: &Act) -> bool {
    act.kind == Some(MarkKind::Operand)
        && matches!(act.nearby(0), Some(Instruction::JumpIfTrue(_)))
}

/// An instance has counted as false by its length.
pub fn empty_instance(act: &Act, result: &PyObject) -> Said {
    let length = act
        .called("__len__")
        .filter(|called| act.verb == Verb::Test && called.is_own)?;
    let is_not = matches!(act.nearby(0)?, Instruction::Unary(_));
    only_if(as_bool(result)? == is_not && act.calls[0].name == "__len__")?;
    let then =
        if is_or(act) { " So `or` drops it, and gives its right operand." } else { "" };
    Some(on::TRUTH.surprising(format!(
        "{} is not `None`, but counts as false, since `{}` returns `0`.{then}",
        capitalised(&act.words(0)),
        length.title
    )))
}

/// `and` or `or` has its answer from the left operand.
pub fn short_circuit(act: &Act, truth: &PyObject) -> Said {
    only_if(act.kind == Some(MarkKind::Operand))?;
    let (obj, truth) = (act.get(0)?, as_bool(truth)?);
    let is_or = is_or(act);
    only_if(truth == is_or && as_bool(&obj).is_none())?;
    Some(on::TRUTH.decisive(format!(
        "`{}` gives its left operand itself, {}, since that counts as {truth}. What \
         is on its right is never looked at.",
        if is_or { "or" } else { "and" },
        value(&obj)
    )))
}

/// The first link of a chain such as `a < b < c`.
pub fn chained(act: &Act) -> Said {
    only_if(matches!(act.verb, Verb::Compare(_) | Verb::In | Verb::Is))?;
    only_if(
        [act.nearby(-3)?, act.nearby(-2)?]
            == [Instruction::Swap(2), Instruction::Copy(2)],
    )?;
    let middle = act.words(usize::from(act.verb != Verb::In));
    Some(on::COMPARING.decisive(format!(
        "{} is a chain: separate tests, joined by `and`. It is {middle} that goes on \
         to the next test, and not the result of this one.",
        act.whole()
    )))
}
