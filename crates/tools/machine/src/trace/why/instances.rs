//! Calling a class, and asking whether something is an instance of one.

use super::prelude::*;

/// Whether an instance gets its value, for good, from `__new__`.
fn is_fixed(base: &PyTypeObject) -> bool {
    [&STR_TYPE, &INT_TYPE, &FLOAT_TYPE, &TUPLE_TYPE].iter().any(|ty| base.is(ty))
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

    let finding = match is_fixed(base) && new.is_none() {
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
    let (mro, base) = (order(&class.ancestors()), static_base(class));
    only_if(peek::written(class, "__new__").is_none() && act.call_count == 0)?;
    if let Some(init) = peek::written(class, "__init__") {
        only_if(is_fixed(base) && act.heard("Special::call_with").is_none())?;
        return Some(on::CALLING.surprising(format!(
            "The arguments all go first to `{base}.__new__`, since `{class}` has no \
             `__new__` of its own. That refuses them, so {} is not reached.",
            init.place("__init__")
        )));
    }
    let text = format!(
        "The MRO is {mro}, and no class before `{base}` has an `__init__` to take the \
         arguments."
    );
    Some(on::CALLING.surprising(text))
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
    only_if(matches!(act.verb, Verb::Function("isinstance" | "issubclass")))?;
    let (obj, class) = (act.get(0)?, act.get(1)?);
    let ty = if act.verb == Verb::Function("isinstance") {
        type_of(&obj)
    } else {
        peek::as_class(&obj)?
    };
    let class = peek::as_class(&class).filter(|class| !class.is(ty))?;
    let (answer, is_derived) = (as_bool(result)?, ty.is_subtype(class));
    if act.call_count > 0 && !is_derived {
        return by_metaclass(ty, class, answer);
    }
    only_if(answer == is_derived)?;
    let has = if is_derived { "has" } else { "does not have" };
    let text = format!(
        "The MRO of `{ty}` is {}, which {has} `{class}`.",
        order(&ty.ancestors())
    );
    let weight = if is_derived { Weight::Decisive } else { Weight::Plain };
    two_of_a_name(ty, class).or(Some(on::MRO.says(weight, text)))
}

/// The metaclass has been asked, about a class that is not derived from this one.
fn by_metaclass(ty: &PyTypeObject, class: &PyTypeObject, answer: bool) -> Said {
    let start = format!("`{ty}` is not derived from `{class}`");
    if answer {
        return Some(on::ABSTRACT.surprising(format!(
            "{start}, but the metaclass `{}` has the last word, and accepts it. A \
             class that is let in by `register` or by a hook inherits nothing, and is not \
             checked for abstract methods.",
            type_of(class)
        )));
    }
    let wanted = peek::own(class, "__subclasshook__")
        .and(peek::own(class, "__abstractmethods__"));
    let wanted = wanted.map_or(Vec::new(), |all| peek::items(&all, 7));
    let is_lacking = |name: &&str| {
        peek::in_class(ty, name).is_none_or(|found| found.value.is(&NONE))
    };
    match names(wanted.iter().filter_map(|name| as_str(name)).filter(is_lacking)) {
        lacking if lacking.is_empty() => two_of_a_name(ty, class),
        lacking => Some(on::ABSTRACT.surprising(format!(
            "{start}, and lacks the {lacking} that it looks for. No other method will \
             do."
        ))),
    }
}
