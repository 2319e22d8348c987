//! Special methods: which were called, which were passed over, and which were missing.

use compiler::Special;

use super::prelude::*;

/// The special methods that an act tries on its first operand, in order.
fn wanted(act: &Act) -> Vec<String> {
    let names: &[&str] = match act.verb {
        Verb::Binary(op) => return vec![super::operators::dunder("", op)],
        Verb::InPlace(op) => {
            return ["i", ""].map(|p| super::operators::dunder(p, op)).into();
        }
        Verb::Compare(op) => &[super::operators::COMPARISONS[op as usize]],
        Verb::Item => &["__getitem__"],
        Verb::SetItem => &["__setitem__"],
        Verb::DelItem => &["__delitem__"],
        Verb::In => &["__contains__", "__iter__", "__getitem__"],
        Verb::Test | Verb::Function("bool") => &["__bool__", "__len__"],
        Verb::Advance | Verb::Function("next") => &["__next__"],
        Verb::Format | Verb::Function("print" | "str") => &["__str__", "__repr__"],
        Verb::Function("repr") => &["__repr__"],
        Verb::Function("len") => &["__len__"],
        Verb::Function("hash") => &["__hash__"],
        Verb::Function("abs") => &["__abs__"],
        Verb::Function("int") => &["__int__", "__index__"],
        Verb::Function("range" | "hex" | "bin") => &["__index__"],
        Verb::Function("reversed") => &["__reversed__", "__getitem__"],
        Verb::Manage(Special::Enter) => &["__enter__"],
        Verb::Manage(Special::Exit) => &["__exit__"],
        Verb::Call => &["__call__"],
        Verb::Function("min" | "max") if act.operands.len() > 1 => &[],
        verb if verb.iterated() == Some(0) || verb == Verb::Function("iter") => {
            &["__iter__", "__getitem__"]
        }
        _ => &[],
    };
    names.iter().map(|&name| name.into()).collect()
}

/// The operands that are asked: all that are printed, and otherwise the first.
fn asked(act: &Act) -> impl Iterator<Item = (usize, Owned)> {
    act.all().filter(|&(i, _)| i == 0 || act.verb == Verb::Function("print"))
}

/// The same as `peek::in_class`, but what every object has does not count.
fn defined(ty: &PyTypeObject, name: &str) -> Option<peek::Found> {
    peek::in_class(ty, name).filter(|found| !found.owner.is(&OBJECT_TYPE))
}

pub fn looked_up_on_type(act: &Act) -> Said {
    let names = wanted(act);
    let is_programs = |obj: &PyObject| is_programs(peek::class_of(obj));
    let mut operands =
        asked(act).filter(|(_, obj)| !names.is_empty() && is_programs(obj));
    operands.find_map(|(i, obj)| {
        passed_over(act, &names, i, &obj).or_else(|| fallback(act, &names, &obj))
    })
}

/// Something has the method, in a place where only the dot would find it.
fn passed_over(act: &Act, names: &[String], i: usize, obj: &PyObject) -> Said {
    let (name, ty, words) = (&names[0], type_of(obj), capitalised(&act.words(i)));
    let rule = "Python looks for a special method only on an object's type";
    if let Some(class) = peek::as_class(obj) {
        let is_meant =
            matches!(act.verb, Verb::Call | Verb::Compare(_) | Verb::Function("hash"));
        only_if(!is_meant && peek::written(ty, name).is_none())?;
        only_if(act.verb != Verb::Item && peek::written(class, name).is_some())?;
        return Some(on::ON_THE_TYPE.surprising(format!(
            "`{class}.{name}` is for its instances, and is not used. {rule}, and the \
             type of the class `{class}` is `{ty}`."
        )));
    } else if let Some(own) = peek::own(obj, name) {
        let at = history::of_attribute(obj, name, Some(&own));
        let text = format!(
            "{words} has a `{name}` of its own, which is not used.{} {rule}, here \
             `{ty}`.",
            it_was("stored", at)
        );
        return Some(on::ON_THE_TYPE.surprising(text).since(at));
    }
    let hook = ["__getattr__", "__getattribute__"]
        .into_iter()
        .find(|h| peek::written(ty, h).is_some())?;
    only_if(names.iter().all(|name| defined(ty, name).is_none()))?;
    Some(on::ON_THE_TYPE.surprising(format!(
        "`{ty}` defines no `{name}`, and its `{hook}` is not asked for one. {rule}."
    )))
}

