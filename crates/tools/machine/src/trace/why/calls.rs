//! Calls: what was put first, which defaults were used, what came back, and `super`.

use super::prelude::*;

/// One of the program's functions has just been entered, by `act` if that is known.
pub fn entering(frame: &Frame, act: Option<&Act>) -> Vec<Finding> {
    let rules = [put_first, defaults, again];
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
    let callable = act.get(0)?;
    let function = downcast::<PyMethodObject>(&callable)
        .and_then(|m| m.im_func.get())
        .unwrap_or(callable);
    let code = downcast::<Function>(&function)?.func_code.get()?;
    if code.suspends {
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
        called => Some(on::RETURNING.plain(format!(
            "`{}` returns {}.",
            called.title,
            value(result)
        ))),
    }
}

/// A class has been called.
pub fn constructed(act: &Act, result: &PyObject) -> Said {
    let callable = act
        .get(0)
        .filter(|_| act.verb == Verb::Call && act.heard("type_call").is_some())?;
    let (class, made) = (peek::as_class(&callable)?, history::made(result));
    let (new, init) = (act.called("__new__"), act.called("__init__"));
    if !type_of(result).is_subtype(class) {
        let text = format!(
            "`{}` returns {}, which is not {}, so `__init__` is not called.",
            new?.title,
            value(result),
            a(class)
        );
        return Some(on::CALLING.surprising(text));
    } else if let Some(new) = new.filter(|_| made.is_some() && !act.has_made(result)) {
        let again = init
            .map(|init| format!(" `{}` is run on it again all the same.", init.title));
        let (origin, again) = (it_was("made", made), again.unwrap_or_default());
        let text = format!(
            "`{}` returns an instance that exists already.{origin}{again}",
            new.title
        );
        return Some(on::CALLING.surprising(text).since(made));
    }
    let (init, base) = (init?, static_base(class));
    let is_fixed =
        [&STR_TYPE, &INT_TYPE, &FLOAT_TYPE, &TUPLE_TYPE].iter().any(|ty| base.is(ty));
    let finding = match is_fixed && new.is_none() {
        true => on::CALLING.decisive(format!(
            "{} cannot change. `{base}.__new__` gives it its value from the \
             arguments, before `{}` is called.",
            capitalised(&a(base)),
            init.title
        )),
        false => on::CALLING.plain(format!(
            "{} makes {}, and runs `{}` on it.",
            act.whole(),
            a(type_of(result)),
            init.title
        )),
    };
    Some(finding.resting_on(init.step))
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
    let text =
        format!("{whole} returns {}, and that is what gets the name.", value(result));
    let is_usual = [&PROPERTY_TYPE, &STATICMETHOD_TYPE, &CLASSMETHOD_TYPE]
        .iter()
        .any(|ty| type_of(result).is(ty));
    let weight = if result.is(&NONE) { Weight::Surprising } else { Weight::Plain };
    (!is_usual).then(|| on::DECORATORS.says(weight, text))
}

/// A class in the MRO of `ty` that has the name of `class`, and is not it.
pub fn two_of_a_name(ty: &PyTypeObject, class: &PyTypeObject) -> Said {
    let other = ty
        .ancestors()
        .into_iter()
        .find(|each| each.name() == class.name() && !each.is(class))?;
    let by = |each: &PyTypeObject| {
        history::made(each).map_or(String::new(), |at| format!(", made by {at}"))
    };
    let text = format!(
        "There are two classes called `{}`. The object has `{}`{}. The one asked \
         about is `{class}`{}.",
        class.name(),
        *other,
        by(&other),
        by(class)
    );
    Some(on::CLASS_STATEMENT.surprising(text).since(history::made(&other)))
}

pub fn instance_check(act: &Act, result: &PyObject) -> Said {
    only_if(
        matches!(act.verb, Verb::Function("isinstance" | "issubclass"))
            && act.call_count == 0,
    )?;
    let (obj, class) = (act.get(0)?, act.get(1)?);
    let ty = if act.verb == Verb::Function("isinstance") {
        type_of(&obj)
    } else {
        peek::as_class(&obj)?
    };
    let class = peek::as_class(&class).filter(|class| !class.is(ty))?;
    only_if(as_bool(result)? == ty.is_subtype(class))?;
    let has = if ty.is_subtype(class) { "has" } else { "does not have" };
    let text = format!(
        "The MRO of `{ty}` is {}, which {has} `{class}`.",
        order(&ty.ancestors())
    );
    two_of_a_name(ty, class).or(Some(on::MRO.plain(text)))
}

