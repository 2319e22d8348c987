//! Calls: what was put first, which defaults were used, and what came back.

use super::prelude::*;

/// One of the program's functions has just been entered, by `act` if that is known.
pub fn entering(frame: &Frame, act: Option<&Act>) -> Vec<Finding> {
    let rules =
        [put_first, defaults, again, kept_function, super::supers::not_passed_on];
    rules.iter().filter_map(|rule| rule(frame, act)).collect()
}

fn put_first(frame: &Frame, act: Option<&Act>) -> Said {
    let act = act.filter(|act| act.verb == Verb::Call && act.call_count == 0)?;
    let (callable, first) = (act.get(0), peek::first_argument(frame)?);
    let is_direct = |function: &Owned| function.is(frame.function.as_object());
    // A bound method that nothing else held has gone by now.
    let is_put = match &callable {
        Some(class) if peek::as_class(class).is_some() => {
            !first.is(class) && peek::is_instance(&first)
        }
        Some(function) if is_direct(function) => {
            act.has_self && act.kind != Some(MarkKind::Decorator)
        }
        Some(method) => {
            downcast::<PyMethodObject>(method).is_some() || method.is(&first)
        }
        None => true,
    };
    only_if(is_put && !peek::is_class_body(frame))?;
    let (name, function) = (frame.code.variables[0].name, title(frame));
    let text = format!("Put {} first, as the `{name}` of `{function}`.", value(&first));
    Some(on::METHODS.says(Weight::Aside, text).step_in("call_with_first"))
}

fn defaults(frame: &Frame, act: Option<&Act>) -> Said {
    let (function, shape) = (&frame.function, frame.code.parameters);
    let positional =
        function.func_defaults.get().map_or(Vec::new(), |all| all.items().to_vec());
    let positional = (0..shape.positional).rev().zip(positional.into_iter().rev());
    let by_keyword = (shape.positional..shape.named()).filter_map(|i| {
        let all = function.func_kwdefaults.get()?;
        Some((i, peek::entry(all.as_object(), frame.code.variables[i].name.as_str())?))
    });
    let was_given =
        |obj: &PyObject| act.is_some_and(|act| act.all().any(|(_, each)| each.is(obj)));
    let mut used = Vec::from_iter(positional.chain(by_keyword));
    used.retain(|(i, default)| {
        frame.value_of(*i).is_some_and(|v| v.is(default)) && !was_given(default)
    });
    let mutable = used.iter().find(|(_, default)| peek::is_mutable(default));
    // Where we cannot see the arguments, a shared number or string may have been given.
    let is_plain_call = |act: &Act| {
        act.verb == Verb::Call && act.nearby(0) != Some(Instruction::CallEx)
    };
    only_if(mutable.is_some() || act.is_some_and(is_plain_call))?;
    let (i, default) =
        mutable.or(used.iter().find(|(_, default)| !default.is(&NONE)))?;
    let at = history::made(function.as_object());
    let (name, shown) = (frame.code.variables[*i].name, value(default));
    let when = at
        .map_or("the function was made".into(), |at| format!("{at} made the function"));
    let finding = match mutable {
        Some(_) => on::DEFAULTS.says(
            if history::changed(default).is_some() {
                Weight::Surprising
            } else {
                Weight::Decisive
            },
            format!(
                "`{name}` is not given, so it is the default, which is now {shown}. \
                 That one `{}` was stored when {when}, and every call shares it.",
                type_of(default)
            ),
        ),
        None => on::DEFAULTS.decisive(format!(
            "`{name}` is not given, so it is the default, {shown}. That was worked \
             out once, when {when}."
        )),
    };
    Some(finding.since(at).step_in("bind_arguments"))
}

/// A getter or a hook has led straight back to itself.
fn again(frame: &Frame, act: Option<&Act>) -> Said {
    let (act, caller) = (act?, frame.caller()?);
    only_if(
        act.verb != Verb::Call
            && caller.function.as_object().is(frame.function.as_object()),
    )?;
    let is_same =
        |i| frame.value_of(i).zip(caller.value_of(i)).is_some_and(|(a, b)| a.is(&b));

    let compared = frame
        .code
        .parameters
        .positional
        .saturating_sub((act.verb == Verb::Write).into());
    only_if(compared > 0 && (0..compared).all(is_same))?;
    let topic = if act.verb.is_dot() { on::REENTRY } else { on::SPECIAL };
    Some(topic.says(
        Weight::Failure,
        format!(
            "{} is inside `{}`, and calls it again for the same object, which will \
             come to this line again.",
            act.whole(),
            title(frame)
        ),
    ))
}