/// The first method that is wanted is missing, or is `None`.
fn fallback(act: &Act, names: &[String], obj: &PyObject) -> Said {
    let ty = peek::is_instance(obj).then(|| type_of(obj))?;
    only_if(!matches!(act.verb, Verb::InPlace(_) | Verb::Function("hash")))?;
    let is_formatted =
        act.verb == Verb::Format && peek::written(ty, "__format__").is_some();
    let first = names
        .iter()
        .enumerate()
        .find_map(|(i, name)| Some((i, name, defined(ty, name)?)));
    let finding = match (first, &*names[0]) {
        _ if is_formatted => return None,
        (Some((_, name, found)), _) if found.value.is(&NONE) => on::OPTING_OUT
            .surprising(format!(
                "`{}.{name}` is `None`, which refuses, and nothing else is tried.",
                *found.owner
            )),
        (Some((1.., name, found)), first) if found.owner.has(flags::HEAPTYPE) => {
            on::SPECIAL.says(
                if first == "__str__" { Weight::Plain } else { Weight::Decisive },
                format!(
                    "`{ty}` has no `{first}`, so Python falls back on its `{name}`."
                ),
            )
        }
        (None, "__bool__") => on::TRUTH.decisive(format!(
            "`{ty}` has neither `__bool__` nor `__len__`, so every instance counts as \
             true."
        )),
        (None, "__str__" | "__repr__") => on::TEXT.decisive(format!(
            "`{ty}` defines no `{}`, so that of `object` is used, which shows an \
             address.",
            names.join("` or `")
        )),
        _ => return None,
    };
    Some(finding)
}

pub fn items_by_repr(act: &Act) -> Said {
    only_if(matches!(act.verb, Verb::Format | Verb::Function("print" | "str")))?;
    let mut items = asked(act).flat_map(|(_, obj)| peek::contents(&obj, 20));
    let owner = items
        .find_map(|item| {
            peek::written(type_of(&item), "__str__").filter(|f| is_programs(&f.owner))
        })?
        .owner;
    Some(on::TEXT.surprising(format!(
        "A container shows its items with `__repr__`, so `{}.__str__` is not asked.",
        *owner
    )))
}

/// The type has none of the methods that would have done.
pub fn lacking(act: &Act, error: &PyErr) -> Said {
    let (names, obj) = (wanted(act), act.get(0)?);
    only_if(
        error.matches(&TYPE_ERROR)
            && !act.verb.is_operator()
            && !names.is_empty()
            && act.call_count == 0,
    )?;
    let ty = type_of(&obj);
    only_if(names.iter().all(|name| peek::in_class(ty, name).is_none()))?;
    let text = format!("`{ty}` has no `{}`.", names.join("` or `"));
    Some(if act.verb == Verb::Item { on::BRACKETS } else { on::SPECIAL }.decisive(text))
}

/// The special methods of which no result is expected.
const PROCEDURES: [&str; 9] = [
    "__init__",
    "__init_subclass__",
    "__set_name__",
    "__set__",
    "__delete__",
    "__setattr__",
    "__delattr__",
    "__setitem__",
    "__delitem__",
];