/// The class and the object that a call of `super` is about.
fn super_operands(act: &Act) -> Option<[Owned; 2]> {
    only_if(act.verb == Verb::Function("super"))?;
    match act.operands.len() {
        0 => super_arguments(act.frame()).ok(),
        _ => Some([act.get(0)?, act.get(1)?]),
    }
}

pub fn bare_super(act: &Act) -> Said {
    only_if(act.operands.is_empty())?;
    let [class, obj] = super_operands(act)?;
    let class = peek::as_class(&class)?;
    let ty =
        peek::as_class(&obj).filter(|ty| ty.is_subtype(class)).unwrap_or(type_of(&obj));
    let text = format!(
        "A bare `super()` takes `{class}`, the class whose body this function was \
         written in, from the `__class__` cell. For the object it takes `{}`, {}.",
        act.frame().code.variables[0].name,
        value(&obj)
    );
    let weight = if ty.is_subtype(class) { Weight::Aside } else { Weight::Surprising };
    Some(
        on::CLASS_CELL
            .says(weight, text)
            .since(history::made(class))
            .step_in("super_arguments"),
    )
}

/// The object does not belong to the class that `super` is to start after.
pub fn super_check(act: &Act) -> Said {
    let [class, obj] = super_operands(act).filter(|[_, obj]| !obj.is(&NONE))?;
    let (class, ty) = (peek::as_class(&class)?, peek::class_of(&obj));
    only_if(!ty.is_subtype(class) && !type_of(&obj).is_subtype(class))?;
    let text = format!(
        "`super` needs `{class}` to be in the MRO of `{ty}`, which is {}. It is not, \
         so only the object's `__class__` could still say otherwise.",
        order(&ty.ancestors())
    );
    Some(on::SUPER.decisive(text).step_in("PyTypeObject::is_subtype"))
}

pub fn wrong_super(act: &Act, _: &PyErr) -> Said {
    let [class, obj] = super_operands(act)?;
    two_of_a_name(peek::class_of(&obj), peek::as_class(&class)?)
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

/// A class has refused to make an instance.
pub fn not_made(act: &Act, error: &PyErr) -> Said {
    only_if(act.verb == Verb::Call && error.matches(&TYPE_ERROR))?;
    let callable = act.get(0)?;
    let class = peek::as_class(&callable)?;
    if class.has(flags::IS_ABSTRACT) {
        let lacking = peek::items(&*peek::own(class, "__abstractmethods__")?, 7);
        let place = |name: &Owned| {
            let name = as_str(name)?;
            Some(peek::in_class(class, name)?.place(name))
        };
        let text = format!(
            "When `{class}` was made, nothing in it overrode the abstract {}.",
            and(lacking.iter().filter_map(place))
        );
        return Some(on::ABSTRACT.surprising(text).since(history::made(class)));
    } else if let Some(Called { title, ending: Ending::Returned(value, _), .. }) =
        act.called("__init__")
    {
        return Some(on::CALLING.surprising(format!(
            "`{title}` returns {value}, and must return `None`."
        )));
    }
    only_if(
        ["__init__", "__new__"].iter().all(|name| peek::written(class, name).is_none()),
    )?;
    let (mro, base) = (order(&class.ancestors()), static_base(class));
    let text = format!(
        "The MRO is {mro}, and no class before `{base}` has an `__init__` to take the \
         arguments."
    );
    Some(on::CALLING.surprising(text))
}

/// A built-in has made something new, and the program may think that it did more.
pub fn wasted(act: &Act, result: &PyObject) -> Said {
    let whole = act.whole();
    if let Verb::Function(name @ ("map" | "filter" | "zip")) = act.verb {
        let text = format!(
            "`{name}` does nothing yet. It makes an iterator, which works out each \
             item when asked, and only once."
        );
        return Some(on::ITERATORS.says(
            if act.is_used() { Weight::Plain } else { Weight::Surprising },
            text,
        ));
    }
    only_if(
        !act.is_used()
            && !act.verb.mutates()
            && !result.is(&NONE)
            && act.call_count == 0,
    )?;
    let obj = act.get(0).filter(|obj| !obj.is(result))?;
    let is_new = match act.verb {
        Verb::Function(name) => matches!(name, "sorted" | "reversed"),
        verb => {
            matches!(verb, Verb::Method(_) | Verb::Binary(_))
                && type_of(result).is(type_of(&obj))
        }
    };
    let text = format!(
        "{whole} leaves {} as it is. It gives a new object, {}, which is thrown away.",
        act.words(0),
        value(result)
    );
    is_new.then(|| on::NAMES.surprising(text))
}
