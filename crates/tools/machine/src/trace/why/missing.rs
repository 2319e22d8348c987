//! Why an attribute was not there.

use super::prelude::*;
use super::reading::{candidates, is_slot, subject};
use super::supers::{behind_super, parts_of_super};

/// The ordinary lookup has raised `AttributeError`, and `__getattr__` is next.
pub fn to_getattr(act: &Act, heard: &Heard) -> Said {
    let (obj, name) =
        (subject(act).filter(|_| heard.function == "slot_tp_getattro")?, &act.name);
    let hook = format!(
        "`{}.__getattr__`",
        *peek::in_class(type_of(&obj), "__getattr__")?.owner
    );
    Some(match act.calls.last().map(|called| (&called.title, &called.ending)) {
        Some((title, Ending::Raised(raised)))
            if act.called("__getattribute__").is_none() =>
        {
            on::LOST_ERROR.surprising(format!(
                "`{name}` exists, but `{title}` raised {} {}. Python takes any \
                 `AttributeError` to mean that `{name}` is missing, drops it, and \
                 calls {hook}.",
                raised.words,
                raised.place()
            ))
        }
        _ => on::HOOKS.decisive(format!(
            "The ordinary lookup finds no `{name}` on {} or its class, so {hook} is \
             asked.",
            act.words(0)
        )),
    })
}

/// `hasattr` is false, or `getattr` has fallen back on its default.
pub fn absent(act: &Act, result: &PyObject) -> Said {
    let is_default =
        act.verb == Verb::Read && act.get(1).is_some_and(|given| given.is(result));
    only_if(is_default || act.verb == Verb::Probe && as_bool(result) == Some(false))?;
    nowhere(act).map(|finding| finding.weighing(Weight::Decisive))
}

pub fn never_set(act: &Act, error: &PyErr) -> Said {
    not_stored(act).filter(|_| error.matches(&ATTRIBUTE_ERROR))
}

pub fn before_getattr(act: &Act, heard: &Heard) -> Said {
    only_if(heard.function == "slot_tp_getattro" && act.call_count == 0)?;
    not_stored(act)
}

pub fn missing(act: &Act, error: &PyErr) -> Said {
    nowhere(act).filter(|_| error.matches(&ATTRIBUTE_ERROR))
}

fn nowhere(act: &Act) -> Said {
    let (obj, name, words) = (subject(act)?, &act.name, capitalised(&act.words(0)));
    let own = peek::attributes(&behind_super(&obj).unwrap_or(obj.clone()));
    only_if(own.iter().all(|(each, _)| each != name))?;
    let ty = peek::class_of(&obj);
    let found = candidates(&obj, name).pop();
    if let Some(at) = history::of_attribute(&obj, name, None) {
        let text =
            format!("{words} no longer has `{name}`.{}", it_was("deleted", Some(at)));
        return Some(on::WRITING.surprising(text).since(Some(at)));
    } else if let Some((found, _)) = found {
        only_if(is_slot(&found.value))?;
        let text = format!(
            "`{name}` is a slot of `{}`, and nothing has filled it.",
            *found.owner
        );
        return Some(on::SLOTS.surprising(text));
    }
    only_if(parts_of_super(&obj).is_none())?;
    if let Some(found) = peek::written(type_of(ty), name) {
        return Some(on::CLASS_DOT.surprising(format!(
            "`{name}` is in the metaclass `{}`, which is searched for the class \
             `{ty}`, but never for its instances.",
            *found.owner
        )));
    }
    let inherited =
        ty.ancestors().into_iter().flat_map(|class| peek::unslotted(&class));
    let mut all = own.iter().cloned().chain(inherited).map(|(each, _)| each);
    let private =
        name.find("__").map(|i| &name[i..]).filter(|tail| !tail.ends_with("__"));
    if let Some(other) = private.and_then(|tail| all.find(|each| each.ends_with(tail)))
    {
        return Some(on::MANGLING.surprising(format!(
            "There is no `{name}`, but there is `{other}`. A name that begins with \
             two underscores gets the name of the class that it is written in, and \
             only there."
        )));
    }
    let classes = order(&ty.ancestors());
    Some(on::LOOKUP.decisive(if peek::is_instance(&obj) {
        let has = match names(own.iter().map(|(each, _)| each)) {
            names if names.is_empty() => "has no attributes of its own".into(),
            names => format!("has only {names} of its own"),
        };
        format!("{words} {has}, and `{name}` is in none of {classes}.")
    } else if peek::as_class(&obj).is_some() {
        format!("{words} is the class itself, and `{name}` is in none of {classes}.")
    } else {
        only_if(!peek::is_module(&obj))?;
        format!("`{ty}` has no `{name}`.")
    }))
}

/// The first method in an MRO that passes a test, by its name and its class.
fn method_that(
    ty: &PyTypeObject,
    test: &dyn Fn(&str, &PyObject) -> bool,
) -> Option<(String, HeldClass)> {
    ty.ancestors().into_iter().filter(|class| class.has(flags::HEAPTYPE)).find_map(
        |class| {
            let mut all = peek::unslotted(&class).into_iter();
            Some((all.find(|(name, method)| test(name, method))?.0, class))
        },
    )
}

fn has_variable(method: &PyObject, name: &str) -> bool {
    peek::code_of(method).is_some_and(|code| {
        code.variables.iter().any(|each| each.name.as_str() == name)
    })
}

/// Some method would have stored the attribute that is missing, or seems to.
fn not_stored(act: &Act) -> Said {
    let (obj, name) = (subject(act)?, &act.name);
    only_if(
        history::of_attribute(&obj, name, None).is_none()
            && peek::own(&obj, name).is_none(),
    )?;
    let (ty, made) = (peek::class_of(&obj), history::made(&obj));
    let Some((method, class)) = method_that(ty, &|_, method| stores(method, name))
    else {
        let (_, class) = method_that(ty, &|each, method| {
            each == "__init__" && has_variable(method, name)
        })?;
        only_if(peek::in_class(ty, name).is_none())?;
        return Some(on::VARIABLES.surprising(format!(
            "`{name}` is only a variable of `{}.__init__`, which never stores it on \
             the instance.",
            *class
        )));
    };
    // A function that mentions `super` is given its class in a cell.
    let last = method_that(ty, &|each, function| {
        each == method
            && (stores(function, name) || !has_variable(function, "__class__"))
    })?
    .1;
    let rest = if peek::as_class(&obj).is_some() {
        " on an instance, and never on the class.".into()
    } else if peek::frames().take(20).any(|frame| {
        peek::own(&class, &method).is_some_and(|own| own.is(frame.function.as_object()))
    }) {
        ", but it is still running, and has not done that yet.".into()
    } else if !last.is(&class) {
        format!(
            ", but has not done so for this instance. `{}.{method}` comes before it \
             in the MRO, and does not pass the call on with `super()`.",
            *last
        )
    } else {
        format!(", but has not done so for this instance.{}", it_was("made", made))
    };
    let text = format!("`{}.{method}` stores `{name}`{rest}", *class);
    Some(on::TWO_PLACES.surprising(text).since(made))
}

/// Whether `method` has an assignment to an attribute of this name.
pub fn stores(method: &PyObject, name: &str) -> bool {
    peek::code_of(method).as_ref().and_then(|code| routine_of(code)).is_some_and(
        |routine| {
            let is_it = |each: &Instruction| match *each {
                Instruction::StoreAttr(i) => routine.names[i as usize].as_str() == name,
                _ => false,
            };
            routine.compiled.instructions.iter().any(is_it)
        },
    )
}