/// The Python functions that ran, although the program wrote no call of them.
pub fn implicit_calls(act: &Act, _: &PyObject) -> Said {
    let is_with = matches!(act.kind, Some(MarkKind::Enter | MarkKind::Leave));
    only_if(act.nearby(0) != Some(Instruction::WithExceptStart))?;
    let is_direct = act.verb == Verb::Call
        && !is_with
        && act.get(0).is_none_or(|callable| {
            !peek::is_instance(&callable)
                && peek::as_class(&callable)
                    .is_none_or(|_| act.heard("type_call").is_some())
        });
    only_if(!is_direct)?;
    let is_told = |called: &&Called| {
        match &called.ending {
            Ending::Yielded => false,
            // That is how a generator is closed.
            Ending::Raised(raised) if raised.is(&GENERATOR_EXIT) => false,
            _ => called.name != "__del__",
        }
    };
    let calls = Vec::from_iter(
        act.calls
            .iter()
            .filter(is_told)
            .filter(|c| c.is_own || c.name.starts_with("__")),
    );
    let is_own = calls.iter().any(|called| called.is_own);
    only_if(is_own || act.kind == Some(MarkKind::Operation))?;
    let has_result = !act.verb.stores()
        && act.kind != Some(MarkKind::Class)
        && (act.is_used() || act.verb != Verb::Call)
        && !matches!(act.verb, Verb::Bind(_) | Verb::Unbind(_));
    let answers = |called: &Called| has_result && !PROCEDURES.contains(&&*called.name);
    let told =
        calls.iter().take(3).map(
            |called @ Called { title, ending, .. }| match ending {
                Ending::Returned(_, true) if answers(called) => {
                    format!(
                        "`{title}`, which ends without a `return` and so gives `None`"
                    )
                }
                Ending::Returned(value, _) if answers(called) => {
                    format!("`{title}`, which returns {value}")
                }
                Ending::Raised(_) => format!("`{title}`, which raises"),
                _ => format!("`{title}`"),
            },
        );
    let told = Vec::from_iter(told).join(", and then ");
    let more = match act.call_count {
        n if calls.len() > 3 => format!(" That is the start of {n} calls."),
        _ => String::new(),
    };
    let (first, is_dot) = (calls.first()?, act.verb.is_dot());
    // What has been said of a descriptor is enough, unless it forgot to answer.
    let forgot = calls
        .iter()
        .any(|c| answers(c) && matches!(c.ending, Ending::Returned(_, true)));
    let is_hook = first.name.ends_with("attr__") && first.name != "__getattr__"
        || first.name == "__getattribute__";
    let weight = match () {
        () if forgot => Weight::Surprising,
        () if is_dot && !is_hook
            || !is_own && act.verb.iterated().is_some()
            || act.verb == Verb::Function("print") =>
        {
            Weight::Plain
        }
        () => Weight::Decisive,
    };
    let text = format!("{} calls {told}.{more}", act.doing());
    Some(
        if is_dot { on::HOOKS } else { on::SPECIAL }
            .says(weight, text)
            .resting_on(first.step),
    )
}

/// A built-in's method has done its work without the subclass's.
pub fn bypassed(act: &Act, result: &PyObject) -> Said {
    let (obj, method) = match act.verb {
        Verb::Method(name) => (act.get(0)?, name),
        verb if verb.iterated() == Some(0) && verb != Verb::In => {
            (act.get(0)?, "__iter__")
        }
        Verb::InPlace(Operator::Add) => (act.get(0)?, "__iadd__"),
        Verb::Call if act.operands.len() > 1 && act.get(0)?.is(type_of(result)) => {
            (result.new_ref(), "__init__")
        }
        _ => return None,
    };
    let (ty, base) = (type_of(&obj), static_base(type_of(&obj)));
    let rivals: &[&str] = match method {
        _ if act.call_count > 0 || !peek::is_container(&obj) => return None,
        "__init__" | "update" | "setdefault" | "extend" | "insert" | "__iadd__" => {
            &["__setitem__", "append", "add"]
        }
        "__iter__" if base.is(&LIST_TYPE) || act.verb == Verb::Function("dict") => {
            &["__getitem__"]
        }
        "get" | "pop" => &["__getitem__", "__missing__", "__delitem__"],
        "values" | "items" => &["__getitem__"],
        _ => return None,
    };
    let is_running =
        |found: &peek::Found| found.value.is(act.frame().function.as_object());
    let overridden = |name: &&'static str| {
        Some((*name, peek::written(ty, name).filter(|f| !is_running(f))?))
    };
    let (name, found) = rivals.iter().find_map(overridden)?;
    only_if(name != "__delitem__" || method == "pop")?;
    Some(on::SPECIAL.surprising(format!(
        "`{base}.{method}` works on the storage directly, so `{}.{name}` is not \
         called.",
        *found.owner
    )))
}

/// Something that is nearly an integer has been used as a position.
pub fn no_index(act: &Act, error: &PyErr) -> Said {
    only_if(
        matches!(act.verb, Verb::Item | Verb::SetItem | Verb::DelItem)
            && error.matches(&TYPE_ERROR),
    )?;
    let (sequence, key) = (act.get(0)?, act.get(1)?);
    let (ty, has) =
        (type_of(&key), |name| peek::in_class(type_of(&key), name).is_some());
    only_if(
        act.call_count == 0
            && PySequenceMethods::of(type_of(&sequence)).is_some()
            && downcast::<PyDictObject>(&sequence).is_none(),
    )?;
    only_if(has("__int__") && !has("__index__"))?;
    Some(on::BRACKETS.surprising(format!(
        "A position needs `__index__`. `{ty}` has only `__int__`, which may lose \
         something, and is not asked."
    )))
}