pub fn returned(act: &Act, result: &PyObject) -> Said {
    let (whole, is_used) = (act.whole(), act.is_used());
    only_if(act.kind == Some(MarkKind::Operation))?;
    if act.heard("cache_call").is_some() {
        let text = format!(
            "{whole} does not run the function. The cache has been given equal \
             arguments before, and hands back the very object that it kept, {}.",
            value(result)
        );
        let finding = on::CACHES.surprising(text).resting_on(act.step_of("cache_call"));
        return Some(finding.since(history::made(result)));
    } else if let Verb::Method(name) = act.verb {
        only_if(
            is_used
                && result.is(&NONE)
                && act.verb.mutates()
                && !matches!(name, "pop" | "setdefault"),
        )?;
        let text = format!(
            "`{name}` changes the `{}` in place, and returns `None`.",
            type_of(&*act.get(0)?)
        );
        return Some(on::LISTS.surprising(text));
    }
    only_if(act.verb == Verb::Call)?;
    if peek::code_of(&peek::unbound(act.get(0)?))?.suspends {
        return Some(on::GENERATORS.says(
            if is_used { Weight::Decisive } else { Weight::Surprising },
            format!(
                "{whole} runs none of the function's body. It only makes {}, which \
                 runs when it is asked to.",
                a(type_of(result))
            ),
        ));
    }
    match &act.calls.first().filter(|_| is_used)? {
        Called { title, ending: Ending::Returned(_, true), .. } => {
            Some(on::RETURNING.surprising(format!(
                "`{title}` comes to its end without a `return`, so {whole} is `None`."
            )))
        }
        _ => Some(on::RETURNING.plain(format!("{whole} returns {}.", value(result)))),
    }
}

pub fn decorated(act: &Act, result: &PyObject) -> Said {
    only_if(act.kind == Some(MarkKind::Decorator))?;
    let (whole, given) = (act.whole(), act.get(act.operands.len() - 1));
    if given.as_ref().is_some_and(|given| given.is(result)) {
        return None;
    } else if let Some((old, new)) =
        given.as_deref().and_then(peek::as_class).zip(peek::as_class(result))
    {
        return Some(on::CLASS_STATEMENT.surprising(format!(
            "{whole} does not return `{old}`, the class that it was given. It returns \
             a new one, `{new}`, and that gets the name."
        )));
    }
    let code = peek::code_of(&*act.get(0)?).filter(|code| {
        code.parameters.positional > 0
            && act.calls.first().is_some_and(|called| called.is_own)
    });
    let taken = code.map_or(String::new(), |code| {
        format!(" is given the definition as its `{}`. It", code.variables[0].name)
    });
    let text = format!(
        "{whole}{taken} returns {}, and that is what gets the name.",
        value(result)
    );
    let is_usual = [&PROPERTY_TYPE, &STATICMETHOD_TYPE, &CLASSMETHOD_TYPE]
        .iter()
        .any(|ty| type_of(result).is(ty));
    let weight = if result.is(&NONE) { Weight::Surprising } else { Weight::Plain };
    (!is_usual).then(|| on::DECORATORS.says(weight, text))
}

/// The arguments did not fit a Python function's parameters.
pub fn arguments(act: &Act, error: &PyErr) -> Said {
    only_if(
        act.verb == Verb::Call && act.call_count == 0 && error.matches(&TYPE_ERROR),
    )?;
    let callable = act.get(0)?;
    let bound =
        downcast::<PyMethodObject>(&callable).and_then(|method| method.im_func.get());
    let init =
        peek::as_class(&callable).filter(|_| act.heard("Special::call_with").is_some());
    let init = init.and_then(|class| {
        peek::written(class, "__new__").xor(peek::written(class, "__init__"))
    });
    let is_put = act.has_self || bound.is_some() || init.is_some();
    let function = bound.or(init.map(|found| found.value)).unwrap_or(callable);
    let function = downcast::<Function>(&function)?;
    let code = function.func_code.get()?;
    let parameters = code.variables[..code.parameters.positional].iter();
    let takes = match names(parameters.map(|each| each.name)) {
        names if names.is_empty() => "has no parameters".into(),
        names => format!("takes {names}"),
    };
    let written = act.operands.len() - 1 - usize::from(act.has_self);
    let (name, written) = (qualname(&function.base), counted(written, "argument"));
    only_if(act.nearby(0) != Some(Instruction::CallEx))?;
    Some(on::METHODS.surprising(match is_put {
        true => format!(
            "`{name}` {takes}. The call has {written}, and as it is called as a \
             method, the object is put first as one more."
        ),
        false => format!(
            "`{name}` {takes}. The call has {written}, and as it is called as a plain \
             function, no object is put first."
        ),
    }))
}

/// Something new has been made, and the program may think that the old one has changed.
pub fn wasted(act: &Act, result: &PyObject) -> Said {
    only_if(!act.is_used() && !act.verb.mutates() && !result.is(&NONE))?;
    only_if(act.calls.iter().all(|called| !called.is_own))?;
    let i = usize::from(act.verb == Verb::Call && act.has_self);
    let obj = act.get(i).filter(|obj| !obj.is(result))?;
    let is_alike = type_of(result).is(type_of(&obj));
    only_if(match act.verb {
        Verb::Function(name) => matches!(name, "sorted" | "reversed"),
        Verb::Call => {
            is_alike && peek::size(&obj).is_some() && !peek::is_container(&obj)
        }
        verb => is_alike && matches!(verb, Verb::Method(_) | Verb::Binary(_)),
    })?;
    Some(on::NAMES.surprising(format!(
        "{} leaves {} as it is. It gives a new object, {}, which is thrown away.",
        act.whole(),
        act.words(i),
        value(result)
    )))
}

/// A method is run by way of a reference that was kept, and its name now means another.
fn kept_function(frame: &Frame, act: Option<&Act>) -> Said {
    let (act, this) = (act?, peek::first_argument(frame)?);
    let (name, running) = (as_str(&frame.code.label.name)?, title(frame));
    let is_named = |source: &String| source.ends_with(&format!(".{name}"));
    only_if(match act.verb {
        Verb::Call => {
            !is_named(act.operands[0].source.as_ref()?)
                && peek::as_class(&act.get(0).unwrap_or_else(none)).is_none()
        }
        verb => verb.is_dot() && act.name != name,
    })?;
    let ty = type_of(&this);
    only_if(
        ty.ancestors()
            .iter()
            .any(|class| running == format!("{}.{name}", class.name())),
    )?;
    let found =
        peek::written(ty, name).filter(|found| peek::is_function(&found.value))?;
    // A decorator's wrapper has the name, and calls the original.
    only_if(
        peek::frames().take(8).all(|each| !found.value.is(each.function.as_object())),
    )?;
    let at = history::of_attribute(&found.owner, name, Some(&found.value));
    let text = format!(
        "{} runs the very function that was kept, the original `{running}`. The name \
         `{name}` is not looked up again, so the {}{} is not used.",
        act.whole(),
        found.place(name),
        at.map_or(String::new(), |at| format!(" from {at}"))
    );
    Some(on::METHODS.surprising(text).since(at))
}

/// One of the program's functions has been entered from the library.
pub fn called_back(frame: &Frame) -> Said {
    let caller = frame
        .caller()
        .filter(|caller| !frame.code.suspends && caller.namespace.get().is_none())?;
    // The compiler wrote that one.
    only_if(as_str(&frame.code.label.name) != Some("__annotate__"))?;
    let given = |i: usize| {
        Some(format!(
            "{} as `{}`",
            value(&*frame.value_of(i)?),
            frame.code.variables[i].name
        ))
    };
    let given = and((0..frame.code.parameters.positional).filter_map(given));
    let with = if given.is_empty() { "" } else { ", with " };
    let text = format!(
        "The library's `{}` calls `{}`{with}{given}.",
        title(&caller),
        title(frame)
    );
    let is_making = as_str(&frame.code.label.name) == Some("__init__");
    let is_again = is_making && as_str(&caller.code.label.name) == Some("_reconstruct");
    Some(match is_again {
        true => on::CALLING.surprising(format!(
            "{text} A copy of this kind is made by calling the class again, with what \
             `__reduce__` gave. For an exception that is its `args`."
        )),
        false => on::RETURNING.decisive(text),
    })
}
